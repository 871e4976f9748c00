import * as v from 'valibot';
import { GATED } from '../model/coverage.js';
import { GUARDS } from '../model/guards.js';
import { KINDS, type Kind } from '../model/kinds.js';
import { MODES } from '../model/option-table.js';
import { PROBLEM_CODES, type ProblemCode } from '../model/problem.js';
import { ATTACHMENT, RESULT_VERSION } from '../model/stored.js';
import { clip, plain } from '../support/text.js';

// The one description of a record, and of the result that holds a job's records. The types below, the check of a stored
// result and `schemas/result.schema.json` all come from it. A fork can store anything, so the check also tidies text.

type Frozen<T> = T extends object ? { readonly [Key in keyof T]: Frozen<T[Key]> } : T;
export type TypeOf<Schema extends v.GenericSchema> = Frozen<v.InferOutput<Schema>>;

export const about = <Schema extends v.GenericSchema>(description: string, schema: Schema) =>
  v.pipe(schema, v.description(description));
const text = (longest = 1000, shortest = 0) =>
  v.pipe(
    shortest > 0 ? v.pipe(v.string(), v.minLength(shortest)) : v.string(),
    v.transform((given) => clip(plain(given), longest)),
  );
const texts = v.array(v.string());
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const line = v.pipe(v.number(), v.integer(), v.minValue(1));
const percentage = about('Rounded down to one decimal.', v.pipe(v.number(), v.minValue(0), v.maxValue(100)));
/** Only a path inside the repository may be linked to. */
const repositoryPath = v.pipe(
  text(),
  v.check((file) => !/^[\\/]|(^|[\\/])\.\.([\\/]|$)/.test(file)),
);
/** For what a result is whole without. */
const orNull = <Schema extends v.GenericSchema>(schema: Schema) => v.fallback(v.nullable(schema), null);
const orAbsent = <Schema extends v.GenericSchema>(schema: Schema) => v.fallback(v.optional(schema), undefined);

const Counts = v.object({
  total: count,
  passed: count,
  failed: count,
  skipped: count,
  flaky: about('Among the passed.', count),
});
const duration = { duration: about('Such as 1.2s or 3m 41s.', text()), duration_ms: v.fallback(count, 0) };
const none = v.null();
const Summary = v.union([
  v.object({ ...Counts.entries, ...duration }),
  about(
    'Where there were no per-test results.',
    v.object({ total: none, passed: none, failed: none, skipped: none, flaky: none, ...duration }),
  ),
]);

const Failure = v.object({
  test_name: about('Such as "cart › totals".', text()),
  suite: text(),
  file_path: about('Null unless the repository holds the file.', orNull(repositoryPath)),
  line: orNull(line),
  origin: orAbsent(
    about(
      "Where the project's own code threw, if that is not in a test.",
      v.object({
        file_path: repositoryPath,
        line,
        changed: v.optional(about('The change has touched that line.', v.boolean())),
      }),
    ),
  ),
  source: orAbsent(about('The lines around `origin`, or else around `line`. A `>` marks that one.', text(2000))),
  error_message: text(4000, 1),
  stack_trace: text(8000),
  expected: v.nullable(text(2000)),
  received: v.nullable(text(2000)),
  output: v.optional(text(4000)),
  attachments: orAbsent(
    about(
      'Its screenshots and traces, in the `output-dir`.',
      v.array(
        v.pipe(
          text(),
          v.check((name) => ATTACHMENT.test(name)),
        ),
      ),
    ),
  ),
  reproduce: about("A shell line that reruns the test, from the repository's root.", v.nullable(text(4000))),
  kind: v.fallback(v.picklist(Object.keys(KINDS) as Kind[]), 'exception'),
  fixable: v.boolean(),
  unfinished: v.optional(about('It started and never ended.', v.boolean())),
  change: v.optional(about('Without a baseline, every failure is new.', v.picklist(['new', 'existing']))),
  quarantined: v.optional(about('`quarantine` lists it, so it does not block.', v.boolean())),
  quarantined_until: v.optional(about('The last day of that, as `2027-03-31`.', text(10))),
  flaked: v.optional(
    about(
      'How often it was flaky in the remembered runs of a branch.',
      v.object({ times: count, runs: count, branch: text() }),
    ),
  ),
  jobs: v.optional(about('In a merge, the jobs in which it failed.', v.array(text()))),
});

