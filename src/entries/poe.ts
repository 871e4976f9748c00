import { dataOf } from '../frameworks/parsers.js';
import type { Project } from '../frameworks/project.js';
import { after } from '../frameworks/words.js';
import { asFields, asList, asText, dig, type Fields, isFields } from '../support/values.js';
import { knownOf, type Task, type TaskTool, TEST_TASKS, UNKNOWN } from './task.js';

const FILES = ['pyproject.toml', 'poe_tasks.toml', 'poe_tasks.yaml', 'poe_tasks.json'];

function configIn(project: Project, file: string): Fields {
  const data = dataOf(project, file);
  return asFields(dig(data, 'tool', 'poe') ?? (file === 'pyproject.toml' ? {} : data));
}

const fileIn = (project: Project): string | undefined => FILES.find((file) => configIn(project, file).tasks);

function variablesIn(table: unknown): Record<string, string> {
  const settled = (name: string, value: unknown): string =>
    isFields(value) ? (process.env[name] ?? String(value.default)) : String(value);
  return knownOf(
    Object.entries(asFields(table)).map(([name, value]) => [name, settled(name, value).replace(/\$.*/s, UNKNOWN)]),
  );
}

/** A string is a command at the top, and the name of another task in a list. */
function linesOf(
  given: unknown,
  tasks: Fields,
  outer: Record<string, string>,
  done = new Set<unknown>(),
): Task['lines'] {
  const task = isFields(given) ? given : Array.isArray(given) ? { sequence: given } : { cmd: given };
  const env = { ...outer, ...variablesIn(task.env) };
  function inner(item: unknown): Task['lines'] {
    if (typeof item !== 'string' || task.default_item_type === 'cmd') return linesOf(item, tasks, env, done);
    return done.has(item) ? [] : linesOf(tasks[item] ?? UNKNOWN, tasks, env, done.add(item));
  }
  const parts = [
    ...asList(task.deps),
    ...asList(task.sequence ?? task.parallel),
    ...(task.ref ? [task.ref] : []),
  ].flatMap(inner);
  if (task.sequence || task.parallel || task.ref) return parts;
  const text =
    asText(task.shell) ??
    asText(task.cmd)
      ?.trim()
      .replace(/\s*\n\s*/g, ' ') ??
    UNKNOWN;
  // Its arguments and its files of variables are known only to it.
  const line = task.envfile || (task.args && text.includes('$')) ? `${text} ${UNKNOWN}` : text;
  return [...parts, { line: task.cwd ? `cd ${task.cwd} && ${line}` : line, env }];
}

export const poe: TaskTool = {
  read(words, project) {
    const name = after(words, 'poe')?.find((word) => !word.startsWith('-'));
    const { tasks, env } = configIn(project, (name && fileIn(project)) ?? '');
    const task = dig(tasks, name ?? '');
    return task ? { project, lines: linesOf(task, asFields(tasks), variablesIn(env)) } : undefined;
  },
  entryIn(project) {
    const file = fileIn(project);
    const name = file && TEST_TASKS.find((each) => dig(configIn(project, file), 'tasks', each));
    return name ? { words: ['poe', name], file } : undefined;
  },
};
