import { closest, distance } from 'fastest-levenshtein';

/** The known name that `typed` is probably a slip for. */
export function nearMiss(typed: string, known: readonly string[]): string | undefined {
  const best = closest(typed, known);
  return distance(typed, best) <= (typed.length > 4 ? 2 : 1) ? best : undefined;
}

/** The remedy for a name that is not known. */
export function allowedNames(typed: string, known: readonly string[], prefix = ''): string {
  const guess = nearMiss(typed, known);
  const question = guess ? `Did you mean \`${prefix}${guess}\`? ` : '';
  return `${question}Allowed: ${known.map((name) => prefix + name).join(', ')}.`;
}
