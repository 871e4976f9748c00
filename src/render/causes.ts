import type { Problem, ProblemCode } from '../model/problem.js';
import type { Failure } from '../record/schema.js';
import { byCause, withoutLibraries } from './failure.js';

// What a reader should see first.

export type Cause = [Failure, ...Failure[]];

const MOST_OPEN = 3;
const WITH_A_STACK: readonly ProblemCode[] = ['load-error', 'compile-error', 'setup-failed', 'unhandled-error'];

const isInChange = ([{ origin }]: Cause): boolean => origin?.changed === true;

/** Those thrown in a changed line first, and then those that have failed the most tests. */
export const rankedCauses = (failures: readonly Failure[]): Cause[] =>
  byCause(failures).sort((a, b) => Number(isInChange(b)) - Number(isInChange(a)) || b.length - a.length);

/** How many of the ranked causes are shown unfolded. Where one stands out among many, the others often follow from it. */
export function openCount(causes: readonly Cause[]): number {
  if (causes.length <= MOST_OPEN) return causes.length;
  const total = causes.reduce((sum, { length }) => sum + length, 0);
  const leading = causes.filter((same) => isInChange(same) || same.length > total / 2);
  return Math.min(MOST_OPEN, leading.length || MOST_OPEN);
}

export const detailsOf = ({ code, details }: Problem): string | undefined =>
  details && WITH_A_STACK.includes(code) ? withoutLibraries(details) : details;
