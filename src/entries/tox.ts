import { dataOf } from '../frameworks/parsers.js';
import type { Project } from '../frameworks/project.js';
import { afterModule } from '../frameworks/python/language.js';
import { after } from '../frameworks/words.js';
import { groupBy, unique } from '../support/collections.js';
import { quote, shellLine } from '../support/quote.js';
import { wordsOf } from '../support/shell.js';
import { asFields, asList, asText, asTexts, dig, type Fields, isFields } from '../support/values.js';
import { DEEPEST, ROOT, type Task, type TaskTool, taskWith, UNKNOWN } from './task.js';
import { applies, closest, factorsOf, namesIn, oneOfEach, versionAtHand, versionOf } from './tox-factors.js';
import { inherited, isPrivate, outputOf, unmarked, variablesInFile, withCommands } from './variables.js';

/** For each section, the lines of each key. */
type Sections = Map<string, Map<string, string[]>>;

const FOR_TESTS = /^(py[\d.]*|(unit)?tests?|unit|pytest)$/;
const KIND_OF_TESTS = /^((unit|integration|functional|acceptance)_?(tests?)?|tests?|pytest)$/;
/** These check something else, or the same tests once more. */
const BESIDE_TESTS =
  /^(cov(er(age)?)?|lint|docs?|mypy|typing|min(imum|imal)?(deps)?|lowest|oldest|dev(el)?|main|nightly)$/;
