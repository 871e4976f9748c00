import { error, isError, type Problem } from '../../model/problem.js';
import { type RunRecord, sumCounts } from '../../record/record.js';
import type { Counts, Failure } from '../../record/schema.js';
import { clip, firstLine, plural } from '../../support/text.js';
import type { Facts } from '../facts.js';
import { slipIn } from './slips.js';

// `expect: red`: the run passes if its tests fail, and for want of the code under test.

/** How each language says that a function, a method or a type has not been written yet. */
const MISSING = new RegExp(
  [
    /is not a (function|constructor)|(^|ReferenceError: |name ')[^\s:']+'? is not defined|does not provide an export named|Export named .* not found|No matching export/,
    /cannot import name|has no attribute|NameError|NotImplemented|undefined (local variable or )?method|uninitialized constant|Call to undefined|Class ".*" not found/,
    /\bundefined: |undefined \(type .* has no field or method|cannot find (symbol|function|value|type|struct|macro)|no (method|function or associated item) named|unresolved import `(crate|super)::|no `\w+` in /,
    /\bCS(0103|0117|0234|0246|0426|1061|1501|1729)\b|\bFS0039\b|\bBC(30451|30456|30002)\b|\bTS(2304|2305|2339|2551|2552|2724)\b|Unresolved reference/,
    /Method not found|isn't defined|Undefined name|not (yet )?implemented|UnimplementedError/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'im',
);
const NOT_FOUND =
  /Cannot find (module|package)|No module named|Failed to resolve import|cannot load such file|syntax error/i;

const ON_NOTHING = /'NoneType' object has no attribute|undefined method .* for nil\b/;

const isMissing = (text: string): boolean => MISSING.test(text) && !NOT_FOUND.test(text) && !ON_NOTHING.test(text);

const slipAt = (text: string, file: string | null | undefined, sourceOf: Facts['sourceOf']): string | undefined =>
  slipIn(text, file ?? '', file ? sourceOf?.(file) : undefined);

const mend = (slip: string): string =>
  `Fix \`${slip}\` in the test: writing the code under test will not make this error go away.`;

/** What a problem means in a run that is meant to be red. */
export function asRed(problem: Problem, sourceOf?: Facts['sourceOf']): Problem {
  const { code, message, details = '', file_path: file } = problem;
  const text = `${message}\n${details.split('\n', 12).join('\n')}`;
  // In a compiled language, or at an import, a function that is missing keeps the test from running at all.
  if ((code === 'compile-error' || code === 'load-error') && isMissing(text)) {
    const slip = slipAt(text, file, sourceOf);
    return slip
      ? { ...problem, suggestion: mend(slip) }
      : {
          ...problem,
          severity: 'warning',
          suggestion: 'This is expected with `expect: red`. Now write the missing code.',
        };
  }
  const remedy = 'If the module under test is not there yet, create it empty.';
  return problem.code === 'load-error' ? { ...problem, suggestion: `${problem.suggestion} ${remedy}` } : problem;
}

/** A test that is marked as failing, and has passed. */
const PASSES_AFTER_ALL =
  /PendingExampleFixedError|^\[XPASS\(strict\)\]|unexpected success|Expect test to fail|Failing test passed|Expected to fail, but passed|marked as (failing|todo) but/i;

const isRightReason = ({ kind, error_message: message }: Failure): boolean =>
  !PASSES_AFTER_ALL.test(firstLine(message)) &&
  (['assertion', 'mismatch', 'element-not-found'].includes(kind) || isMissing(message.slice(0, 500)));

/** What keeps a run that had no other error from being red for the right reason. */
export function redProblems(
  records: readonly RunRecord[],
  problems: readonly Problem[],
  sourceOf?: Facts['sourceOf'],
): Problem[] {
  const failures = records.flatMap((record) => record.failures);
  if (failures.length === 0 && !problems.some(isError) && sumCounts(records)?.passed !== 0)
    return [
      error(
        'not-red',
        'Test passes without production code - this test may not be testing new behavior',
        'Make it assert something that the code does not do yet.',
      ),
    ];
  return failures.flatMap((failure) => {
    const { test_name: name, error_message: message, file_path: file, line } = failure;
    // An assertion may quote such an error, where it has expected none.
    const slip =
      failure.kind === 'assertion' && failure.expected !== null
        ? undefined
        : slipAt(message.slice(0, 500), file, sourceOf);
    if (!slip && isRightReason(failure)) return [];
    const why = slip ? 'on a mistake in the test itself' : 'but not on an assertion or a missing function';
    return error(
      'not-red',
      `"${name}" fails${slip ? '' : ','} ${why}: ${clip(firstLine(message.replace(/: *\n/, ': ')), 200)}`,
      slip ? mend(slip) : 'Fix that first, so that the test fails only because the code is not written yet.',
      { file, line },
    );
  });
}

export const redReason = (counts: Counts | undefined): string =>
  `Red, as expected: ${counts?.failed ? `${plural(counts.failed, 'test')} failed` : 'the code under test is missing'}.`;
