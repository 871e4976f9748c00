import type { RunnerErrorKind } from '../../model/hook-protocol.js';
import { error, type Problem, type ProblemCode, warning } from '../../model/problem.js';
import type { TestError } from '../../model/reported-test.js';
import { firstLine, plain } from '../../support/text.js';

const WORDING: Record<RunnerErrorKind, [ProblemCode, string, string]> = {
  compile: ['compile-error', 'Compilation error', 'Fix the error. The tests that depend on this code did not run.'],
  load: ['load-error', 'A test file could not be loaded', 'Fix the error. The tests in the file did not run.'],
  setup: [
    'setup-failed',
    'Set-up or clean-up failed',
    'Fix that set-up or clean-up code. The tests that need it may not have run.',
  ],
  unhandled: [
    'unhandled-error',
    'An error was thrown outside of any test',
    'Await or catch it in the test that caused it.',
  ],
  aborted: [
    'aborted',
    'The run was cut short',
    'Find what ended it early. Tests that did not run cannot count as passed.',
  ],
  changed: [
    'runner-changed',
    'test-runner cannot read reliable results from this version of the test framework',
    'Upgrade test-runner, or pin the framework to a version that worked. Or have it write JUnit XML, and name that file in `reports`.',
  ],
  'changed-extra': [
    'runner-changed',
    'A feature of test-runner is off, since it does not work with this version of the test framework',
    'To get it back, upgrade test-runner, or pin the framework to a version that worked.',
  ],
};

const SYNTAX_ERROR =
  /\b(Syntax|Indentation|Tab|Parse|Compile)Error\b|Transform failed|\berror\s+TS\d+|\bParse (error|failure)|invalid JS syntax/;

/** The line of a message that says what is wrong, which may follow a place, a piece of source or a heading. */
function gist(message: string): string {
  const lines = message.split('\n', 200);
  const telling =
    lines.find((line) => /^\s*[\w:.]*(Error|Exception)\b.*: \S/.test(line)) ??
    lines.find((line) => /^\s*[^\s#]/.test(line));
  return firstLine(telling ?? message);
}

/** A failure that belongs to no one test. */
export function runError(
  kind: RunnerErrorKind,
  { message, stack }: TestError,
  place: { file?: string; line?: number } = {},
): Problem {
  const text = plain(message);
  const [code, what, suggestion] = WORDING[kind === 'load' && SYNTAX_ERROR.test(text) ? 'compile' : kind];
  const cause = gist(text);
  const details = (stack?.includes(message) ? stack : [message, stack].filter(Boolean).join('\n')).trim();
  return (kind === 'changed-extra' ? warning : error)(code, cause ? `${what}: ${cause}` : `${what}.`, suggestion, {
    ...place,
    details: details === cause ? undefined : details,
  });
}

export const aborted = (message: string): Problem => runError('aborted', { message });

/** A group of tests has failed, and none of its tests says why. */
export const groupFailure = (name: string | undefined, fault: TestError, kind: RunnerErrorKind = 'setup'): Problem =>
  runError(kind, { ...fault, message: `${name}: ${fault.message || 'it failed outside of its tests'}` });

export const risky = (name: string | undefined, message: string, file: string | undefined): Problem =>
  warning(
    'risky-test',
    `PHPUnit calls ${name} risky: ${firstLine(message)}.`,
    'Give the test an assertion, or fix what PHPUnit names.',
    { file },
  );

export const onlyProblem = (file: string | undefined, mark = '.only'): Problem =>
  error(
    'only',
    `A test is marked \`${mark}\`, which hides the other tests.`,
    `Remove \`${mark}\`. To run a few tests, use \`filter\` or \`files\`.`,
    { file },
  );
