import type { Project } from '../frameworks/project.js';
import { after } from '../frameworks/words.js';
import { DEEPEST, ROOT, type Task, type TaskTool, TEST_TASKS, UNKNOWN, withoutMarks } from './task.js';
import { inherited, outputOf, unmarked, variablesInFile, withCommands } from './variables.js';

interface Recipe {
  parameters: string[];
  needs: string[];
  body: string[];
  folder?: string;
}

interface Justfile {
  recipes: Map<string, Recipe>;
  values: Map<string, string>;
  exported: Set<string>;
  /** The variables of its `.env` file. */
  loaded: Record<string, string>;
  /** Where its recipes run, unless they say otherwise. */
  folder?: string;
}

const STRING = String.raw`'[^']*'|"(?:[^"\\]|\\.)*"`;
const HEADER = new RegExp(String.raw`^@?([\w-]+)((?:${STRING}|[^:'"])*):(?!=)(.*)`);
const TERM = new RegExp(
  String.raw`\s*(?:(${STRING})|env(?:_var_or_default)?\(\s*["'](\w+)["']\s*,\s*(${STRING})\s*\)|([\w-]+(?:\(\))?)|\x60([^\x60]+)\x60)\s*([+/]|$)`,
  'y',
);
const PARAMETER = new RegExp(String.raw`[$*+]*[\w-]+(?:\s*=\s*(?:${STRING}|\(.*?\)|\S+))?`, 'g');
const SYSTEMS: Partial<Record<NodeJS.Platform, RegExp>> = { win32: /\bwindows\b/, darwin: /\b(macos|unix)\b/ };

const fileIn = (project: Project): string | undefined =>
  project.ownEntries().find((name) => /^\.?justfile$/i.test(name));

