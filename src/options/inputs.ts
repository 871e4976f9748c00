import { readFileSync } from 'node:fs';
import path from 'node:path';
import { UsageError } from '../model/problem.js';
import { entriesIn } from '../support/files.js';
import type { Layer } from './layer.js';
import { allowedNames, nearMiss } from './suggest.js';
import { type NamedOption, OPTIONS } from './table.js';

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
  script: 'command',
  status: 'outcome',
  conclusion: 'outcome',
  token: 'github-token',
  cwd: 'working-directory',
  grep: 'filter',
  junit: 'reports',
};

/** The input that a name which is none was probably meant for. */
function meantBy(name: string): string | undefined {
  const spelt = name.replaceAll('_', '-');
  if (Object.hasOwn(MISTAKEN, spelt)) return MISTAKEN[spelt];
  return nearMiss(spelt, NAMES) ?? NAMES.find((known) => spelt.length >= 3 && known.startsWith(spelt));
}

function refuse(name: string, known: readonly string[]): never {
  const meant = meantBy(name);
  throw new UsageError(
    `There is no input \`${name}\`.`,
    meant && known.includes(meant) ? `Did you mean \`${meant}\`?` : allowedNames(name, known),
  );
}

/** The reporter is a composite action, which passes on only the inputs that it knows. So its workflow is asked. */
export function refuseUnknownInputs(given: readonly string[]): void {
  const stranger = given.find((name) => !NAMES.includes(name));
  if (stranger)
    refuse(
      stranger,
      OPTIONS.flatMap(({ name, reporter }) => (reporter ? name : [])),
    );
}

/**
 * A runner passes a misspelt input along like any other, and a lost `coverage-threshold` would turn a run green.
 * A workflow's own `INPUT_DIR` looks the same, so a name is refused only if it has a hyphen or is near a real one, and
 * no workflow sets it as a variable.
 */
export function readInputs(getInput: (name: string) => string, env: NodeJS.ProcessEnv): Layer {
  const folder = path.join(env.GITHUB_WORKSPACE ?? '.', '.github', 'workflows');
  const isOwnVariable = (variable: string): boolean =>
    entriesIn(folder).some(
      (entry) =>
        entry.isFile() &&
        readFileSync(path.join(folder, entry.name), 'utf8')
          .split(/[^\w-]+/)
          .includes(variable),
    );
  for (const variable of Object.keys(env)) {
    if (!variable.startsWith('INPUT_') || INPUT_VARIABLES.includes(variable)) continue;
    const name = variable.slice('INPUT_'.length).toLowerCase();
    if ((meantBy(name) || name.includes('-')) && !isOwnVariable(variable)) refuse(name, NAMES);
  }
  const isUnset = ({ name, unsetMark }: NamedOption): boolean =>
    unsetMark !== undefined && (env[`INPUT_${name.toUpperCase()}`] ?? unsetMark) === unsetMark;
  return {
    values: Object.fromEntries(
      OPTIONS.map((option) => [option.name, isUnset(option) ? undefined : getInput(option.name)]),
    ),
  };
}
