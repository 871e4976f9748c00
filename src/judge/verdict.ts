import type { ChangedLines, Comparison } from '../model/change.js';
import type { Coverage } from '../model/coverage.js';
import { isNarrowed, type Options } from '../model/options.js';
import type { Plan } from '../model/plan.js';
import { isError, type Problem, warning } from '../model/problem.js';
import { type Counts, type SuiteResult, sumCounts, type Verdict } from '../model/result.js';
import { clip, plural } from '../support/text.js';
import { AFFECTS_NO_TEST, excuseProblems, NO_BASELINE, passedReason, passRateProblems } from './excuses.js';
import { asRed, redProblems } from './red.js';
import {
  countProblems,
  coverageProblems,
  outcomeProblems,
  selectionProblems,
  typeProblems,
  unappliedOptions,
  unmeasuredChanges,
  unmeasuredSuites,
} from './run-rules.js';
import { suiteProblems } from './suite-rules.js';

/** What happened. In report mode there is no plan. */
export interface Evidence {
  options: Options;
  plan?: Pick<Plan, 'selection' | 'problems' | 'isWebProject' | 'choices'>;
  suites: readonly SuiteResult[];
  coverage?: Coverage;
  comparison?: Comparison;
  changed?: ChangedLines;
}

const meansNoTests = ({ code }: Problem): boolean => code === 'no-framework' || code === 'no-test-files';

function problemsOfSuites({ options, suites }: Evidence): Problem[] {
  return suites.flatMap(({ ran, findings }) =>
    ran ? suiteProblems({ ...ran, findings, isNarrowed: isNarrowed(options) }) : findings.problems,
  );
}

/** Each suite was left out, or its runner was narrowed to the change and found nothing. */
const affectsNoTest = ({ plan, suites }: Evidence): boolean =>
  plan?.choices !== undefined &&
  suites.every(({ ran, findings }) => (ran?.suite.split ?? ran?.suite.related) && findings.counts?.total === 0);

/** The failed tests that block, and what stands against excusing the others. */
function excuse(
  { options, suites, comparison }: Evidence,
  counts: Counts | undefined,
  early: readonly Problem[],
): { blocking: number; problems: Problem[] } {
  const failed = counts?.failed ?? 0;
  if (options.expect === 'red')
    return {
      blocking: 0,
      problems: redProblems(
        suites.flatMap(({ findings }) => findings.failures),
        early,
        counts,
      ),
    };
  const gating = options.failOn === 'new' ? comparison : undefined;
  const blocking = failed - (gating?.existing ?? 0);
  if (blocking > 0 || early.some(isError))
    return { blocking, problems: blocking > 0 && options.failOn === 'new' && !comparison ? [NO_BASELINE] : [] };
  return {
    blocking,
    problems: [...excuseProblems(suites), ...(gating && !options.shard ? passRateProblems(counts, gating) : [])],
  };
}

function passingReason(evidence: Evidence, counts: Counts | undefined): string {
  if (evidence.options.expect === 'red')
    return `Red, as expected: ${counts?.failed ? `${plural(counts.failed, 'test')} failed` : 'the code under test is missing'}.`;
  if (affectsNoTest(evidence)) return AFFECTS_NO_TEST;
  if (evidence.suites.length === 0 && evidence.options.shard) return 'This shard has no tests.';
  if (evidence.suites.length === 0) throw new Error('there is neither a suite nor a reason for having none');
  if (!counts) return 'The test command exited with code 0.';
  return passedReason(counts);
}

/** These would only repeat an error that kept tests from running, so they are looked at when there is none. */
function problemsOfWholeRun(evidence: Evidence, counts: Counts | undefined): Problem[] {
  const { options, plan, suites, coverage } = evidence;
  const selection = plan ? selectionProblems(plan.selection, suites) : [];
  return [
    ...selection,
    ...(selection.length > 0 || (affectsNoTest(evidence) && !options.minTests)
      ? []
      : countProblems(counts, options.minTests)),
    ...typeProblems(suites),
    ...coverageProblems(coverage, options.coverageThreshold),
    ...(options.coverageThreshold.patch === undefined ? [] : unmeasuredChanges(coverage, evidence.changed)),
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
      'Install a coverage tool for the runner, and name its report in `coverage-files`. If there is one, the tests loaded no source file.',
    ),
  ];
}

/** Rests on there being no error and no failed test. Every other way for a run to go wrong must have become an error. */
export function judge(evidence: Evidence): Verdict {
  const { options, plan, suites } = evidence;
  const counts = sumCounts(suites);
  const early = [...(plan?.problems ?? []), ...problemsOfSuites(evidence)];
  const excused = excuse(evidence, counts, early);

  const found = [
    ...early.map((problem): Problem => (options.expect === 'red' ? asRed(problem) : problem)),
    // What only all shards together can show is left to the merge.
    ...(early.some(isError) || options.shard ? [] : problemsOfWholeRun(evidence, counts)),
    ...(evidence.coverage || options.shard ? unmeasuredSuites(options, early) : []),
    ...excused.problems,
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
  const isNew = excused.blocking < (counts?.failed ?? 0);
  const causes = [
    excused.blocking > 0 &&
      (isNew ? `${plural(excused.blocking, 'new failure')}.` : `${plural(excused.blocking, 'test')} failed.`),
    errors[0]?.message,
  ].filter(Boolean);
  if (causes.length > 0) return { status: 'FAIL', reason: clip(causes.join(' '), 500), problems };
  return { status: 'PASS', reason: passingReason(evidence, counts), problems };
}
