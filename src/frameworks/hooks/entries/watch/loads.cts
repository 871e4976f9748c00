// These functions are on the stack while the project's modules load. Node 24 never returns from printing, in colour, a
// stack that names a file directly in `node_modules`, so they have a folder of their own.
import Module from 'node:module';
import type { Trigger } from '../../trigger.cjs';

type Attach = (trigger: Trigger<string>, target: unknown) => void;

function watchModules(triggers: readonly Trigger<string>[], attach: Attach): void {
  const loader = Module as unknown as { _load(request: string, ...rest: unknown[]): unknown };
  const original = loader._load;
  loader._load = function (request, ...rest) {
    const exports = original.call(this, request, ...rest);
    const trigger = triggers.find(({ module }) => module === request);
    if (trigger) attach(trigger, exports);
    return exports;
  };
}

function watchFiles(triggers: readonly Trigger<string>[], attach: Attach): void {
  const patterns = triggers.flatMap((trigger) => (trigger.file ? { trigger, pattern: new RegExp(trigger.file) } : []));
  const prototype = Module.prototype as unknown as { load(this: Module, file: string, ...rest: unknown[]): unknown };
  const original = prototype.load;
  prototype.load = function (file, ...rest) {
    const result = original.call(this, file, ...rest);
    const found = patterns.find(({ pattern }) => pattern.test(file.replaceAll('\\', '/')));
    if (found) attach(found.trigger, this.exports);
    return result;
  };
}

/** The only sign of a library that is an ES module. Its hook is called before the global is first used. */
function watchGlobal(trigger: Trigger<string>, name: string, attach: Attach): void {
  const key = name.startsWith('@') ? Symbol.for(name.slice(1)) : name;
  const attached = (): object => {
    Reflect.deleteProperty(globalThis, key);
    attach(trigger, key);
    return globalThis;
  };
  const [get, set] = [() => Reflect.get(attached(), key), (value: unknown) => Reflect.set(attached(), key, value)];
  if (!(key in globalThis)) Object.defineProperty(globalThis, key, { configurable: true, get, set });
}

/** Watches for the runners that are known by what a process loads. */
export function watchLoads(triggers: readonly Trigger<string>[], attach: Attach): void {
  watchModules(triggers, attach);
  watchFiles(triggers, attach);
  for (const trigger of triggers) if (trigger.global) watchGlobal(trigger, trigger.global, attach);
}
