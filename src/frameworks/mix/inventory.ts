import path from 'node:path';
import { codeOf, declaredBy } from '../declared.js';
import type { Inventory } from '../framework.js';
import type { Project } from '../project.js';

const QUOTING = /"""[\s\S]*?"""|'''[\s\S]*?'''|\?["#]|"(?:[^"\\\n]|\\.)*"|#.*/g;
const TEST = /^[ \t]*(?:(?:test|property|feature)[ (]+"([^"#\n]*)|doctest(?:_file)?[ (]+\S)/gm;
const CHOOSES_FILES = /\btest_(paths|pattern|load_filters|ignore_filters):/;

export const elixirIn = (project: Project, file: string): string => codeOf(project.read(file) ?? '', QUOTING);

/** mix.exs is a program, so this goes by the folders and patterns that it spells out for tests. */
function purposeOf(top: Project, file: string): string | undefined {
  if (/^ {0,2}(if|unless) .*\bdo$/m.test(elixirIn(top, file).split(/^\s*test\b/m)[0] ?? ''))
    return 'a condition in it leaves its tests out';
  const home = top
    .at(path.posix.dirname(file))
    .upwards()
    .find((folder) => folder.has('mix.exs'));
  const code = home ? elixirIn(home, 'mix.exs') : '';
  if (!home || !CHOOSES_FILES.test(code)) return undefined;
  const name = home.nameOf(file);
  const lines = code.match(/\btest_(paths\(|ignore_filters:).*(\n.*){0,2}/g)?.join('\n') ?? '';
  const parts = [...lines.matchAll(/(?:"|~r\/)([\w./-]+)/g)].map(([, part = '']) => part);
  return parts.some((part) => part !== 'test' && name.includes(part.replace(/\/$/, '')))
    ? `${home.path('mix.exs')} keeps it for another run`
    : undefined;
}

export const inventory: Inventory = {
  mayDeclare: (file) => /_test\.exs$|(^|\/)test\/.*\.exs$|(^|\/)test\/.*_test\.ex$/.test(file),
  declared(top, file) {
    const code = elixirIn(top, file);
    // Tests in a macro run where it is used, and those in a generator's template nowhere.
    const isCase = /^ {0,4}use (?!ExUnit\.CaseTemplate)/m.test(code) && !/^defmodule <%/m.test(code);
    return isCase ? declaredBy(code, TEST, ['mix']) : undefined;
  },
  purposeOf,
  remedy: (file) => `name it \`test/…_test.exs\`, or add \`mix test ${file}\` as a suite`,
};
