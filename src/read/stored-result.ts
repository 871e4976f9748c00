import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { BrokenReport } from '../formats/limits.js';
import type { ChangedLines, Comparison, LineRange } from '../model/change.js';
import { GATED, type Thresholds } from '../model/coverage.js';
import type { JobFacts, JobSummary, TestEntry } from '../model/job.js';
import { KINDS, type Kind } from '../model/kinds.js';
import { MODES } from '../model/options.js';
import { PROBLEM_CODES, type Problem } from '../model/problem.js';
import { type Counts, type Failure, noFindings, type SuiteResult } from '../model/result.js';
import { OUTPUT_FILES, RESULT_VERSION } from '../model/stored.js';
import { entriesIn, textChunksOf } from '../support/files.js';
import { LineSplitter } from '../support/lines.js';
import { clip, plain } from '../support/text.js';
import { asFields, asList, asNumber, asText, asTexts, dig, type Fields, tryJson } from '../support/values.js';

// Reads what a job has left in its `output-dir`. A fork can write anything there, so nothing is taken on trust.

export interface StoredResult {
  folder: string;
  job: JobSummary;
  suites: SuiteResult[];
  failures: Failure[];
  flakes: Failure[];
  isWebProject?: boolean;
}

const MOST_BYTES = 200e6;
const LONGEST_LINE = 32e6;
const STATUSES = ['PASS', 'FAIL', 'NOT_CONFIGURED'] as const;
const TEST_STATUSES = ['passed', 'failed', 'skipped', 'flaky'] as const;

const text = (value: unknown, length = 1000): string | undefined =>
  typeof value === 'string' ? clip(plain(value), length) : undefined;
const whole = (value: unknown): number | undefined =>
  Number.isSafeInteger(value) && Number(value) >= 0 ? Number(value) : undefined;
const oneOf = <T>(value: unknown, known: readonly T[]): T | undefined => known.find((each) => each === value);
const rows = (value: unknown): Fields[] => asList(value).map(asFields);

function need<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new BrokenReport(`has no valid ${what}`);
  return value;
}

/** Only a path inside the repository may be linked to. */
const placeIn = ({ file_path: file, line }: Fields): Pick<Failure, 'file' | 'line'> =>
  typeof file === 'string' && !/^[\\/]|(^|[\\/])\.\.([\\/]|$)/.test(file)
    ? { file: text(file), line: whole(line) || undefined }
    : {};

function countsIn(summary: unknown): Counts | undefined {
  const fields = asFields(summary);
  if (fields.total === null) return undefined;
  const count = (key: keyof Counts): number => need(whole(fields[key]), 'counts');
  return {
    total: count('total'),
    passed: count('passed'),
    failed: count('failed'),
    skipped: count('skipped'),
    flaky: count('flaky'),
  };
}

const failureIn = (fields: Fields): Failure => ({
  name: text(fields.test_name) ?? '',
  suite: text(fields.suite) ?? '',
  ...placeIn(fields),
  message: text(fields.error_message, 4000) ?? '',
  stack: text(fields.stack_trace, 8000) ?? '',
  expected: text(fields.expected, 2000),
  received: text(fields.received, 2000),
  output: text(fields.output, 4000),
  reproduce: text(fields.reproduce, 4000),
  kind: oneOf(fields.kind, Object.keys(KINDS) as Kind[]) ?? 'exception',
  change: oneOf(fields.change, ['new', 'existing'] as const),
  flaked: fields.flaked
    ? {
        times: whole(dig(fields.flaked, 'times')) ?? 0,
        runs: whole(dig(fields.flaked, 'runs')) ?? 0,
        branch: text(dig(fields.flaked, 'branch')) ?? '',
      }
    : undefined,
});

const problemIn = (fields: Fields): Problem => ({
  severity: fields.severity === 'warning' ? 'warning' : 'error',
  code: oneOf(fields.code, PROBLEM_CODES) ?? 'job-failed',
  message: text(fields.message) ?? '',
  suggestion: text(fields.suggestion) ?? '',
  details: text(fields.details, 8000),
  suite: text(fields.suite),
  ...placeIn(fields),
});

function suiteIn(fields: Fields): SuiteResult {
  const browser = asFields(fields.browser);
  const findings = {
    ...noFindings(),
    counts: countsIn(fields.summary),
    statedMs: whole(asFields(fields.summary).duration_ms) ?? 0,
    browser: fields.browser ? { total: whole(browser.total) ?? 0, passed: whole(browser.passed) ?? 0 } : undefined,
    consoleErrors: whole(browser.console_errors) ?? 0,
  };
  const stated = {
    suite: text(fields.name) ?? '',
    command: text(fields.command, 4000),
    exitCode: whole(fields.exit_code),
  };
  return {
    name: text(fields.name) ?? '',
    framework: text(fields.framework, 50) ?? '',
    directory: text(fields.directory) ?? '.',
    stated,
    findings,
  };
}

const thresholdsIn = (fields: Fields): Thresholds =>
  Object.fromEntries(GATED.flatMap((metric) => (typeof fields[metric] === 'number' ? [[metric, fields[metric]]] : [])));

function shardIn(fields: Fields): JobFacts['shard'] {
  const [index, total] = [whole(fields.index) ?? 0, whole(fields.total) ?? 0];
  return {
    index: need(index >= 1 && index <= total && total <= 1000 ? index : undefined, 'shard'),
    total,
    shares: rows(fields.shares).map((share) => ({
      suite: text(share.suite) ?? '',
      units: asTexts(share.units),
      of: whole(share.of) ?? 0,
      split: text(share.split) ?? '',
    })),
    coverageGates: rows(fields.coverage_gates).map((gate) => ({
      directory: text(gate.directory) ?? '.',
      thresholds: thresholdsIn(asFields(gate.thresholds)),
    })),
    minTests: whole(fields.min_tests),
    holdsPassRate: fields.holds_pass_rate === true,
    uncommitted: fields.uncommitted === true,
    asked: asTexts(fields.asked),
    matched: asTexts(fields.matched),
  };
}