export const Problem = v.object({
  severity: about('An error fails the run; a warning never does.', v.picklist(['error', 'warning'])),
  code: v.pipe(
    about('docs/errors.md lists the codes.', v.string()),
    v.transform((code): ProblemCode => PROBLEM_CODES.find((known) => known === code) ?? 'job-failed'),
  ),
  message: text(1000, 1),
  suggestion: text(1000, 1),
  details: v.optional(about("The compiler's or runner's own words.", text(8000))),
  suite: v.optional(text()),
  file_path: orAbsent(repositoryPath),
  line: orAbsent(line),
});

export const NotRun = v.object({
  file_path: about('For foreign code, or a filter, the folder.', repositoryPath),
  line: orAbsent(line),
  tests: v.optional(about('How many, or 0 if the runner does not tell. Without it, all in the file.', count)),
  on_purpose: about('Otherwise it is the error `tests-not-run`.', v.boolean()),
  reason: text(),
  remedy: v.optional(text()),
});

/** A result lists these for all of its records together. Each names its suite. */
const findings = {
  failures: v.array(Failure),
  flaky_tests: about('Tests that passed after a failed attempt, each with its first error.', v.array(Failure)),
  problems: v.array(Problem),
};

const Suite = v.object({
  name: text(),
  framework: text(50),
  directory: text(),
  command: about('Null in report mode.', v.nullable(text(4000))),
  exit_code: about('Null unless the command exited by itself.', v.nullable(v.pipe(v.number(), v.integer()))),
  summary: Summary,
  started: v.optional(about('When its command began. ISO 8601, in UTC.', text())),
  browser: v.optional(
    about('The tests that ran in a browser.', v.object({ total: count, passed: count, console_errors: count })),
  ),
});

const Tests = v.object({ count, tests: about('The first 100.', v.array(text())) });
const Comparison = v.object({
  branch: text(),
  commit: text(),
  merge_base: about("Otherwise it is the branch's latest run.", v.boolean()),
  passed: about('Of all its tests or, in a narrowed run, of those that ran now.', count),
  failed: count,
  line_coverage: v.optional(percentage),
  existing_failures: about('The failures that it has too.', count),
  fixed: Tests,
  added: Tests,
  removed: Tests,
  skipped: Tests,
});

const TestChanges = v.object({
  from: about("Whether the base's results show them, or only the changed files.", v.picklist(['results', 'source'])),
  added: Tests,
  removed: Tests,
  renamed: about('Or moved, or with other parameters.', Tests),
  skipped: Tests,
});

const guard = v.picklist(GUARDS);
const GuardRow = v.object({
  guard,
  state: v.picklist(['held', 'failed', 'waived']),
  note: about('Why it holds, or what it has found.', text()),
  waiver: v.optional(about('The reason that was given.', text())),
});
const placed = { test_name: text(), file_path: repositoryPath };
const Proof = v.array(v.object({ ...placed, fails_on_base: v.boolean() }));
const ChangedTest = v.object({
  suite: text(),
  file: repositoryPath,
  variant: text(),
  name: text(),
  line: orAbsent(line),
  ran: about('It was not skipped.', v.boolean()),
  words: v.optional(about('Its code, without its title.', texts)),
  family: v.optional(about('If its title is worked out, that of the code which gives it.', text())),
});
const Difference = v.object(v.entriesFromList(['gone', 'come', 'skipped'], v.array(ChangedTest)));
const GuardEvidence = v.object({
  asked: v.array(guard),
  base: text(),
  waivers: v.array(v.object({ guard, reason: text() })),
  unjudged: v.array(v.object({ guard, why: text() })),
  difference: about('The tests that only the base has, that only the change has, and that it skips.', Difference),
  is_compared: v.boolean(),
  left_out: v.array(v.object({ file_path: repositoryPath, reason: text() })),
  quarantined: v.array(v.object({ test_name: text(), file_path: orAbsent(repositoryPath), until: text() })),
  source_files: about('The source files that have changed.', v.array(text())),
  proof: Proof,
  unstable: v.array(v.object({ ...placed, line: orAbsent(line), failed: count, runs: count, message: text() })),
  repeated: about('The added tests, and their further runs.', v.object({ tests: count, runs: count })),
});

