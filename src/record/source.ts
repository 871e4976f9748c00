import type { Invocation } from '../model/plan.js';

/** Where records come from. */
export interface Source {
  /** Repository folders that relative paths may start from, the likeliest first. */
  bases: readonly string[];
  /** The framework whose hook wrote them. It has applied the selection, and `bases[0]` is where it ran. */
  runner?: string;
  /** The calls that their suite is known to make. */
  calls?: readonly Invocation[];
}
