/** `./node_modules/.bin/jest.cmd` is the program `jest`, and so is `jest@29`. */
export const programName = (word: string | undefined): string =>
  (word ?? '')
    .replace(/^.*[\\/]/, '')
    .replace(/\.(exe|cmd|bat|[cm]?js)$/i, '')
    .replace(/(.)@.*$/, '$1');

/** The words after the program, if it is one of `names`. */
export const after = (words: readonly string[], ...names: string[]): string[] | undefined =>
  names.includes(programName(words[0])) ? words.slice(1) : undefined;

/** The flags among `words` that a rerun needs too: `options` with their values, and `switches`. */
export function keptFlags(words: readonly string[], options: readonly string[], switches?: RegExp): string[] {
  return words.flatMap((word, index) => {
    if (options.includes(word)) return words.slice(index, index + 2);
    return options.includes(word.split('=')[0] ?? '') || switches?.test(word) ? word : [];
  });
}