const OWN_FOLDER = /^\{(env_?(tmp_?|log_?)?dir|temp_dir|toxworkdir|work_dir)\}/;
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
function keysOf({ commands, commands_pre, set_env, change_dir }: Fields): Map<string, string[]> {
  const wordOf = (word: unknown): string =>
    isFields(word)
      ? word.replace === 'posargs'
        ? asList(word.default).map(wordOf).join(' ')
        : UNKNOWN
      : String(word).replace(/^[^{]*$/, (text) => quote(text));
  const linesOf = (list: unknown): string[] => asList(list).map((words) => asList(words).map(wordOf).join(' '));
  const keys = {
    commands: commands && linesOf(commands),
    commandspre: commands_pre && linesOf(commands_pre),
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
    sections:
      sections.size > 0
        ? sections
        : new Map([
            ['tox', new Map([['envlist', asTexts(config.env_list ?? config.envlist)]])],
            ['testenv', keysOf(asFields(config.env_run_base))],
            ...named,
          ]),
  };
}

function substituted(text: string, sections: Sections, own: Record<string, string>, depth = 0): string {
  const next = text.replace(/(?<=\s)\[\](?=\s|$)/, '').replace(/\{([^{}]*)\}/g, (_, inner: string) => {
    const [, section, key = ''] = /^\[(.*)\](\w+)$/.exec(inner) ?? [];
    const [, variable, fallback] = /^env:(\w+)(?::(.*))?$/.exec(inner) ?? [];
    if (section) return sections.get(section)?.get(key.replace('_', ''))?.join('\n') ?? UNKNOWN;
    if (variable) return own[variable] ?? inherited(variable) ?? fallback ?? UNKNOWN;
    if (/^posargs(:|$)/.test(inner)) return inner.slice('posargs:'.length);
    if (/^(toxinidir|tox_root)$/.test(inner)) return ROOT;
    if (/^env_?tmp_?dir$/.test(inner)) return outputOf('mktemp -d');
    if (/^env_?python$/.test(inner)) return 'python';
    return inner === '/' ? '/' : inner === ':' ? ':' : inner.startsWith('tty:') ? '' : UNKNOWN;
  });
  return next === text || depth > DEEPEST || next.length > LONGEST_TEXT
    ? next
    : substituted(next, sections, own, depth + 1);
}

/** The lines of a key as they are written, whether for the name itself, for a list that has it, or for all. */
function writtenFor(sections: Sections, name: string, key: string): string[] {
  const named = [...sections].find(
    ([title, keys]) =>
      keys.has(key) && title.startsWith('testenv:') && namesIn(title.slice('testenv:'.length)).includes(name),
  );
  return (named?.[1] ?? sections.get('testenv'))?.get(key) ?? [];
}

const conditionsIn = (lines: readonly string[]): string[] =>
  lines.flatMap((line) => namesIn(CONDITION.exec(line)?.[1] ?? '').flatMap(factorsOf));

/** A name with no version of Python gets the one that its commands have which is closest to the one that is there. */
function factorsFor(sections: Sections, name: string, version: number | undefined): string[] {
  const mentioned = versionOf(name) ? [] : conditionsIn(writtenFor(sections, name, 'commands'));
  const coversOthers = mentioned.some((factor) => factor.startsWith('!') && versionOf(factor.slice(1)));
  const versions = mentioned
    .map((factor) => factor.replace('!', ''))
    .filter((factor) => versionOf(factor) && (!coversOthers || versionOf(factor) === version));
  return [...factorsOf(name), closest(versions, version) ?? 'py'];
}

function linesIn(project: Project, sections: Sections, name: string): Task['lines'] {
  const factors = factorsFor(sections, name, project.once(versionAtHand));
  const own = (line: string): string[] => {
    const [, condition, rest = line] = CONDITION.exec(line) ?? [];
    return !condition || applies(condition, factors) ? [rest] : [];
  };
  const written = (key: string): string[] => writtenFor(sections, name, key).flatMap(own);
  const settled = (lines: string[], variables: Record<string, string> = {}): string[] =>
    lines.flatMap((line) => substituted(line, sections, variables).split('\n').flatMap(own));
  const [variables, shown]: [Record<string, string>, Record<string, string>] = [{}, {}];
  for (const line of settled(written('setenv'))) {
    const [key = '', value] = line.split(/\s*=\s*(.*)/s, 2);
    const loaded = line.startsWith('file|') && variablesInFile(project, line.slice(5).replace(ROOT, '.'));
    for (const [each, text] of Object.entries(loaded || (value === undefined ? {} : { [key]: value })))
      [variables[each], shown[each]] = [text, loaded && isPrivate(text) ? UNKNOWN : text];
  }
  const inLines = (lines: string[]): string[] =>
    settled(lines, shown).map((line) => withCommands(unmarked(line), () => UNKNOWN));
  // Its own folders are empty, and entered only to be away from the sources.
  const [folder] = inLines(written('changedir').filter((line) => !OWN_FOLDER.test(line)));
  const commands = inLines(['commandspre', 'commands'].flatMap(written)).map((line) => {
    // tox has no shell. A flag for one of its own folders has no use without it.
    const given = wordsOf(line.replace(/^[-!]\s*/, '')) ?? [UNKNOWN];
    const kept = given.filter(
      (word, at) =>
        !/^--.*\u2047/.test(word.includes('=') ? word : `${word} ${given[at + 1]}`) &&
        !(word.includes(UNKNOWN) && /^--[^=]*$/.test(given[at - 1] ?? '')),
    );
    return `${folder ? `cd ${folder} && ` : ''}${shellLine(kept)}`;
  });
  return taskWith(project, commands, variables).lines;
}

/** The environments for tests: those of `envlist`, else those that `testenv` tells apart, else one with a section. */
function environmentsIn(project: Project, sections: Sections): { names: string[]; isDefault: boolean } {
  const runs = (name: string): boolean => linesIn(project, sections, name).length > 0;
  const shared = sections.get('testenv')?.get('commands') ?? [];
  const isForTests = (name: string): boolean =>
    writtenFor(sections, name, 'commands') === shared ||
    factorsOf(name).some((factor) => FOR_TESTS.test(factor) || KIND_OF_TESTS.test(factor) || versionOf(factor));
  const all = namesIn(sections.get('tox')?.get('envlist')?.join('\n') ?? '').filter(isForTests);
  const isMain = (name: string): boolean => !factorsOf(name).some((factor) => BESIDE_TESTS.test(factor));
  const kinds = unique(conditionsIn(shared).filter((factor) => KIND_OF_TESTS.test(factor)));
  const names = [all.filter(isMain), kinds, ['py'], all.filter((name) => versionOf(name))]
    .map((list) => oneOfEach(list, project.once(versionAtHand)).filter(runs))
    .find((list) => list.length > 0);
  if (names) return { names, isDefault: true };
  const titles = [...sections.keys()].map((section) => section.slice('testenv:'.length));
  return { names: titles.filter((name) => FOR_TESTS.test(name) && runs(name)).slice(0, 1), isDefault: false };
}

export const tox: TaskTool = {
  makesEnvironments: true,
  hasNoShell: true,
  read(words, project) {
    const args = (after(words, 'tox') ?? afterModule(words, 'tox'))?.flatMap((word) => word.split(/(?<=^-e)=?(?=.)/));
    const sections = args && configOf(project)?.sections;
    if (!args || !sections) return undefined;
    const names = args.includes('-e')
      ? oneOfEach(namesIn(args[args.indexOf('-e') + 1] ?? ''), project.once(versionAtHand))
      : environmentsIn(project, sections).names;
    const all = names.map((name) => linesIn(project, sections, name));
    return { project, lines: groupBy(all, (lines) => JSON.stringify(lines)).flatMap(([first]) => first) };
  },
  entryIn(project) {
    const config = configOf(project);
    if (!config) return undefined;
    const { names, isDefault } = environmentsIn(project, config.sections);
    return names[0] ? { words: isDefault ? ['tox'] : ['tox', '-e', names[0]], file: config.file } : undefined;
  },
};
