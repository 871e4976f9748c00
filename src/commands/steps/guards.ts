import type { Facts } from '../../judge/facts.js';
import type { Trial } from '../../judge/policies/guards/evidence.js';
import { candidatesIn, failingOn, filesWith } from '../../judge/policies/guards/proof.js';
import { addedIn, FURTHER_RUNS, filesOf, LONGEST_MS } from '../../judge/policies/guards/stability.js';
import { withQuarantine } from '../../judge/policies/quarantine.js';
import { withRetries } from '../../judge/policies/retries.js';
import { recordProblems } from '../../judge/rules/suite.js';
import { changePolicy } from '../../judge/test-changes.js';
import { GUARDS, type Guard } from '../../model/guards.js';
import { isNarrowed, type Options } from '../../model/options.js';
import type { Plan, Suite } from '../../model/plan.js';
import { isError } from '../../model/problem.js';
import { chosenValues } from '../../options/resolve.js';
import { optionsNamed } from '../../options/table.js';
import { isTestFileOf } from '../../plan/files.js';
import { repeatOf } from '../../plan/retry.js';
import { unitOf } from '../../plan/shards.js';
import { type Baseline, baselineOf } from '../../record/baseline.js';
import type { RunRecord } from '../../record/record.js';
import { latestSubject, messagesSince, NoBase } from '../../repository/base-checkout.js';
import { isWithin } from '../../support/paths.js';
import type { BaseRuns } from './base-run.js';
import { guardingIn, type ReadChange, readChange } from './change.js';
import type { Job } from './job.js';

// Runs what the guards need, and for `fail-on: new` a base of which history has no record.

