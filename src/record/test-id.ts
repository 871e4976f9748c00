import type { TestRow, TestTable } from './table.js';

// An id is a hash of 53 bits, which is what a number holds. Stored histories hold ids, so none of this may ever change.

/** Plain text has no such character, so text cannot move from one field to the next. */
const END = '\0';

function hashOf(parts: readonly string[]): number {
  let [low, high] = [0x011c9dc5, 0x1e3779b9];
  for (const text of parts) {
    for (let at = 0; at < text.length; at++) {
      const unit = text.charCodeAt(at);
      low = Math.imul(low ^ unit, 0x9e3779b1);
      low ^= low >>> 15;
      high = Math.imul(high ^ unit, 0x85ebca6b);
      high ^= high >>> 13;
    }
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

type Identity = Pick<TestRow, 'suite' | 'file' | 'variant' | 'name' | 'unmaskedId'>;

/** `turn` is how many tests before this one were just like it. */
export function idOf({ suite, file, variant, name, unmaskedId }: Identity, turn = 0): number {
  if (unmaskedId !== undefined) return turn > 0 ? hashOf([String(unmaskedId), END + turn]) : unmaskedId;
  return hashOf([suite, END, file, END, variant, END, name, turn > 0 ? END + turn : '']);
}

/** One for each cause of its failure. */
export const causeIdsOf = (row: Identity & Pick<TestRow, 'causes'>): number[] =>
  row.causes?.map((cause) => idOf({ ...row, name: row.name + END + cause, unmaskedId: undefined })) ?? [];

/** Gives ids to the tests of one run, in their order. Tests that cannot be told apart are known by their turn. */
export class TestIds {
  private readonly turns = new Map<number, number>();

  /** Turns are counted only where `matters` holds for the first of the namesakes. */
  constructor(private readonly matters: (first: number) => boolean = () => true) {}

  next(row: TestRow): number {
    if (row.id !== undefined) return row.id;
    const first = idOf(row);
    const turn = this.turns.get(first) ?? 0;
    if (this.matters(first)) this.turns.set(first, turn + 1);
    return turn > 0 ? idOf(row, turn) : first;
  }

  /** How many tests just like this one there have been. */
  namesakesOf(row: Identity): number {
    return this.turns.get(idOf(row)) ?? 0;
  }
}

/** Each test of a run, with its id. */
export function* identified(records: readonly { tests: TestTable }[]): Generator<[number, TestRow]> {
  const ids = new TestIds();
  for (const { tests } of records) for (const row of tests.rows()) yield [ids.next(row), row];
}
