import type { ChangedTest, Difference, TestChanges } from '../record/schema.js';
import { named } from '../record/table.js';
import { indexBy } from '../support/collections.js';

// A test that has moved, has another title or has other parameters is still there. Each new test stands for one old one.

const MOST_NAMES = 100;
const MOST_COMPARISONS = 1e6;
const SAYS_NOTHING = /^(async|await|function|def|self|t|T|testing|func|const|let|var|return|assert|expect|[=>:*])$/;
const IS_A_VALUE = /^["\d]/;

export interface Paired {
  added: readonly ChangedTest[];
  removed: readonly ChangedTest[];
  renamed: readonly (readonly [before: ChangedTest, now: ChangedTest])[];
  skipped: readonly ChangedTest[];
}

/** The share of these words that the others have too. */
function shareKept(words: readonly string[], others: readonly string[]): number {
  const left = new Map<string, number>();
  for (const word of others) left.set(word, (left.get(word) ?? 0) + 1);
  const kept = words.filter((word) => (left.set(word, (left.get(word) ?? 0) - 1).get(word) ?? 0) >= 0);
  return words.length === 0 ? 1 : kept.length / words.length;
}

/** How much of an old test's code a new one has, or 0 if that is too little. A rename changes names, and keeps values. */
function likeness({ words: old }: ChangedTest, { words: fresh }: ChangedTest): number {
  const words = old?.filter((word) => !SAYS_NOTHING.test(word));
  if (!words?.length || !fresh) return 0;
  const [all, values] = [words, words.filter((word) => IS_A_VALUE.test(word))].map((some) =>
    shareKept(some, fresh),
  ) as [number, number];
  const hasValues = words.some((word) => IS_A_VALUE.test(word));
  return (all >= 0.9 && values >= 0.5) || (hasValues && all >= 0.6 && values >= 0.8) ? all : 0;
}

const titleOf = ({ name }: ChangedTest): string => named(name).title;

type Key = (test: ChangedTest) => string | false | undefined;
const BY_NAME: Key[] = [
  ({ file, name }) => `${file}\0${name}`,
  ({ name }) => name,
  (test) => `${test.file}\0${titleOf(test)}`,
  ({ words }) => words?.join(' '),
  titleOf,
];
const BY_FAMILY: Key[] = [
  ({ file, family, name }) => family !== undefined && `${file}\0${family}\0${named(name).group}`,
  ({ file, family }) => family !== undefined && `${file}\0${family}`,
  ({ family }) => family || undefined,
];

export function paired({ gone, come, skipped }: Difference): Paired {
  // Those that have run go first, so that a skipped one takes no partner from them.
  const ranFirst = (tests: readonly ChangedTest[]) => new Set(tests.toSorted((a, b) => Number(b.ran) - Number(a.ran)));
  const [olds, news, pairs] = [ranFirst(gone), ranFirst(come), [] as [ChangedTest, ChangedTest][]];
  function pair(old: ChangedTest, fresh: ChangedTest | undefined): void {
    if (fresh && news.delete(fresh) && olds.delete(old)) pairs.push([old, fresh]);
  }
  function pairBy(keyOf: Key): void {
    const waiting = indexBy([...news].toReversed(), keyOf);
    for (const old of olds) pair(old, keyOf(old) ? waiting.get(keyOf(old))?.pop() : undefined);
  }

  BY_NAME.forEach(pairBy);
  const byFile = indexBy([...news], ({ file }) => file);
  const isFew = olds.size * news.size <= MOST_COMPARISONS;
  for (const old of olds) {
    let [best, score]: [ChangedTest | undefined, number] = [undefined, 0];
    for (const fresh of isFew ? news : (byFile.get(old.file)?.slice(0, 1000) ?? [])) {
      const own = news.has(fresh) ? likeness(old, fresh) : 0;
      if (own > score) [best, score] = [fresh, own];
    }
    pair(old, best);
  }
  BY_FAMILY.forEach(pairBy);

  return {
    added: [...news],
    removed: [...olds],
    renamed: pairs.filter(([old, fresh]) => old.name !== fresh.name || (old.file !== '' && old.file !== fresh.file)),
    skipped: [...skipped, ...pairs.flatMap(([old, fresh]) => (old.ran && !fresh.ran ? fresh : []))],
  };
}

function moveOf([old, fresh]: Paired['renamed'][number]): string {
  const place = old.file !== '' && old.file !== fresh.file ? ` (${old.file} → ${fresh.file})` : '';
  return (old.name === fresh.name ? old.name : `${old.name} → ${fresh.name}`) + place;
}

export function testChangesOf({ added, removed, renamed, skipped }: Paired, from: TestChanges['from']): TestChanges {
  const list = <T>(all: readonly T[], nameOf: (each: T) => string) => ({
    count: all.length,
    tests: all.slice(0, MOST_NAMES).map(nameOf),
  });
  const nameOf = ({ name }: ChangedTest): string => name;
  return {
    from,
    added: list(added, nameOf),
    removed: list(removed, nameOf),
    renamed: list(renamed, moveOf),
    skipped: list(skipped, nameOf),
  };
}
