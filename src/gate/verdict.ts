import type { Coverage } from '../model/coverage.js';
import { isNarrowed, type Options } from '../model/options.js';
import type { Plan } from '../model/plan.js';
import { isError, type Problem, warning } from '../model/problem.js';
import { type Counts, type SuiteResult, sumCounts, type Verdict } from '../model/result.js';
import { clip, plural } from '../support/text.js';
import { countProblems, coverageProblems, outcomeProblems, selectionProblems, unappliedOptions } from './run-rules.js';
import { suiteProblems } from './suite-rules.js';

/** What happened. In report mode there is no plan. */
export interface Evidence {
  options: Options;
  plan?: Pick<Plan, 'selection' | 'problems' | 'isWebProject'>;
  suites: readonly SuiteResult[];
  coverage?: Coverage;
}

const meansNoTests = ({ code }: Problem): boolean => code === 'no-framework' || code === 'no-test-files';

function problemsOfSuites({ options, suites }: Evidence): Problem[] {
  return suites.flatMap(({ ran, findings }) =>
    ran ? suiteProblems({ ...ran, findings, isNarrowed: isNarrowed(options) }) : findings.problems,
  );
}

/** These would only repeat an error that kept tests from running, so they are looked at when there is none. */
function problemsOfWholeRun({ options, plan, suites, coverage }: Evidence, counts: Counts | undefined): Problem[] {
  const selection = plan ? selectionProblems(plan.selection, suites) : [];
  return [
    ...selection,
    ...(selection.length > 0 ? [] : countProblems(counts, options.minTests)),
    ...coverageProblems(coverage, options.coverageThreshold),
  ];
}

function unmeasured({ options, coverage }: Evidence, problems: readonly Problem[]): Problem[] {
  if (
    options.coverage !== 'true' ||
    options.shard ||
    coverage ||
    problems.some((problem) => isError(problem) || problem.code.startsWith('coverage-'))
  )
    return [];
  const message = 'Coverage tool not available. Running tests without coverage.';
  return [
    warning(
      'coverage-tool-missing',
      message,
      'Install a coverage tool for the runner, and name its report in `coverage-files`.',
    ),
  ];
}

/** Rests on there being no error and no failed test. Every other way for a run to go wrong must have become an error. */
export function judge(evidence: Evidence): Verdict {
  const { options, plan, suites } = evidence;
  const counts = sumCounts(suites);
  const early = [...(plan?.problems ?? []), ...problemsOfSuites(evidence)];
  const found = [
    ...early,
    // What only all shards together can show is left to the merge.
    ...(early.some(isError) || options.shard ? [] : problemsOfWholeRun(evidence, counts)),
    ...outcomeProblems(options.outcome),
    ...unappliedOptions(options, suites),
  ];
  const errors = found.filter(isError);
  const problems = [...errors, ...found.filter((problem) => !isError(problem)), ...unmeasured(evidence, found)];

  const hasNothingButEmptySuites = suites.every(({ findings }) => findings.counts?.total === 0);
  if (options.ifNoTests === 'warn' && errors.length > 0 && errors.every(meansNoTests) && hasNothingButEmptySuites) {
    return {
      status: 'NOT_CONFIGURED',
      reason: 'Tests: not configured',
      problems: problems.map((problem) => ({ ...problem, severity: 'warning' })),
    };
  }
  const causes = [counts?.failed ? `${plural(counts.failed, 'test')} failed.` : '', errors[0]?.message ?? ''].filter(
    Boolean,
  );
  if (causes.length > 0) return { status: 'FAIL', reason: clip(causes.join(' '), 500), problems };
  if (suites.length === 0 && options.shard) return { status: 'PASS', reason: 'This shard has no tests.', problems };
  if (suites.length === 0) throw new Error('there is neither a suite nor a reason for having none');
  return {
    status: 'PASS',
    reason: counts ? `${plural(counts.passed, 'test')} passed.` : 'The test command exited with code 0.',
    problems,
  };
}
