import path from 'node:path';
import { packageManagerOf, scriptOf } from '../../frameworks/javascript/packages.js';
import { Project } from '../../frameworks/project.js';
import { addToEnvironment, variablesForCopy, wasRedirected } from '../../frameworks/python/copy.js';
import { withTestsOf } from '../../inventory/changed-files.js';
import type { Trial } from '../../judge/policies/guards/evidence.js';
import { filesWith } from '../../judge/policies/guards/proof.js';
import { recordProblems } from '../../judge/rules/suite.js';
import type { Plan, Suite } from '../../model/plan.js';
import { isError, UsageError } from '../../model/problem.js';
import { testFilesOf } from '../../plan/files.js';
import { unitOf, without } from '../../plan/shards.js';
import type { RunRecord } from '../../record/record.js';
import { BaseCheckout, NoBase } from '../../repository/base-checkout.js';
import { runSuites } from '../../run/suites.js';
import { unique } from '../../support/collections.js';
import { shellLine } from '../../support/quote.js';
import { scratchFile } from '../../support/scratch.js';
import { escapeRegExp } from '../../support/text.js';
import type { ReadChange } from './change.js';
import { type Job, jobOf, readRequest } from './job.js';
import { planFor } from './planning.js';
import { recording } from './recording.js';

// Runs tests in a temporary checkout of the base, with the job's own options and the config file that is there.

/** These are about the run in hand, and its result. */
const NOT_FOR_THE_BASE = [
  'guard',
  'rerun',
  'shard',
  'history',
  'output-dir',
  'coverage-threshold',
  'coverage-files',
  'no-build',
  'files',
  'expect',
];
const OF_THE_STEP = ['GITHUB_OUTPUT', 'GITHUB_STEP_SUMMARY', 'GITHUB_ENV', 'GITHUB_PATH'];

/** What a run is narrowed to. */
export interface Part {
  /** Test files, each of which is there. */
  files?: readonly string[];
  /** Other test files need not run. */
  wants?(file: string): boolean;
}

/** Nothing in it leads to the user's source, and no build writes to the user's folders. */
function environmentIn({ checkout, host }: Job, copy: string, moved: (text: string) => string): NodeJS.ProcessEnv {
  const env = Object.fromEntries(
    Object.entries(host.env).flatMap(([name, value = '']) =>
      /^GIT_(DIR|WORK_TREE|INDEX_FILE)$/.test(name)
        ? []
        : [[name, OF_THE_STEP.includes(name) ? scratchFile() : moved(value)]],
    ),
  );
  return {
    ...env,
    ...(env.CARGO_TARGET_DIR && { CARGO_TARGET_DIR: path.join(copy, 'target') }),
    ...variablesForCopy(checkout.root, copy, host.installation, env),
    // These would install anew.
    pnpm_config_verify_deps_before_run: 'false',
    npm_config_verify_deps_before_run: 'false',
  };
}

/** A file's package is left out only if none of its files is wanted. */
function onlyWanted(suite: Suite, wants: (file: string) => boolean, job: Job): Suite | [] {
  const files = testFilesOf(suite, job.checkout);
  const units = new Set(files.filter(wants).map((file) => unitOf(file, suite, job.checkout)));
  const others = files.filter((file) => !units.has(unitOf(file, suite, job.checkout)));
  return files.length > 0 && units.size === 0 ? [] : without(suite, others, job.checkout);
}

/** The base's checkout is made when it is first needed, and then brought ever closer to the change. */
export class BaseRuns {
  private made?: BaseCheckout;

  constructor(
    private readonly job: Job,
    private readonly change: ReadChange,
  ) {}

  /** The base as it is. Throws `NoBase`, as the others do. */
  plain(part: Part): Promise<RunRecord[]> {
    return this.run(`Testing ${this.change.name} (${this.change.commit.slice(0, 7)}) in a temporary checkout`, part);
  }

  /** The change's tests, with their helpers and settings, on the base's source. */
  withTests(files: readonly string[]): Promise<RunRecord[]> {
    const { change, job } = this;
    for (const file of filesWith(change, 'test', 'helper', 'setting', 'dependencies')) this.checkout.take(file);
    for (const file of filesWith(change, 'source').filter((each) => change.files.get(each)?.now?.length))
      this.checkout.take(file, withTestsOf(file, change.before(file) ?? '', job.checkout.read(file) ?? ''));
    return this.run(`Running the new and edited tests against the code of ${change.name}`, { files });
  }

