import picomatch from 'picomatch';
import { nameOf, nodesIn, textOf } from '../../frameworks/javascript/hook/nodes.cjs';
import { settingsOf, textsOf } from '../../frameworks/javascript/settings.js';
import { parseProgram } from '../../frameworks/javascript/syntax.js';
import { dataOf, textsIn } from '../../frameworks/parsers.js';
import type { Project } from '../../frameworks/project.js';
import { ancestors } from '../../support/paths.js';
import { dig } from '../../support/values.js';

// What a project's own settings keep out of coverage. Such a file is in no report, even if its tests load it.

const valuesOf = (source: string, outer: string, key: string): string[] =>
  [outer, key]
    .reduce(
      (nodes, name) =>
        nodes.flatMap((node) =>
          node.type === 'ObjectProperty' && nameOf(node.key) === name ? nodesIn(node.value) : [],
        ),
      parseProgram(source) ?? [],
    )
    .flatMap((node) => textOf(node) ?? []);

function byJest(folder: Project, name: string): string[] {
  const settings = settingsOf(folder, name);
  const negated = textsOf(settings, 'collectCoverageFrom').flatMap((glob) => /^!(.+)/.exec(glob)?.[1] ?? []);
  return [...negated, ...textsOf(settings, 'coveragePathIgnorePatterns').map((pattern) => `~${pattern}`)];
}

const wordsAfter = (text: string, start: RegExp): string[] =>
  [...text.matchAll(start)].flatMap(([, list = '']) => list.match(/[^\s,"'[\]()]+/g) ?? []);

/** Globs, and after a `~` regular expressions. */
function patternsIn(folder: Project, name: string): string[] {
  const data = (...keys: string[]): string[] => textsIn(dig(dataOf(folder, name), ...keys));
  const text = (): string => folder.read(name) ?? '';
  if (name === 'package.json') {
    const flags = wordsAfter(data('scripts').join('\n'), /--(?:test-coverage-|coverage\.)?exclude[= ](\S+)/g);
    return [...byJest(folder, name), ...data('nyc', 'exclude'), ...data('c8', 'exclude'), ...flags];
  }
  if (name.startsWith('jest.config.')) return byJest(folder, name);
  if (/^vite(st)?\.config\./.test(name)) return valuesOf(text(), 'coverage', 'exclude');
  if (/^\.(nyc|c8)rc(\.(json|ya?ml))?$/.test(name)) return data('exclude');
  if (name === 'pyproject.toml') return ['run', 'report'].flatMap((step) => data('tool', 'coverage', step, 'omit'));
  if (/^(\.coveragerc|setup\.cfg|tox\.ini)$/.test(name)) return wordsAfter(text(), /^omit\s*=(.*(?:\n[ \t].*)*)/gm);
  if (!/^(\.simplecov|(spec|test|rails)_helper\.rb)$/.test(name)) return [];
  return wordsAfter(text(), /^\s*add_filter\b(.*)/gm).map((filter) => `~${filter.replace(/^%r.|\}$/g, '')}`);
}

function matcherOf(pattern: string): (name: string) => boolean {
  const given = pattern.replace(/^(~?)(<rootDir>|\.)\//, '$1');
  try {
    if (given.startsWith('~')) {
      const expression = new RegExp(given.slice(1));
      return (name) => expression.test(`/${name}`);
    }
    // To coverage.py, a `*` at the start stands for any number of folders.
    const glob = given.replace(/^\*\/|^\//, '').replace(/\/$/, '');
    const fits = picomatch([glob, `**/${glob}`], { dot: true });
    return (name) => ancestors(name).some((each) => each !== '.' && fits(each));
  } catch {
    return () => false;
  }
}

const matchersIn = (folder: Project): ((name: string) => boolean)[] =>
  [
    ...folder.ownEntries().flatMap((name) => patternsIn(folder, name)),
    ...['spec', 'test'].flatMap((name) =>
      folder
        .at(name)
        .ownEntries()
        .filter((each) => each.endsWith('.rb'))
        .flatMap((each) => patternsIn(folder.at(name), each)),
    ),
  ]
    .filter((pattern) => /^[^!]/.test(pattern) && pattern !== '~')
    .map(matcherOf);

export const isOmitted = (file: string, folder: Project): boolean =>
  folder.upwards().some((above) => above.once(matchersIn).some((fits) => fits(above.nameOf(file))));
