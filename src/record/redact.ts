import type { Redactor } from '../support/redactor.js';
import type { RunRecord } from './record.js';
import type { Comparison, Failure, Problem } from './schema.js';
import { named, viewOf } from './table.js';

/** `value` with secrets taken out of these fields. */
function redacted<T extends object>(value: T, keys: readonly (keyof T)[], redactor: Redactor): T {
  const texts = keys.flatMap((key) => (typeof value[key] === 'string' ? [[key, redactor.redact(value[key])]] : []));
  return { ...value, ...Object.fromEntries(texts) };
}

export const redactProblem = (problem: Problem, redactor: Redactor): Problem =>
  redacted(problem, ['message', 'suggestion', 'details'], redactor);

export const redactFailure = (failure: Failure, redactor: Redactor): Failure =>
  redacted(
    failure,
    ['test_name', 'error_message', 'stack_trace', 'expected', 'received', 'output', 'source', 'reproduce'],
    redactor,
  );

/** Every text in plain data, however deep. */
export const redactAll = <T>(value: T, redactor: Redactor): T =>
  value &&
  JSON.parse(JSON.stringify(value), (_, inner) => (typeof inner === 'string' ? redactor.redact(inner) : inner));

/** History may hold a name from before its secret was known. */
export function redactComparison(comparison: Comparison, redactor: Redactor): Comparison {
  const { count, tests } = comparison.removed;
  return { ...comparison, removed: { count, tests: tests.map((name) => redactor.redact(name)) } };
}

/** A record is redacted as it is made. This is for one that was stored, and for secrets that have become known since. */
export function redactRecord(record: RunRecord, redactor: Redactor): RunRecord {
  const failure = (each: Failure): Failure => redactFailure(each, redactor);
  const lines = (texts: readonly string[]): string[] => texts.map((text) => redactor.redact(text));
  const { ran, evidence } = record;
  const output = ran?.execution.output;
  const failures = record.failures.map(failure);
  return {
    ...redacted(record, ['command'], redactor),
    failures,
    flaky_tests: record.flaky_tests.map(failure),
    tests: viewOf(record.tests, (row) => ({ ...row, ...named(redactor.redact(row.name)) })),
    evidence: {
      ...evidence,
      failed: evidence.failed.map((test, turn) => ({ ...test, failure: failures[turn] ?? test.failure })),
    },
    ran: ran &&
      output && {
        ...ran,
        execution: { ...ran.execution, output: { ...output, head: lines(output.head), tail: lines(output.tail) } },
      },
  };
}