const CoverageGate = v.object({
  directory: about('The folder whose files it is for.', text()),
  thresholds: v.object(v.entriesFromList(GATED, v.optional(v.number()))),
});
const Share = v.object({
  suite: text(),
  units: about('The files or packages that were given to this shard.', texts),
  of: about('The number of those of all shards.', count),
  split: about('A hash of who was given what.', text()),
});
const Shard = v.pipe(
  v.object({
    index: line,
    total: v.pipe(line, v.maxValue(1000)),
    shares: about('Its part of each suite.', v.array(Share)),
    coverage_gates: v.array(CoverageGate),
    min_tests: v.optional(count),
    holds_pass_rate: v.optional(v.boolean()),
    uncommitted: v.optional(about('It ran on files that differ from the commit.', v.boolean())),
    asked: about('The items of `files`, `filter` and `tag`.', texts),
    matched: about('Those of them that a test matched.', texts),
    guards: v.optional(about('What its guards have found.', GuardEvidence)),
  }),
  v.check(({ index, total }) => index <= total),
);
const Job = v.object({
  id: about("Random, to know a copy from another job's result.", text()),
  folder_version: v.optional(about('Of the files beside the result. Without it, 1.', count)),
  key: about('The same in every run, and for all shards of one variant.', v.string()),
  shared_key: v.optional(
    about('The start of `key`, which other calls of a reusable workflow or action have too.', v.string()),
  ),
  directory: v.optional(about('The working directory.', text()), '.'),
  job: v.optional(about("The job's id in its workflow.", text())),
  label: about('The job and its variant, as people read them.', text(200)),
  leg: v.optional(about('Tells the legs of a matrix apart.', v.string())),
  legs: orAbsent(count),
  run_id: orAbsent(count),
  attempt: v.fallback(count, 1),
  sha: v.optional(text()),
  parents: v.optional(about('Those of the commit, if that is not the one of the run.', texts)),
  tree: v.optional(about('A hash of the files that were tested.', text())),
  tracked: v.optional(about('A hash of the tracked files before the run.', text())),
  source: v.optional(about("A shard's hash of the tracked source files before the run.", text())),
  attempt_of: v.optional(
    about(
      'If tests have failed: hashes of its options and suites, and of the files before the run.',
      v.object({ asked: text(), tree: v.optional(text()) }),
    ),
  ),
  narrowed: v.boolean(),
  whole: v.optional(about('It ran all that it answers for, or left that out on purpose.', v.boolean())),
  changed_lines: v.optional(
    about('Of the files that it has coverage of.', v.record(v.string(), v.array(v.strictTuple([count, count])))),
  ),
  unloaded_lines: v.optional(
    about(
      'The changed lines of code in source files that it has no coverage of.',
      v.record(v.string(), v.array(v.strictTuple([count, count]))),
    ),
  ),
  shard: v.optional(about('Its files, and the gates that it leaves to the merge.', Shard)),
});
const JobRow = v.object({
  name: text(),
  state: v.picklist(['passed', 'failed', 'skipped', 'cancelled', 'missing']),
  summary: Summary,
});

const Ratio = v.object({ covered: count, total: count });
const Coverage = v.object({
  line_coverage: v.nullable(percentage),
  branch_coverage: v.nullable(percentage),
  uncovered_files: about('Files in which no line is covered.', texts),
  ...v.entriesFromList(['lines', 'branches', 'functions', 'statements'], v.optional(Ratio)),
  patch: v.optional(
    about(
      'The changed lines that can be covered.',
      v.object({
        ...Ratio.entries,
        uncovered: v.array(v.object({ file_path: v.string(), line, end_line: line })),
        uncovered_omitted: v.optional(about('The ranges after the first 1,000.', count)),
      }),
    ),
  ),
  low_coverage_files_omitted: v.optional(about('Those after the first 1,000.', count)),
  low_coverage_files: about(
    'Files below the threshold for lines, or else below 80%, the lowest first.',
    v.array(
      v.object({
        file_path: v.string(),
        lines: v.optional(Ratio),
        uncovered_lines: about('Such as "4-9, 15".', v.string()),
      }),
    ),
  ),
});

const Flake = v.object({
  test_name: text(),
  file_path: orNull(repositoryPath),
  runs: count,
  failed: count,
  cause: about('`unknown` if the hunt could not tell.', v.picklist(['order', 'chance', 'unknown'])),
  because_of: v.optional(about('The test that makes it fail, or that it needs, by running before it.', text())),
  reproduce: v.optional(about("A shell line that shows it, from the repository's root.", text(4000))),
});
const advised = { test_name: text(), file_path: orAbsent(repositoryPath), runs: count };
const QuarantineAdvice = v.object({
  add: about(
    'Tests that were flaky so many `times` in so many `runs`.',
    v.array(v.object({ ...advised, times: count })),
  ),
  lift: about('Entries whose test has passed in the last so many `runs`.', v.array(v.object(advised))),
});

