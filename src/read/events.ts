import { existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { onlyProblem, runError } from '../formats/results/run-errors.js';
import { frameworkNamed } from '../frameworks/index.js';
import { Project } from '../frameworks/project.js';
import type { HookEvent, StartedTest } from '../model/hook-protocol.js';
import { error, type Problem, warning } from '../model/problem.js';
import type { ResultSink } from '../model/records.js';
import type { Repository } from '../model/repository.js';
import { textChunksOf } from '../support/files.js';
import { LineSplitter } from '../support/lines.js';
import { ancestors, relativeTo } from '../support/paths.js';
import { tryJson } from '../support/values.js';
import type { Collector } from './collector.js';
import { ConsoleErrors } from './console-errors.js';
import type { ReportReader } from './report-reader.js';
import { selectionIgnored } from './selection.js';
import type { Source } from './source.js';

export interface EventContext {
  repository: Repository;
  directory: string;
  framework: string;
  collector: Collector;
  reports: ReportReader;
  /** The run was stopped from outside. */
  wasStopped: boolean;
  isNarrowed: boolean;
  isShard: boolean;
  wantsCoverage: boolean;
  /** Chooses what of a runner's results is counted. */
  filter(sink: ResultSink): ResultSink;
}

function forEachEvent(file: string, onEvent: (event: HookEvent) => void): void {
  const splitter = new LineSplitter((line) => {
    // A kill can cut the last line. The stream then lacks its end, which says all there is to say.
    const event = tryJson(line);
    if (event) onEvent(event as HookEvent);
  });
  for (const chunk of textChunksOf(file)) splitter.write(chunk);
}

const PARTIAL_GATE = error(
  'option-not-applied',
  "The project's coverage minimum has rules for single files, or counts of lines, and a merge of shards can hold only percentages of the whole.",
  'Keep such rules out of the sharded job, or run it without `shard`.',
);

function coverageToolMissing(tool: string, framework: string, project: Project): Problem {
  const command = frameworkNamed(framework)?.language.addCommand?.(project, tool);
  const suggestion = `Install "${tool}" for coverage reporting${command ? `: ${command}` : '.'}`;
  return warning('coverage-tool-missing', 'Coverage tool not available. Running tests without coverage.', suggestion);
}

const withoutLeftOut = (sink: ResultSink, selected: RegExp): ResultSink => ({
  ...sink,
  test: (record) =>
    record.status === 'skipped' && !selected.test(record.titles.join(' ')) ? undefined : sink.test(record),
});

const inGroup = (sink: ResultSink, group: string | undefined): ResultSink =>
  group ? { ...sink, test: (record) => sink.test({ ...record, titles: [group, ...record.titles] }) } : sink;

async function readStream(file: string, context: EventContext & { consoleErrors: ConsoleErrors }): Promise<void> {
  const { repository, collector } = context;
  const running = new Map<string, StartedTest>();
  const reports: Extract<HookEvent, { event: 'report' }>[] = [];
  let source: Source = { bases: ancestors(context.directory) };
  let sink = context.filter(collector.sink(source));
  const testsBefore = collector.findings.counts?.total ?? 0;
  let hasEnded = false;
  let wasAborted = false;
  let isShare = false;
  forEachEvent(file, (event) => {
    if (event.event === 'begin') {
      source = { runner: event.runner, bases: ancestors(relativeTo(repository.root, event.cwd) ?? context.directory) };
      sink = context.filter(collector.sink(source));
    } else if (event.event === 'start') running.set(event.id, event.test);
    else if (event.event === 'finish') {
      running.delete(event.id ?? '');
      if (event.test) sink.test(event.test);
    } else if (event.event === 'error') {
      wasAborted ||= event.kind === 'aborted';
      // What a runner makes of being stopped is no cause of its own.
      if (!context.wasStopped || ['compile', 'load', 'setup'].includes(event.kind))
        sink.problem(runError(event.kind, event.error, { file: event.file, line: event.line }));
    } else if (event.event === 'only' && !context.isNarrowed) sink.problem(onlyProblem(event.file));
    else if (event.event === 'coverage-gate') {
      collector.findings.coverageGates.push({
        directory: relativeTo(repository.root, event.cwd) ?? '.',
        thresholds: event.thresholds,
      });
      if (event.isPartial && context.isShard) collector.addProblem(PARTIAL_GATE);
    } else if (event.event === 'selection-ignored')
      collector.addProblem(selectionIgnored('The runner did not get the tag.'));
    else if (event.event === 'coverage-tool-missing') {
      collector.addProblem(
        coverageToolMissing(event.tool, source.runner ?? context.framework, new Project(repository, context.directory)),
      );
    } else if (event.event === 'console-error') context.consoleErrors.add(event);
    else if (event.event === 'attachment') collector.findings.attachments.push(event.path);
    else if (event.event === 'report') reports.push(event);
    else if (event.event === 'stops-early') collector.findings.stopsEarly = source.runner;
    else if (event.event === 'crashed') collector.findings.hasCrashed = true;
    else if (event.event === 'inexcusable') sink.inexcusable?.(event.why);
    else if (event.event === 'parallel') isShare = true;
    else if (event.event === 'end') hasEnded = true;
  });
  for (const test of running.values())
    sink.test(test.status ? { ...test, status: test.status } : { ...test, status: 'failed', unfinished: true });
  for (const { path: report, holds, selected, group } of reports) {
    // A runner that fails early writes no coverage.
    if (holds === 'coverage' && !(context.wantsCoverage && existsSync(report))) continue;
    // Nor does it write results, and then its exit code and its output tell why.
    if (holds === 'results' && !statSync(report, { throwIfNoEntry: false })?.size) continue;
    const mayBeCutShort =
      context.wasStopped || wasAborted || (holds === 'coverage' && collector.findings.problems.length > 0);
    await context.reports.read(report, holds, {
      source,
      sink: inGroup(selected ? withoutLeftOut(sink, new RegExp(selected, 'i')) : sink, group),
      mayBeCutShort,
      isGuess: holds === 'coverage',
    });
  }
  if (!source.runner) return;
  collector.expectCounts();
  const { runners, cutShort, idleRunners, counts } = collector.findings;
  if (counts?.total === testsBefore && !isShare && !idleRunners.includes(source.runner))
    idleRunners.push(source.runner);
  if (!isShare || counts?.total === testsBefore) collector.findings.calls += 1;
  if (!runners.includes(source.runner)) runners.push(source.runner);
  if (!hasEnded && !cutShort.includes(source.runner)) cutShort.push(source.runner);
}

/** Reads what the hooks in a suite's processes have written, in the order that the processes began. */
export async function readEvents(folder: string, context: EventContext): Promise<void> {
  const consoleErrors = new ConsoleErrors();
  const names = readdirSync(folder).filter((name) => name.endsWith('.events'));
  for (const name of names.sort()) await readStream(path.join(folder, name), { ...context, consoleErrors });
  context.collector.findings.consoleErrors = consoleErrors.count;
  for (const problem of consoleErrors.warnings()) context.collector.addProblem(problem, ancestors(context.directory));
}
