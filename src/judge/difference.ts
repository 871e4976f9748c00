import type { Change } from '../model/guards.js';
import { LONGEST_NAME } from '../model/reported-test.js';
import type { RunRecord } from '../record/record.js';
import type { ChangedTest, Difference } from '../record/schema.js';
import type { TestRow } from '../record/table.js';
import { identified, idOf } from '../record/test-id.js';
import { unique } from '../support/collections.js';
import { clip } from '../support/text.js';
import { declarationOf } from './declared.js';

// The tests that only the base has, those that only the change has, and those that the change skips.

const MOST_WORDS = 500;
/** The hashes that may be tried, to find the files of tests that history names. */
const MOST_TRIES = 5e6;

function entryOf(row: TestRow, side: 'before' | 'now', { files }: Change): ChangedTest {
  const found = declarationOf(row.name, files.get(row.file)?.[side]);
  const [declaration] = found?.declarations ?? [];
  return {
    suite: row.suite,
    file: row.file,
    variant: row.variant,
    name: clip(row.name, LONGEST_NAME),
    line: declaration?.line,
    ran: row.status !== 'skipped',
    words: declaration?.words.slice(0, MOST_WORDS),
    // A title that no line spells out has been worked out.
    family: found?.isGenerated === false ? undefined : (declaration?.title ?? ''),
  };
}

/** History keeps only a hash of where a test was. The place is one that has changed, or that has a new test. */
function placed(rows: readonly TestRow[], places: readonly Pick<TestRow, 'suite' | 'file' | 'variant'>[]): TestRow[] {
  const mayTry = rows.length * places.length <= MOST_TRIES;
  return rows.map((row) => ({
    ...row,
    ...(row.id !== undefined && mayTry && places.find((place) => idOf({ ...place, name: row.name }) === row.id)),
  }));
}

export function differenceOf(base: readonly RunRecord[], now: readonly RunRecord[], change: Change): Difference {
  const before = new Map<number, boolean>();
  for (const [id, { status }] of identified(base)) before.set(id, status !== 'skipped');
  const [come, skipped, kinds] = [[] as TestRow[], [] as TestRow[], new Map<string, TestRow>()];
  for (const [id, row] of identified(now)) {
    const hasRun = before.get(id);
    if (hasRun === undefined) come.push(row);
    else if (hasRun && row.status === 'skipped') skipped.push(row);
    before.delete(id);
    if (kinds.size < 1000 && row.file) kinds.set(`${row.suite}\0${row.variant}`, row);
  }
  const gone: TestRow[] = [];
  for (const [id, row] of before.size > 0 ? identified(base) : []) if (before.has(id)) gone.push(row);
  const changed = [...change.files].flatMap(([file, { before: declared }]) => (declared ? file : []));
  const places = unique([...changed, ...come.map(({ file }) => file)]).flatMap((file) =>
    [...kinds.values()].map(({ suite, variant }) => ({ suite, variant, file })),
  );
  return {
    gone: placed(gone, places).map((row) => entryOf(row, 'before', change)),
    come: come.map((row) => entryOf(row, 'now', change)),
    skipped: skipped.map((row) => entryOf(row, 'now', change)),
  };
}

/** As far as the changed files show it, without a run of the base. */
export function differenceInSource({ files }: Change): Difference {
  const all = { gone: [] as ChangedTest[], come: [] as ChangedTest[], skipped: [] as ChangedTest[] };
  for (const [file, changed] of files) {
    const testsOn = (side: 'before' | 'now'): Map<string, ChangedTest> => {
      const turns = new Map<string, number>();
      const tests = (changed[side] ?? []).filter(({ isGuess }) => !isGuess);
      return new Map(
        tests.map(({ title: name, line, words, isSkipped }) => [
          `${name}\0${turns.set(name, (turns.get(name) ?? 0) + 1).get(name)}`,
          { suite: '', variant: '', file, name, line, words: words.slice(0, MOST_WORDS), ran: !isSkipped },
        ]),
      );
    };
    const [before, now] = [testsOn('before'), testsOn('now')];
    for (const [key, test] of before) if (!now.has(key)) all.gone.push(test);
    for (const [key, test] of now) {
      if (!before.has(key)) all.come.push(test);
      else if (before.get(key)?.ran && !test.ran) all.skipped.push(test);
    }
  }
  return all;
}
