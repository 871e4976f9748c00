import path from 'node:path';
import { Checks } from '../../hooks/checks.cjs';
import { isRequested, realPath } from '../../hooks/selection.cjs';
import { onceAssigned, TOP_LEVEL } from '../../javascript/hook/library.cjs';
import { Recorder } from '../../javascript/hook/recorder.cjs';
import { programOf, runsTests } from './attach.cjs';
import { watchCoverage } from './coverage.cjs';
import { type FileTest, followFile } from './files.cjs';
import { NOT_SELECTED } from './points.cjs';

type Options = { name?: string; skip?: unknown; cwd?: string; env?: NodeJS.ProcessEnv };
type Subtest = FileTest & { main(done: () => void): unknown };
type Kind = new (options: Options) => Subtest;
type Root = FileTest & { sub(kind: Kind, options: Options, caller: unknown): unknown };

const checks = new Checks('tap');
const seen = new WeakSet<object>();

/** Lets `prepare` see each subtest at the top before it is made, and give the class to make it of. */
function beforeSubtests(root: Root, prepare: (options: Options, kind: Kind) => Kind): void {
  let owner: Root | undefined = root;
  while (owner && !Object.hasOwn(owner, 'sub')) owner = Object.getPrototypeOf(owner);
  checks.patch(
    owner,
    'sub',
    'verdict',
    (sub) =>
      function subtest(this: Root, kind, options, caller = subtest) {
        return sub.call(this, this.parser === root.parser ? prepare(options, kind) : kind, options, caller);
      },
  );
}

/** tap's program runs each file as a subtest, in a process that may use any library which speaks the protocol. */
function followProgram(root: Root, program: string): void {
  delete process.env.TEST_RUNNER_TAP;
  const events = Recorder.of('tap')?.events;
  if (!events) return;
  if (program.endsWith('.mjs')) void watchCoverage(program);
  const open = new Set<() => void>();
  const recorded = (test: Subtest, file: string): Subtest => {
    checks.patch(test, 'main', 'verdict', (main) => (done) => {
      const end = followFile(test, file, events);
      const close = (): void => {
        if (!open.delete(close)) return;
        events.finish(file);
        end();
      };
      open.add(close);
      events.start(file, { titles: [path.basename(file)], file, selector: 'file' });
      return main.call(test, () => {
        close();
        done();
      });
    });
    return test;
  };
  beforeSubtests(root, (options, kind) => {
    const file = path.resolve(options.cwd ?? '.', options.name ?? '');
    if (!isRequested(file)) options.skip = NOT_SELECTED;
    else if (TOP_LEVEL) options.env = { ...(options.env ?? process.env), TAP_GREP: String(TOP_LEVEL) };
    return new Proxy(kind, { construct: (_, [given]) => recorded(new kind(given), file) });
  });
  process.on('exit', () => {
    // After a bail-out, the other files are ended without a word.
    if (root.results?.bailout) for (const close of open) close();
    if (open.size === 0) events.end();
  });
}

/** A test file that Node runs by itself. */
function followScript(root: Root): void {
  const file = realPath(process.argv[1] ?? '');
  const events = Recorder.of('tap')?.events;
  if (!events) return;
  beforeSubtests(root, (options, kind) => {
    if (!isRequested(file) || TOP_LEVEL?.test(options.name ?? '') === false) options.skip = NOT_SELECTED;
    return kind;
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
  if (typeof target === 'symbol') onceAssigned(target, follow);
  else follow(target);
}
