import type { Problem } from '../record/schema.js';

/** Every reason, other than a failed test, that a run can give. Programs match on these, so none is ever renamed. */
export const PROBLEM_CODES = [
  'usage',
  'internal-error',
  'no-framework',
  'no-test-files',
  'file-not-found',
  'dependencies-missing',
  'program-not-found',
  'restore-failed',
  'build-failed',
  'container-failed',
  'server-missing',
  'suite-left-out',
  'step-left-out',
  'no-browser-tests',
  'console-errors',
  'compile-error',
  'load-error',
  'setup-failed',
  'unhandled-error',
  'timeout',
  'cancelled',
  'crashed',
  'exit-code',
  'exit-code-discarded',
  'aborted',
  'step-outcome',
  'no-results',
  'runner-changed',
  'report-missing',
  'report-stale',
  'report-broken',
  'report-unknown',
  'limit-exceeded',
  'no-tests',
  'tests-not-run',
  'risky-test',
  'tests-missing',
  'too-few-tests',
  'only',
  'no-match',
  'no-baseline',
  'not-excused',
  'pass-rate',
  'not-red',
  'tests-removed',
  'tests-skipped',
  'not-proven',
  'unstable-test',
  'guard-not-judged',
  'waiver-invalid',
  'quarantine-ends',
  'flaky-test',
  'test-too-slow',
  'option-not-applied',
  'extension-missing',
  'coverage-tool-missing',
  'coverage-missing',
  'coverage-below-threshold',
  'shard-uneven',
  'shard-missing',
  'shard-mismatch',
  'job-missing',
  'job-doubled',
  'job-failed',
  'job-cancelled',
  'job-skipped',
  'other-commit',
  'publish-failed',
  'gate-missing',
  'gate-invalid',
  'gate-not-passed',
  'gate-stale',
] as const;

export type ProblemCode = (typeof PROBLEM_CODES)[number];

export type { Problem };

export interface ProblemExtras extends Pick<Problem, 'details' | 'suite'> {
  file?: string | null;
  line?: number | null;
}

const problemOfSeverity =
  (severity: Problem['severity']) =>
  (code: ProblemCode, message: string, suggestion: string, { file, line, ...extras }: ProblemExtras = {}): Problem => ({
    severity,
    code,
    message,
    suggestion,
    ...extras,
    ...(file && { file_path: file }),
    ...(line && { line }),
  });

export const error = problemOfSeverity('error');
export const warning = problemOfSeverity('warning');

export const isError = (problem: Problem): boolean => problem.severity === 'error';

/** A mistake in how the product was called. The CLI exits with 2. */
export class UsageError extends Error {
  constructor(
    message: string,
    readonly suggestion: string,
  ) {
    super(message);
  }
}

/** The problem that stands for an exception which reached an entry point. */
export function problemOf(thrown: unknown): Problem {
  if (thrown instanceof UsageError) return error('usage', thrown.message, thrown.suggestion);
  const cause = thrown instanceof Error ? thrown : new Error(String(thrown));
  const suggestion =
    'syscall' in cause
      ? 'Check that the path exists, that it may be read and written, and that the disk has room.'
      : 'This is a fault in test-runner. Please report it with the stack trace.';
  return error('internal-error', `test-runner could not finish: ${cause.message}`, suggestion, {
    details: cause.stack,
  });
}
