import type { Project } from '../frameworks/project.js';
import { afterModule } from '../frameworks/python/language.js';
import { after } from '../frameworks/words.js';
import { shellLine } from '../support/quote.js';
import { bracketAt } from './make-text.js';
import { type Task, type TaskTool, TEST_TASKS, UNKNOWN } from './task.js';

const FILE = 'noxfile.py';
const STRING = /(?<!\w)(["'])([^"'\\\n]*)\1/g;
const OWN_ARGUMENTS = /^\*\(?\w+\.posargs(?:\s+or\s+(.*)|\))?$/s;

const bodyOf = (project: Project, name: string): string | undefined =>
  new RegExp(String.raw`^def ${name.replace(/\W/g, '_')}\([^)]*\).*:\r?\n((?:[ \t].*\r?\n?|\r?\n)*)`, 'm').exec(
    project.read(FILE) ?? '',
  )?.[1];

const stringsIn = (text: string): string[] => [...text.matchAll(STRING)].map(([, , inner = '']) => inner);

/** Only literal strings are known, and the default of the session's own arguments. */
function wordsOf(argument: string): string[] {
  const own = OWN_ARGUMENTS.exec(argument);
  const list = own ? (own[1] ?? '') : /^\*([[(].*)/s.exec(argument)?.[1];
  if (list !== undefined) return /^[\s,()[\]]*$/.test(list.replace(STRING, '')) ? stringsIn(list) : [UNKNOWN];
  return argument.replace(STRING, '') === '' ? stringsIn(argument) : [UNKNOWN];
}

/** Puts its value in the place of each local variable that is set once, whatever happens, and never changed. */
function inlined(body: string, margin: string): string {
  const value = String.raw`(?:\[[^\]]*\]|\{[^}]*\}|\([^)]*\)|[^\r\n[{(])+`;
  const assignment = new RegExp(String.raw`^${margin}(\w+)(?:: [^=\n]+)? = (${value})`, 'gm');
  let code = body;
  for (const [, name, given = ''] of body.matchAll(assignment)) {
    const changes = new RegExp(String.raw`^\s*(?:for )?${name}(?:(?:: [^=\n]+)? [+|]?= |[.[]| in )`, 'gm');
    const use = new RegExp(String.raw`${STRING.source}|(?<=(?:[(,*=]|: |\bor )\s*)${name}(?=\s*[,)}])`, 'g');
    if (body.match(changes)?.length === 1)
      code = code.replace(use, (text, mark?: string) =>
        mark ? text : given.trim().replace(/^\w+\.posargs.*/s, '($&)'),
      );
  }
  return code;
}

function linesIn(body: string): Task['lines'] {
  const written = body.replace(/(^|\s)#.*/g, '');
  const margin = /^[ \t]+/m.exec(written)?.[0] ?? '';
  const code = inlined(written, margin);
  const assigned = [...code.matchAll(/\.env\[["'](\w+)["']\]\s*=\s*(.*)/g)].map(
    ([, name = '', value = '']) => [name, wordsOf(value.trim()).join('')] as const,
  );
  return [...code.matchAll(/^([ \t]+)\w+\.run\(/gm)].map(({ 0: start, 1: indent, index }) => {
    const open = index + start.length - 1;
    const inside = code.slice(open + 1, bracketAt(code, open).end);
    const [listed = '', named = ''] = inside.split(/(?<![\w"'-])(?=\w+=[^=]*)(?<=,\s*)(.*)/s);
    const pairs = [...named.matchAll(/["'](\w+)["']\s*:\s*([^,}]+)/g)].map(
      ([, name = '', value = '']) => [name, wordsOf(value.trim()).join('')] as const,
    );
    const parts =
      listed
        .match(/(?:"[^"]*"|'[^']*'|\([^()]*\)|\[[^[\]]*\]|[^,])+/g)
        ?.map((part) => part.trim())
        .filter(Boolean) ?? [];
    // Whether a call under a condition is made cannot be told.
    const words = [...parts.flatMap(wordsOf), ...(indent === margin && !code.includes('.chdir(') ? [] : [UNKNOWN])];
    return { line: shellLine(words), env: Object.fromEntries([...assigned, ...pairs]) };
  });
}

export const nox: TaskTool = {
  makesEnvironments: true,
  hasNoShell: true,
  read(words, project) {
    const args = (after(words, 'nox') ?? afterModule(words, 'nox'))?.flatMap((word) => word.split('='));
    const chosen = args?.filter((_, at) => /^(-[se]|--sessions?)$/.test(args[at - 1] ?? ''));
    const bodies = (chosen?.length === 0 ? TEST_TASKS : (chosen ?? [])).flatMap(
      (name) => bodyOf(project, name.replace(/-[\d.]+$|\(.*/, '')) ?? [],
    );
    return bodies.length > 0 ? { project, lines: bodies.flatMap(linesIn) } : undefined;
  },
  entryIn(project) {
    const name = TEST_TASKS.find((each) => bodyOf(project, each));
    return name ? { words: ['nox', '-s', name], file: FILE } : undefined;
  },
};