const NO_BASE = 'there is no commit to compare with: check `base`, and that this is a git repository that can fetch it';
const MERGES_A_PULL_REQUEST = /^(Merge pull request #\d+|.*\(#\d+\)$)/m;

const NARROWING = optionsNamed('mode', 'files', 'filter', 'tag', 'expect', 'feature', 'test-types', 'shard');

const isGuardable = (options: Options): boolean => /^(full-suite|affected)$/.test(options.mode) && !isNarrowed(options);

/** The options, without what the config file narrows. */
const meantBy = ({ options, given }: Job): Options => ({ ...options, ...chosenValues(NARROWING, [given]) });

/** A workflow may narrow a run, and so do without guards. The config file may not, since the change can edit it. */
function whyNarrowed(job: Job): string | undefined {
  const [{ options }, meant] = [job, meantBy(job)];
  const culprit = NARROWING.find(({ key }) =>
    key === 'shard' ? options.shard && !meant.shard : !isGuardable({ ...meant, [key]: options[key] }),
  );
  return culprit && isGuardable(meant) ? `\`${culprit.name}\` in the config file keeps tests from running` : undefined;
}

/** The job's own guards, and those that the change takes out of the config file. */
function guardsOf(job: Job, change: ReadChange | undefined): Guard[] {
  const [{ options, given, checkout, host }, meant] = [job, meantBy(job)];
  const isForThisRun = meant.mode === 'e2e' ? given.values.guard : isGuardable(meant);
  // What a pull request brings to its base has been judged there, with the waivers in its description.
  const isJudged = host.step?.pushedBranch && !options.base && MERGES_A_PULL_REQUEST.test(latestSubject(checkout));
  if (!isForThisRun || isJudged) return [];
  const isEdited = change && [...change.files.keys()].some((file) => file.startsWith('.github/test-runner.'));
  const [before, now]: [Guard[], Guard[]] = isEdited
    ? [guardingIn(change.before).guard, guardingIn((file) => checkout.read(file)).guard]
    : [[], []];
  return GUARDS.filter((guard) => options.guard.includes(guard) || (before.includes(guard) && !now.includes(guard)));
}

export class Guarding {
  private runs?: BaseRuns;
  private readonly asked: Guard[];

  private constructor(
    private readonly job: Job,
    private readonly plan: Plan | undefined,
    private readonly change: ReadChange | undefined,
    wereJudged: boolean,
  ) {
    this.asked = wereJudged ? [] : guardsOf(job, change);
  }

  /** Call it before the tests run. The guards `wereJudged` in an attempt that this one goes on from. */
  static begin(job: Job, plan: Plan | undefined, wereJudged: boolean): Guarding {
    const { options, host } = job;
    const mayFetch = Boolean(host.step || options.base || options.guard.length > 0 || options.failOn === 'new');
    return new Guarding(job, plan, readChange(job, plan, mayFetch), wereJudged);
  }

  /** The next of the further runs of a suite's added tests. Its suites share the time. */
  readonly nextRepeat = (suite: Suite, record: RunRecord): Suite | undefined => {
    const { change, job, plan } = this;
    const { repeats = [] } = record;
    if (!change || !this.asked.includes('stability') || repeats.length >= FURTHER_RUNS || job.host.cancelled.aborted)
      return undefined;
    const files = filesOf(addedIn(withRetries(record), change));
    const last = repeats.at(-1) ?? record;
    if (files.length === 0 || last.ran?.execution.ending.kind !== 'exited') return undefined;
    const tests = filesWith(change, 'test', 'source');
    const sharers = plan?.suites.filter(({ directory }) => tests.some((file) => isWithin(directory, file))).length || 1;
    const spentMs = repeats.reduce((sum, { summary }) => sum + summary.duration_ms, 0);
    const leftMs = Math.ceil(repeats.length === 0 ? LONGEST_MS : LONGEST_MS / sharers - spentMs);
    if (repeats.length > 0 && leftMs < last.summary.duration_ms) return undefined;
    const again = repeatOf(suite, files, job.options, job.checkout);
    const totalMs = Math.min(again.limits.totalMs, leftMs);
    // With far more time than the last run took, it would not be slow, but hang.
    return {
      ...again,
      limits: { ...again.limits, totalMs },
      isCutToFit: totalMs < 3 * last.summary.duration_ms + 5000,
    };
  };

  /** What the judge needs beside the records. */
  async finish(
    recorded: readonly RunRecord[],
    remembered: Baseline | undefined,
  ): Promise<Pick<Facts, 'baseline' | 'whyNoBaseline' | 'changePolicy'>> {
    const { job, change, asked } = this;
    const { options, configuration, checkout, host } = job;
    const records = recorded.map(withRetries);
    const quarantine = {
      before: change && asked.length > 0 ? guardingIn(change.before).quarantine : [],
      now: configuration.quarantine,
    };
    const trial: Trial = {
      asked,
      change,
      quarantine,
      whyNoBase: change ? undefined : NO_BASE,
      whyNarrowed: whyNarrowed(job),
    };
    let baseline = remembered;
    const hasBroken = records.some((record) =>
      recordProblems(record, options).some((each) => isError(each) && each.code !== 'no-test-files'),
    );
    try {
      if (hasBroken || host.cancelled.aborted) throw new NoBase('the tests did not run to their end');
      const own = !baseline && (await this.baselineFor(records));
      if (own) baseline = own;
      if (trial.whyNarrowed) throw new NoBase(trial.whyNarrowed);
      const isWhole =
        baseline?.commit === change?.commit &&
        baseline?.isComplete &&
        (own ? this.isWhole : this.isWhole && !options.shard);
      await this.compare(trial, records, isWhole ? baseline : undefined);
      await this.prove(trial, records);
    } catch (cause) {
      if (!(cause instanceof NoBase || (cause instanceof Error && 'syscall' in cause))) throw cause;
      trial.whyNoBase ??= 'syscall' in cause ? `its checkout could not be made (${cause.message})` : cause.message;
    }
    const said = asked.length > 0 && !host.cancelled.aborted ? await host.messages?.(change?.commit) : undefined;
    const commits = [...(asked.length > 0 ? messagesSince(checkout, change?.commit) : []), ...(said?.commits ?? [])];
    return {
      baseline,
      whyNoBaseline: trial.whyNoBase,
      changePolicy: changePolicy(trial, { commits, description: said?.description ?? [] }),
    };
  }

  private get isWhole(): boolean {
    const { options } = this.job;
    return options.mode === 'full-suite' && !isNarrowed(options);
  }

  private async base(change: ReadChange): Promise<BaseRuns> {
    this.runs ??= new (await import('./base-run.js')).BaseRuns(this.job, change);
    return this.runs;
  }

  /** Only a failure is worth a run of the base. A commit is never its own baseline. */
  private async baselineFor(records: readonly RunRecord[]): Promise<Baseline | undefined> {
    const { change, job, plan } = this;
    const failures = withQuarantine(records, job.configuration.quarantine).flatMap((record) => record.failures);
    if (
      job.options.failOn !== 'new' ||
      !plan ||
      !change?.files.size ||
      failures.every(({ quarantined }) => quarantined)
    )
      return undefined;
    const isHeard = (file: string): boolean => records.some(({ evidence }) => evidence.files.has(file));
    const runs = await this.base(change);
    const base = await runs.plain(this.isWhole ? {} : { wants: isHeard });
    const [output] = runs.unbuilt;
    if (output)
      throw new NoBase(`nothing builds ${output} there, and tests may fail for lack of it (a suite's \`build\` would)`);
    return baselineOf(base, change, this.isWhole);
  }

  /** `removed` and `skipped` need the base's tests, as far as this run answers for them. */
  private async compare(trial: Trial, records: readonly RunRecord[], baseline: Baseline | undefined): Promise<void> {
    const { change, asked, plan, job } = this;
    const isAboutTests = change && filesWith(change, 'document').length < change.files.size;
    if (!change || !isAboutTests || !(asked.includes('removed') || asked.includes('skipped'))) return;
    const wouldRun = (suite: Suite, file: string): boolean =>
      isTestFileOf(suite, file) && !suite.related && suite.split?.owners[unitOf(file, suite, job.checkout)] !== 0;
    const isAffected = (file: string): boolean =>
      change.files.has(file) ||
      records.some(({ evidence, ran }) => evidence.files.has(file) || (ran && wouldRun(ran.suite, file)));
    const answersFor = (file: string): boolean =>
      !plan?.isOfOtherShard?.(file) && (!plan?.sparesTests || isAffected(file));
    const isPart = job.options.shard || plan?.sparesTests;
    trial.answersFor = answersFor;
    trial.base = baseline?.records ?? (await (await this.base(change)).plain(isPart ? { wants: answersFor } : {}));
    trial.baseLacks = baseline ? undefined : this.runs?.lacks;
  }

  private async prove(trial: Trial, records: readonly RunRecord[]): Promise<void> {
    const { change } = this;
    if (!change || !this.asked.includes('proof') || filesWith(change, 'source').length === 0) return;
    const candidates = candidatesIn(records, change);
    const filesIn = (some: typeof candidates): string[] => filesOf(some.map(({ row }) => row));
    const base = candidates.length > 0 ? await (await this.base(change)).withTests(filesIn(candidates)) : [];
    const failing = failingOn(base, candidates);
    const control = failing.length > 0 ? await (await this.base(change)).withAll(filesIn(failing)) : [];
    trial.proof = { candidates, base, control };
  }
}
