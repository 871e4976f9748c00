import fs from 'node:fs';
import path from 'node:path';
import type { Project } from '../frameworks/project.js';
import { python } from '../frameworks/python/language.js';
import { groupBy } from '../support/collections.js';
import { findOnPath } from '../support/programs.js';

// The name of one of tox's environments is made of factors, as `py312-unit` is of two.

const MOST_NAMES = 2000;
const PYTHON = /^(?:(?:py|cpython)?(\d)\.(\d+)|(?:py|cpython)(\d)(\d+))t?$/;
/** A release of Python or of a dependency, unlike the `2` of `part2`. */
const RELEASE = /^(py(py)?[\d.]*t?|[a-z_]*\d[\d.]+t?)$/;

export const factorsOf = (name: string): string[] => name.split('-');

function expanded(name: string): string[] {
  let names = [''];
  for (const [at, piece] of name.split(/\{([^{}]*)\}/).entries()) {
    const choices = (at % 2 ? piece.split(',') : [piece]).flatMap((choice) => {
      const [, from, to] = (at % 2 && /^(\d{1,3})-(\d{1,3})$/.exec(choice)) || [];
      return from
        ? Array.from({ length: Number(to) - Number(from) + 1 }, (_, step) => `${Number(from) + step}`)
        : choice;
    });
    names = names.flatMap((start) => choices.map((choice) => start + choice)).slice(0, MOST_NAMES);
  }
  return names;
}

/** The names in a list such as `py{311,312}-unit, lint`. */
export const namesIn = (list: string): string[] =>
  (list.replace(/[ \t]/g, '').match(/(?:\{[^{}]*\}|[^,\n])+/g) ?? []).flatMap(expanded);

/** 312 for a name with `py312`, and 309 for one with `3.9`. */
export function versionOf(name: string): number | undefined {
  const [major, minor] = factorsOf(name).flatMap((factor) => PYTHON.exec(factor)?.slice(1).filter(Boolean) ?? []);
  return major ? Number(major) * 100 + Number(minor) : undefined;
}

/** That of the Python which will run the tests, if its files show it. It is not run. */
export function versionAtHand(project: Project): number | undefined {
  const [program = ''] = python(project, 'pytest');
  const file = /[\\/]/.test(program) ? path.resolve(project.absolute('.'), program) : findOnPath(program);
  const real = file && fs.existsSync(file) ? fs.realpathSync(file) : '';
  return versionOf(/python[\\/]?(\d\.\d+)[^\\/]*([\\/]\w+[\\/]python\.exe)?$/i.exec(real)?.[1] ?? '');
}

/** The name for that version, else for the newest before it, else for the oldest. Later releases of the rest go first. */
export function closest(names: readonly string[], version = Number.MAX_SAFE_INTEGER): string | undefined {
  const sorted = names.toSorted((a, b) => (versionOf(a) ?? 0) - (versionOf(b) ?? 0));
  const versioned = sorted.filter(versionOf);
  return versioned.findLast((name) => (versionOf(name) ?? 0) <= version) ?? versioned[0] ?? sorted.at(-1);
}

/** One of each set of names that differ only in releases. */
export const oneOfEach = (names: readonly string[], version: number | undefined): string[] =>
  groupBy(names, (name) => String(factorsOf(name).filter((factor) => !RELEASE.test(factor)))).flatMap(
    (group) => closest(group, version) ?? [],
  );

/** As in `py{311,312}-unit: pytest` or `!docs: pytest`. */
export function applies(condition: string, factors: readonly string[]): boolean {
  const has = (factor: string): boolean =>
    factors.some((own) => own === factor || (PYTHON.test(own) && versionOf(own) === versionOf(factor)));
  const holds = (factor: string): boolean => (factor.startsWith('!') ? !has(factor.slice(1)) : has(factor));
  return namesIn(condition).some((any) => factorsOf(any).every(holds));
}
