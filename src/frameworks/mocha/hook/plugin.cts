// Loaded by Mocha's `--require`: in the main process and, with `--parallel`, in each worker.

import { existsSync } from 'node:fs';
import path from 'node:path';
import type Library from 'mocha';
import type { Runnable, Suite, Test } from 'mocha';
import { withoutOptions } from '../../hooks/arguments.cjs';
import { ATTACHING, Checks } from '../../hooks/checks.cjs';
import { describeThrown } from '../../hooks/errors.cjs';
import { EventStream } from '../../hooks/events.cjs';
import { shuffled } from '../../hooks/order.cjs';
import { overhear, Printed } from '../../hooks/printed.cjs';
import { restartWith } from '../../hooks/programs.cjs';
import { isRequested, namePattern } from '../../hooks/selection.cjs';
import { isPartial, outputPath, settings } from '../../hooks/settings.cjs';
import { isLong } from '../../hooks/word-list.cjs';
import { declarationsIn } from '../../javascript/hook/source.cjs';
import { announceFiltered, testsOf, watchingLateTests } from './left-out.cjs';
import { recorder } from './recorder.cjs';

/** What Mocha's published types leave out. */
type Mocha = Library & { options: { file?: string[] }; loadFilesAsync(...args: unknown[]): Promise<void> };
type Runner = Library.Runner & { isParallelMode?(): boolean };

const checks = new Checks('Mocha');
const isWorker = process.env.MOCHA_WORKER_ID !== undefined;
/** A worker has one stream for each file that it runs. */
let events: EventStream | undefined;
/** What is about to run, with its tests as they are before Mocha applies `.only`. */
let planned: { tests: Test[]; mocha: Mocha } | undefined;
/** The one that was recorded last, also once it has ended. */
let begun: Runner | undefined;
let active: { runner: Runner; record?: ReturnType<typeof recorder> } | undefined;
const printed = new Printed();
/** While Mocha tells of an event, it is the reporter that prints. */
let isReporting = false;
const configured = new WeakSet<Mocha>();

/** Files that are loaded for what they do for the others, and not for their tests. */
const borrowed = new Set<string | undefined>();

/** A file without tests may set up globals. */
function servesOthers(file: string): boolean {
  const { hasTests = true, hasRootHook = true } = declarationsIn(file) ?? {};
  return !hasTests || (hasRootHook && settings.files.length === 0);
}

function configure(mocha: Mocha): void {
  if (isWorker || active || configured.has(mocha)) return;
  configured.add(mocha);
  const { options } = mocha;
  if (settings.soleRunner && isLong(settings.files)) mocha.files.push(...settings.files);
  const setUpFiles = (options.file ?? []).map((file) => path.resolve(file));
  const isOwn = (file: string): boolean => setUpFiles.includes(file) || isRequested(file);
  for (const file of options.parallel ? [] : mocha.files) if (!isOwn(file) && servesOthers(file)) borrowed.add(file);
  mocha.files = [...new Set(mocha.files)].filter((file) => isOwn(file) || borrowed.has(file));
  const own = (options.grep as RegExp | undefined)?.source;
  const grep = namePattern(own && options.invert ? `^(?![\\s\\S]*(?:${own}))` : own);
  if (grep) Object.assign(options, { grep, invert: false });
  if (!settings.testTimeoutMs) return;
  options.timeout = settings.testTimeoutMs;
  mocha.timeout(options.timeout);
}

const bails = (suite: Suite): boolean => suite.bail() || suite.suites.some(bails);

function endStream(): void {
  events?.end();
  events = undefined;
}

function shuffle(suite: Suite): void {
  const nameOf = (each: Suite | Test): string => `${path.basename(each.file ?? '')} ${each.title}`;
  [suite.suites, suite.tests] = [shuffled(suite.suites, nameOf), shuffled(suite.tests, nameOf)];
  suite.suites.forEach(shuffle);
}

function plan(mocha: Mocha): void {
  const { suite } = mocha;
  suite.suites = suite.suites.filter(({ file }) => !borrowed.has(file));
  suite.tests = suite.tests.filter(({ file }) => !borrowed.has(file));
  const note = (): void => {
    if (settings.order) shuffle(suite);
    planned = { tests: testsOf(suite), mocha };
  };
  note();
  // With `--delay`, tests are declared until this.
  suite.prependListener('run', note);
}