const changedLinesIn = (fields: Fields): ChangedLines =>
  Object.fromEntries(
    Object.entries(fields).map(([file, ranges]) => [
      file,
      asList(ranges)
        .map(asList)
        .map(([first, last]): LineRange => [whole(first) ?? 0, whole(last) ?? 0]),
    ]),
  );

function comparisonIn(fields: Fields): Comparison {
  const list = (key: string): Comparison['tests']['fixed'] => ({
    count: whole(dig(fields, key, 'count')) ?? 0,
    names: asList(dig(fields, key, 'tests')).map((name) => text(name) ?? ''),
  });
  return {
    branch: text(fields.branch) ?? '',
    commit: text(fields.commit) ?? '',
    isMergeBase: fields.merge_base === true,
    tests: { fixed: list('fixed'), added: list('added'), removed: list('removed'), skipped: list('skipped') },
    existing: whole(fields.existing_failures) ?? 0,
    before: { passed: whole(fields.passed) ?? 0, failed: whole(fields.failed) ?? 0 },
    coverageBefore: asNumber(fields.line_coverage),
  };
}

/** The failures in the text of a `result.json`, if that is of this commit. */
export function failuresIn(json: string, commit: string | undefined): Failure[] {
  const fields = asFields(tryJson(json));
  return fields.commit === commit ? rows(fields.failures).map(failureIn) : [];
}

const factsIn = (fields: Fields): JobFacts => ({
  id: need(text(fields.id), 'job'),
  key: need(asText(fields.key), 'job'),
  job: text(fields.job),
  label: text(fields.label, 200) ?? '',
  leg: asText(fields.leg),
  legs: whole(fields.legs),
  runId: whole(fields.run_id),
  attempt: whole(fields.attempt) ?? 1,
  sha: text(fields.sha),
  directory: text(fields.directory) ?? '.',
  tree: text(fields.tree),
  tracked: text(fields.tracked),
  isNarrowed: fields.narrowed === true,
  changedLines: fields.changed_lines ? changedLinesIn(asFields(fields.changed_lines)) : undefined,
  shard: fields.shard ? shardIn(asFields(fields.shard)) : undefined,
});

/** The folders at or just below `folder` that hold a result. */
export function resultFolders(folder: string, depth = 3): string[] {
  if (existsSync(path.join(folder, OUTPUT_FILES.result))) return [folder];
  const inner = depth === 0 ? [] : entriesIn(folder).filter((entry) => entry.isDirectory());
  return inner
    .map(({ name }) => name)
    .sort()
    .flatMap((name) => resultFolders(path.join(folder, name), depth - 1));
}

/** Undefined for the result of another merge. Throws `BrokenReport`. */
export function readStoredResult(folder: string): StoredResult | undefined {
  const file = path.join(folder, OUTPUT_FILES.result);
  if (statSync(file).size > MOST_BYTES) throw new BrokenReport('is too large');
  const fields = asFields(need(tryJson(readFileSync(file, 'utf8')), 'JSON'));
  if (Number(fields.version) > RESULT_VERSION) throw new BrokenReport('is from a later test-runner than this one');
  need(oneOf(fields.version, [RESULT_VERSION]), 'version');
  if (fields.mode === 'merge') return undefined;
  const suites = rows(fields.suites).map(suiteIn);
  const job: JobSummary = {
    ...factsIn(asFields(fields.job)),
    status: need(oneOf(fields.status, STATUSES), 'status'),
    mode: need(oneOf(fields.mode, MODES), 'mode'),
    commit: text(fields.commit),
    counts: countsIn(fields.summary),
    durationMs: whole(asFields(fields.summary).duration_ms) ?? 0,
    totals: Object.fromEntries(suites.map(({ name, findings }) => [name, findings.counts?.total])),
    problems: rows(fields.problems).map(problemIn),
    comparison: fields.baseline ? comparisonIn(asFields(fields.baseline)) : undefined,
  };
  const isWebProject = typeof fields.web_project === 'boolean' ? fields.web_project : undefined;
  return {
    folder,
    job,
    suites,
    failures: rows(fields.failures).map(failureIn),
    flakes: rows(fields.flaky_tests).map(failureIn),
    isWebProject,
  };
}

export function forEachLine(file: string, onLine: (line: string) => void): void {
  if (!existsSync(file)) return;
  const splitter = new LineSplitter(onLine, LONGEST_LINE);
  for (const chunk of textChunksOf(file)) splitter.write(chunk);
  splitter.end();
}

export function forEachStoredTest(folder: string, onTest: (test: TestEntry) => void): void {
  forEachLine(path.join(folder, OUTPUT_FILES.tests), (line) => {
    const [suite, file, name, status, durationMs, variant, ...causes] = asList(tryJson(line));
    onTest({
      suite: text(suite) ?? '',
      file: text(file) ?? '',
      // All of it tells the test from others.
      name: text(name, LONGEST_LINE) ?? '',
      status: need(oneOf(status, TEST_STATUSES), 'list of tests'),
      durationMs: whole(durationMs) ?? 0,
      variant: text(variant) ?? '',
      causes: causes.map((cause) => text(cause) ?? ''),
    });
  });
}
