import { parseEnv } from 'node:util';
import type { Project } from '../frameworks/project.js';
import { UNKNOWN } from './task.js';

// Reports show a suite's variables, so nothing that may be a secret is copied into them.

/** A variable of our own environment, if it is not set or only names folders. A container has a PATH of its own. */
export function inherited(name: string): string {
  const value = process.env[name] ?? '';
  return !value || /^(\w+PATH|HOME)$/.test(name) ? value : UNKNOWN;
}

/** Fills in `$NAME` and `${NAME}`. One that is not set is empty. */
export const withVariables = (text: string, variables: Record<string, string>): string =>
  text.replace(/\$(?:\{(\w+)\}|(\w+)|[{(].*)/gs, (_, braced?: string, bare?: string) => {
    const name = braced ?? bare;
    return name ? (variables[name] ?? inherited(name)) : UNKNOWN;
  });

/** The variables of a file such as `.env`, if git tracks it. */
export function variablesInFile(project: Project, file: string): Record<string, string> {
  const text = (project.repository.isTracked(project.path(file)) && project.read(file)) || '';
  const found = Object.entries(parseEnv(text)).map(([name, value = '']) => [name, value] as const);
  const placeOf = (name: string): number => text.indexOf(`${name}=`);
  const earlier: Record<string, string> = {};
  for (const [name, value] of found.sort(([a], [b]) => placeOf(a) - placeOf(b)))
    earlier[name] = text.includes(`${name}='`) ? value : withVariables(value, earlier);
  return earlier;
}
