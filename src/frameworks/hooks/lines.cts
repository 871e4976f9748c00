import { createInterface } from 'node:readline';
import { exitOf, startPiped } from './programs.cjs';

/** Runs a program whose standard output is for us to read, and to show as we see fit. Resolves with the exit code. */
export function runReadingLines(
  program: string,
  args: readonly string[],
  onLine: (line: string) => void,
  onComplaint: (line: string) => void = () => {},
): Promise<number> {
  const child = startPiped(program, args, 'pipe');
  child.stderr?.pipe(process.stderr);
  createInterface({ input: child.stdout, crlfDelay: Infinity }).on('line', onLine);
  if (child.stderr) createInterface({ input: child.stderr, crlfDelay: Infinity }).on('line', onComplaint);
  return exitOf(child);
}

export const show = (line: string): void => void process.stdout.write(`${line}\n`);
