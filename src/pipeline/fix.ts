import { frameworkNamed } from '../frameworks/index.js';
import { changesExpectation, isSameFailure, type Trial, whyNoFix } from '../judge/fix-rules.js';
import { type Execution, succeeded } from '../model/execution.js';
import type { Fixes } from '../model/fix.js';
import type { TestEntry } from '../model/job.js';
import { KINDS } from '../model/kinds.js';
import type { Failure, RunResult } from '../model/result.js';
import { failureJson } from '../render/json.js';
import { Snapshot } from '../repository/snapshot.js';
import { Commands } from './commands.js';
import type { Host } from './host.js';
import type { Job } from './prepare.js';
import { inScratch, runUnrecorded } from './run.js';

const ATTEMPTS = 3;

type Run = Trial & { result: RunResult };

async function trial(job: Job, host: Host): Promise<Run> {
  const tests: TestEntry[] = [];
  job.checkout.refresh();
  return { result: await runUnrecorded(job, { ...host, onTest: (test) => tests.push(test) }), tests };
}

/** The framework's own way to rewrite this one test's snapshots. */
function updateCommand({ kind, suite, reproduce }: Failure, { suites }: RunResult): string | undefined {
  const runners = suites.find(({ name }) => name === suite)?.findings.runners ?? [];
  const flag = frameworkNamed(runners.find((id) => runners.length === 1 || reproduce?.includes(` ${id} `)))?.reruns
    ?.updateFlag;
  return kind === 'mismatch' && reproduce && flag ? `${reproduce} ${flag}` : undefined;
}

class Fixer {
  readonly made: Fixes['made'] = [];
  private readonly attempts: { failure: Failure; why: string }[] = [];

  private sharedFirst = false;

  constructor(
    private readonly job: Job,
    private readonly host: Host,
    private readonly commands: Commands,
    public current: Run,
  ) {}

  /** All failures together first, since that takes one run of the tests; then each by itself. */
  async mendAll(): Promise<void> {
    const open = (): Failure[] => this.current.result.failures.filter((failure) => this.mayTry(failure));
    if (open().length > 1) await this.attempt(open(), false);
    for (let [next] = open(); next && !this.host.cancelled.aborted; [next] = open()) await this.attempt([next], true);
  }

  left(): Fixes['left'] {
    return this.current.result.failures.map((failure) => {
      const { isFixable, words } = KINDS[failure.kind];
      const last = this.attemptsAt(failure).at(-1);
      const why = last
        ? `the fix was undone, since ${last.why}`
        : isFixable
          ? `${words}, which takes a \`fix-command\``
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
      : updateCommand(failure, this.current.result)
        ? 1 + Number(this.sharedFirst)
        : 0;
    return KINDS[failure.kind].isFixable && this.attemptsAt(failure).length < most;
  }

  private async apply(failure: Failure): Promise<Execution | undefined> {
    const { options, directory } = this.job;
    const earlier = this.attemptsAt(failure);
    const update = updateCommand(failure, this.current.result);
    const suite = this.current.result.suites.find(({ name }) => name === failure.suite)?.ran?.suite;
    if (update && earlier.length <= Number(this.sharedFirst))
      return this.commands.plain({ ...suite, name: 'update', directory: '.' }, update);
    if (options.fixCommand) {
      const input = {
        ...failureJson(failure),
        attempt: earlier.length + 1,
        earlier_attempts: earlier.map(({ why }) => why),
      };
      return this.commands.plain({ name: 'fix-command', directory }, options.fixCommand, { input });
    }
    return undefined;
  }

  private async attempt(failures: readonly Failure[], isAlone: boolean): Promise<void> {
    const { cancelled, redactor } = this.host;
    const snapshot = new Snapshot(this.job.checkout, this.commands.newFolder());
    let why: string | undefined = 'it was interrupted';
    try {
      let last: Execution | undefined;
      for (const failure of failures) if (!cancelled.aborted) last = await this.apply(failure);
      const idle = last && !succeeded(last.ending) ? 'its command failed' : 'it changed no file';
      const patch = snapshot.patch();
      const after = patch && !cancelled.aborted ? await trial(this.job, this.host) : undefined;
      if (!cancelled.aborted) why = after ? whyNoFix(failures, this.current, after) : idle;
      if (why || !after) return;
      const mended = this.current.result.failures.filter(
        (failure) => !after.result.failures.some((other) => isSameFailure(failure, other)),
      );
      this.made.push({
        failures: mended,
        patch: redactor.redact(patch),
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

/** Runs the tests, mends what it can, and gives the result of the files as it leaves them. */
export function fixJob(job: Job, host: Host): Promise<RunResult> {
  return inScratch(host, async (scratch) => {
    const fixer = new Fixer(job, host, new Commands(job.checkout, scratch, host), await trial(job, host));
    await fixer.mendAll();
    return { ...fixer.current.result, fixes: { made: fixer.made, left: fixer.left() } };
  });
}

/** Finds fixes for a run that has been judged, and leaves the checkout as it was. */
export function proposeFixes(job: Job, host: Host, judged: Run): Promise<Fixes> {
  return inScratch(host, async (scratch) => {
    const commands = new Commands(job.checkout, scratch, host);
    const snapshot = new Snapshot(job.checkout, commands.newFolder());
    try {
      const fixer = new Fixer(job, host, commands, judged);
      await fixer.mendAll();
      return { made: fixer.made, left: fixer.left() };
    } finally {
      snapshot.restore();
    }
  });
}