function begin(runner: Runner): void {
  events ??= new EventStream('mocha');
  if (isWorker || runner.isParallelMode?.()) events.write({ event: 'parallel' });
  if (!planned) checks.missing('call of `Mocha.run`', 'verdict');
  const kept = new Set(testsOf(runner.suite));
  if (planned?.tests.some((test) => !kept.has(test))) events.write({ event: 'only', file: [...kept][0]?.file });
  const { options, files = [] } = planned?.mocha ?? {};
  events.write({ event: 'loaded', files: files.map((file) => path.resolve(file)) });
  announceFiltered([...kept], options?.grep as RegExp | undefined, options?.invert);
  begun = options?.grep ? undefined : runner;
  // The parallel runner only repeats what its workers have recorded.
  active = { runner, record: runner.isParallelMode?.() ? undefined : recorder(events, printed, options?.dryRun) };
}

const planning = (run: Mocha['run']): Mocha['run'] =>
  function (this: Mocha, ...args) {
    configure(this);
    if (!active) plan(this);
    return run.apply(this, args);
  };

const recording = (emit: (name: string, ...args: unknown[]) => boolean) =>
  function (this: Runner, name: string, ...args: unknown[]) {
    if (name === 'start' && !active) begin(this);
    // Any other runner has been started by a test.
    if (active?.runner === this) {
      active.record?.(name, args[0] as Runnable, args[1]);
      if (name === 'end') {
        if (checks.has(this.suite, 'bail', 'excuses') && bails(this.suite)) events?.write({ event: 'stops-early' });
        active = undefined;
        endStream();
      }
    }
    const wasReporting = isReporting;
    isReporting = true;
    try {
      return emit.call(this, name, ...args);
    } finally {
      isReporting = wasReporting;
    }
  };

const selecting = (load: Mocha['loadFilesAsync']): Mocha['loadFilesAsync'] =>
  async function (this: Mocha, ...args) {
    configure(this);
    try {
      await load.apply(this, args);
    } catch (thrown) {
      if (!active) {
        events ??= new EventStream('mocha');
        events.error('load', describeThrown(thrown));
        endStream();
      }
      throw thrown;
    }
  };

/** Starts Mocha again with our plugin turned off. It takes one reporter, so its JSON report displaces the project's. */
function restartForBuiltInReport(): never {
  const [events, report] = [new EventStream('mocha'), outputPath('.json')];
  events.builtInReport(report);
  process.on('exit', () => existsSync(report) && events.end());
  delete process.env.TEST_RUNNER_MOCHA;
  const displaced = ['--reporter', '-R', '--reporter-option', '--reporter-options', '-O'];
  const words = withoutOptions(process.argv.slice(2), ...displaced);
  return restartWith([...words, '--forbid-only', '--reporter=json', `--reporter-option=output=${report}`]);
}

function attach({ prototype, Runner, Suite }: typeof Library & { prototype: Mocha }): void {
  const isAttached =
    checks.patch(prototype, 'run', ATTACHING, planning) &&
    checks.patch(Runner?.prototype, 'emit', ATTACHING, recording);
  if (!isAttached) restartForBuiltInReport();
  overhear((text) => isReporting || printed.add(text));
  // Files are chosen, and time limits set, before any is loaded.
  checks.patch(prototype, 'loadFilesAsync', isPartial || settings.testTimeoutMs ? 'verdict' : 'extra', selecting);
  const watching = watchingLateTests(
    () => begun,
    () => planned?.mocha.files ?? [],
  );
  checks.patch(Suite?.prototype, 'addTest', 'extra', watching);
  if (!isWorker) events = new EventStream('mocha');
  // When it finds no test file, Mocha exits from where it looks for them.
  process.on('exit', () => new Error().stack?.includes('collect-files') && endStream());
}

const exported = process.env.TEST_RUNNER_MOCHA && require(process.env.TEST_RUNNER_MOCHA);
if (exported) attach(exported.default ?? exported);