const outcomes = { passed: count, failed: count };
export const Result = v.object({
  version: v.literal(RESULT_VERSION),
  status: v.picklist(['PASS', 'FAIL', 'NOT_CONFIGURED']),
  success: about('False only for FAIL.', v.boolean()),
  reason: about('One line that says why.', text()),
  mode: v.picklist(MODES),
  name: v.optional(text()),
  date: about('ISO 8601, in UTC.', text()),
  commit: v.nullable(text()),
  branch: v.nullable(text()),
  summary: Summary,
  ...findings,
  not_run: v.optional(
    about(
      'The tests that the checkout holds and that did not run. Absent if the run was narrowed or cut short.',
      v.array(NotRun),
    ),
  ),
  suites: v.array(Suite),
  coverage: orAbsent(about('Absent if coverage was not measured, as is each metric.', Coverage)),
  web_project: v.optional(v.boolean()),
  job: v.optional(about('Who the result is from. Only a merge reads it.', Job)),
  jobs: v.optional(about('In a merge, a row for each job, also for those that sent nothing.', v.array(JobRow))),
  baseline: v.optional(about('The recorded run that this one is compared with, and the differences.', Comparison)),
  test_changes: v.optional(about('What the change has done to the tests.', TestChanges)),
  guards: v.optional(about('The guards that were judged.', v.array(GuardRow))),
  proof: v.optional(about('With the guard `proof`, the new and edited tests. The first 1,000.', Proof)),
  affected: v.optional(about('In affected mode, what was chosen and why.', texts)),
  notes: v.optional(about('How a hunt or a further attempt went about it.', texts)),
  flakes: v.optional(about('In a hunt, the tests that have both passed and failed.', v.array(Flake))),
  quarantine: v.optional(about('What history suggests for `quarantine`.', QuarantineAdvice)),
  backend_tests: v.optional(
    about(
      'In a feature gate whose back end was tested.',
      v.object({
        unit_tests: v.object({ endpoint: count, service: count, ...outcomes }),
        integration_tests: v.object({ total: count, ...outcomes }),
      }),
    ),
  ),
  fixed_tests: v.optional(about('The tests that `fix` has mended.', texts)),
  fixes: v.optional(v.array(v.object({ tests: texts, patch: v.string(), warning: v.optional(v.string()) }))),
  not_fixed: v.optional(v.array(v.object({ test_name: v.string(), reason: v.string() }))),
});

/** A line of `tests.jsonl`: neighbouring tests that differ only in their own titles. */
export const TestLine = v.object({
  suite: text(),
  file: text(),
  variant: text(),
  group: text(Number.POSITIVE_INFINITY),
  titles: v.array(text(Number.POSITIVE_INFINITY)),
  /** A letter for each title: passed, failed, skipped, or `r` for one that passed on a retry. */
  statuses: v.pipe(v.string(), v.regex(/^[pfsr]*$/)),
  ms: v.array(v.fallback(count, 0)),
  /** By the place of the title. */
  causes: v.optional(v.record(v.string(), v.array(text()))),
  /** Likewise, for a test whose name has been masked. */
  ids: v.optional(v.record(v.string(), v.number())),
});

/** What the JSON Schema names, in place of repeating it. */
export const DEFINITIONS = { summary: Summary, failure: Failure, problem: Problem, ratio: Ratio, tests: Tests };

export type TestLine = v.InferOutput<typeof TestLine>;
export type Result = TypeOf<typeof Result>;
export type StoredRecord = TypeOf<typeof Suite> & Pick<Result, keyof typeof findings>;
export type Status = Result['status'];
export type Counts = TypeOf<typeof Counts>;
export type Summary = TypeOf<typeof Summary>;
export type Failure = TypeOf<typeof Failure>;
export type Problem = TypeOf<typeof Problem>;
export type NotRun = TypeOf<typeof NotRun>;
export type Comparison = TypeOf<typeof Comparison>;
export type TestChanges = TypeOf<typeof TestChanges>;
export type GuardRow = TypeOf<typeof GuardRow>;
export type ChangedTest = TypeOf<typeof ChangedTest>;
export type Difference = TypeOf<typeof Difference>;
export type GuardEvidence = TypeOf<typeof GuardEvidence>;
export type Flake = TypeOf<typeof Flake>;
export type QuarantineAdvice = TypeOf<typeof QuarantineAdvice>;
export type CoverageGate = TypeOf<typeof CoverageGate>;
export type Share = TypeOf<typeof Share>;
export type JobFacts = TypeOf<typeof Job>;
export type JobRow = TypeOf<typeof JobRow>;
