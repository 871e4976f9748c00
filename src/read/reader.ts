import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Format } from '../formats/format.js';
import { frameworkNamed } from '../frameworks/index.js';
import { type Execution, succeeded, wasStopped } from '../model/execution.js';
import { isNarrowed, type Options } from '../model/options.js';
import type { Invocation, Selection, Suite } from '../model/plan.js';
import { error, isError, type Problem } from '../model/problem.js';
import type { ResultSink } from '../model/records.js';
import type { Repository } from '../model/repository.js';
import type { Findings } from '../model/result.js';
import { OUTPUT_FILES } from '../model/stored.js';
import { CoverageStore } from '../record/coverage-store.js';
import { Locator } from '../record/locate/locator.js';
import { PathResolver } from '../record/locate/paths.js';
import { ancestors } from '../support/paths.js';
import type { Redactor } from '../support/redactor.js';
import { Collector, type CollectorTools } from './collector.js';
import { compilerErrors, diagnose, secondCauseOf } from './diagnose.js';
import { discoverReports } from './discovery.js';
import { readEvents } from './events.js';
import { ListedFiles, tooMany } from './report-files.js';
import { type ReadOptions, ReportReader } from './report-reader.js';
import { Reproducer } from './reproduce.js';

export interface ReaderSetup {
  repository: Repository;
  options: Options;
  /** The working directory, as a repository path. */
  directory: string;
  redactor: Redactor;
  /** The calls of runners that the repository is known to make. Asked only when a test has failed. */
  invocations(): readonly Invocation[];
  onTest?: CollectorTools['onTest'];
  earlierError?: CollectorTools['earlierError'];
}

/** What a suite has left behind. */
export interface Traces {
  execution: Execution;
  eventsDirectory: string;
  fallbackReports: readonly string[];
  writesUsualReports: boolean;
  isLast: boolean;
  /** When the suite's folder was made, by the clock that stamps files. */
  startedAt: number;
}

const NO_SELECTION: Selection = { files: [], filters: [], tags: [] };

/** Reads the results of each suite in turn, and the coverage of them all. */
export class Reader {
  private readonly tools: CollectorTools;
  readonly store: CoverageStore;
  private readonly listed: Record<Format['holds'], ListedFiles>;

  constructor(private readonly setup: ReaderSetup) {
    const { repository, redactor, invocations, onTest } = setup;
    const paths = new PathResolver(repository);
    const reproducer = new Reproducer(repository, invocations);
    const { options } = setup;
    const listed = (option: string, patterns: string[]): ListedFiles =>
      new ListedFiles({ option, patterns, directory: options.workingDirectory });
    this.listed = {
      results: listed('reports', options.reports),
      coverage: listed('coverage-files', options.coverage === 'false' ? [] : options.coverageFiles),
    };
    this.store = new CoverageStore(paths);
    this.tools = {
      locator: new Locator(paths),
      redactor,
      onTest,
      earlierError: setup.earlierError,
      refusesStrays: isNarrowed(options),
      testTimeoutMs: setup.options.testTimeout,
      reproduce: (...about) => reproducer.lineFor(...about),
    };
  }

  /** Call it before each suite starts. */
  async noteExistingFiles(): Promise<void> {
    for (const listed of Object.values(this.listed)) await listed.takeSnapshot();
  }

  /** Report mode: reads files that exist already. */
  async readExisting(name: string): Promise<Findings> {
    const collector = new Collector(name, this.tools, NO_SELECTION);
    const reports = new ReportReader(this.setup.repository.root, this.setup.directory, collector, this.store);
    const { options, directory } = this.setup;
    const usual = options.reports.length === 0 ? this.discover(directory) : undefined;
    await this.readListed('results', collector, reports);
    await readUsual(usual?.results ?? [], 'results', collector, reports);
    if (!collector.findings.counts && !collector.findings.problems.some(isError)) {
      const suggestion =
        'Run the tests in an earlier step, and name their reports in `reports`. Committed files are never picked up.';
      collector.addProblem(
        error('report-missing', `No test report was found${usual ? ' in the usual places' : ''}.`, suggestion),
      );
    }
    await this.readListed('coverage', collector, reports);
    const isAsked = options.coverage === 'true' || Object.keys(options.coverageThreshold).length > 0;
    if (this.looksForCoverage() && (usual || isAsked))
      await readUsual((usual ?? this.discover(directory)).coverage, 'coverage', collector, reports);
    return { ...collector.findings, fromReports: true };
  }

