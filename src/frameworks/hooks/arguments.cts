const isFlag = (word: string, names: readonly string[]): boolean => names.includes(word.split('=')[0] ?? '');

export const hasFlag = (words: readonly string[], ...names: string[]): boolean =>
  words.some((word) => isFlag(word, names));

/** Every value given to one of these flags, as `--flag=value` or `--flag value`. */
export function flagValues(words: readonly string[], ...names: string[]): string[] {
  return words.flatMap((word, index) => {
    if (!isFlag(word, names)) return [];
    return word.includes('=') ? word.slice(word.indexOf('=') + 1) : (words[index + 1] ?? []);
  });
}

/** Without these flags, none of which takes a separate value. */
export const withoutSwitches = (words: readonly string[], ...names: string[]): string[] =>
  words.filter((word) => !isFlag(word, names));

/** Without these flags and their values. */
export const withoutOptions = (words: readonly string[], ...names: string[]): string[] =>
  words.filter((word, index) => !isFlag(word, names) && !names.includes(words[index - 1] ?? ''));

/** The words before the first of `marks`, and the rest from it on. */
export function splitAt(words: readonly string[], ...marks: string[]): [string[], string[]] {
  const at = words.findIndex((word) => marks.includes(word));
  return at < 0 ? [[...words], []] : [words.slice(0, at), words.slice(at)];
}

/** Replaces the arguments that the program being loaded will see. */
export function setArguments(words: readonly string[]): void {
  process.argv.splice(2, process.argv.length, ...words);
}

/** The words that are neither a flag nor its value, and the others. `switches` are the flags that take no value. */
export function splitOperands(words: readonly string[], switches: RegExp): [string[], string[]] {
  const isOperand = (word: string, index: number): boolean => {
    const before = words[index - 1] ?? '';
    return !word.startsWith('-') && (!before.startsWith('-') || before.includes('=') || switches.test(before));
  };
  return [words.filter(isOperand), words.filter((word, index) => !isOperand(word, index))];
}
