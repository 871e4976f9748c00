import { dataOf } from '../frameworks/parsers.js';
import type { Project } from '../frameworks/project.js';
import { afterModule } from '../frameworks/python/language.js';
import { after } from '../frameworks/words.js';
import { quote, shellLine } from '../support/quote.js';
import { wordsOf } from '../support/shell.js';
import { asFields, asList, asText, dig, type Fields, isFields } from '../support/values.js';
import { DEEPEST, knownOf, type TaskTool, taskWith, UNKNOWN } from './task.js';

/** For each section, the lines of each key. */
type Sections = Map<string, Map<string, string[]>>;

const FOR_TESTS = /^(py[\d.]*|(unit)?tests?|unit|pytest)$/;
const LONGEST_TEXT = 1 << 16;
const CONDITION = /^([\w!{},. -]+):\s+(.*)/;

function sectionsIn(text: string): Sections {
  const sections: Sections = new Map();
  let [keys, lines] = [new Map<string, string[]>(), [] as string[]];
  const margin = /^[ \t]*(?=\[)/m.exec(text)?.[0] ?? '';
  for (const whole of text.replace(/\\\r?\n\s*/g, ' ').split(/\r?\n/)) {
    const line = whole.slice(whole.startsWith(margin) ? margin.length : 0).replace(/(^|\s)#.*|^\s*;.*/, '');
    const [, section, key, value = line] = /^\[(.*)\]\s*$|^(\w+)\s*[=:](.*)/.exec(line) ?? [];
    if (section) keys = sections.set(section, new Map()).get(section) ?? keys;
    if (key) lines = keys.set(key.replace('_', ''), []).get(key.replace('_', '')) ?? lines;
    if (!section && value.trim()) lines.push(value.trim());
  }
  return sections;
}

/** TOML has each command as a list of words, and a table in place of a substitution. */
function keysOf({ commands, set_env, change_dir }: Fields): Map<string, string[]> {
  const wordOf = (word: unknown): string =>
    isFields(word)
      ? word.replace === 'posargs'
        ? asList(word.default).map(wordOf).join(' ')
        : UNKNOWN
      : String(word).replace(/^[^{]*$/, (text) => quote(text, 'linux'));
  const keys = {
    commands: commands && asList(commands).map((words) => asList(words).map(wordOf).join(' ')),
    setenv: set_env && Object.entries(asFields(set_env)).map(([name, value]) => `${name}=${asText(value) ?? UNKNOWN}`),
    changedir: change_dir && [String(change_dir)],
  };
  return new Map(Object.entries(keys).flatMap(([key, lines]) => (Array.isArray(lines) ? [[key, lines]] : [])));
}

function configOf(project: Project): { file: string; sections: Sections } | undefined {
  const ini = ['tox.ini', 'setup.cfg'].find((name) => project.says(name, /^\[testenv/m));
  if (ini) return { file: ini, sections: sectionsIn(project.read(ini) ?? '') };
  const file = project.holds('tox.toml') ? 'tox.toml' : 'pyproject.toml';
  const config = file === 'tox.toml' ? dataOf(project, file) : asFields(dig(dataOf(project, file), 'tool', 'tox'));
  if (Object.keys(config).length === 0) return undefined;
  const named = Object.entries(asFields(config.env)).map(
    ([name, env]) => [`testenv:${name}`, keysOf(asFields(env))] as const,
  );
  const sections = sectionsIn(asText(config.legacy_tox_ini) ?? '');
  return {
    file,
    sections: sections.size > 0 ? sections : new Map([['testenv', keysOf(asFields(config.env_run_base))], ...named]),
  };
}

function substituted(text: string, sections: Sections, depth = 0): string {
  const next = text.replace(/(?<=\s)\[\](?=\s|$)/, '').replace(/\{([^{}]*)\}/g, (_, inner: string) => {
    const [, section, key = ''] = /^\[(.*)\](\w+)$/.exec(inner) ?? [];
    const [, variable, fallback] = /^env:(\w+)(?::(.*))?$/.exec(inner) ?? [];
    if (section) return sections.get(section)?.get(key.replace('_', ''))?.join('\n') ?? UNKNOWN;
    if (variable) return process.env[variable] ?? fallback ?? UNKNOWN;
    if (/^posargs(:|$)/.test(inner)) return inner.slice('posargs:'.length);
    if (/^(toxinidir|tox_root)$/.test(inner)) return '.';
    if (/^env_?python$/.test(inner)) return 'python';
    return inner === '/' ? '/' : inner === ':' ? ':' : inner.startsWith('tty:') ? '' : UNKNOWN;
  });
  return next === text || depth > DEEPEST || next.length > LONGEST_TEXT ? next : substituted(next, sections, depth + 1);
}

/** As in `py311,py312: pytest` or `!docs: pytest`. Any version of Python is taken for the one that is there. */
function applies(condition: string, name: string): boolean {
  const has = (factor: string): boolean =>
    name.split('-').includes(factor) || (FOR_TESTS.test(name) && FOR_TESTS.test(factor));
  const holds = (factor: string): boolean => (factor.startsWith('!') ? !has(factor.slice(1)) : has(factor));
  return condition
    .replace(/\{.*?\}/g, '')
    .split(',')
    .some((any) => any.trim().split('-').every(holds));
}

function linesOf(sections: Sections, name: string, key: string): string[] {
  const given = sections.get(`testenv:${name}`)?.get(key) ?? sections.get('testenv')?.get(key) ?? [];
  const own = (line: string): string[] => {
    const [, condition, rest = line] = CONDITION.exec(line) ?? [];
    return !condition || applies(condition, name) ? [rest] : [];
  };
  return [...new Set(given.flatMap(own).flatMap((line) => substituted(line, sections).split('\n').flatMap(own)))];
}

const environmentIn = (sections: Sections): string | undefined =>
  ['py', ...[...sections.keys()].map((section) => section.slice('testenv:'.length))].find(
    (name) => FOR_TESTS.test(name) && linesOf(sections, name, 'commands').length > 0,
  );

export const tox: TaskTool = {
  makesEnvironments: true,
  read(words, project) {
    const args = (after(words, 'tox') ?? afterModule(words, 'tox'))?.flatMap((word) => word.split(/(?<=^-e)=?(?=.)/));
    const sections = args && configOf(project)?.sections;
    if (!args || !sections) return undefined;
    const names = args.includes('-e')
      ? (args[args.indexOf('-e') + 1] ?? '').split(',')
      : [environmentIn(sections) ?? ''];
    const lines = names.flatMap((name) => {
      const [folder] = linesOf(sections, name, 'changedir');
      const settings = linesOf(sections, name, 'setenv').map(
        (line) => line.split(/\s*=\s*(.*)/s, 2) as [string, string],
      );
      const commands = linesOf(sections, name, 'commands').map((line) => {
        // tox has no shell. A flag for one of its own folders has no use without it.
        const given = wordsOf(line.replace(/^[-!]\s*/, '')) ?? [UNKNOWN];
        const kept = given.filter(
          (word, at) =>
            !/^--.*\u2047/.test(word.includes('=') ? word : `${word} ${given[at + 1]}`) &&
            !(word.includes(UNKNOWN) && /^--[^=]*$/.test(given[at - 1] ?? '')),
        );
        return `${folder ? `cd ${folder} && ` : ''}${shellLine(kept, 'linux')}`;
      });
      const env = knownOf(
        settings
          .filter(([, value]) => value !== undefined)
          .map(([key, value]) => [key, folder ? value.replace(/^\.(?=\/|$)/, project.absolute('.')) : value]),
      );
      return taskWith(project, commands, env).lines;
    });
    return { project, lines };
  },
  entryIn(project) {
    const { file, sections } = configOf(project) ?? {};
    const name = sections && environmentIn(sections);
    return file && name ? { words: name === 'py' ? ['tox'] : ['tox', '-e', name], file } : undefined;
  },
};
