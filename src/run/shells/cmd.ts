// cmd.exe goes on after a failure, sees only the end of a pipe, and never comes back from a batch file that was started
// without `call`. The scripts written here make up for each.

import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { findOnPath, isBatchFile, programAt, type Start, startOf } from '../../support/programs.js';
import type { Script } from './script.js';

/** `errorlevel 1` means 1 or more, and a crash leaves a negative code. Unlike `%errorlevel%`, these work in a block. */
const stopOnFailure = (action: string): string[] => [`if errorlevel 1 ${action}`, `if not errorlevel 0 ${action}`];

/** A file says whether the script may end where it is. Unlike `set` and `del`, `echo` leaves the exit code alone. */
const inOurFolder = (name: string): string => `"%TEST_RUNNER_SCRIPTS%${name}"`;
const [STATE, PIPE_FAILED] = [inOurFolder('state'), inOurFolder('pipe-failed')];
const [MAY_NOT_END, MAY_END] = [`>${STATE} echo running`, `>${STATE} echo ending`];

const START = [
  'set "TEST_RUNNER_SCRIPTS=%~dp0"',
  `call ${inOurFolder('command.cmd')}`,
  ...stopOnFailure('exit %errorlevel%'),
  `if exist ${PIPE_FAILED} exit 1`,
  `set /p TEST_RUNNER_STATE=<${STATE}`,
  'if "%TEST_RUNNER_STATE%"=="ending" exit 0',
  'echo A batch file was started without `call`, so the lines after it have not run. Put `call` before its name.',
  'exit 1',
];

const IS_NO_COMMAND = /^\s*@?(rem\b|:|$)/i;

/** The line, with all that cannot be an operator blotted out: quoted text, escapes and `2>&1`. */
const skeletonOf = (line: string): string => line.replace(/"[^"]*"?|\^.|[<>]&/g, (text) => '_'.repeat(text.length));

/** The commands of a line, each with the operator after it. Undefined for a condition, a loop or a block. */
function commandsOf(line: string): { text: string; operator: string }[] | undefined {
  const skeleton = skeletonOf(line);
  if (/[()]|(^|[&|])\s*@?(if|for)\b/i.test(skeleton)) return undefined;
  return [...skeleton.matchAll(/([^&|]+)(&&?|\|\|?|)/g)].map(({ index, 1: text = '', 2: operator = '' }) => ({
    text: line.slice(index, index + text.length),
    operator,
  }));
}

class Writer {
  private pipes = 0;

  constructor(private readonly script: Script) {}

  /** cmd.exe reads a script in the console's code page. */
  write(name: string, lines: readonly string[]): string {
    const file = path.join(this.script.directory, name);
    const codePage = /\P{ASCII}/u.test(lines.join('')) ? ['chcp 65001 >nul'] : [];
    writeFileSync(file, ['@echo off', ...codePage, ...lines, ''].join('\r\n'));
    return file;
  }

  /** `call` expands its line a second time, so only a batch file gets it. */
  private called(command: string): string {
    const { cwd, env } = this.script;
    const name = /^\s*@?("[^"]+"|[^\s"<>]+)/.exec(command)?.[1]?.replaceAll('"', '') ?? '';
    const file = programAt(path.resolve(cwd, name), env) ?? findOnPath(name, env, cwd) ?? name;
    return isBatchFile(file) ? command.replace(/^\s*@?/, 'call ') : command;
  }

  private inPipe(command: string): string {
    const name = `pipe-${++this.pipes}.cmd`;
    this.write(name, [this.called(command), ...stopOnFailure(`>${PIPE_FAILED} echo failed`)]);
    return `call ${inOurFolder(name)} `;
  }

  /** The lines that do what this one does: one for each part that `&` sets off. */
  partsOf(line: string, isLast: boolean): string[] {
    const commands = commandsOf(line);
    if (!commands || (isLast && commands.length === 1)) return [line];
    const hasFallback = commands.some(({ operator }) => operator === '||');
    const texts = commands.map(({ text, operator }) => {
      if (operator === '|' && !hasFallback) return `${this.inPipe(text)}|`;
      return this.called(text) + (operator === '&' ? '\n' : operator);
    });
    const parts = texts.join('').trimEnd().split('\n');
    // A fallback such as `echo` leaves the code of the failure, and `ver` clears it.
    return parts.map((part) => (skeletonOf(part).includes('||') ? `${part} && ver >nul` : part));
  }
}

/** The items of a `for` may stand on lines of their own. */
function joined(text: string): string[] {
  return text
    .replace(/\^\r?\n/g, '')
    .replace(/^\s*@?for\b.*\bin\s*\([^)]*/gim, (head) => head.replace(/\r?\n/g, ' '))
    .split(/\r?\n/);
}

export function inCmd(script: Script): Start {
  const writer = new Writer(script);
  const given = joined(script.line);
  const last = given.findLastIndex((line) => !IS_NO_COMMAND.test(line));
  const lines = given.flatMap((line, at) => (IS_NO_COMMAND.test(line) ? line : writer.partsOf(line, at === last)));
  const checked = lines.flatMap((line, at) => {
    if (IS_NO_COMMAND.test(line)) return line;
    const next = lines.slice(at + 1).find((other) => !IS_NO_COMMAND.test(other));
    if (next === undefined) return [MAY_END, line, MAY_END];
    const checks = [...stopOnFailure('exit /b'), `if exist ${PIPE_FAILED} exit /b 1`];
    // A script that looks at the code deals with it.
    const after = /errorlevel/i.test(line + next) ? [] : checks;
    return /\b(exit|goto)\b/i.test(skeletonOf(line)) ? [MAY_END, line, ...after, MAY_NOT_END] : [line, ...after];
  });
  writer.write('command.cmd', [MAY_NOT_END, ...checked, MAY_END]);
  return startOf(writer.write('start.cmd', START), [], script.env);
}
