import { library } from './libraries.cjs';
import { isLong } from './word-list.cjs';

/** For the program's other words, and those that a launcher adds. */
const ROOM = 3000;

function roomOf(program: string): number {
  const { findOnPath, longestLineOf } = library('programs');
  return longestLineOf(findOnPath(program) ?? program) - ROOM;
}

/** With its quotes and a space. */
const sizeOf = (word: string): number => Buffer.byteLength(word) + 3;

/** The files in as few parts as fit this program's command line, and in one at least. */
export function partsFor(program: string, files: readonly string[]): string[][] {
  if (!isLong(files)) return [[...files]];
  const [room, parts] = [roomOf(program), [] as string[][]];
  let used = Number.POSITIVE_INFINITY;
  for (const file of files) {
    used += sizeOf(file);
    if (used > room) {
      parts.push([]);
      used = sizeOf(file);
    }
    parts.at(-1)?.push(file);
  }
  return parts;
}

/** For a runner that can read no list: runs it on each part. */
export const inTurns = (
  program: string,
  files: readonly string[],
  run: (part: string[], isFirst: boolean) => Promise<number>,
): Promise<void> => oneByOne(partsFor(program, files), run);

/** Ends this process with the first code that is not 0. */
export async function oneByOne(
  parts: readonly string[][],
  run: (part: string[], isFirst: boolean) => Promise<number>,
): Promise<void> {
  let [isStopped, failure] = [false, 0];
  process.once('SIGINT', () => {
    isStopped = true;
  });
  for (const [turn, part] of parts.entries()) {
    const code = isStopped ? 130 : await run(part, turn === 0);
    failure ||= code;
  }
  process.exitCode = failure;
}
