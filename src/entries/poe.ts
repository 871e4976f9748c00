import { dataOf } from '../frameworks/parsers.js';
import type { Project } from '../frameworks/project.js';
import { after } from '../frameworks/words.js';
import { asFields, asList, asText, asTexts, dig, type Fields, isFields } from '../support/values.js';
import { ROOT, type Task, type TaskTool, TEST_TASKS, UNKNOWN } from './task.js';
import { variablesInFile, withVariables } from './variables.js';

const FILES = ['pyproject.toml', 'poe_tasks.toml', 'poe_tasks.yaml', 'poe_tasks.json'];

function configIn(project: Project, file: string): Fields {
  const data = dataOf(project, file);
  return asFields(dig(data, 'tool', 'poe') ?? (file === 'pyproject.toml' ? {} : data));
}

const fileIn = (project: Project): string | undefined => FILES.find((file) => configIn(project, file).tasks);

const rooted = (text: string): string => text.replace(/\$(\{POE_(ROOT|CONF_DIR)\}|POE_(ROOT|CONF_DIR)\b)/g, ROOT);

/** The variables from further out, with those of the files and the table of a task or of the whole configuration. */
function variablesIn(
  { env, envfile }: Fields,
  project: Project,
  outer: Record<string, string> = {},
): Record<string, string> {
  const variables = { ...outer };
  const files = isFields(envfile) ? [envfile.expected, envfile.optional] : [envfile];
  for (const file of asTexts(files.flat()))
    Object.assign(variables, variablesInFile(project, rooted(file).replace(ROOT, '.')));
  for (const [name, value] of Object.entries(asFields(env))) {
    if (isFields(value) && (name in variables || name in process.env)) continue;
    variables[name] = withVariables(rooted(String(isFields(value) ? value.default : value)), variables);
  }
  return variables;
}

/** A string is a command at the top, and the name of another task in a list. */
function linesOf(
  given: unknown,
  project: Project,
  tasks: Fields,
  outer: Record<string, string>,
  done = new Set<unknown>(),
): Task['lines'] {
  const task = isFields(given) ? given : Array.isArray(given) ? { sequence: given } : { cmd: given };
  const env = variablesIn(task, project, outer);
  function inner(item: unknown): Task['lines'] {
    if (typeof item !== 'string' || task.default_item_type === 'cmd') return linesOf(item, project, tasks, env, done);
    return done.has(item) ? [] : linesOf(tasks[item] ?? UNKNOWN, project, tasks, env, done.add(item));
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
  // Its arguments are known only to it.
  const line = task.args && rooted(text).includes('$') ? `${text} ${UNKNOWN}` : text;
  return [...parts, { line: rooted(task.cwd ? `cd ${task.cwd} && ${line}` : line), env }];
}

export const poe: TaskTool = {
  read(words, project) {
    const name = after(words, 'poe')?.find((word) => !word.startsWith('-'));
    const config = configIn(project, (name && fileIn(project)) ?? '');
    const { tasks } = config;
    const task = dig(tasks, name ?? '');
    return task ? { project, lines: linesOf(task, project, asFields(tasks), variablesIn(config, project)) } : undefined;
  },
  entryIn(project) {
    const file = fileIn(project);
    const name = file && TEST_TASKS.find((each) => dig(configIn(project, file), 'tasks', each));
    return name ? { words: ['poe', name], file } : undefined;
  },
};
