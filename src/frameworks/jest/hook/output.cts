// Runs where Jest runs test files, outside their sandbox. A setting that named it would void Jest's cache of transforms.

import childProcess from 'node:child_process';
import Module from 'node:module';
import type { TestCaseResult } from '@jest/test-result';
import type { Config } from '@jest/types';
import { Checks } from '../../hooks/checks.cjs';
import { causesOf } from '../../hooks/errors.cjs';
import { overhear, Printed } from '../../hooks/printed.cjs';

/** What a failed test's result gets on its way to the reporters. */
export type Heard = { testRunner?: { output?: string; causes: string } };

type Send = (name: string, args: [string, TestCaseResult & Heard]) => unknown;
type Environment = { global?: Record<symbol, { state?: { currentConcurrentTestName?(): string | undefined } }> };
type Run = (all: Config.GlobalConfig, project: object, environment: Environment, ...rest: unknown[]) => unknown;
type Consoles = { BufferedConsole?: { write(buffer: unknown, type: string, text: string, level?: number): unknown } };

const CIRCUS = /[\\/]jest-circus[\\/](build[\\/])?runner\.js$/;
const WORKER = /[\\/]jest-worker[\\/].*processChild\.js$/;
const MATCHERS = Symbol.for('$$jest-matchers-object');

const printed = new Printed();
/** By the names of tests that run at once. */
const concurrent = new Map<string, Printed>();
/** Jest's `detectLeaks` fails a file whose environment is still held. */
let file: { environment: WeakRef<Environment>; isVerbose: boolean } | undefined;
/** A verbose console is about to write, in its own frame, what has just been heard. */
let isEcho = false;
let [isListening, hearsStreams, hearsConsole] = [false, false, false];

function hear(text: string): void {
  const name = file?.environment.deref()?.global?.[MATCHERS]?.state?.currentConcurrentTestName?.();
  if (name !== undefined && !concurrent.has(name)) concurrent.set(name, new Printed());
  (name === undefined ? printed : concurrent.get(name))?.add(text);
}

/** Jest leaves this method's frame out where it shows the place of a call, whichever function it is. */
function hearConsole({ BufferedConsole }: Consoles): void {
  if (hearsConsole) return;
  hearsConsole = true;
  new Checks('Jest').patch(BufferedConsole, 'write', 'extra', (write) => (buffer, type, text, level) => {
    hear(`${text}\n`);
    isEcho = file?.isVerbose ?? false;
    return write.call(BufferedConsole, buffer, type, text, level);
  });
}

const telling =
  (send: Send): Send =>
  (name, args) => {
    if (name === 'test-case-start') printed.take();
    if (name !== 'test-case-result') return send(name, args);
    const [path, result] = args;
    const [plain, own] = [printed.take(), concurrent.get(result.fullName)?.take()];
    concurrent.delete(result.fullName);
    if (result.status !== 'failed') return send(name, args);
    // An error loses its causes as it leaves a worker.
    const testRunner = { output: own ?? plain, causes: causesOf(result.failureDetails?.[0]) };
    return send(name, [path, { ...result, testRunner }]);
  };

const listening =
  (run: Run): Run =>
  (all, project, environment, runtime, path, send, ...rest) => {
    file = {
      environment: new WeakRef(environment),
      isVerbose: Boolean(Reflect.get(project, 'verbose') ?? all.verbose),
    };
    concurrent.clear();
    printed.take();
    if (!hearsStreams)
      overhear((text) => {
        // On a terminal, the line is cleared first.
        if (!isEcho) hear(text);
        isEcho &&= !text.endsWith('\n');
      });
    hearsStreams = true;
    return run(all, project, environment, runtime, path, send && telling(send as Send), ...rest);
  };

/** Gives each failed test of this process what it has printed. */
export function listen(): void {
  if (isListening) return;
  isListening = true;
  const loader = Module as unknown as { _load(request: string, ...rest: unknown[]): unknown };
  const load = loader._load;
  loader._load = function (request, ...rest) {
    const loaded = load.call(this, request, ...rest);
    if (request === '@jest/console') hearConsole(loaded as Consoles);
    if (!CIRCUS.test(request)) return loaded;
    const run: unknown = Object(loaded).default ?? loaded;
    return typeof run === 'function' ? listening(run as Run) : loaded;
  };
}

/** Has Jest's workers, and no other process, load `script` first. */
export function preloadInWorkers(script: string): void {
  const { fork } = childProcess;
  childProcess.fork = ((entry: string, ...rest: unknown[]) => {
    const options: childProcess.ForkOptions = Object(rest[1]);
    if (WORKER.test(String(entry)) && options.execArgv)
      rest[1] = { ...options, execArgv: [...options.execArgv, `--require=${script}`] };
    return Reflect.apply(fork, childProcess, [entry, ...rest]);
  }) as typeof fork;
}
