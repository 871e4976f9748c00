// A long list of files goes into a file, whose path stands for it on a command line. The Ruby hook reads these too.

import { readFileSync, writeFileSync } from 'node:fs';

export const LIST_ENDING = '.test-runner-list';

/** Half of what cmd.exe takes, which leaves room for the other words. */
export const isLong = (words: readonly string[]): boolean => words.join(' ').length > 4000;

export function writeList(file: string, words: readonly string[]): string {
  writeFileSync(file, words.join('\0'));
  return file;
}

export const withListsRead = (words: readonly string[]): string[] =>
  words.flatMap((word) => (word.endsWith(LIST_ENDING) ? readFileSync(word, 'utf8').split('\0') : word));
