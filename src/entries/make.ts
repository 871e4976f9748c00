import { parseArgs } from 'node:util';
import type { Project } from '../frameworks/project.js';
import { after } from '../frameworks/words.js';
import { bracketAt } from './make-text.js';
import { Makefile, Scope } from './makefile.js';
import { ROOT, type Task, type TaskTool, TEST_TASKS, UNKNOWN, withoutMarks } from './task.js';
import { inherited, outputOf } from './variables.js';

const FILES = ['GNUmakefile', 'makefile', 'Makefile'];
const FLAGS = { directory: { type: 'string', short: 'C' }, file: { type: 'string', short: 'f' } } as const;

/** One that git ignores has been generated, as by CMake. */
const fileIn = (project: Project): string | undefined => FILES.find((name) => project.holds(name));

function makefileOf(project: Project, file: string, given: readonly string[] = []): Makefile {
  const scope = new Scope(new Map(given.map((word) => word.split(/=(.*)/s, 2) as [string, string])));
  for (const line of ['MAKE=make', 'RM=rm -f', `CURDIR=${ROOT}`, `PWD=${ROOT}`]) scope.assign(line);
  return new Makefile(project, scope).read(file);
}

/** A loop over words that are spelt out, which stops at a failure, as a line for each of them. */
function unrolled(line: string): string[] {
  const [, strict, name, list = '', body = ''] =
    /^(set -e\s*;\s*)?for (\w+) in ([\w./ -]+);\s*do\s+(.*?)\s*;\s*done\s*;?$/s.exec(line) ?? [];
  const guard = /\s*\|\|\s*exit(\s+([1-9]\d*|\$\?))?$/;
  const inner = body.replace(guard, '').replace(/^((?:echo [^;|&]*;\s*)*)\(([^()]*)\)$/, '$1$2');
  const isPlain = !/[;|']|\b(break|continue)\b/.test(inner.replace(/^(echo [^;|&]*;\s*)*/, ''));
  // A `cd` outside of brackets would hold for the next round.
  const staysPut = !/\bcd\s/.test(body.replace(/\([^()]*\)/g, ''));
  if (!name || !(strict || guard.test(body)) || !isPlain || !staysPut) return [line];
  const use = new RegExp(String.raw`\$(${name}\b|\{${name}\})`, 'g');
  return (list.match(/\S+/g) ?? []).map((word) => inner.replace(use, word));
}

/** Expanded text has what only a shell can tell in a shell's own forms. */
function settled(text: string): string {
  const at = text.indexOf('$');
  if (at < 0) return text;
  if (!/[({]/.test(text.charAt(at + 1))) return UNKNOWN;
  const { end } = bracketAt(text, at + 1);
  const inner = text.slice(at + 2, end);
  const value = text[at + 1] === '(' ? outputOf(inner) : /^\w+$/.test(inner) ? (inherited(inner) ?? '') : UNKNOWN;
  return text.slice(0, at) + value + settled(text.slice(end + 1));
}

function linesOf(makefile: Makefile, target: string, outer: Scope, made: Set<string>): Task['lines'] {
  const rule = makefile.ruleFor(target);
  if (!rule || made.has(target)) return [];
  made.add(target);
  const scope = outer.copy();
  for (const line of [...rule.own, `@=${target}`, `<=${rule.needs[0] ?? ''}`, `^=${rule.needs.join(' ')}`])
    scope.assign(line);
  const names = makefile.exportsAll
    ? [...scope.variables.keys()].filter((name) => /^\w+$/.test(name))
    : [...scope.exported];
  const env = Object.fromEntries(
    names.filter((name) => scope.variables.has(name)).map((name) => [name, settled(scope.expand(`$(${name})`))]),
  );
  const recipe = rule.recipe.flatMap((line) => scope.expand(line).split('\n')).map((line) => withoutMarks(line));
  const lines = makefile.rules.has('.ONESHELL') ? [recipe.join('\n')] : recipe.flatMap(unrolled);
  return [
    ...rule.needs.flatMap((need) => linesOf(makefile, need, scope, made)),
    ...lines.map((line) => ({ line, env })),
  ];
}

export const make: TaskTool = {
  read(words, from) {
    const args = after(words, 'make', 'gmake');
    if (!args) return undefined;
    const { values, positionals } = parseArgs({ args, options: FLAGS, strict: false });
    const project = from.at(String(values.directory ?? '.'));
    const file = values.file ? String(values.file) : fileIn(project);
    if (!file || !project.holds(file)) return undefined;
    const makefile = makefileOf(
      project,
      file,
      positionals.filter((word) => word.includes('=')),
    );
    const named = positionals.filter((word) => !/=|^\d+$/.test(word));
    const first = makefile.scope.expand('$(.DEFAULT_GOAL)').replace(UNKNOWN, '').trim();
    const targets =
      named.length > 0 ? named : [first || ([...makefile.rules.keys()].find((name) => !name.startsWith('.')) ?? '')];
    if (!targets.every((target) => makefile.ruleFor(target))) return undefined;
    const made = new Set<string>();
    return { project, lines: targets.flatMap((target) => linesOf(makefile, target, makefile.scope, made)) };
  },
  entryIn(project) {
    const file = fileIn(project);
    const makefile = file && makefileOf(project, file);
    if (!makefile) return undefined;
    // Unless it is phony, a target named after a folder is up to date, and runs nothing.
    const runs = (name: string): boolean =>
      !project.has(name) || makefile.rules.get('.PHONY')?.needs.includes(name) === true;
    const target = TEST_TASKS.find((name) => makefile.rules.has(name));
    return target ? { words: runs(target) ? ['make', target] : ['make', '--always-make', target], file } : undefined;
  },
};
