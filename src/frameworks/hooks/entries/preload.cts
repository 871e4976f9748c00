// Loaded through NODE_OPTIONS into every Node process of a suite. It finds out whether the process is a test runner,
// and loads nothing more into one that is not.
import { realpathSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import type { Trigger } from '../trigger.cjs';
import { watchLoads } from './watch/loads.cjs';

/** A hook must never be what breaks a suite. One that fails leaves no results, and the verdict says so. */
function attach({ hook }: Trigger<string>, target: unknown): void {
  try {
    require('./unpack.cjs').load(hook).attach(target);
  } catch (thrown) {
    console.error('test-runner could not attach to this process:', thrown);
  }
}

function scriptFile(): string {
  try {
    return realpathSync(process.argv[1] ?? '');
  } catch {
    return '';
  }
}

// Below nyc, which `coverage-tool.cts` has asked for source maps.
if (process.env.NYC_CONFIG?.includes('"produceSourceMap":true')) process.setSourceMapsEnabled?.(true);

if (isMainThread) {
  const triggers: Trigger<string>[] = require('./triggers.json');
  const file = scriptFile();
  const found =
    triggers.find(({ flag }) => flag && process.execArgv.includes(flag)) ??
    triggers.find(({ script }) => script && new RegExp(script).test(file.replaceAll('\\', '/')));
  if (found) attach(found, file);
  if (!found || found.mayRunOthers) watchLoads(triggers, attach);
}
