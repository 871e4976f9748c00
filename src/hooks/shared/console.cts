import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import { exitCodeOf } from './programs.cjs';

/** Runs a program that reports on standard error, and shows that as it comes. Resolves with the exit code. */
export function runReadingStderr(
  program: string,
  args: readonly string[],
  onLine: (line: string) => void,
): Promise<number> {
  const child = spawn(program, args, { stdio: ['inherit', 'inherit', 'pipe'] });
  process.on('SIGINT', () => {});
  child.stderr.pipe(process.stderr);
  createInterface({ input: child.stderr }).on('line', (line) => onLine(stripVTControlCharacters(line)));
  child.on('error', (error) => console.error(`${program}: ${error.message}`));
  return new Promise((resolve) => child.on('close', (code, signal) => resolve(exitCodeOf(code, signal))));
}
