import type { RecordedRun } from '../model/history.js';
import { unpack } from './packing.js';

export const ABSENT = ' ';
export const LETTERS = { passed: 'p', failed: 'f', skipped: 's', flaky: 'p' };

/** A letter for each test that the history had by then. None if they are damaged, so that no failure is excused. */
export function lettersOf({ outcomes }: RecordedRun): string {
  try {
    return unpack(outcomes);
  } catch {
    return '';
  }
}
