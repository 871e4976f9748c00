import path from 'node:path';
import { codeOf, QUOTING_AS_IN_SCRIPTS } from '../declared.js';
import type { Project } from '../project.js';

// A Rakefile is a program, and is never run to be read. What it spells out is found by its lines and their indentation.

/** `unit` stands for Minitest and test-unit, which Rake starts in the same way. */
export type TaskKind = 'rspec' | 'unit';

export interface Task {
  name: string;
  /** The full names of the tasks that it depends on or invokes. */
  needs: string[];
  /** The class that defines it, if any, and its blocks. */
  code: string;
  runs?: TaskKind;
}

const NAMES = ['rakefile', 'Rakefile', 'rakefile.rb', 'Rakefile.rb'];
const DEFINITION =
  /^\s*(?:\w+ = )?(?:(?:multi)?task\b|(?<maker>[\w:]+Task)\.(?:new|create)\b|Rake::Task(?=\[.*\]\.(?:enhance|prerequisites)))(?<rest>.*)/s;
const LITERAL = /%[iwIW][[({]([^\])}]*)|"([^"\n]*)"|'([^'\n]*)'|(?<![:\w]):(\w+)|\b(\w+):(?!:)/g;
const MAKERS: [RegExp, string, TaskKind?][] = [
  [/RSpec/, 'spec', 'rspec'],
  [/TestTask/, 'test', 'unit'],
  [/RuboCop/, 'rubocop'],
];
const STARTS_A_PROGRAM = /\b(sh|system|exec)\b|`/;

/** The strings and symbols in a piece of code, and the keys of its hashes. */
export const literalsIn = (code: string): string[] =>
  [...code.matchAll(LITERAL)].flatMap(([, list, ...texts]) => list?.match(/\S+/g) ?? texts.filter(Boolean));

const indentOf = (line: string): number => line.search(/\S/);

/** The line at `start`, with those that are indented below it. */
function statementAt(lines: readonly string[], start: number): string {
  const end = lines.findIndex((line, at) => at > start && indentOf(line) <= indentOf(lines[start] ?? ''));
  return lines.slice(start, end < 0 ? undefined : end).join('\n');
}

/** For a task that the project has written itself. */
function kindOf(name: string, body: string): TaskKind | undefined {
  if (/\b(sh|system|exec|ruby)\b.*\brspec\b|RSpec::Core::Runner/.test(body)) return 'rspec';
  if (!/^tests?$|^specs?$/.test(name)) return undefined;
  const loadsTests = /\bruby\b.*(test|spec)/.test(body) || (/test|spec/.test(body) && !STARTS_A_PROGRAM.test(body));
  return loadsTests && !/Rake::Task\[|\.invoke\b/.test(body) ? 'unit' : undefined;
}

function taskOf(statement: string, scope: string): Task | undefined {
  const { maker = '', rest } = DEFINITION.exec(statement)?.groups ?? {};
  if (rest === undefined) return undefined;
  const blockAt = rest.search(/\bdo\b|(?<![#iwIW])\{|$/);
  const [head, body] = [rest.slice(0, blockAt).replace(/,\s*\[[^\]]*\]\s*=>|ENV\[.*?\]/g, ' '), rest.slice(blockAt)];
  const [, usualName, runs] = MAKERS.find(([pattern]) => pattern.test(maker)) ?? [];
  const [given, ...needs] = literalsIn(head);
  const isComputed = /^[\s(]*[A-Za-z@][\w.]*(?![\w.:])/.test(head) || given?.includes('#{');
  const name = isComputed ? '*' : (literalsIn(/\.name\s*=(.*)/.exec(body)?.[1] ?? '')[0] ?? given ?? usualName);
  if (!name) return undefined;
  const invoked = [...body.matchAll(/Rake::Task\[(.*?)\]\.(?:invoke|execute)/g)].flatMap(([, task = '']) => task);
  return {
    name: scope + name,
    needs: [...needs, ...literalsIn(invoked.join(' '))],
    code: maker + body,
    runs: maker ? runs : kindOf(name, body),
  };
}

function definitionsIn(source: string): Task[] {
  const lines = codeOf(source, QUOTING_AS_IN_SCRIPTS)
    .split(/\r?\n/)
    .filter((line) => line.trim());
  let scopes: { name: string; indent: number }[] = [];
  return lines.flatMap((line, at) => {
    scopes = scopes.filter(({ indent }) => indent < indentOf(line));
    if (/^\s*namespace\b/.test(line)) scopes.push({ name: literalsIn(line)[0] ?? '*', indent: indentOf(line) });
    const scope = scopes.map(({ name }) => `${name}:`).join('');
    return (DEFINITION.test(line) && taskOf(statementAt(lines, at), scope)) || [];
  });
}

export const rakefileOf = (project: Project): string | undefined => NAMES.find((name) => project.holds(name));

/** The tasks of a folder's Rakefile, by their full names. A name that is worked out when it runs holds a `*`. */
export function tasksOf(project: Project): ReadonlyMap<string, Task> {
  const main = rakefileOf(project);
  const tasks = new Map<string, Task>();
  if (!main) return tasks;
  const folders = project.says(main, /\.rake\b/) ? /^(rakelib|(lib\/)?tasks)$/ : /^rakelib$/;
  const more = project.files().filter((file) => file.endsWith('.rake') && folders.test(path.posix.dirname(file)));
  // To define a task again adds to it.
  for (const task of [main, ...more].flatMap((file) => definitionsIn(project.read(file) ?? ''))) {
    const { needs = [], code = '', runs = task.runs } = tasks.get(task.name) ?? {};
    tasks.set(task.name, { ...task, needs: [...needs, ...task.needs], code: `${code}\n${task.code}`, runs });
  }
  for (const task of tasks.values()) {
    const scopes = task.name.split(':').map((_, count, parts) => parts.slice(0, parts.length - count - 1));
    const inScope = (name: string) => scopes.map((scope) => [...scope, name].join(':')).find((each) => tasks.has(each));
    task.needs = task.needs.map((name) => inScope(name) ?? name);
    // Tasks that are made in a loop are gathered under the usual name.
    const gatherer = task.name.includes('*') && tasks.get(task.runs === 'rspec' ? 'spec' : 'test');
    if (gatherer) gatherer.runs ??= task.runs;
  }
  return tasks;
}

/** What a test task's block gives to the settings whose names fit. */
export function settingOf({ code }: Task, names: string): string[] {
  const pattern = new RegExp(String.raw`\.(?:${names})\b((?:[^\n;[]|\[[^\]]*\]?)*)`, 'g');
  return [...code.matchAll(pattern)].flatMap(([, value = '']) =>
    literalsIn(value.replace(/\.exclude\b.*|[-] .*/s, '')),
  );
}
