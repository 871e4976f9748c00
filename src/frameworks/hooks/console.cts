import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import { exitOf, startProgram } from './programs.cjs';

/**
 * Runs a program that reports on standard error, and shows each line as it comes, unless `onLine` answers `hide`.
 * With `onOutput`, its standard output is read too. Resolves with the exit code.
 */
export function runReadingStderr(
  program: string,
  args: readonly string[],
  onLine: (line: string) => unknown,
  onOutput?: (line: string) => void,
): Promise<number> {
  const child = startProgram(program, args, { stdio: ['inherit', onOutput ? 'pipe' : 'inherit', 'pipe'] });
  if (child.stdout) {
    child.stdout.pipe(process.stdout);
    createInterface({ input: child.stdout }).on('line', (line) => onOutput?.(stripVTControlCharacters(line)));
  }
  if (child.stderr)
    createInterface({ input: child.stderr }).on('line', (line) => {
      if (onLine(stripVTControlCharacters(line)) !== 'hide') process.stderr.write(`${line}\n`);
    });
  return exitOf(child);
}