const unquoted = (text: string): string =>
  text.slice(1, -1).replace(text.startsWith('"') ? /\\(["\\])/g : /$^()/, '$1');

/** Strings, variables, backticks and `env()`, joined by `+` or `/`. */
function settled(expression: string, values: ReadonlyMap<string, string>): string {
  let value = '';
  for (let at = 0; at < expression.length; at = TERM.lastIndex) {
    TERM.lastIndex = at;
    const [whole, text, variable = '', fallback, name = '', command, joint] = TERM.exec(expression) ?? [];
    if (!whole) return UNKNOWN;
    const literal = text ?? fallback;
    const own = command ? outputOf(command) : literal ? unquoted(literal) : values.get(name);
    value += inherited(variable) ?? own ?? UNKNOWN;
    if (joint === '/') value += '/';
  }
  return value;
}

function readInto(justfile: Justfile, project: Project, file: string, depth = 0): Justfile {
  let [recipe, attributes]: [Recipe | undefined, string] = [undefined, ''];
  for (const line of (project.read(file) ?? '').replace(/\\\r?\n\s*/g, '').split(/\r?\n/)) {
    const [, kind, name, expression = ''] = /^(?:(export|alias)\s+)?([\w-]+)\s*:=(.*)/.exec(line) ?? [];
    const imported = /^import\??\s+["'](.*)["']/.exec(line)?.[1];
    const [, title, parameters = '', needs = ''] = HEADER.exec(line) ?? [];
    const [, setting, choice = 'true'] = /^set\s+([\w-]+)\s*(?::=\s*("[^"]*"|'[^']*'|\w+))?/.exec(line) ?? [];
    if (/^\s/.test(line)) recipe?.body.push(line.trim());
    else if (line.startsWith('[')) attributes += line;
    else if (imported && depth < DEEPEST) readInto(justfile, project, imported, depth + 1);
    else if (/^set\s+export\s*(:=\s*true)?\s*$/.test(line)) justfile.exported.add('*');
    else if (setting === 'working-directory') justfile.folder = unquoted(choice);
    else if (name && kind === 'alias')
      justfile.recipes.set(name, { parameters: [], needs: [expression.trim()], body: [] });
    else if (name) {
      justfile.values.set(name, settled(expression.replace(/\s+#[^'"]*$/, '').trim(), justfile.values));
      if (kind) justfile.exported.add(name);
    } else if (title) {
      const folder = /working-directory[:(]\s*["'](.*?)["']/.exec(attributes)?.[1];
      recipe = {
        parameters: parameters.match(PARAMETER) ?? [],
        needs: needs.replace(/#.*/, '').match(/\(.*?\)|[\w-]+/g) ?? [],
        body: [],
        folder,
      };
      const isForOthers =
        /\b(windows|macos|linux|unix)\b/.test(attributes) &&
        !(SYSTEMS[process.platform] ?? /\b(linux|unix)\b/).test(attributes);
      if (!isForOthers) justfile.recipes.set(title, recipe);
      attributes = '';
    }
  }
  return justfile;
}

/** The nearest file is loaded, and does not replace a variable that is set. */
function loadedBy(text: string, project: Project): Record<string, string> {
  const isOn = (name: string): boolean =>
    new RegExp(String.raw`^set\s+dotenv-(${name})\s*(:=\s*true\s*)?(#.*)?$`, 'm').test(text);
  const named = /^set\s+dotenv-(?:filename|path)\s*:=\s*["'](.*?)["']/m.exec(text)?.[1];
  const file = named ?? '.env';
  const folder = (named || isOn('load|required|override')) && project.upwards().find((each) => each.has(file));
  const variables = Object.entries(folder ? variablesInFile(folder, file) : {});
  return Object.fromEntries(variables.filter(([name]) => isOn('override') || !(name in process.env)));
}

function justfileOf(project: Project, file: string): Justfile {
  const values = new Map(['justfile_directory()', 'justfile_dir()'].map((name) => [name, ROOT]));
  const loaded = loadedBy(project.read(file) ?? '', project);
  return readInto({ recipes: new Map(), values, exported: new Set(), loaded }, project, file);
}

function linesOf(justfile: Justfile, [name = '', ...args]: readonly string[], done = new Set<string>()): Task['lines'] {
  const recipe = justfile.recipes.get(name);
  if (!recipe || done.has([name, ...args].join())) return [];
  done.add([name, ...args].join());
  const [values, exported] = [new Map(justfile.values), new Set(justfile.exported)];
  for (const [at, parameter] of recipe.parameters.entries()) {
    const [, marks = '', key = '', fallback] = /^([$*+]*)([\w-]+)(?:\s*=(.*))?/.exec(parameter) ?? [];
    const given = /[*+]/.test(marks) ? args.slice(at).join(' ') : args[at];
    values.set(key, given || (fallback ? settled(fallback, values) : marks.includes('*') ? '' : UNKNOWN));
    if (marks.includes('$')) exported.add(key);
  }
  const own = Object.fromEntries(
    [...values].filter(([key]) => exported.has(key) || (exported.has('*') && /^\w+$/.test(key))),
  );
  const env = { ...justfile.loaded, ...own };
  const entering = [justfile.folder, recipe.folder].map((folder) => (folder ? `cd ${folder} && ` : '')).join('');
  const filled = (_: string, inner: string): string =>
    withCommands(unmarked(settled(inner.trim(), values)), (command) => `$(${command})`);
  const body = recipe.body.map((line) => line.replace(/\{\{(.*?)\}\}/g, filled));
  const isScript = body[0]?.startsWith('#!');
  const lines = isScript ? [/sh\b/.test(body[0] ?? '') ? body.join('\n') : UNKNOWN] : body.map(withoutMarks);
  const callOf = (need: string): string[] =>
    (need.match(new RegExp(`${STRING}|[\\w-]+`, 'g')) ?? []).map((word, at) => (at > 0 ? settled(word, values) : word));
  return [
    ...recipe.needs.flatMap((need) => linesOf(justfile, callOf(need), done)),
    ...lines.map((line) => ({ line: entering + line, env })),
  ];
}

export const just: TaskTool = {
  read(words, project) {
    const [args, file] = [after(words, 'just'), fileIn(project)];
    if (!args || !file) return undefined;
    const justfile = justfileOf(project, file);
    const start = args.findIndex((word) => justfile.recipes.has(word));
    if (start < 0) return undefined;
    const call = args.slice(start);
    const calls = justfile.recipes.get(call[0] ?? '')?.parameters.length ? [call] : call.map((name) => [name]);
    return { project, lines: calls.flatMap((each) => linesOf(justfile, each)) };
  },
  entryIn(project) {
    const file = fileIn(project);
    const recipes = file ? justfileOf(project, file).recipes : undefined;
    const needsNothing = (name: string) => recipes?.get(name)?.parameters.every((each) => /^\$?\*|=/.test(each));
    const name = TEST_TASKS.find(needsNothing);
    return file && name ? { words: ['just', name], file } : undefined;
  },
};
