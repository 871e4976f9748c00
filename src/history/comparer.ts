import type { Comparison } from '../model/change.js';
import type { History, RecordedRun } from '../model/history.js';
import type { TestEntry } from '../model/job.js';
import { LONGEST_NAME } from '../model/records.js';
import type { Failure } from '../model/result.js';
import { clip } from '../support/text.js';
import { Names } from './names.js';
import { ABSENT, LETTERS, lettersOf } from './outcomes.js';
import { causeIdsOf } from './test-id.js';
import type { TestIndex } from './test-index.js';

const MOST_NAMES = 100;

export interface Baseline extends Pick<Comparison, 'branch' | 'isMergeBase'> {
  history: History;
  index: TestIndex;
  run: RecordedRun;
}

interface OldFailures {
  /** How many tests of this name the baseline has. */
  namesakes: number;
  failures: (Failure | undefined)[];
}

/** Holds each test of a run against a recorded one. */
export class Comparer {
  private readonly tests: Comparison['tests'] = {
    fixed: { count: 0, names: [] },
    added: { count: 0, names: [] },
    removed: { count: 0, names: [] },
    skipped: { count: 0, names: [] },
  };
  private readonly letters: string;
  private readonly causes: ReadonlySet<number>;
  /** How often the test at each place has been flaky. */
  private readonly flakes = new Map<number, number>();
  /** The failures that the baseline has too, by the place of the first test of their name. */
  private readonly old = new Map<number, OldFailures>();

  constructor(private readonly baseline: Baseline) {
    const { history, run } = baseline;
    this.causes = new Set(run.causes);
    this.letters = lettersOf(run).slice(0, history.ids.length);
    for (const { flaky } of history.runs)
      for (const place of flaky) this.flakes.set(place, (this.flakes.get(place) ?? 0) + 1);
  }

  /** Notes on `failure` what is known of it. */
  add(test: TestEntry, failure?: Failure): void {
    const { history, index, run, branch } = this.baseline;
    const place = index.claim(test);
    const before = place < this.letters.length ? this.letters[place] : ABSENT;
    const hadFailed = before === LETTERS.failed;
    const isOld = hadFailed && test.status === 'failed' && causeIdsOf(test).every((id) => this.causes.has(id));
    if (before === ABSENT) {
      if (run.isComplete) this.note('added', test.name);
    } else if (test.status === 'skipped') {
      if (before !== LETTERS.skipped) this.note('skipped', test.name);
    } else if (isOld) this.noteOld(test, failure);
    else if (hadFailed && test.status !== 'failed') this.note('fixed', test.name);
    if (!failure) return;
    const times = this.flakes.get(place);
    if (test.status === 'failed') failure.change = isOld ? 'existing' : 'new';
    if (times) failure.flaked = { times, runs: history.runs.length, branch };
  }

  /** Only a `whole` run shows what was removed. A `share` is one of several that together are whole. */
  finish(extent: 'whole' | 'share' | 'part'): Comparison {
    const { history, index, run, branch, isMergeBase } = this.baseline;
    const names = new Names(history.names, history.ids.length);
    const before = { passed: 0, failed: 0 };
    for (let place = 0; place < this.letters.length; place++) {
      const letter = this.letters[place];
      const hasRun = index.isTaken(place);
      if (letter !== ABSENT && !hasRun && extent === 'whole') this.note('removed', names.at(place));
      if (letter !== ABSENT && letter !== LETTERS.skipped && (hasRun || extent !== 'part'))
        before[letter === LETTERS.failed ? 'failed' : 'passed'] += 1;
    }
    return {
      branch,
      commit: run.commit,
      isMergeBase,
      tests: this.tests,
      existing: this.settleOld(),
      before,
      coverageBefore: extent === 'part' ? undefined : run.coverage,
    };
  }

  private noteOld(test: TestEntry, failure: Failure | undefined): void {
    const { index } = this.baseline;
    const first = index.firstOf(test);
    const old = this.old.get(first) ?? {
      namesakes: [...index.namesakesOf(test)].filter((place) => (this.letters[place] ?? ABSENT) !== ABSENT).length,
      failures: [],
    };
    this.old.set(first, old);
    old.failures.push(failure);
  }

  /** Namesakes are known by their turn, which says nothing once their number has changed. Counts the other failures. */
  private settleOld(): number {
    let count = 0;
    for (const [first, { namesakes, failures }] of this.old) {
      if (this.baseline.index.countAt(first) === namesakes) count += failures.length;
      else for (const failure of failures) if (failure) failure.change = 'new';
    }
    return count;
  }

  private note(change: keyof Comparison['tests'], name: string): void {
    const list = this.tests[change];
    if (list.count++ < MOST_NAMES) list.names.push(clip(name, LONGEST_NAME));
  }
}
