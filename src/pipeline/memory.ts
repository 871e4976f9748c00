import type { Baseline } from '../history/comparer.js';
import { folderStore } from '../history/folder.js';
import { decodeHistory, encodeHistory, entryName } from '../history/format.js';
import { MOST_TESTS, Recorder } from '../history/recorder.js';
import { TestIndex } from '../history/test-index.js';
import type { Comparison } from '../model/change.js';
import { type History, type HistoryStore, NO_HISTORY, type RunFacts, type Timings } from '../model/history.js';
import { type Problem, warning } from '../model/problem.js';
import type { EarlierFailure } from '../model/result.js';
import { unique } from '../support/collections.js';
import type { Host } from './host.js';
import type { Job } from './prepare.js';

export interface Recording {
  recorder: Recorder;
  /** Gives a warning if the history could not be kept. */
  save(run: RunFacts, wallMs: Readonly<Record<string, number>>): Promise<Problem[]>;
}

/** The history of one job and variant, wherever the options keep it. */
export class Memory {
  private readonly store?: HistoryStore;
  private readonly indexes = new Map<History, TestIndex>();
  private readonly loaded = new Map<string, Promise<History | 'newer' | undefined>>();

  constructor(
    private readonly job: Job,
    private readonly host: Pick<Host, 'step' | 'cache' | 'agree'>,
    private readonly key: string,
  ) {
    const { history } = job.options;
    this.store = typeof history === 'string' ? folderStore(history) : history === false ? undefined : host.cache;
  }

  /** Those of the nearest branch that has any. Every shard of a run gets the same, whenever it asks. */
  async timings(): Promise<Timings> {
    if (!this.store) return {};
    const find = async (): Promise<Uint8Array> => {
      let timings: Timings = {};
      for (const branch of this.branches())
        if (Object.keys(timings).length === 0) timings = (await this.of(branch))?.timings ?? {};
      return encodeHistory({ ...NO_HISTORY, timings });
    };
    const agreed = decodeHistory(await (this.host.agree?.(entryName('', this.key), find) ?? find()));
    return typeof agreed === 'object' ? agreed.timings : {};
  }

  get isKept(): boolean {
    return this.store !== undefined;
  }

  /** The recorded run at the merge base, else the base branch's latest. A commit is never its own baseline. */
  async baseline(
    branch: string | undefined,
    mergeBase: string | undefined,
    own: string | undefined,
  ): Promise<Baseline | undefined> {
    let latest: Baseline | undefined;
    for (const each of unique([...(branch ? [branch] : []), ...this.branches()])) {
      const history = await this.of(each);
      const runs = history?.runs.filter(({ commit }) => commit !== own) ?? [];
      const [run, last] = [runs.find(({ commit }) => commit === mergeBase), runs.at(-1)];
      if (history && run) return { history, index: this.indexOf(history), run, branch: each, isMergeBase: true };
      if (history && last && each === branch)
        latest = { history, index: this.indexOf(history), run: last, branch: each, isMergeBase: false };
    }
    return latest;
  }

  async failuresAt(commit: string): Promise<EarlierFailure[]> {
    const branch = this.ownBranch();
    const history = branch === undefined ? undefined : await this.of(branch);
    return history?.runs.find((run) => run.commit === commit)?.failures ?? [];
  }

  /** The baseline that a job has stated. */
  async baselineAt({ branch, commit, isMergeBase }: Comparison): Promise<Baseline | undefined> {
    const history = await this.of(branch);
    const run = history?.runs.find((each) => each.commit === commit);
    return history && run && { history, index: this.indexOf(history), run, branch, isMergeBase };
  }

  private async of(branch: string): Promise<History | undefined> {
    const history = await this.load(branch);
    return history === 'newer' ? undefined : history;
  }

  /** Undefined unless this run may write: in a workflow, only one for a push may. What a later release wrote is left alone. */
  async record(expectedTests = 0): Promise<Recording | undefined> {
    const { store, key } = this;
    const branch = this.ownBranch();
    if (!store || branch === undefined) return undefined;
    const earlier = (await this.load(branch)) ?? NO_HISTORY;
    if (earlier === 'newer') return undefined;
    const recorder = new Recorder(earlier, expectedTests <= MOST_TESTS ? this.indexOf(earlier) : undefined);
    return {
      recorder,
      async save(run, wallMs) {
        const cause = await store.save(entryName(branch, key), encodeHistory(recorder.finish(run, wallMs)));
        return cause
          ? [
              warning(
                'publish-failed',
                `The history was not saved: ${cause}`,
                'The verdict stands. To do without, set `history: false`.',
              ),
            ]
          : [];
      },
    };
  }

  /** A run is often held against the history that it is added to, and then each test is looked up once. */
  private indexOf(history: History): TestIndex {
    const index = this.indexes.get(history) ?? new TestIndex(history.ids);
    this.indexes.set(history, index);
    return index;
  }

  private ownBranch(): string | undefined {
    const { checkout } = this.job;
    if (this.host.step) return this.host.step.pushedBranch;
    if (!checkout.commit) return '';
    if (checkout.branch) return checkout.branch;
    // Most other CI services check out a commit, and no branch.
    const main = checkout.defaultBranch();
    return main?.commit === checkout.commit ? main.name : undefined;
  }

  private branches(): string[] {
    return unique(
      this.host.step?.branches ?? [this.job.checkout.branch ?? '', this.job.checkout.defaultBranch()?.name ?? '', ''],
    );
  }

  private load(branch: string): Promise<History | 'newer' | undefined> {
    const loading =
      this.loaded.get(branch) ?? Promise.resolve(this.store?.load(entryName(branch, this.key))).then(decodeHistory);
    this.loaded.set(branch, loading);
    return loading;
  }
}
