// uvu has no reporters. Each `test.run()` puts a function into a global queue, bound to the suite that it will run.

import { Checks } from '../../hooks/checks.cjs';
import { declaringFile, neverRan, onCrash, onceAssigned } from '../../javascript/hook/library.cjs';
import { Recorder } from '../../javascript/hook/recorder.cjs';
import { boundArguments } from './bound.cjs';
import { type Context, follow, progress } from './suite.cjs';

const checks = new Checks('uvu');
const PARTS = ['tests', 'only', 'skips', 'before', 'after', 'bEach', 'aEach'] as const;
let recorder: Recorder | undefined;

export function begin(): Recorder | undefined {
  if (recorder) return recorder;
  recorder = Recorder.of('uvu');
  const events = recorder?.events;
  if (!events) return undefined;
  let isExplained = false;
  onCrash((error) => {
    isExplained = true;
    events.error(events.hasResults || progress.isRunning ? 'unhandled' : 'load', error);
  });
  process.on('exit', (code) => {
    if (progress.waiting > 0 && !isExplained && code === 0) events.error('aborted', neverRan(progress.waiting));
    else if (progress.waiting > 0) events.write({ event: 'stops-early' });
    if (!progress.isRunning || isExplained) events.end();
  });
  return recorder;
}

function watch<Item>(list: Item[], onPush: (item: Item) => void): Item[] {
  const push = (...items: Item[]): number => {
    items.forEach(onPush);
    return Array.prototype.push.apply(list, items);
  };
  return Object.defineProperty(list, 'push', { value: push, configurable: true });
}

function onSuite(run: object): void {
  // A suite that a running test declares is that test's subject.
  const to = progress.isRunning ? undefined : begin();
  if (!to) return;
  const [context, name] = boundArguments(run) as [Context | undefined, string];
  if (context && PARTS.every((part) => checks.has(context, part, 'verdict')))
    follow(context, name, declaringFile(), to);
  else checks.missing('suite bound to the functions in its queue', 'verdict');
}

function watchQueue(queue: object[][]): object[][] {
  for (const group of queue) watch(group, onSuite);
  return watch(queue, (group) => watch(group, onSuite));
}

/** `target` is the name of the global that is about to hold the queue, or what uvu exports. */
export function attach(target: string | { QUEUE?: object[][] }): void {
  if (typeof target === 'string') onceAssigned(target, watchQueue);
  else if (target.QUEUE) watchQueue(target.QUEUE);
}
