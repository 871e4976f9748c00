import { manifestOf, scriptOf } from '../frameworks/javascript/manifest.js';
import type { Project } from '../frameworks/project.js';
import { programName } from '../frameworks/words.js';
import { escapeRegExp } from '../support/text.js';
import { asFields } from '../support/values.js';

/** A script of a package.json, or a shell line, that a command runs. */
export type ScriptCall = { project: Project; name: string; args: string[] } | { line: string };

const FOLDER_FLAGS = ['--prefix', '-C', '--dir', '--cwd'];

/** `test:*` as npm-run-all and concurrently read it. */
function scriptsMatching(pattern: string, project: Project): ScriptCall[] {
  const [name = '', ...args] = pattern.split(/\s+/).filter((word) => word !== '--');
  const matcher = new RegExp(`^${escapeRegExp(name).replaceAll('\\*\\*', '.*').replaceAll('\\*', '[^:]*')}$`);
  const names = Object.keys(asFields(manifestOf(project).scripts));
  return names.filter((script) => matcher.test(script)).map((script) => ({ project, name: script, args }));
}

function throughPackageManager(manager: string, words: readonly string[], from: Project): ScriptCall[] {
  let project = from;
  const operands: string[] = [];
  let at = 0;
  for (; at < words.length && (operands.length === 0 || /^run(-script)?$/.test(operands.join(' '))); at++) {
    const [flag = '', inline] = (words[at] ?? '').split('=');
    if (FOLDER_FLAGS.includes(flag)) project = project.at(inline ?? words[++at] ?? '.');
    else if (!flag.startsWith('-')) operands.push(words[at] ?? '');
  }
  const isExplicit = operands.length === 2;
  const name = !isExplicit && /^(t|tst)$/.test(operands[0] ?? '') ? 'test' : (operands.at(-1) ?? '');
  // Without `run`, npm knows only a few scripts, and `bun test` is not the script at all.
  if (!isExplicit && (manager === 'npm' ? name !== 'test' : manager === 'bun' && name === 'test')) return [];
  const rest = words.slice(at);
  const npmsOwn = manager !== 'npm' ? [] : rest.includes('--') ? rest.slice(0, rest.indexOf('--')) : rest;
  const prefix = npmsOwn.findIndex((word) => /^--prefix(=|$)/.test(word));
  if (prefix >= 0) project = project.at(npmsOwn[prefix]?.split('=')[1] ?? npmsOwn[prefix + 1] ?? '.');
  const args = rest.slice(npmsOwn.length).filter((word) => word !== '--');
  return scriptOf(project, name) === undefined ? [] : [{ project, name, args }];
}

/** What these words run, if they are a package manager, a script runner or a shell. */
export function scriptCalls([first, ...words]: readonly string[], project: Project): ScriptCall[] {
  const program = programName(first);
  const operands = words.filter((word) => !word.startsWith('-'));
  if (['npm', 'pnpm', 'yarn', 'bun'].includes(program)) return throughPackageManager(program, words, project);
  if (program === 'node' && words[0] === '--run') return scriptsMatching(words[1] ?? '', project);
  if (/^(npm-run-all2?|run-s|run-p)$/.test(program))
    return operands.flatMap((pattern) => scriptsMatching(pattern, project));
  if (program === 'concurrently' || program === 'cross-env-shell') {
    return operands.flatMap((line) => {
      const shorthand = /^(?:npm|pnpm|yarn|bun):(.*)/.exec(line)?.[1];
      return shorthand ? scriptsMatching(shorthand, project) : { line };
    });
  }
  const isShell = (program === 'sh' || program === 'bash') && words.some((word) => /^-\w*c$/.test(word));
  return isShell ? operands.slice(0, 1).map((line) => ({ line })) : [];
}
