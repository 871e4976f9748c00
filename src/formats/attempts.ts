import path from 'node:path';
import { fullName, type ResultSink, type TestStatus } from '../model/reported-test.js';
import { groupBy } from '../support/collections.js';
import { toPosix } from '../support/paths.js';
import { detached } from '../support/text.js';
import { isSameFile } from './copies.js';
import { survey } from './survey.js';

// The retry extension of .NET's testing platform writes each attempt to `Retries/<run>/<number>/`. It then moves or
// copies the last one's files to the folder above `Retries`. Only the first attempt has all the tests.

const ATTEMPT = /^(.*)\/Retries\/([^/]+)\/(\d+)\/[^/]+\.trx$/;

/** Changes what a file gives. */
export type Lens = (sink: ResultSink) => ResultSink;

interface Attempt {
  file: string;
  folder: string;
  run: string;
  number: number;
}

/** By name. Of tests that share one, the worst counts. */
async function outcomesIn(
  file: string,
  isWanted: (name: string, status: TestStatus) => boolean,
): Promise<Map<string, TestStatus>> {
  const outcomes = new Map<string, TestStatus>();
  await survey(file, (test) => {
    const name = fullName(test);
    if (isWanted(name, test.status) && outcomes.get(name) !== 'failed') outcomes.set(detached(name), test.status);
  });
  return outcomes;
}

/** By default a file's name holds the time, so the last attempt may be known only by what it has run. */
async function lastOf(
  attempts: readonly Attempt[],
  above: readonly string[],
  failed: ReadonlyMap<string, unknown>,
  isOnlyRun: boolean,
): Promise<string | undefined> {
  const copy = above.find((file) => attempts.some((attempt) => isSameFile(attempt.file, file)));
  const namesake = above.find((file) =>
    attempts.some((attempt) => path.basename(attempt.file) === path.basename(file)),
  );
  if (copy || !isOnlyRun || failed.size === 0) return copy ?? namesake;
  for (const file of namesake ? [] : above) {
    let [known, unknown] = [0, 0];
    await survey(file, (test) => (failed.has(fullName(test)) ? known++ : unknown++));
    if (known > 0 && unknown === 0) return file;
  }
  return namesake;
}

/** A lens for each file that is an attempt, such that each test counts once, with its last outcome. */
export async function lensesForAttempts(files: readonly string[]): Promise<Map<string, Lens>> {
  const lenses = new Map<string, Lens>();
  const all = files.flatMap((file): Attempt[] => {
    const [, folder, run = '', number] = (file.includes('Retries') && ATTEMPT.exec(toPosix(file))) || [];
    return folder === undefined ? [] : [{ file, folder, run, number: Number(number) }];
  });
  for (const attempts of groupBy(all, ({ folder, run }) => `${folder}/${run}`)) {
    const [first, ...later] = attempts.sort((a, b) => a.number - b.number);
    if (later[0]?.number === first.number) continue;
    const outcomes = await outcomesIn(first.file, (_, status) => status === 'failed');
    const above = files.filter(
      (file) => file.endsWith('.trx') && toPosix(path.dirname(file)) === first.folder && !lenses.has(file),
    );
    const isOnlyRun = all.every(({ folder, run }) => folder !== first.folder || run === first.run);
    const last = await lastOf(attempts, above, outcomes, isOnlyRun);
    for (const file of [...later.map((attempt) => attempt.file), ...(last ? [last] : [])]) {
      for (const [name, status] of await outcomesIn(file, (each) => outcomes.has(each))) outcomes.set(name, status);
      const isCopy = file === last && attempts.some((attempt) => isSameFile(attempt.file, file));
      lenses.set(file, (sink) => ({
        ...sink,
        test: (test) => test.status === 'failed' && !isCopy && !outcomes.has(fullName(test)) && sink.test(test),
        duration: (ms) => isCopy || sink.duration(ms),
      }));
    }
    lenses.set(first.file, (sink) => ({
      ...sink,
      test(test) {
        const isMended = test.status === 'failed' && outcomes.get(fullName(test)) === 'passed';
        sink.test(isMended ? { ...test, status: 'passed', flaky: true } : test);
      },
    }));
  }
  return lenses;
}
