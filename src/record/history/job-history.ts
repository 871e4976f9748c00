import type { HistoryStore, Timings } from '../../model/history.js';
import type { Trend } from '../../model/page.js';
import { unique } from '../../support/collections.js';
import type { Baseline } from '../baseline.js';
import type { RunRecord } from '../record.js';
import type { Failure, JobFacts } from '../schema.js';
import { type RunFacts, withRun } from './add-run.js';
import { decodeHistory, encodeHistory, entryName, type History, NO_HISTORY, type StoredRun } from './format.js';
import { flakesIn, LETTERS, lettersOf, recordOfRun, steadyRunsIn } from './recorded-run.js';
import { trendOf } from './trend.js';

const ENOUGH_RUNS = 10;

export type Keys = Pick<JobFacts, 'key' | 'shared_key'>;

export interface Branches {
  /** Whose history applies, the nearest first. */
  nearest: readonly string[];
  /** The one that this run may write to. */
  own?: string;
}

/** Gives every job of a run the bytes that the first of them proposed under this name. Undefined if it cannot. */
export type Agree = (name: string, propose: () => Promise<Uint8Array>) => Promise<Uint8Array | undefined>;

const baselineOf = (history: History, run: StoredRun, branch: string, isMergeBase: boolean): Baseline => ({
  records: [recordOfRun(history, run)],
  branch,
  commit: run.commit,
  isMergeBase,
  isComplete: run.isComplete,
  coverage: run.coverage,
  causes: new Set(run.causes),
  flakes: flakesIn(history),
  runs: history.runs.length,
  steadyRuns: (id) => steadyRunsIn(history, id),
});

/** The history of one job and variant, on every branch. */
export class JobHistory {
  private readonly loaded = new Map<string, Promise<History | 'newer' | undefined>>();

  constructor(
    private readonly store: HistoryStore,
    private readonly keys: Keys,
    private readonly branches: Branches,
  ) {}

  /** Those of the nearest branch that has any. With `agree`, every shard of a run gets the same, whenever it asks. */
  async timings(agree?: Agree): Promise<Timings> {
    const find = async (): Promise<Uint8Array> => {
      let timings: Timings = {};
      for (const branch of this.branches.nearest)
        if (Object.keys(timings).length === 0) timings = (await this.of(branch))?.timings ?? {};
      return encodeHistory({ ...NO_HISTORY, timings });
    };
    const agreed = decodeHistory(await (agree?.(entryName('', this.keys.key), find) ?? find()));
    return typeof agreed === 'object' ? agreed.timings : {};
  }

  /** The recorded run at the merge base, else the base branch's latest. A commit is never its own baseline. */
  async baseline(
    branch: string | undefined,
    mergeBase: string | undefined,
    own: string | undefined,
  ): Promise<Baseline | undefined> {
    const runsOf = (history: History | undefined): StoredRun[] =>
      history?.runs.filter(({ commit }) => commit !== own) ?? [];
    for (const each of unique([...(branch ? [branch] : []), ...this.branches.nearest])) {
      const history = await this.of(each);
      const run = runsOf(history).find(({ commit }) => commit === mergeBase);
      if (history && run) return baselineOf(history, run, each, true);
    }
    const history = branch ? await this.of(branch) : undefined;
    const latest = runsOf(history).at(-1);
    return branch && history && latest ? baselineOf(history, latest, branch, false) : undefined;
  }

  /** The baseline that a job has stated. */
  async baselineAt(branch: string, commit: string, isMergeBase: boolean): Promise<Baseline | undefined> {
    const history = await this.of(branch);
    const run = history?.runs.find((each) => each.commit === commit);
    return history && run && baselineOf(history, run, branch, isMergeBase);
  }

  async failuresAt(commit: string): Promise<readonly Failure[]> {
    const history = await this.of(this.branches.own);
    const run = history?.runs.find((each) => each.commit === commit);
    return history && run ? recordOfRun(history, run).failures : [];
  }

  /** Gives the cause if it could not be saved. What a later release wrote is left alone. */
  async add(records: readonly RunRecord[], facts: RunFacts): Promise<string | undefined> {
    const { own } = this.branches;
    if (own === undefined) return undefined;
    const earlier = (await this.load(own)) ?? NO_HISTORY;
    if (earlier === 'newer') return undefined;
    const history = withRun(earlier, records, facts);
    this.loaded.set(own, Promise.resolve(history));
    return this.store.save(entryName(own, this.keys.key), encodeHistory(history));
  }

  /** Of the nearest branch that has enough runs to show one, or else of the one that has the most. */
  async trend(): Promise<Trend | undefined> {
    let best: [History, string] | undefined;
    for (const branch of this.branches.nearest) {
      const history = await this.of(branch);
      if (history && history.runs.length > (best?.[0].runs.length ?? 0)) best = [history, branch];
      if (best && best[0].runs.length >= ENOUGH_RUNS) break;
    }
    return best && trendOf(...best);
  }

  private async of(branch: string | undefined): Promise<History | undefined> {
    const history = branch === undefined ? undefined : await this.load(branch);
    return history === 'newer' ? undefined : history;
  }

  private load(branch: string): Promise<History | 'newer' | undefined> {
    const loading = this.loaded.get(branch) ?? this.read(branch);
    this.loaded.set(branch, loading);
    return loading;
  }

  /** An entry under the shared key may be any call's, so its failures and flakes say nothing about this one. */
  private async read(branch: string): Promise<History | 'newer' | undefined> {
    const { key, shared_key: shared } = this.keys;
    const names = [key, ...(shared ? [shared] : [])].map((each) => entryName(branch, each));
    const entry = await this.store.load(names);
    const history = decodeHistory(entry?.bytes);
    if (entry?.name === names[0] || history === undefined) return history;
    if (history === 'newer') return undefined;
    const passed = history.runs.filter((run) => !lettersOf(run).includes(LETTERS.failed));
    return { ...history, runs: passed.map((run) => ({ ...run, flaky: [] })) };
  }
}
