// Loaded by Mocha's `--require`: in the main process and, with `--parallel`, in each worker.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describeThrown } from '../../hooks/errors.cjs';
import { EventStream } from '../../hooks/events.cjs';
import { isRequested, namePattern } from '../../hooks/selection.cjs';
import { settings } from '../../hooks/settings.cjs';
import { Recorder, type Runnable } from './recorder.cjs';

interface Suite {
  file?: string;
  suites: Suite[];
  tests: Runnable[];
  _bail?: boolean;
  _onlyTests?: Runnable[];
  _onlySuites?: Suite[];
}

interface Mocha {
  files: string[];
  suite: Suite;
  options: { file?: string[]; parallel?: boolean; grep?: RegExp; invert?: boolean; timeout?: number };
  timeout(ms: number): void;
  loadFilesAsync(...args: unknown[]): Promise<void>;
  run(...args: unknown[]): unknown;
}

interface Runner {
  suite: Suite;
  emit(name: string, ...args: unknown[]): boolean;
  isParallelMode?(): boolean;
  _opts?: { dryRun?: boolean };
}

const exported = require(process.env.TEST_RUNNER_MOCHA ?? 'mocha');
const library: { prototype: Mocha; Runner: { prototype: Runner } } = exported.default ?? exported;

const isWorker = process.env.MOCHA_WORKER_ID !== undefined;
/** A worker has one stream for each file that it runs. */
let events = isWorker ? undefined : new EventStream('mocha');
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

function focused(suite: Suite): { file?: string } | undefined {
  return suite._onlyTests?.[0] ?? suite._onlySuites?.[0] ?? suite.suites.map(focused).find(Boolean);
}

const bails = (suite: Suite): boolean => suite._bail === true || suite.suites.some(bails);

function endStream(): void {
  events?.end();
  events = undefined;
}

const { loadFilesAsync, run } = library.prototype;

library.prototype.loadFilesAsync = async function (...args) {
  configure(this);
  try {
    await loadFilesAsync.apply(this, args);
  } catch (thrown) {
    if (!active) {
      events ??= new EventStream('mocha');
      events.error('load', describeThrown(thrown));
      endStream();
    }
    throw thrown;
  }
};

library.prototype.run = function (...args) {
  configure(this);
  if (!active && borrowed.size > 0) {
    this.suite.suites = this.suite.suites.filter(({ file }) => !borrowed.has(file));
    this.suite.tests = this.suite.tests.filter(({ file }) => !borrowed.has(file));
  }
  const only = !active && focused(this.suite);
  if (only) events?.write({ event: 'only', file: only.file });
  return run.apply(this, args);
};

const { emit } = library.Runner.prototype;

library.Runner.prototype.emit = function (name, ...args) {
  if (name === 'start' && !active) {
    events ??= new EventStream('mocha');
    if (isWorker || this.isParallelMode?.()) events.write({ event: 'parallel' });
    // The parallel runner only repeats what its workers have recorded.
    active = {
      runner: this,
      recorder: this.isParallelMode?.() ? undefined : new Recorder(events, this._opts?.dryRun === true),
    };
  }
  // Any other runner has been started by a test.
  if (active?.runner === this) {
    active.recorder?.record(name, args[0] as Runnable, args[1]);
    if (name === 'end') {
      if (bails(this.suite)) events?.write({ event: 'stops-early' });
      active = undefined;
      endStream();
    }
  }
  return emit.call(this, name, ...args);
};

// When it finds no test file, Mocha exits from where it looks for them.
process.on('exit', () => {
  if (new Error().stack?.includes('collect-files')) endStream();
});
