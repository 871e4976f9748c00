import { escapeRegExp } from '../../support/text.js';
import { asFields } from '../../support/values.js';
import type { Project } from '../project.js';
import { programName } from '../words.js';
import { nxTestCalls } from './nx.js';
import { manifestOf, membersNamed, membersOf, scriptOf } from './packages.js';

/** A script of a package.json, or a shell line, that a command runs. */
type ScriptCall = { project: Project; conditional?: boolean } & ({ name: string; args: string[] } | { line: string });

const FOLDER_FLAGS = ['--prefix', '-C', '--dir', '--cwd'];
const SELECTOR_FLAGS = ['--filter', '-F', '--workspace', '--scope', '--include', '--projects', '-p'];
const ALL_MEMBERS_FLAGS = ['--workspaces', '-ws', '-r', '--recursive'];
const NARROWING_FLAGS = /^--(exclude|ignore|since|affected|no-private|shard)/;

/**
 * Splits a command line into what says where to run, the operands, and what is passed on after `--`.
 * With `stopsAtScript`, the words after a script's name are the script's, as for every manager but npm.
 */
function parse(words: string[], project: Project, selectorFlags: string[], stopsAtScript: boolean) {
  const parsed = { project, forAll: false, selectors: [] as string[], operands: [] as string[] };
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? '';
    const [flag = '', inline] = word.split(/=(.*)/s);
    const hasScript = stopsAtScript && parsed.operands.some((operand) => !/^(run|run-script|recursive)$/.test(operand));
    if (word === '--' || hasScript) return { ...parsed, passedOn: words.slice(at).filter((rest) => rest !== '--') };
    if (FOLDER_FLAGS.includes(flag)) parsed.project = parsed.project.at(inline ?? words[++at] ?? '.');
    else if (selectorFlags.includes(flag)) parsed.selectors.push(inline ?? words[++at] ?? '');
    else if (ALL_MEMBERS_FLAGS.includes(flag)) parsed.forAll = true;
    else if (!word.startsWith('-')) parsed.operands.push(word);
  }
  return { ...parsed, passedOn: [] };
}

type Parsed = ReturnType<typeof parse>;

/** A selector that follows dependencies or history is not worked out: then any member may run, and none has to. */
function inMembers({ project, selectors, passedOn }: Parsed, names: string[], mayNarrow: boolean): ScriptCall[] {
  const isPlain = selectors.every((selector) => !/\.\.\.|[![{,^]/.test(selector));
  const isNamed = selectors.length > 0 && isPlain;
  const members = isNamed ? selectors.flatMap((selector) => membersNamed(project, selector)) : membersOf(project);
  return members.flatMap((member) =>
    names
      .filter((name) => scriptOf(member, name) !== undefined)
      .map((name) => ({ project: member, name, args: passedOn, conditional: mayNarrow || !isPlain })),
  );
}

/** `test:*` as npm-run-all and concurrently read it. */
function scriptsMatching(pattern: string, project: Project): ScriptCall[] {
  const [name = '', ...args] = pattern.split(/\s+/).filter((word) => word !== '--');
  const matcher = new RegExp(`^${escapeRegExp(name).replaceAll('\\*\\*', '.*').replaceAll('\\*', '[^:]*')}$`);
  const names = Object.keys(asFields(manifestOf(project).scripts));
  return names.filter((script) => matcher.test(script)).map((script) => ({ project, name: script, args }));
}

/** As in `pnpm run "/^test:/"`. */
function scriptsNamedBy(pattern: string, project: Project): string[] {
  try {
    return Object.keys(asFields(manifestOf(project).scripts)).filter((name) => new RegExp(pattern).test(name));
  } catch {
    return [];
  }
}

function throughPackageManager(manager: string, words: string[], from: Project): ScriptCall[] {
  const parsed = parse(words, from, [...SELECTOR_FLAGS, ...(manager === 'npm' ? ['-w'] : [])], manager !== 'npm');
  const { project, operands, selectors, forAll, passedOn } = parsed;
  const isExplicit = /^run(-script)?$/.test(operands[0] ?? '');
  const given = operands[isExplicit ? 1 : 0] ?? '';
  const name = !isExplicit && /^(t|tst)$/.test(given) ? 'test' : given;
  const pattern = manager === 'pnpm' && /^\/(.+)\/$/.exec(name)?.[1];
  if (pattern) return scriptsNamedBy(pattern, project).map((each) => ({ project, name: each, args: passedOn }));
  if (forAll || selectors.length > 0) return inMembers(parsed, [name], false);
  // Without `run`, npm knows only a few scripts, and `bun test` is not the script at all.
  if (!isExplicit && (manager === 'npm' ? name !== 'test' : manager === 'bun' && name === 'test')) return [];
  return scriptOf(project, name) === undefined ? [] : [{ project, name, args: passedOn }];
}

/** Turbo, Lerna, Nx and `yarn workspaces`: any operand may be the name of a script to run in each member. */
function throughTaskRunner(words: readonly string[], project: Project): ScriptCall[] {
  const spread = words.flatMap((word) => /^(?:--targets?|-t)=(.*)/.exec(word)?.[1]?.split(',') ?? word);
  const parsed = parse(spread, project, words[0] === 'workspaces' ? ['--include'] : SELECTOR_FLAGS, false);
  if (words[0] === 'workspace') parsed.selectors.push(...parsed.operands.splice(1, 1));
  const mayNarrow = words.some((word) => NARROWING_FLAGS.test(word) || word === 'affected');
  const testsAll =
    words[0] === 'run-many' && parsed.operands.includes('test') && !mayNarrow && parsed.selectors.length === 0;
  return [...inMembers(parsed, parsed.operands, mayNarrow), ...(testsAll ? nxTestCalls(project) : [])];
}

/** What these words run, if they are a package manager, a script runner or a shell. */
export function scriptCalls([first, ...words]: readonly string[], project: Project): ScriptCall[] {
  const program = programName(first);
  const operands = words.filter((word) => !word.startsWith('-'));
  if (['turbo', 'lerna', 'nx'].includes(program) || (program === 'yarn' && /^workspaces?$/.test(words[0] ?? '')))
    return throughTaskRunner(words, project);
  if (['npm', 'pnpm', 'yarn', 'bun'].includes(program)) return throughPackageManager(program, words, project);
  if (program === 'node' && words[0] === '--run') return scriptsMatching(words[1] ?? '', project);
  if (/^(npm-run-all2?|run-s|run-p)$/.test(program))
    return operands.flatMap((pattern) => scriptsMatching(pattern, project));
  if (program === 'concurrently' || program === 'cross-env-shell') {
    return operands.flatMap((line) => {
      const shorthand = /^(?:npm|pnpm|yarn|bun):(.*)/.exec(line)?.[1];
      return shorthand ? scriptsMatching(shorthand, project) : { project, line };
    });
  }
  const isShell = (program === 'sh' || program === 'bash') && words.some((word) => /^-\w*c$/.test(word));
  return isShell ? operands.slice(0, 1).map((line) => ({ project, line })) : [];
}

/** Whether these words run their scripts one after another, and none after one that fails. */
export const stopsAtFailure = ([first, ...words]: readonly string[]): boolean =>
  /^(npm-run-all2?|run-s)$/.test(programName(first)) &&
  !words.some((word) => /^(-\w*[pc]\w*|--parallel|--continue-on-error)$/.test(word));
