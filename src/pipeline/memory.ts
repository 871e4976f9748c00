import { type Baseline, failuresAt } from '../history/comparer.js';
import { folderStore } from '../history/folder.js';
import { decodeHistory, encodeHistory, entryName } from '../history/format.js';
import { Recorder } from '../history/recorder.js';
import type { History, HistoryStore, RunFacts, Timings } from '../model/history.js';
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
      return encodeHistory({ timings, tests: [], runs: [] });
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
      if (history && run) return { history, run, branch: each, isMergeBase: true };
      if (history && last && each === (branch ?? each))
        latest ??= { history, run: last, branch: each, isMergeBase: false };
    }
    return latest;
  }

  async failuresAt(commit: string): Promise<EarlierFailure[]> {
    const branch = this.ownBranch();
    const history = branch === undefined ? undefined : await this.of(branch);
    return history ? failuresAt(history, commit) : [];
  }

  async of(branch: string): Promise<History | undefined> {
    const history = await this.load(branch);
    return history === 'newer' ? undefined : history;
  }

  /** Undefined unless this run may write: in a workflow, only one for a push may. What a later release wrote is left alone. */
  async record(expectedTests?: number): Promise<Recording | undefined> {
    const { store, key } = this;
    const branch = this.ownBranch();
    if (!store || branch === undefined) return undefined;
    const earlier = await this.load(branch);
    if (earlier === 'newer') return undefined;
    const recorder = new Recorder(earlier, expectedTests);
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

  private ownBranch(): string | undefined {
    const { commit, branch } = this.job.checkout;
    return this.host.step ? this.host.step.pushedBranch : commit ? branch : '';
  }

  private branches(): string[] {
    return unique(
      this.host.step?.branches ?? [this.job.checkout.branch ?? '', this.job.checkout.defaultBranch() ?? '', ''],
    );
  }

  private load(branch: string): Promise<History | 'newer' | undefined> {
    const loading =
      this.loaded.get(branch) ?? Promise.resolve(this.store?.load(entryName(branch, this.key))).then(decodeHistory);
    this.loaded.set(branch, loading);
    return loading;
  }
}
