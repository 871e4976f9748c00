import type { EventEmitter } from 'node:events';
import path from 'node:path';
import { Checks } from '../../hooks/checks.cjs';
import { isRequested, realPath } from '../../hooks/selection.cjs';
import { TOP_LEVEL } from '../../javascript/hook/library.cjs';
import { Recorder } from '../../javascript/hook/recorder.cjs';
import { programOf, runsTests } from './attach.cjs';
import { watchCoverage } from './coverage.cjs';
import { type FileTest, followFile } from './files.cjs';
import { NOT_SELECTED } from './points.cjs';

type Options = { name?: string; skip?: unknown; cwd?: string; env?: NodeJS.ProcessEnv };
type Root = FileTest &
  EventEmitter & { parent?: unknown; sub(kind: unknown, options: Options, caller: unknown): unknown };

const checks = new Checks('tap');
const seen = new WeakSet<object>();

/** Lets `prepare` see the options of each subtest at the top, before it is made. */
function beforeSubtests(root: Root, prepare: (options: Options, parent: Root) => void): void {
  let owner: Root | undefined = root;
  while (owner && !Object.hasOwn(owner, 'sub')) owner = Object.getPrototypeOf(owner);
  checks.patch(
    owner,
    'sub',
    'verdict',
    (sub) =>
      function subtest(this: Root, kind, options, caller = subtest) {
        if (this.parser === root.parser) prepare(options, this);
        return sub.call(this, kind, options, caller);
      },
  );
}

/** tap's program runs each file as a subtest, in a process that may use any library which speaks the protocol. */
function followProgram(root: Root, program: string): void {
  delete process.env.TEST_RUNNER_TAP;
  const events = Recorder.of('tap')?.events;
  if (!events) return;
  if (program.endsWith('.mjs')) void watchCoverage(program);
  const open = new Map<unknown, () => void>();
  const fileOf = ({ cwd = '.', name = '' }: Options): string => path.resolve(cwd, name);
  beforeSubtests(root, (options) => {
    if (!isRequested(fileOf(options))) options.skip = NOT_SELECTED;
    else if (TOP_LEVEL) options.env = { ...(options.env ?? process.env), TAP_GREP: String(TOP_LEVEL) };
  });
  root.on('subtestStart', (test: FileTest & { options: Options }) => {
    const file = fileOf(test.options);
    const end = followFile(test, file, events);
    events.start(file, { titles: [path.basename(file)], file, selector: 'file' });
    open.set(test, () => {
      events.finish(file);
      end();
    });
  });
  root.on('subtestEnd', (test: FileTest) => {
    open.get(test)?.();
    open.delete(test);
  });
  process.on('exit', () => {
    // After a bail-out, the other files are ended without a word.
    if (root.results?.bailout) for (const end of open.values()) end();
    if (open.size === 0 || root.results?.bailout) events.end();
  });
}

/** A test file that Node runs by itself. */
function followScript(root: Root): void {
  const file = realPath(process.argv[1] ?? '');
  const events = Recorder.of('tap')?.events;
  if (!events) return;
  beforeSubtests(root, (options) => {
    if (!isRequested(file) || TOP_LEVEL?.test(options.name ?? '') === false) options.skip = NOT_SELECTED;
  });
  const end = followFile(root, file, events);
  root.parser.on('complete', () => {
    end();
    events.end();
  });
}

function follow(root: Root): void {
  if (seen.has(root) || !checks.has(root, 'parser', 'verdict')) return;
  seen.add(root);
  const program = programOf();
  if (!program) followScript(root);
  else if (runsTests()) followProgram(root, program);
}

/** `target` is the root test, or the key of the global that is about to hold it. */
export function attach(target: Root | symbol): void {
  if (typeof target !== 'symbol') {
    follow(target);
    return;
  }
  Object.defineProperty(globalThis, target, {
    configurable: true,
    set(value: Root) {
      Object.defineProperty(globalThis, target, { value, configurable: true, enumerable: true, writable: true });
      follow(value);
    },
  });
}
