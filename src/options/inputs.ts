import { UsageError } from '../model/problem.js';
import type { Layer } from './layer.js';
import { allowedNames, nearMiss } from './suggest.js';
import { OPTIONS } from './table.js';

const NAMES = OPTIONS.map(({ name }) => name);

export const INPUT_VARIABLES: readonly string[] = NAMES.map((name) => `INPUT_${name.toUpperCase()}`);

/** Too short or too far from a real name to be taken for slips. */
const MISTAKEN: Record<string, string> = {
  tags: 'tag',
  mod: 'mode',
  arg: 'args',
  retry: 'retries',
  threshold: 'coverage-threshold',
  cmd: 'command',
  run: 'command',
};

/**
 * A runner passes a misspelt input along like any other, and a lost `coverage-threshold` would turn a run green.
 * A workflow's own `INPUT_DIR` looks the same, so only a name with a hyphen, or a slip for a longer name, is refused.
 */
export function readInputs(getInput: (name: string) => string, env: NodeJS.ProcessEnv): Layer {
  for (const variable of Object.keys(env)) {
    if (!variable.startsWith('INPUT_') || INPUT_VARIABLES.includes(variable)) continue;
    const name = variable.slice('INPUT_'.length).toLowerCase();
    if (Object.hasOwn(MISTAKEN, name))
      throw new UsageError(`There is no input \`${name}\`.`, `Did you mean \`${MISTAKEN[name]}\`?`);
    if (name.includes('-') || (name.length >= 6 && nearMiss(name, NAMES)))
      throw new UsageError(`There is no input \`${name}\`.`, allowedNames(name, NAMES));
  }
  return { values: Object.fromEntries(NAMES.map((name) => [name, getInput(name)])) };
}
