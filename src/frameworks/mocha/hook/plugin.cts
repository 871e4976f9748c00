// Loaded by Mocha's `--require`: in the main process and, with `--parallel`, in each worker.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ATTACHING, Checks } from '../../hooks/checks.cjs';
import { describeThrown } from '../../hooks/errors.cjs';
import { EventStream } from '../../hooks/events.cjs';
import { isRequested, namePattern } from '../../hooks/selection.cjs';
import { isPartial, settings } from '../../hooks/settings.cjs';
import { restartForBuiltInReport } from './built-in-report.cjs';
import { Recorder, type Runnable } from './recorder.cjs';

interface Suite {
  file?: string;
  suites: Suite[];
  tests: Runnable[];
  bail(): boolean;
  prependListener(event: 'run', listener: () => void): void;
}

interface Mocha {
  files: string[];
  suite: Suite;
  options: { file?: string[]; parallel?: boolean; grep?: RegExp; invert?: boolean; timeout?: number; dryRun?: boolean };
  timeout(ms: number): void;
  loadFilesAsync(...args: unknown[]): Promise<void>;
  run(...args: unknown[]): unknown;
}

interface Runner {
  suite: Suite;
  emit(name: string, ...args: unknown[]): boolean;
  isParallelMode?(): boolean;
}

interface Library {
  prototype: Mocha;
  Runner?: { prototype: Runner };
}

const checks = new Checks('Mocha');
const isWorker = process.env.MOCHA_WORKER_ID !== undefined;
/** A worker has one stream for each file that it runs. */
let events: EventStream | undefined;
/** What is about to run, with its tests as they are before Mocha applies `.only`. */
let planned: { tests: Runnable[]; isDryRun: boolean } | undefined;
let active: { runner: Runner; recorder?: Recorder } | undefined;
const configured = new WeakSet<Mocha>();

/** Files that are loaded for what they do for the others, and not for their tests. */
const borrowed = new Set<string | undefined>();

/** A file without tests may set up globals. A hook at the top of a file runs around every test of a whole run. */
function servesOthers(file: string): boolean {
  const source = readFileSync(file, 'utf8');
  return (
    (settings.files.length === 0 && /^((before|after)(Each)?|setup|teardown|suite(Setup|Teardown))\(/m.test(source)) ||
    !/\b(describe|context|suite|it|specify|test)(\.\w+)?\(/.test(source)
  );
}

function configure(mocha: Mocha): void {
  if (isWorker || active || configured.has(mocha)) return;
  configured.add(mocha);
  const { options } = mocha;
  const setUpFiles = (options.file ?? []).map((file) => path.resolve(file));
  const isOwn = (file: string): boolean => setUpFiles.includes(file) || isRequested(file);
  for (const file of options.parallel ? [] : mocha.files) if (!isOwn(file) && servesOthers(file)) borrowed.add(file);
  mocha.files = [...new Set(mocha.files)].filter((file) => isOwn(file) || borrowed.has(file));
  const own = options.grep && (options.invert ? `^(?![\\s\\S]*(?:${options.grep.source}))` : options.grep.source);
  const grep = namePattern(own);
  if (grep) Object.assign(options, { grep, invert: false });
  if (!settings.testTimeoutMs) return;
  options.timeout = settings.testTimeoutMs;
  mocha.timeout(options.timeout);
}

const testsOf = (suite: Suite): Runnable[] => [...suite.tests, ...suite.suites.flatMap(testsOf)];

const bails = (suite: Suite): boolean => suite.bail() || suite.suites.some(bails);

function endStream(): void {
  events?.end();
  events = undefined;
}

function plan({ suite, options }: Mocha): void {
  suite.suites = suite.suites.filter(({ file }) => !borrowed.has(file));
  suite.tests = suite.tests.filter(({ file }) => !borrowed.has(file));
  const note = (): void => {
    planned = { tests: testsOf(suite), isDryRun: options.dryRun === true };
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
  // The parallel runner only repeats what its workers have recorded.
  active = { runner, recorder: runner.isParallelMode?.() ? undefined : new Recorder(events, planned?.isDryRun) };
}

const planning = (run: Mocha['run']): Mocha['run'] =>
  function (this: Mocha, ...args) {
    configure(this);
    if (!active) plan(this);
    return run.apply(this, args);
  };

const recording = (emit: Runner['emit']): Runner['emit'] =>
  function (this: Runner, name, ...args) {
    if (name === 'start' && !active) begin(this);
    // Any other runner has been started by a test.
    if (active?.runner === this) {
      active.recorder?.record(name, args[0] as Runnable, args[1]);
      if (name === 'end') {
        if (checks.has(this.suite, 'bail', 'excuses') && bails(this.suite)) events?.write({ event: 'stops-early' });
        active = undefined;
        endStream();
      }
    }
    return emit.call(this, name, ...args);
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

function attach({ prototype, Runner }: Library): void {
  const isAttached =
    checks.patch(prototype, 'run', ATTACHING, planning) &&
    checks.patch(Runner?.prototype, 'emit', ATTACHING, recording);
  if (!isAttached) restartForBuiltInReport();
  // Files are chosen, and time limits set, before any is loaded.
  checks.patch(prototype, 'loadFilesAsync', isPartial || settings.testTimeoutMs ? 'verdict' : 'extra', selecting);
  if (!isWorker) events = new EventStream('mocha');
  // When it finds no test file, Mocha exits from where it looks for them.
  process.on('exit', () => {
    if (new Error().stack?.includes('collect-files')) endStream();
  });
}

const exported = process.env.TEST_RUNNER_MOCHA && require(process.env.TEST_RUNNER_MOCHA);
if (exported) attach(exported.default ?? exported);
