import type { TestEntry } from '../model/job.js';

// An id is a hash of 53 bits, which is what a number holds. A call into `node:crypto` for each test would cost several
// times as much. Stored histories hold ids, so none of this may ever change.

interface Lanes {
  low: number;
  high: number;
}

const START: Lanes = { low: 0x011c9dc5, high: 0x1e3779b9 };

/** The length goes in first, so that text cannot move from one part to the next. Then two characters at a time. */
function mixed({ low, high }: Lanes, text: string): Lanes {
  const { length } = text;
  for (let at = -2; at < length; at += 2) {
    const word = at < 0 ? length : text.charCodeAt(at) | (at + 1 < length ? text.charCodeAt(at + 1) << 16 : 0);
    low = Math.imul(low ^ word, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high ^ word, 0x85ebca6b);
    high ^= high >>> 13;
  }
  return { low, high };
}

/** Neighbouring tests differ only in their names. */
let shared = { suite: '', file: '', variant: '', lanes: ['', '', ''].reduce(mixed, START) };

/** `namesakes` is how many tests before this one were just like it. */
export function idOf({ suite, file, variant, name }: TestEntry, namesakes = 0): number {
  if (suite !== shared.suite || file !== shared.file || variant !== shared.variant)
    shared = { suite, file, variant, lanes: [suite, file, variant].reduce(mixed, START) };
  const own = mixed(shared.lanes, name);
  const { low, high } = namesakes > 0 ? mixed(own, String(namesakes)) : own;
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
