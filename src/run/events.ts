import { existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import type { ReportReader } from '../formats/report-reader.js';
import { onlyProblem, runError } from '../formats/results/run-errors.js';
import { frameworkNamed } from '../frameworks/index.js';
import { Project } from '../frameworks/project.js';
import type { HookEvent, StartedTest } from '../model/hook-protocol.js';
import { type Problem, warning } from '../model/problem.js';
import type { ResultSink } from '../model/reported-test.js';
import type { Repository } from '../model/repository.js';
import type { RecordBuilder } from '../record/builder.js';
import type { Source } from '../record/source.js';
import { unique } from '../support/collections.js';
import { textChunksOf } from '../support/files.js';
import { LineSplitter } from '../support/lines.js';
import { ancestors, relativeTo } from '../support/paths.js';
import { tryJson } from '../support/values.js';
import { ConsoleErrors } from './console-errors.js';
import { inGroup, onlyLeaves, Repeats, withoutLeftOut } from './sinks.js';

export interface EventContext {
  repository: Repository;
  directory: string;
  framework: string;
  builder: RecordBuilder;
  reports: ReportReader;
  /** The run was stopped from outside. */
  wasStopped: boolean;
  wantsCoverage: boolean;
  /** The command may call a runner on the same tests twice. */
  mayRepeat: boolean;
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

function coverageToolMissing(tool: string, framework: string, project: Project): Problem {
  const command = frameworkNamed(framework)?.language.addCommand?.(project, tool);
  const suggestion = `Install "${tool}" for coverage reporting${command ? `: ${command}` : '.'}`;
  return warning('coverage-tool-missing', 'Coverage tool not available. Running tests without coverage.', suggestion);
}

async function readStream(
  file: string,
  context: EventContext & { consoleErrors: ConsoleErrors; repeats?: Repeats },
): Promise<void> {
  const { repository, builder } = context;
  const { evidence } = builder;
  const running = new Map<string, StartedTest>();
  const reports: Extract<HookEvent, { event: 'report' }>[] = [];
  let source: Source = { bases: ancestors(context.directory) };
  let sink = context.filter(builder.sink(source));
  const testsBefore = builder.counts?.total ?? 0;
  let hasTests = false;
  let hasEnded = false;
  let wasAborted = false;
  let isShare = false;
  const attachments = [...evidence.attachments];
  evidence.attachments = attachments;
  const held = (absolute: string): string[] =>
    [relativeTo(repository.root, absolute) ?? ''].filter((name) => repository.holds(name));
  forEachEvent(file, (event) => {
    if (event.event === 'begin') {
      source = { runner: event.runner, bases: ancestors(relativeTo(repository.root, event.cwd) ?? context.directory) };
      sink = context.filter(builder.sink(source));
      sink =
        context.repeats?.passedOver(sink, event.cwd, () => {
          hasTests = true;
        }) ?? sink;
    } else if (event.event === 'start') running.set(event.id, event.test);
    else if (event.event === 'finish') {
      running.delete(event.id ?? '');
      if (event.test) sink.test(event.test);
    } else if (event.event === 'error') {
      wasAborted ||= event.kind === 'aborted';
      // What a runner makes of being stopped is no cause of its own.
      if (!context.wasStopped || ['compile', 'load', 'setup'].includes(event.kind))
        sink.problem(runError(event.kind, event.error, { file: event.file, line: event.line }));
    } else if (event.event === 'loaded') for (const file of event.files.flatMap(held)) builder.loaded.add(file);
    else if (event.event === 'ran') for (const file of event.files.flatMap(held)) builder.addRan(file, source);
    else if (event.event === 'left-out') for (const file of held(event.file)) builder.addLeftOut({ ...event, file });
    else if (event.event === 'excludes') evidence.exclusions = [...evidence.exclusions, event];
    else if (event.event === 'only') sink.problem(onlyProblem(event.file));
    else if (event.event === 'coverage-gate') {
      const directory = relativeTo(repository.root, event.cwd) ?? '.';
      evidence.coverageGates = [...evidence.coverageGates, { directory, thresholds: event.thresholds }];
      evidence.hasFileGates ||= event.isPartial;
    } else if (event.event === 'selection-ignored') evidence.ignoredTag = true;
    else if (event.event === 'coverage-tool-missing') {
      builder.addProblem(
        coverageToolMissing(event.tool, source.runner ?? context.framework, new Project(repository, context.directory)),
      );
    } else if (event.event === 'console-error') context.consoleErrors.add(event);
    else if (event.event === 'attachment') attachments.push(event.path);
    else if (event.event === 'report') reports.push(event);
    else if (event.event === 'stops-early') evidence.stopsEarly = source.runner;
    else if (event.event === 'crashed') evidence.hasCrashed = true;
    else if (event.event === 'inexcusable') sink.inexcusable?.(event.why);
    else if (event.event === 'parallel') isShare = true;
    else if (event.event === 'end') hasEnded = true;
  });
  for (const test of running.values())
    sink.test(test.status ? { ...test, status: test.status } : { ...test, status: 'failed', unfinished: true });
  for (const { path: report, holds, selected, group, nesting } of reports) {
    // A runner that fails early writes no coverage.
    if (holds === 'coverage' && !(context.wantsCoverage && existsSync(report))) continue;
    // Nor does it write results, and then its exit code and its output tell why.
    if (holds === 'results' && !statSync(report, { throwIfNoEntry: false })?.size) continue;
    const mayBeCutShort = context.wasStopped || wasAborted || (holds === 'coverage' && builder.problems.length > 0);
    const leaves = nesting ? onlyLeaves(sink, nesting) : undefined;
    const into = leaves ?? sink;
    await context.reports.read(report, holds, {
      source,
      sink: inGroup(selected ? withoutLeftOut(into, new RegExp(selected, 'i')) : into, group),
      mayBeCutShort,
      isGuess: holds === 'coverage',
    });
    leaves?.end();
  }
  if (!source.runner) return;
  const { runner } = source;
  const isIdle = builder.expectCounts().total === testsBefore && !hasTests;
  if (isIdle && !isShare) evidence.idleRunners = unique([...evidence.idleRunners, runner]);
  if (isIdle || !isShare) evidence.calls += 1;
  evidence.runners = unique([...evidence.runners, runner]);
  if (!hasEnded) evidence.cutShort = unique([...evidence.cutShort, runner]);
}

/** Reads what the hooks in a suite's processes have written, in the order that the processes began. */
export async function readEvents(folder: string, context: EventContext): Promise<void> {
  const consoleErrors = new ConsoleErrors();
  const repeats = context.mayRepeat ? new Repeats() : undefined;
  const names = readdirSync(folder).filter((name) => name.endsWith('.events'));
  for (const name of names.sort()) await readStream(path.join(folder, name), { ...context, consoleErrors, repeats });
  context.builder.consoleErrors = consoleErrors.count;
  for (const problem of consoleErrors.warnings()) context.builder.addProblem(problem, ancestors(context.directory));
}
