import { closest, distance } from 'fastest-levenshtein';

const MOST_GUESSES = 3;

const lettersOf = (word: string): string => [...word].sort().join('');

/** The known name that `typed` is probably a slip for. */
export function nearMiss(typed: string, known: readonly string[]): string | undefined {
  const best = closest(typed, known);
  if (distance(typed, best) <= (typed.length > 4 ? 2 : 1)) return best;
  return known.find((name) => distance(typed, name) === 2 && lettersOf(name) === lettersOf(typed));
}

/** The names that share a long word with `typed`, as `coverage-threshold` does with `min-coverage`. */
function relatives(typed: string, known: readonly string[]): string[] {
  const words = typed.split('-').filter(({ length }) => length > 5);
  return known.filter((name) => words.some((word) => nearMiss(word, name.split('-')))).slice(0, MOST_GUESSES);
}

/** The remedy for a name that is not known. */
export function allowedNames(typed: string, known: readonly string[], prefix = ''): string {
  const guess = nearMiss(typed, known);
  const guesses = (guess ? [guess] : relatives(typed, known)).map((name) => `\`${prefix}${name}\``);
  const question = guesses.length > 0 ? `Did you mean ${guesses.join(' or ')}? ` : '';
  return `${question}Allowed: ${known.map((name) => prefix + name).join(', ')}.`;
}
