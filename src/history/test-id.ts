import type { TestEntry } from '../model/job.js';

// An id is a hash of 53 bits, which is what a number holds. A call into `node:crypto` for each test would cost several
// times as much. Stored histories hold ids, so none of this may ever change.

interface Lanes {
  low: number;
  high: number;
}

const START: Lanes = { low: 0x011c9dc5, high: 0x1e3779b9 };

/** Text gives the same hash in pieces as it does whole. */
function mixed({ low, high }: Lanes, text: string): Lanes {
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    low = Math.imul(low ^ unit, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high ^ unit, 0x85ebca6b);
    high ^= high >>> 13;
  }
  return { low, high };
}

/** Plain text has no such character, so text cannot move from one field to the next. */
const END = '\0';

/** Neighbouring tests differ only in the ends of their names. */
let shared: { suite: string; file: string; variant: string; start: string; lanes: Lanes } | undefined;

/** `namesakes` is how many tests before this one were just like it. */
export function idOf({ suite, file, variant, name, parts = ['', name] }: TestEntry, namesakes = 0): number {
  const start = parts[0];
  if (suite !== shared?.suite || file !== shared.file || variant !== shared.variant || start !== shared.start)
    shared = { suite, file, variant, start, lanes: mixed(START, [suite, file, variant, start].join(END)) };
  const own = mixed(shared.lanes, parts[1]);
  const { low, high } = namesakes > 0 ? mixed(own, END + namesakes) : own;
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** One for each cause of its failure. */
export const causeIdsOf = (test: TestEntry): number[] =>
  test.causes?.map((cause) => idOf({ ...test, parts: ['', test.name + END + cause] })) ?? [];