  async readSuite(
    suite: Suite,
    selection: Selection,
    { execution, eventsDirectory, fallbackReports, writesUsualReports, isLast, startedAt }: Traces,
  ): Promise<Findings> {
    const { repository, options } = this.setup;
    const collector = new Collector(
      suite.name,
      this.tools,
      selection,
      suite.origin === 'detected' && frameworkNamed(suite.framework)?.browser !== undefined,
    );
    const { findings } = collector;
    const reports = new ReportReader(repository.root, suite.directory, collector, this.store);
    const stopped = wasStopped(execution.ending);

    await this.readListed('results', collector, reports, { isLast, stopped });
    findings.fromReports = findings.counts !== undefined;
    await readEvents(eventsDirectory, {
      repository,
      directory: suite.directory,
      framework: suite.framework,
      collector,
      reports,
      wasStopped: stopped,
      isNarrowed: isNarrowed(options),
      isShard: options.shard !== undefined,
      wantsCoverage: suite.coverage !== 'off' && options.coverageFiles.length === 0,
      filter: findings.fromReports ? besideReports(findings.failures.length > 0) : (sink) => sink,
    });
    const source = writesUsualReports ? { runner: suite.framework, bases: ancestors(suite.directory) } : undefined;
    for (const file of findings.counts ? [] : fallbackReports.filter((report) => existsSync(report))) {
      findings.fromReports = await reports.read(file, 'results', {
        source: source ?? { bases: ancestors(suite.directory) },
        mayBeCutShort: stopped,
      });
    }
    await this.readListed('coverage', collector, reports, { isLast, stopped });
    // What no hook has reported, a runner may have written where it usually does.
    const lacksResults = !findings.counts && options.reports.length === 0;
    const lacksCoverage =
      this.looksForCoverage() &&
      !reports.hasReadCoverage &&
      (findings.runners.length === 0 ||
        suite.coverage === 'on' ||
        frameworkNamed(suite.framework)?.language.leavesCoverage);
    const usual =
      lacksResults || lacksCoverage ? this.discover(suite.directory, startedAt) : { results: [], coverage: [] };

    if (lacksResults)
      findings.fromReports = await readUsual(usual.results, 'results', collector, reports, {
        mayBeCutShort: stopped,
        source,
      });
    if (source && succeeded(execution.ending) && isNarrowed(options)) collector.expectCounts();
    if (source && findings.counts) findings.runners.push(source.runner);
    if (lacksCoverage) await readUsual(usual.coverage, 'coverage', collector, reports, { mayBeCutShort: stopped });
    const known = findings.problems.length;
    for (const cause of diagnose(suite, execution, findings, repository))
      collector.addProblem(cause, cause.code === 'dependencies-missing' ? [] : ancestors(suite.directory));
    findings.problems.unshift(...findings.problems.splice(known));
    findings.inexcusable ??= secondCauseOf(suite, execution, findings, repository);
    return findings;
  }

  /** Why a suite was not run: `problem`, and then the compiler's errors in its details, each at its line. */
  explain(suite: Suite, problem: Problem): Problem[] {
    const collector = new Collector(suite.name, this.tools, NO_SELECTION);
    const errors = problem.code === 'build-failed' ? compilerErrors(problem.details?.split('\n') ?? []) : [];
    for (const each of errors) collector.addProblem(each, ancestors(suite.directory));
    return [problem, ...collector.findings.problems];
  }

  private looksForCoverage(): boolean {
    return this.setup.options.coverage !== 'false' && this.setup.options.coverageFiles.length === 0;
  }

  private discover(directory: string, since?: number): Record<Format['holds'], string[]> {
    const { results, coverage } = discoverReports(this.setup.repository, directory, since);
    const isInput = (file: string): boolean => !isEarlierOutput(file);
    return { results: results.filter(isInput), coverage: coverage.filter(isInput) };
  }

  /** Any suite may be the one that writes a pattern's files, so what is missing is known only after the last. */
  private async readListed(
    holds: Format['holds'],
    collector: Collector,
    reports: ReportReader,
    { isLast = true, stopped = false } = {},
  ): Promise<void> {
    const listed = this.listed[holds];
    const { files, excess } = await listed.find();
    const onStranger = (file: string): void => listed.noteStranger(file);
    for (const file of files) await reports.read(file, holds, { mayBeCutShort: stopped, onStranger });
    for (const problem of [...excess, ...(isLast && !stopped ? listed.missing() : [])]) collector.addProblem(problem);
  }
}

/** The merged files of an earlier run repeat its inputs. */
const isEarlierOutput = (file: string): boolean =>
  [OUTPUT_FILES.result, OUTPUT_FILES.summary].every((name) => existsSync(path.join(path.dirname(file), name)));

/** Whether any of these files, which were found by their names, was a report. */
async function readUsual(
  files: readonly string[],
  holds: Format['holds'],
  collector: Collector,
  reports: ReportReader,
  options: ReadOptions = {},
): Promise<boolean> {
  const excess = tooMany(files.length, holds === 'results' ? 'reports' : 'coverage-files');
  if (excess) collector.addProblem(excess);
  let isAny = false;
  for (const file of excess ? [] : files)
    if (await reports.read(file, holds, { ...options, isGuess: true })) isAny = true;
  return isAny;
}

/** Where `reports` gives the counts, a hook adds only what would otherwise be lost: errors, and failures that no report shows. */
function besideReports(reportsShowFailures: boolean): (sink: ResultSink) => ResultSink {
  return (sink) => ({
    ...sink,
    test(record) {
      if (record.status === 'failed' && (record.unfinished || !reportsShowFailures)) sink.test(record);
    },
  });
}
