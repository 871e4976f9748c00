import { type Coverage, percent } from '../model/coverage.js';
import { RESULT_VERSION } from '../model/stored.js';
import type { RunResult } from '../record/result.js';
import type { Counts, Result } from '../record/schema.js';
import { listOf } from '../support/text.js';
import { lowCoverageFiles, uncoveredRanges } from './coverage.js';
import { fixedNames, HIDES_REGRESSION } from './fixes.js';

/** `cobertura.xml` has every line. */
const MOST = { files: 1000, rangesInFile: 100, ranges: 1000 };

const beyond = (list: readonly unknown[], most: number): number | undefined =>
  Math.max(0, list.length - most) || undefined;

type SuiteJson = Result['suites'][number];

function suiteJson(suite: SuiteJson): SuiteJson {
  const { name, framework, directory, command, exit_code, summary, started, browser } = suite;
  return { name, framework, directory, command, exit_code, summary, started, browser };
}

/** Undefined unless a type of the back end has run. */
function backendJson({ types }: NonNullable<RunResult['feature']>): Result['backend_tests'] {
  const sum = (type: string, key: keyof Counts, inName = ''): number =>
    [...(types.find(({ name }) => name === type)?.files ?? [])].reduce(
      (total, [file, counts]) => total + (file.split('/').at(-1)?.includes(inName) ? counts[key] : 0),
      0,
    );
  const outcomes = (type: string): Pick<Counts, 'passed' | 'failed'> => ({
    passed: sum(type, 'passed'),
    failed: sum(type, 'failed'),
  });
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

function coverageJson(coverage: Coverage, result: RunResult): Result['coverage'] {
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
      covered: coverage.patch.covered,
      total: coverage.patch.total,
      uncovered_omitted: beyond(coverage.patch.uncovered, MOST.ranges),
      uncovered: coverage.patch.uncovered.slice(0, MOST.ranges).map(({ file, range: [line, end] }) => ({
        file_path: file,
        line,
        end_line: end,
      })),
    },
    low_coverage_files_omitted: beyond(low, MOST.files),
    low_coverage_files: low.slice(0, MOST.files).map((file) => ({
      file_path: file.path,
      lines: file.lines,
      uncovered_lines: listOf(uncoveredRanges(file), MOST.rangesInFile),
    })),
  };
}

/** A runner would obey `##[error]` anywhere in a line of its log. JSON has another way to write it. */
export const toJson = (value: unknown, indent?: number): string =>
  JSON.stringify(value, null, indent).replaceAll('##[', '#\\u0023[');

/** The result as one JSON document, in pieces, so that a flood of failures never has to be one string. */
export function* resultJson(result: RunResult): Generator<string> {
  const { status, failures, flaky_tests, coverage, fixes, feature } = result;
  const { reason, mode, name, date, commit, branch, summary, problems, baseline, affected, web_project, job, jobs } =
    result;
  const head: Omit<Result, 'failures' | 'flaky_tests'> = {
    version: RESULT_VERSION,
    status,
    success: status !== 'FAIL',
    ...{ reason, mode, name, date, commit, branch, summary, problems },
    not_run: result.not_run,
    suites: result.suites.map(suiteJson),
    coverage: coverage && coverageJson(coverage, result),
    backend_tests: feature && backendJson(feature),
    fixed_tests: fixedNames(fixes),
    fixes: fixes?.made.map((fix) => ({
      tests: fix.failures.map(({ test_name }) => test_name),
      patch: fix.patch,
      warning: fix.changesExpectation ? HIDES_REGRESSION : undefined,
    })),
    not_fixed: fixes?.left.map(({ failure, why }) => ({ test_name: failure.test_name, reason: why })),
    ...{ test_changes: result.test_changes, guards: result.guards, proof: result.proof },
    ...{ notes: result.notes, flakes: result.flakes, quarantine: result.quarantine },
    ...{ baseline, affected, web_project, jobs },
  };
  yield toJson(head, 2).slice(0, -2);
  // A merge needs every range of changed lines, and indented each would take four lines.
  if (job) yield `,\n  "job": ${toJson(job)}`;
  for (const [key, list] of Object.entries({ failures, flaky_tests })) {
    yield `,\n  "${key}": [`;
    for (const [index, failure] of list.entries()) yield `${index > 0 ? ',' : ''}\n    ${toJson(failure)}`;
    yield list.length > 0 ? '\n  ]' : ']';
  }
  yield '\n}\n';
}