  withAll(files: readonly string[]): Promise<RunRecord[]> {
    for (const file of filesWith(this.change, 'source', 'document', 'other')) this.checkout.take(file);
    return this.run('Running them again in that checkout, against the changed code', { files });
  }

  /** The build output that the user's checkout has, and that no run here has made. */
  get unbuilt(): string[] {
    return this.checkout.carried.unbuilt.filter((output) => !this.checkout.has(output));
  }

  get lacks(): Trial['baseLacks'] {
    if (!this.checkout.has(this.job.directory)) return 'folder';
    return this.unbuilt.length > 0 ? 'build' : undefined;
  }

  private get checkout(): BaseCheckout {
    if (this.made) return this.made;
    const made = new BaseCheckout(this.job.checkout, this.change.commit, [...this.change.files.keys()]);
    for (const folder of made.carried.environments)
      addToEnvironment(path.join(made.root, folder), this.job.host.installation);
    this.made = made;
    return made;
  }

  private async run(title: string, { files = [], wants }: Part): Promise<RunRecord[]> {
    this.job.host.log.show(['', `${title}:`]);
    const job = this.jobFor(files);
    if (!job) return [];
    await this.build(job);
    const whole = await planFor(job);
    const cause = whole.problems.find(
      (problem) => isError(problem) && !/^no-(framework|test-files|browser-tests)$/.test(problem.code),
    );
    if (cause) throw new NoBase(`its tests cannot be run (${cause.message})`);
    const plan: Plan = wants
      ? { ...whole, suites: whole.suites.flatMap((suite) => onlyWanted(suite, wants, job)) }
      : whole;
    const { records } = await recording(job, plan, (reports, tools) =>
      runSuites(plan, { shell: job.shell, reports, tools }),
    );
    if (job.host.cancelled.aborted) throw new NoBase('the run was cancelled');
    const hasPython = records.some(({ evidence }) => [...evidence.files.keys()].some((file) => file.endsWith('.py')));
    if (hasPython && !wasRedirected(job.checkout.root))
      throw new NoBase(
        'Python was started without the PYTHONPATH that test-runner sets, and may have loaded the changed source instead',
      );
    return records.map((record) => ({ ...record, problems: recordProblems(record, job.options) }));
  }

  /** Undefined if the base lacks the job's folder. */
  private jobFor(files: readonly string[]): Job | undefined {
    const { given, host, checkout, directory, options } = this.job;
    const { root } = this.checkout;
    const folder = path.join(root, directory);
    if (!this.checkout.has(directory)) return undefined;
    const place = new RegExp(`${escapeRegExp(checkout.root)}(?![\\w.-])`, 'g');
    const moved = (text: string): string => text.replace(place, () => root);
    const kept = Object.entries(given.values).flatMap(([name, value]) =>
      value === undefined || NOT_FOR_THE_BASE.includes(name) ? [] : [[name, moved(value)]],
    );
    const values = {
      ...Object.fromEntries(kept),
      'working-directory': folder,
      mode: options.mode === 'e2e' ? 'e2e' : 'full-suite',
    };
    try {
      const request = readRequest({ values }, folder);
      const own = {
        ...request.options,
        files: files.map((file) => path.posix.relative(directory, file)),
        ...{
          coverage: 'false' as const,
          coverageThreshold: {},
          coverageFiles: [],
          noBuild: false,
          diagnostics: [],
          shard: undefined,
          history: false,
        },
      };
      const { installation, redactor, log, cancelled } = host;
      return jobOf(
        { ...request, options: own },
        { installation, redactor, log, cancelled, env: environmentIn(this.job, root, moved) },
      );
    } catch (cause) {
      throw cause instanceof UsageError ? new NoBase(`its settings cannot be read (${cause.message})`) : cause;
    }
  }

  /** What the user's checkout has built is built anew, by the outermost `build` script. The tests may not need it. */
  private async build({ checkout, shell }: Job): Promise<void> {
    const builders = this.checkout.carried.unbuilt.flatMap(
      (output) =>
        new Project(checkout, path.posix.dirname(output)).upwards().findLast((each) => scriptOf(each, 'build'))
          ?.directory ?? [],
    );
    for (const directory of unique(builders)) {
      const command = shellLine([packageManagerOf(new Project(checkout, directory)).name, 'run', 'build']);
      await shell.plain({ name: 'build', directory }, command, { isOurs: true });
    }
    if (builders.length > 0) checkout.refresh();
  }
}
