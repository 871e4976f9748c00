import type { Options } from '../../model/options.js';
import { isError, type Problem } from '../../model/problem.js';
import type { Verdict } from '../../record/result.js';
import type { Facts } from '../facts.js';

// `if-no-tests: warn`: a checkout that holds no test, and is held to no minimum, is not configured, and does not fail.

/** A minimum says that there must be tests. */
const isAllowed = ({ ifNoTests, minTests, coverageThreshold }: Options, { code }: Problem): boolean =>
  ifNoTests === 'warn' &&
  !minTests &&
  Object.keys(coverageThreshold).length === 0 &&
  (code === 'no-framework' || code === 'no-test-files');

export const allowingNoTests = (options: Options, problems: readonly Problem[]): Problem[] =>
  problems.map((problem) => (isAllowed(options, problem) ? { ...problem, severity: 'warning' } : problem));

/** Undefined unless having no tests is all that is wrong. */
export function notConfigured({ options, records }: Facts, found: readonly Problem[]): Verdict | undefined {
  const problems = allowingNoTests(options, found);
  return found.some(isError) && !problems.some(isError) && records.every(({ summary }) => summary.total === 0)
    ? { status: 'NOT_CONFIGURED', reason: 'Tests: not configured', problems }
    : undefined;
}
