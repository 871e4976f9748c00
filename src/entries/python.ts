import path from 'node:path';
import type { Project } from '../frameworks/project.js';
import { python } from '../frameworks/python/language.js';
import { programName } from '../frameworks/words.js';
import { entriesIn } from '../support/files.js';
import { findOnPath } from '../support/programs.js';
import { shellLine } from '../support/quote.js';
import { callsOf } from '../support/shell.js';
import { IN_ENVIRONMENT, type Step } from './steps.js';

// A task was written for an environment that its tool makes. These fit it to the one that is there.

const INTERPRETER = /^(python[\d.]*|py|pypy3?)$/;
const MODULES: Record<string, string> = {
  pytest: 'pytest',
  'py.test': 'pytest',
  coverage: 'coverage',
  'django-admin': 'django',
};
const COVERAGE_OPTION = /^--(source|include|omit|rcfile|data-file|context|concurrency)$/;
/** Plugins that have no say in which tests pass, with their flags that take a value and those that do not. */
const EXTRAS = {
  pytest_cov: [/^--cov(-(report|config|fail-under|context))?$/, /^--(no-)?cov\b/],
  xdist: [/^(-n|--numprocesses|--dist|--maxprocesses)$/, /^(-n\w+|--(numprocesses|dist|maxprocesses)=)/],
} as const;

/** The variables that activate the project's own environment, if it has one. */
export function activationOf(project: Project): Record<string, string> {
  const [program = ''] = python(project);
  if (!/\.?venv[\\/]/.test(program)) return {};
  const bin = path.dirname(project.absolute(program));
  return { VIRTUAL_ENV: path.dirname(bin), PATH: [bin, process.env.PATH].join(path.delimiter) };
}

/** Looks beside the interpreter, which is not run. */
function isInstalled(module: string, project: Project): boolean {
  const [program = ''] = python(project, 'pytest');
  const file = /[\\/]/.test(program) ? path.resolve(project.absolute('.'), program) : findOnPath(program);
  const lib = path.join(path.dirname(file ?? ''), '..', 'lib');
  const folders = ['', ...entriesIn(lib).flatMap(({ name }) => (name.startsWith('python') ? name : []))];
  const lists = folders.flatMap((folder) =>
    ['site-packages', 'dist-packages'].map((name) => path.join(lib, folder, name)),
  );
  return program === 'poetry' || lists.some((list) => entriesIn(list).some(({ name }) => name === module));
}

function withoutMissing(words: readonly string[], project: Project): string[] {
  const missing = Object.entries(EXTRAS).flatMap(([module, flags]) => (isInstalled(module, project) ? [] : [flags]));
  const isValue = (at: number, option: RegExp): boolean =>
    option.test(words[at - 1] ?? '') && !words[at]?.startsWith('-');
  return words.filter(
    (word, at) => !missing.some(([option, flag]) => option.test(word) || flag.test(word) || isValue(at, option)),
  );
}

/** The words after the interpreter, if these start Python. */
function afterInterpreter(words: readonly string[]): string[] | undefined {
  const [first = '', ...rest] = words;
  const name = programName(first);
  if (IN_ENVIRONMENT.test(name))
    return rest
      .map((_, at) =>
        /^-(p|-python|-with|-group|-extra)$/.test(rest[at - 1] ?? '') ? undefined : afterInterpreter(rest.slice(at)),
      )
      .find(Boolean);
  if (INTERPRETER.test(name)) return rest;
  if (Object.hasOwn(MODULES, name)) return ['-m', MODULES[name] ?? '', ...rest];
  return first.endsWith('.py') ? [...words] : undefined;
}

function fitted(args: readonly string[], project: Project): string[] {
  const at = args.findIndex(
    (word, place) => word === 'coverage' && args[place - 1] === '-m' && args[place + 1] === 'run',
  );
  if (at < 0) return args.includes('pytest') ? withoutMissing(args, project) : [...args];
  const rest = args.slice(at + 2).map((word) => (word === '--module' ? '-m' : word));
  const start = rest.findIndex(
    (word, place) => word === '-m' || (!word.startsWith('-') && !COVERAGE_OPTION.test(rest[place - 1] ?? '')),
  );
  const measuring = isInstalled('coverage', project) ? [...args.slice(at - 1, at + 2), ...rest.slice(0, start)] : [];
  return [...args.slice(0, at - 1), ...measuring, ...fitted(rest.slice(start), project)];
}

/** The step, started by the project's own Python. One that a shell has to expand stays as it is. */
export function inEnvironment(step: Step): Step {
  const [call, second] = /[$`*<>|(]/.test(step.text.replace(/'[^']*'|"[^"$`]*"/g, '')) ? [] : callsOf(step.text);
  const args = call && !second && afterInterpreter(call.words);
  if (!args) return step;
  const words = [...python(step.project, 'pytest'), ...fitted(args, step.project)];
  const prelude = step.prelude.filter((line) => !/^(\.|source) \S*\/activate$/.test(line));
  return { ...step, prelude, text: shellLine(words), env: { ...step.env, ...call.env } };
}
