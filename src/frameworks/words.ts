import { isWithin } from '../support/paths.js';
import type { Project } from './project.js';

/** `./node_modules/.bin/jest.cmd` is the program `jest`, and so is `jest@29`. */
export const programName = (word: string | undefined): string =>
  (word ?? '')
    .replace(/^.*[\\/]/, '')
    .replace(/\.(exe|cmd|bat|[cm]?js)$/i, '')
    .replace(/(.)@.*$/, '$1');

/** The words after the program, if it is one of `names`. */
export const after = (words: readonly string[], ...names: string[]): string[] | undefined =>
  names.includes(programName(words[0])) ? words.slice(1) : undefined;

/** A word, a list of words, or nothing. */
export type Part = string | readonly string[] | false | undefined;

export const wordsFrom = (...parts: Part[]): string[] => parts.flatMap((part) => part || []);

/** The flags among `words` that a rerun needs too: `options` with their values, and `switches`. */
export function keptFlags(words: readonly string[], options: readonly string[], switches?: RegExp): string[] {
  return words.flatMap((word, index) => {
    if (options.includes(word)) return words.slice(index, index + 2);
    return options.includes(word.split('=')[0] ?? '') || switches?.test(word) ? word : [];
  });
}

/** Whether these paths or globs take in `folder`. None at all means everything. */
export function pathsReach(paths: readonly string[], folder: string): boolean {
  const fixedParts = paths.map((given) => given.replace(/^\.\//, '').replace(/\/?[^/]*[*{].*|\/$/, '') || '.');
  return paths.length === 0 || fixedParts.some((fixed) => isWithin(fixed, folder) || isWithin(folder, fixed));
}

/** The arguments that are paths or globs in the project, as opposed to flags and their values. */
export const pathsAmong = (args: readonly string[], project: Project): string[] =>
  args.filter((word, index) => {
    const isValue = /^(-c|-r|--(config|require|import|ignore|exclude|cov|rootdir))$/.test(args[index - 1] ?? '');
    return !word.startsWith('-') && !isValue && (word.includes('*') || project.has(word));
  });

/** For a runner that looks in every folder, unless it is given paths. */
export const argsReach = (project: Project, args: readonly string[], folder: string): boolean =>
  pathsReach(pathsAmong(args, project), folder);

/** The words after `program test`, if the program is one of `names`. */
export const afterTest = (words: readonly string[], ...names: string[]): string[] | undefined =>
  words[1] === 'test' ? after(words, ...names)?.slice(1) : undefined;

/** The first of these flags that has such a name, and is not set to off. */
export const flagAmong = (words: readonly string[], name: RegExp): string | undefined =>
  words.flatMap((word) => (/=(false|0)$/i.test(word) ? [] : word.split('=', 1))).find((flag) => name.test(flag));
