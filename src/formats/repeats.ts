import { type Lens, lensesForAttempts } from './attempts.js';
import { copiesAmong } from './copies.js';
import { twinsAmong } from './twins.js';

export interface Repeats {
  /** The files that add nothing, each with one that it repeats. */
  repeats: Map<string, string>;
  /** For the files that are attempts at one run. */
  lenses: Map<string, Lens>;
}

/** Finds the files of results that tell of one run. */
export async function repeatsAmong(files: readonly string[], root: string): Promise<Repeats> {
  const lenses = await lensesForAttempts(files);
  const others = files.filter((file) => !lenses.has(file));
  const copies = new Map(copiesAmong(others));
  const twins = await twinsAmong(
    others.filter((file) => !copies.has(file)),
    root,
  );
  return { repeats: new Map([...copies, ...twins]), lenses };
}
