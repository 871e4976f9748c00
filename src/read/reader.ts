import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Coverage } from '../model/coverage.js';
import { type Execution, wasStopped } from '../model/execution.js';
import { isNarrowed, type Options } from '../model/options.js';
import type { Invocation, Selection, Suite } from '../model/plan.js';
import type { ResultSink } from '../model/records.js';
import type { Repository } from '../model/repository.js';
import type { Findings } from '../model/result.js';
import { ancestors } from '../support/paths.js';
import type { Redactor } from '../support/redactor.js';
import { Collector, type CollectorTools } from './collector.js';
import { CoverageStore } from './coverage/store.js';
import { diagnose } from './diagnose.js';
import { readEvents } from './events.js';
import type { Format } from './format.js';
import { Locator } from './locate/locator.js';
import { PathResolver } from './locate/paths.js';
import { findFiles, type Search, type Snapshot, takeSnapshot } from './report-files.js';
import { ReportReader } from './report-reader.js';
import { Reproducer } from './reproduce.js';

export interface ReaderSetup {
  repository: Repository;
  options: Options;
  /** The working directory, as a repository path. */
  directory: string;
  redactor: Redactor;
  /** The calls of runners that the repository is known to make. Asked only when a test has failed. */
  invocations(): readonly Invocation[];
  /** Absolute paths of our own result files. */
  ownFiles: readonly string[];
  onTest?: CollectorTools['onTest'];
}

/** What a suite has left behind. */
export interface Traces {
  execution: Execution;
  eventsDirectory: string;
  fallbackReports: readonly string[];
  /** From `Reader.snapshot`, before the suite started. */
  before: Snapshots;
}

export type Snapshots = Record<Format['holds'], Snapshot>;

const NO_SELECTION: Selection = { files: [], filters: [], tags: [] };

/** Reads the results of each suite in turn, and the coverage of them all. */
export class Reader {
  private readonly tools: CollectorTools;
  private readonly store: CoverageStore;

  constructor(private readonly setup: ReaderSetup) {
    const { repository, redactor, invocations, onTest } = setup;
    const paths = new PathResolver(repository);
    const reproducer = new Reproducer(repository, invocations);
    this.store = new CoverageStore(paths);
    this.tools = {
      locator: new Locator(paths),
      redactor,
      onTest,
      testTimeoutMs: setup.options.testTimeout,
      reproduce: (...about) => reproducer.lineFor(...about),
    };
  }

  async snapshot(): Promise<Snapshots> {
    return {
      results: await takeSnapshot(this.search('results')),
      coverage: await takeSnapshot(this.search('coverage')),
    };
  }

  /** Report mode: reads files that exist already. */
  async readExisting(name: string): Promise<Findings> {
    const collector = new Collector(name, this.tools, NO_SELECTION);
    const reports = new ReportReader(this.setup.repository.root, this.setup.directory, collector, this.store);
    await this.readListed('results', collector, reports);
    await this.readListed('coverage', collector, reports);
    return { ...collector.findings, fromReports: true };
  }

  async readSuite(
    suite: Suite,
    selection: Selection,
    { execution, eventsDirectory, fallbackReports, before }: Traces,
  ): Promise<Findings> {
    const { repository, options } = this.setup;
    const collector = new Collector(suite.name, this.tools, selection);
    const { findings } = collector;
    const reports = new ReportReader(repository.root, suite.directory, collector, this.store);
    const stopped = wasStopped(execution.ending);

    await this.readListed('results', collector, reports, before.results, stopped);
    findings.fromReports = findings.counts !== undefined;
    await readEvents(eventsDirectory, {
      repository,
      directory: suite.directory,
      framework: suite.framework,
      collector,
      reports,
      wasStopped: stopped,
      isNarrowed: isNarrowed(options),
      wantsCoverage: suite.coverage !== 'off' && options.coverageFiles.length === 0,
      filter: findings.fromReports ? besideReports(findings.failures.length > 0) : (sink) => sink,
    });
    for (const file of findings.counts ? [] : fallbackReports.filter((report) => existsSync(report))) {
      findings.fromReports = await reports.read(file, 'results', {
        source: { bases: ancestors(suite.directory) },
        mayBeCutShort: stopped,
      });
    }
    await this.readListed('coverage', collector, reports, before.coverage, stopped);
    const cause = diagnose(suite, execution, findings, repository);
    if (cause) {
      collector.addProblem(cause, cause.code === 'compile-error' ? ancestors(suite.directory) : []);
      findings.problems.unshift(...findings.problems.splice(-1));
    }
    return findings;
  }

  coverage(): Coverage | undefined {
    return this.store.finish();
  }

  private search(holds: Format['holds']): Search {
    const { options, ownFiles, repository, directory } = this.setup;
    const coverageFiles = options.coverage === 'false' ? [] : options.coverageFiles;
    const [option, patterns] = holds === 'results' ? ['reports', options.reports] : ['coverage-files', coverageFiles];
    return { option, patterns, ownFiles, directory: path.join(repository.root, directory) };
  }

  private async readListed(
    holds: Format['holds'],
    collector: Collector,
    reports: ReportReader,
    before?: Snapshot,
    stopped = false,
  ): Promise<void> {
    const { files, problems } = await findFiles(this.search(holds), before);
    for (const problem of stopped ? [] : problems) collector.addProblem(problem);
    for (const file of files) await reports.read(file, holds, { mayBeCutShort: stopped });
  }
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
