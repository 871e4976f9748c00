import type { Invocation } from '../model/plan.js';
import { quote } from '../support/quote.js';

/** macOS takes these from its own shells as they start. */
const TAKEN_AWAY = /^DYLD_\w+$/;

const takenFrom = (env: NodeJS.ProcessEnv) => Object.entries(env).filter(([name]) => TAKEN_AWAY.test(name));

const exportsOf = (env: NodeJS.ProcessEnv): string[] =>
  takenFrom(env).map(([name, value = '']) => `export ${name}=${quote(value)}`);

/** A line for bash that first sets them again. */
export const withKeptVariables = (line: string, env: NodeJS.ProcessEnv): string => [...exportsOf(env), line].join('; ');

/** For our shims: a line that sets those of `env` again, and those that a script sets for a call of a runner. */
export function keptVariables(env: NodeJS.ProcessEnv, calls: readonly Invocation[]): Record<string, string> {
  // A script's value may name other variables. One that runs a command is not run again.
  const ofScripts = calls.flatMap((call) => takenFrom(call.env)).filter(([, value = '']) => !/["`\\]|\$\(/.test(value));
  const lines = [...exportsOf(env), ...ofScripts.map(([name, value]) => `export ${name}="${value}"`)];
  return lines.length > 0 ? { TEST_RUNNER_KEPT: lines.join('; ') } : {};
}
