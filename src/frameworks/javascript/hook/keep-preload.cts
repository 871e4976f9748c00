import { ChildProcess } from 'node:child_process';
import path from 'node:path';
import { Checks } from '../../hooks/checks.cjs';
import { HOOKS_DIRECTORY, PRELOAD_OPTION } from '../../hooks/settings.cjs';

const SHIMS = path.join(HOOKS_DIRECTORY, 'bin');

function restored(pair: string): string {
  if (/^NODE_OPTIONS=/i.test(pair) && !pair.includes(PRELOAD_OPTION)) return `${pair} ${PRELOAD_OPTION}`;
  return /^PATH=/i.test(pair) ? `${pair.slice(0, 5)}${SHIMS}${path.delimiter}${pair.slice(5)}` : pair;
}

/** Yarn puts its own `node` ahead of our shim, and Windows has no such shim to undo what cross-env overwrites. */
export function attach(): void {
  const prototype = ChildProcess.prototype as unknown as { spawn(options: { envPairs?: string[] }): unknown };
  const checks = new Checks('Node');
  checks.patch(prototype, 'spawn', 'extra', (spawn) => {
    return function (this: unknown, options) {
      if (checks.has(options, 'envPairs', 'extra')) options.envPairs = options.envPairs?.map(restored);
      return spawn.call(this, options);
    };
  });
}
