import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import { exitCodeOf } from './programs.cjs';

/**
 * Runs a program that reports on standard error, and shows each line as it comes, unless `onLine` answers `hide`.
 * Resolves with the exit code.
 */
export function runReadingStderr(
  program: string,
  args: readonly string[],
  onLine: (line: string) => unknown,
): Promise<number> {
  const child = spawn(program, args, { stdio: ['inherit', 'inherit', 'pipe'] });
  process.on('SIGINT', () => {});
  createInterface({ input: child.stderr }).on('line', (line) => {
    if (onLine(stripVTControlCharacters(line)) !== 'hide') process.stderr.write(`${line}\n`);
  });
  child.on('error', (error) => console.error(`${program}: ${error.message}`));
  return new Promise((resolve) => child.on('close', (code, signal) => resolve(exitCodeOf(code, signal))));
}
