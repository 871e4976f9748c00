import { type Comparison, TEST_CHANGES } from '../model/change.js';
import { type Coverage, percent } from '../model/coverage.js';
import type { FeatureResult } from '../model/feature.js';
import type { JobFacts, TestEntry } from '../model/job.js';
import { KINDS } from '../model/kinds.js';
import type { Problem } from '../model/problem.js';
import {
  type Counts,
  exitCodeOf,
  type Failure,
  type RunResult,
  type SuiteResult,
  suiteDurationMs,
} from '../model/result.js';
import { RESULT_VERSION } from '../model/stored.js';
import { formatDuration } from '../support/duration.js';
import { fixedNames, HIDES_REGRESSION } from './fixes.js';
import { lowCoverageFiles, uncoveredRanges } from './words.js';

// `schemas/result.schema.json` describes what is written here.

function summaryJson(counts: Counts | undefined, durationMs: number): object {
  const unknown = { total: null, passed: null, failed: null, skipped: null, flaky: null };
  return { ...(counts ?? unknown), duration: formatDuration(durationMs), duration_ms: Math.round(durationMs) };
}

export function failureJson(failure: Failure, hasFailed = true): object {
  return {
    test_name: failure.name,
    suite: failure.suite,
    file_path: failure.file ?? null,
    line: failure.line ?? null,
    error_message: failure.message,
    stack_trace: failure.stack,
    expected: failure.expected ?? null,
    received: failure.received ?? null,
    output: failure.output,
    reproduce: failure.reproduce ?? null,
    kind: failure.kind,
    fixable: KINDS[failure.kind].isFixable,
    change: failure.change ?? (hasFailed ? 'new' : undefined),
    flaked: failure.flaked,
    jobs: failure.jobs,
  };
}

export function problemJson({ severity, code, message, suggestion, details, suite, file, line }: Problem): object {
  return { severity, code, message, suggestion, details, suite, file_path: file, line };
}

function suiteJson(suite: SuiteResult): object {
  const { name, framework, directory, ran, stated, findings } = suite;
  const summary = summaryJson(findings.counts, suiteDurationMs(suite));
  return {
    name,
    framework,
    directory,
    command: ran?.suite.command ?? stated?.command ?? null,
    exit_code: exitCodeOf(suite) ?? null,
    summary,
    browser: findings.browser && { ...findings.browser, console_errors: findings.consoleErrors },
  };
}

function jobJson({ isNarrowed, runId, shard, changedLines, ...rest }: JobFacts): object {
  const { coverageGates, minTests, holdsPassRate, ...part } = shard ?? {};
  return {
    ...rest,
    run_id: runId,
    narrowed: isNarrowed,
    changed_lines: changedLines,
    shard: shard && { ...part, coverage_gates: coverageGates, min_tests: minTests, holds_pass_rate: holdsPassRate },
  };
}

export const testLine = ({ suite, file, name, status, durationMs, variant, causes }: TestEntry): string =>
  `${JSON.stringify([suite, file, name, status, durationMs, variant, ...(causes ?? [])])}\n`;

function comparisonJson({ branch, commit, isMergeBase, tests, existing, before, coverageBefore }: Comparison): object {
  const lists = TEST_CHANGES.map((change) => [change, { count: tests[change].count, tests: tests[change].names }]);
  return {
    branch,
    commit,
    merge_base: isMergeBase,
    ...before,
    line_coverage: coverageBefore,
    existing_failures: existing,
    ...Object.fromEntries(lists),
  };
}

/** Undefined unless a type of the back end has run. */
function backendJson({ types }: FeatureResult): object | undefined {
  const sum = (type: string, key: keyof Counts, inName = ''): number =>
    [...(types.find(({ name }) => name === type)?.files ?? [])].reduce(
      (total, [file, counts]) => total + (file.split('/').at(-1)?.includes(inName) ? counts[key] : 0),
      0,
    );
  const outcomes = (type: string): object => ({ passed: sum(type, 'passed'), failed: sum(type, 'failed') });
  if (!types.some(({ name }) => name.startsWith('backend_'))) return undefined;
  return {
    unit_tests: {
      endpoint: sum('backend_unit', 'total', 'endpoint'),
      service: sum('backend_unit', 'total', 'service'),
      ...outcomes('backend_unit'),
    },
    integration_tests: { total: sum('backend_integration', 'total'), ...outcomes('backend_integration') },
  };
}

function coverageJson(coverage: Coverage, result: RunResult): object {
  const { lines, branches, functions, statements } = coverage;
  const low = lowCoverageFiles(coverage, result);
  return {
    line_coverage: lines ? percent(lines) : null,
    branch_coverage: branches ? percent(branches) : null,
    uncovered_files: low.filter((file) => file.lines?.covered === 0).map(({ path }) => path),
    lines,
    branches,
    functions,
    statements,
    patch: coverage.patch && {
      ...coverage.patch,
      uncovered: coverage.patch.uncovered.map(({ file, range: [line, end] }) => ({
        file_path: file,
        line,
        end_line: end,
      })),
    },
    low_coverage_files: low.map((file) => ({
      file_path: file.path,
      lines: file.lines,
      uncovered_lines: uncoveredRanges(file).join(', '),
    })),
  };
}

/** A runner would obey `##[error]` anywhere in a line of its log. JSON has another way to write it. */
export const toJson = (value: unknown, indent?: number): string =>
  JSON.stringify(value, null, indent).replaceAll('##[', '#\\u0023[');

/** The result as one JSON document, in pieces, so that a flood of failures never has to be one string. */
export function* resultJson(result: RunResult): Generator<string> {
  const { status, reason, mode, name, date, commit, branch, coverage } = result;
  const head = {
    version: RESULT_VERSION,
    status,
    success: status !== 'FAIL',
    reason,
    mode,
    name,
    date,
    commit: commit ?? null,
    branch: branch ?? null,
    summary: summaryJson(result.counts, result.durationMs),
    problems: result.problems.map(problemJson),
    suites: result.suites.map(suiteJson),
    coverage: coverage && coverageJson(coverage, result),
    backend_tests: result.feature && backendJson(result.feature),
    fixed_tests: fixedNames(result.fixes),
    fixes: result.fixes?.made.map(({ failures, patch, changesExpectation }) => ({
      tests: failures.map(({ name }) => name),
      patch,
      warning: changesExpectation ? HIDES_REGRESSION : undefined,
    })),
    not_fixed: result.fixes?.left.map(({ failure, why }) => ({ test_name: failure.name, reason: why })),
    baseline: result.comparison && comparisonJson(result.comparison),
    affected: result.choices,
    web_project: result.isWebProject,
    job: result.job && jobJson(result.job),
    jobs: result.merged?.rows.map(({ label, state, counts, durationMs }) => ({
      name: label,
      state,
      summary: summaryJson(counts, durationMs ?? 0),
    })),
  };
  yield toJson(head, 2).slice(0, -2);
  for (const [key, failures] of Object.entries({ failures: result.failures, flaky_tests: result.flakes })) {
    yield `,\n  "${key}": [`;
    for (const [index, failure] of failures.entries())
      yield `${index > 0 ? ',' : ''}\n    ${toJson(failureJson(failure, key === 'failures'))}`;
    yield failures.length > 0 ? '\n  ]' : ']';
  }
  yield '\n}\n';
}
