import { dataOf } from '../frameworks/parsers.js';
import type { Project } from '../frameworks/project.js';
import { after } from '../frameworks/words.js';
import { shellLine } from '../support/quote.js';
import { asFields, asTexts, dig, type Fields } from '../support/values.js';
import { DEEPEST, ROOT, type TaskTool, TEST_TASKS, taskWith, UNKNOWN } from './task.js';
import { inherited, unmarked } from './variables.js';

const BUILT_IN = 'hatch-test';

const fileIn = (project: Project): string => (dataOf(project, 'hatch.toml').envs ? 'hatch.toml' : 'pyproject.toml');

function environmentsOf(project: Project): Fields {
  const data = dataOf(project, fileIn(project));
  return asFields(data.envs ?? dig(data, 'tool', 'hatch', 'envs'));
}

/** An environment inherits from its template, which is `default` unless it says otherwise. */
function tableOf(project: Project, name: string, key: string): Fields {
  const all = environmentsOf(project);
  const template = dig(all, name, 'template') ?? (name === BUILT_IN || dig(all, name, 'detached') ? name : 'default');
  return { ...asFields(dig(all, String(template), key)), ...asFields(dig(all, name, key)) };
}

const filled = (text: string, args: string): string =>
  text.replace(/(?<!\$)\{(\w+)(?::([^{}]*))?\}/g, (_, field: string, more: string = '') => {
    const [variable = '', fallback] = more.split(/:(.*)/s);
    if (field === 'env') return inherited(variable) ?? fallback ?? UNKNOWN;
    return field === 'args' ? args || more : field === 'root' ? ROOT : UNKNOWN;
  });

function linesOf(line: string, scripts: Fields, trail: readonly string[] = []): string[] {
  const [name = '', args = ''] = line.replace(/^- /, '').split(/\s+(.*)/s);
  if (!Object.hasOwn(scripts, name) || trail.includes(name) || trail.length > DEEPEST) return [line.replace(/^- /, '')];
  return asTexts([scripts[name]].flat()).flatMap((each) =>
    linesOf(unmarked(filled(each, args)), scripts, [...trail, name]),
  );
}

export const hatch: TaskTool = {
  makesEnvironments: true,
  read(words, project) {
    const [command, ...rest] = after(words, 'hatch') ?? [];
    const [script = '', ...args] = rest.filter((word) => !/^\+/.test(word));
    if (command !== 'test' && command !== 'run') return undefined;
    const [, given = 'default', name = ''] = /^(?:([\w-]+)[^:]*:)?(.*)/.exec(script) ?? [];
    const environment = command === 'test' ? BUILT_IN : given;
    const { 'default-args': paths = ['tests'], 'extra-args': flags } = asFields(environmentsOf(project)[BUILT_IN]);
    const line = command === 'test' ? ['run', ...asTexts(flags), ...asTexts(paths)] : [name, ...args];
    const scripts = {
      ...(command === 'test' && { run: 'pytest {args}' }),
      ...tableOf(project, environment, 'scripts'),
    };
    const variables = Object.entries(tableOf(project, environment, 'env-vars'));
    return taskWith(
      project,
      linesOf(shellLine(line), scripts),
      Object.fromEntries(variables.map(([key, value]) => [key, filled(String(value), '')])),
    );
  },
  entryIn(project) {
    const [all, file] = [environmentsOf(project), fileIn(project)];
    const calls = [...TEST_TASKS, 'default'].flatMap((environment) =>
      [...TEST_TASKS, ...(environment === 'default' ? [] : ['run', 'unit'])].flatMap((name) =>
        environment in all && name in tableOf(project, environment, 'scripts')
          ? `${environment}:${name}`.replace('default:', '')
          : [],
      ),
    );
    if (calls[0]) return { words: ['hatch', 'run', calls[0]], file };
    return BUILT_IN in all ? { words: ['hatch', 'test'], file } : undefined;
  },
};
