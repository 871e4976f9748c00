import path from 'node:path';
import { error, type Problem } from '../../model/problem.js';
import { findOnPath, longestLineOf, type Start, startOf } from '../../support/programs.js';
import { plainWords, type ShellName } from '../../support/quote.js';
import { pastShim } from '../shims.js';
import { findBash, inBash } from './bash.js';
import { inCmd } from './cmd.js';
import { inPwsh } from './pwsh.js';
import type { Script } from './script.js';

interface Shell {
  find(env: NodeJS.ProcessEnv): string | undefined;
  /** A failure anywhere in the script, also inside a pipe, fails the whole. */
  start(program: string, script: Script): Start;
  remedy: string;
}

const SHELLS: Record<ShellName, Shell> = {
  bash: {
    find: (env) => findBash(env) ?? (process.platform === 'win32' ? undefined : '/bin/sh'),
    start: inBash,
    remedy:
      "Install Git for Windows, or for a line of your own, set `shell` to `pwsh` or `cmd`. WSL's bash is not used.",
  },
  pwsh: {
    find: (env) => findOnPath('pwsh', env),
    start: inPwsh,
    remedy: 'Install PowerShell 7 and put `pwsh` on PATH, or remove `shell` to use bash.',
  },
  cmd: {
    find: () => (process.platform === 'win32' ? 'cmd.exe' : undefined),
    start: (_program, script) => inCmd(script),
    remedy: 'Only Windows has it. Set `shell` to `bash` or `pwsh`.',
  },
};

/** On Windows a plain call of ours needs no shell. Git's bash would take an argument such as `/t:Build` for a path. */
function wordsWithoutShell(line: string, shell: ShellName | undefined): string[] | undefined {
  // The bash on PATH may be WSL's.
  return process.platform === 'win32' && !shell && !/^(ba)?sh /.test(line) ? plainWords(line) : undefined;
}

const missing = (shell: ShellName): Problem =>
  error('program-not-found', `The shell ${shell} is not installed.`, SHELLS[shell].remedy);

/** `shell` is that of a user's line. One of ours has none. */
export function missingShell(line: string, shell: ShellName | undefined, env: NodeJS.ProcessEnv): Problem | undefined {
  return wordsWithoutShell(line, shell) || SHELLS[shell ?? 'bash'].find(env) ? undefined : missing(shell ?? 'bash');
}

function startOfFile(file: string, args: readonly string[], { env, directory }: Script): Start | Problem {
  const start = pastShim(directory, file, args) ?? startOf(file, args, env);
  const [length, most] = [start.args.join(' ').length, longestLineOf(start.isVerbatim ? file : start.program)];
  if (length < most) return start;
  const message = `The command has ${length} characters, and ${path.basename(file)} takes ${most}.`;
  return error('exit-code', message, 'Name fewer `files`, or split the run with `shard`.');
}

/** What starts a line, or why nothing can. */
export function startOfLine(script: Script, shell?: ShellName): Start | Problem {
  const [name, ...args] = wordsWithoutShell(script.line, shell) ?? [];
  const file = name && findOnPath(name, script.env, script.cwd);
  if (file) return startOfFile(file, args, script);
  // What Windows has no program for may be built into bash, or a script with `#!`.
  const { find, start } = SHELLS[shell ?? 'bash'];
  const program = find(script.env);
  if (program) return start(program, script);
  return name
    ? error('program-not-found', `${name}: command not found`, 'Install it, or put it on PATH.')
    : missing(shell ?? 'bash');
}
