import { parseEnv } from 'node:util';
import type { Project } from '../frameworks/project.js';
import { UNKNOWN } from './task.js';

// The variables that a task sets. Reports show them, so what may be a secret is marked, and kept apart.

/** Marks a value that comes from the job, or from a file that git does not track. */
const PRIVATE = '\u2048';
const COMPUTED = /\u27ea([^\u27eb]*)\u27eb/g;

/** Stands in a value for the output of a command, which starts in the task's folder. */
export const outputOf = (command: string): string => `\u27ea${command}\u27eb`;

export const withCommands = (value: string, change: (command: string) => string): string =>
  value.replace(COMPUTED, (_, command: string) => change(command));

export const isPrivate = (value: string): boolean => value.includes(PRIVATE);

export const unmarked = (text: string): string => text.replaceAll(PRIVATE, '');

/** A variable of our own environment, if it is set. One that only names folders is no secret. */
export function inherited(name: string): string | undefined {
  const value = process.env[name];
  return !value || /^(\w+PATH|HOME)$/.test(name) ? value : PRIVATE + value;
}

export interface SortedVariables {
  env: Record<string, string>;
  /** Those that are set and never shown. */
  hidden: Record<string, string>;
  /** The lines that set those which only a shell can work out. */
  exports: string[];
  /** The names of those that cannot be worked out at all. */
  unknown: string[];
}

export function sorted(variables: Record<string, string>): SortedVariables {
  const all: SortedVariables = { env: {}, hidden: {}, exports: [], unknown: [] };
  for (const [name, value] of Object.entries(variables)) {
    const pieces = value.split(COMPUTED);
    const isComputed = pieces.length > 1;
    if (value.includes(UNKNOWN) || (isComputed && isPrivate(value))) all.unknown.push(name);
    else if (isComputed) {
      const text = pieces.map((piece, at) => (at % 2 ? `$(${piece})` : piece.replace(/["$\\`]/g, '\\$&')));
      all.exports.push(`export ${name}="${text.join('')}"`);
    } else if (!isPrivate(value)) all.env[name] = value;
    else if (unmarked(value) !== process.env[name]) all.hidden[name] = unmarked(value);
  }
  return all;
}

/** Fills in `$NAME` and `${NAME}`. One that is not set is empty. */
export const withVariables = (text: string, variables: Record<string, string>): string =>
  text.replace(/\$(?:\{(\w+)\}|(\w+)|[{(].*)/gs, (_, braced?: string, bare?: string) => {
    const name = braced ?? bare;
    return name ? (variables[name] ?? inherited(name) ?? '') : UNKNOWN;
  });

/** The variables of a file such as `.env`. */
export function variablesInFile(project: Project, file: string): Record<string, string> {
  const text = project.read(file) ?? '';
  const mark = project.repository.isTracked(project.path(file)) ? '' : PRIVATE;
  const found = Object.entries(parseEnv(text)).map(([name, value = '']) => [name, value] as const);
  const placeOf = (name: string): number => text.indexOf(`${name}=`);
  const earlier: Record<string, string> = {};
  for (const [name, value] of found.sort(([a], [b]) => placeOf(a) - placeOf(b)))
    earlier[name] = mark + (text.includes(`${name}='`) ? value : withVariables(value, earlier));
  return earlier;
}
