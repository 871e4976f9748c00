import type { Failure } from './result.js';

interface Fix {
  failures: Failure[];
  /** A unified diff, from the repository's root. */
  patch: string;
  /** It changes what a test expects, and so may hide a regression. */
  changesExpectation: boolean;
}

export interface Fixes {
  made: Fix[];
  left: { failure: Failure; why: string }[];
}
