import { frameworkNamed } from '../../frameworks/index.js';
import { changesExpectation, isSameFailure, whyNoFix } from '../../judge/fix.js';
import { type Execution, succeeded } from '../../model/execution.js';
import { KINDS } from '../../model/kinds.js';
import type { Fixes, RunResult } from '../../record/result.js';
import type { Failure } from '../../record/schema.js';
import { Snapshot } from '../../repository/snapshot.js';
import { scratchFolder } from '../../support/scratch.js';
import type { Job } from './job.js';

const ATTEMPTS = 3;

/** The framework's own way to rewrite this one test's snapshots. */
function updateCommand({ kind, suite, reproduce }: Failure, { suites }: RunResult): string | undefined {
  const runners = suites.find(({ name }) => name === suite)?.evidence.runners ?? [];
  const flag = frameworkNamed(runners.find((id) => runners.length === 1 || reproduce?.includes(` ${id} `)))?.reruns
    ?.updateFlag;
  return kind === 'mismatch' && reproduce && flag ? `${reproduce} ${flag}` : undefined;
}

/** Tries fixes in turn. It keeps each after which `trial` shows the test to pass, and undoes the others. */
export class Fixer {
  readonly made: Fixes['made'] = [];
  private readonly attempts: { failure: Failure; why: string }[] = [];

  private sharedFirst = false;

  constructor(
    private readonly job: Job,
    private readonly trial: () => Promise<RunResult>,
    public current: RunResult,
  ) {}

  /** All failures together first, since that takes one run of the tests; then each by itself. */
  async mendAll(): Promise<void> {
    const open = (): Failure[] => this.current.failures.filter((failure) => this.mayTry(failure));
    if (open().length > 1) await this.attempt(open(), false);
    for (let [next] = open(); next && !this.job.host.cancelled.aborted; [next] = open())
      await this.attempt([next], true);
  }

  left(): Fixes['left'] {
    return this.current.failures.map((failure) => {
      const { isFixable, words } = KINDS[failure.kind];
      const last = this.attemptsAt(failure).at(-1);
      const why = last
        ? `the fix was undone, since ${last.why}`
        : isFixable
          ? `${words}, and only a \`fix-command\` can fix that`
          : `it is not fixable: ${words}`;
      return { failure, why };
    });
  }

  private attemptsAt(failure: Failure): { why: string }[] {
    return this.attempts.filter((each) => isSameFailure(each.failure, failure));
  }

  private mayTry(failure: Failure): boolean {
    // An update gives the same result each time. It gets a second try only if others shared its first.
    const most = this.job.options.fixCommand
      ? ATTEMPTS
      : updateCommand(failure, this.current)
        ? 1 + Number(this.sharedFirst)
        : 0;
    return KINDS[failure.kind].isFixable && this.attemptsAt(failure).length < most;
  }

  private async apply(failure: Failure): Promise<Execution | undefined> {
    const { options, directory } = this.job;
    const earlier = this.attemptsAt(failure);
    const update = updateCommand(failure, this.current);
    const suite = this.current.suites.find(({ name }) => name === failure.suite)?.ran?.suite;
    if (update && earlier.length <= Number(this.sharedFirst))
      return this.job.shell.plain({ ...suite, name: 'update', directory: '.' }, update, { isOurs: true });
    if (options.fixCommand) {
      const input = {
        ...failure,
        attempt: earlier.length + 1,
        earlier_attempts: earlier.map(({ why }) => why),
      };
      return this.job.shell.plain({ name: 'fix-command', directory }, options.fixCommand, { input });
    }
    return undefined;
  }

  private async attempt(failures: readonly Failure[], isAlone: boolean): Promise<void> {
    const { cancelled, redactor } = this.job.host;
    const snapshot = new Snapshot(this.job.checkout, scratchFolder());
    let why: string | undefined = 'it was interrupted';
    try {
      let last: Execution | undefined;
      for (const failure of failures) if (!cancelled.aborted) last = await this.apply(failure);
      const idle = last && !succeeded(last.ending) ? 'its command failed' : 'it changed no file';
      const patch = snapshot.patch();
      const after = patch && !cancelled.aborted ? await this.trial() : undefined;
      if (!cancelled.aborted) why = after ? whyNoFix(failures, this.current, after) : idle;
      if (why || !after) return;
      const mended = this.current.failures.filter(
        (failure) => !after.failures.some((other) => isSameFailure(failure, other)),
      );
      this.made.push({
        failures: mended,
        patch: redactor.redactKnown(patch),
        changesExpectation: changesExpectation(mended, patch),
      });
      this.current = after;
    } finally {
      if (why) snapshot.restore();
      for (const failure of why ? failures : []) this.attempts.push({ failure, why: why ?? '' });
      this.sharedFirst ||= !isAlone;
    }
  }
}
