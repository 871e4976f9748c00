import { isError } from '../model/problem.js';
import { bareFailure } from '../record/failure/describe.js';
import { countsOf, failureFinder, NO_COUNTS, type RunRecord } from '../record/record.js';
import type { RunResult } from '../record/result.js';
import type { Counts, Failure, TestLine } from '../record/schema.js';
import { linesOf, rowAt, statusAt } from '../record/table-file.js';
import { attributes, attributeText, XML_DECLARATION, xmlText } from './xml.js';

/** Past the limit on described failures. */
const UNDESCRIBED = bareFailure({ test_name: '', suite: '' });

/** The rest of a `testcase`, for its failure or, if it is flaky, its failed attempt. */
function faultXml(element: string, failure: Failure): string {
  const { error_message: message, stack_trace: stack, output, file_path: file } = failure;
  // Readers take the line of a Python file to count from zero, as pytest writes it.
  const line = failure.line === null ? undefined : failure.line - Number(file?.endsWith('.py'));
  const body = xmlText(stack.includes(message) ? stack : `${message}\n${stack}`);
  const printed = output ? `<system-out>${xmlText(output)}</system-out>` : '';
  return `${attributes({ file: file ?? undefined, line })}><${element}${attributes({ message })}>${body}</${element}>${printed}</testcase>\n`;
}

const timeOf = (ms: number): string => `" time="${ms / 1000}"`;

/** Most tests pass within a second, and so end in one of few ways. */
const PASSED_ENDS: string[] = [];

function passedEnd(ms: number): string {
  if (ms >= 1000) return `${timeOf(ms)}/>\n`;
  PASSED_ENDS[ms] ??= [timeOf(ms), '/>\n'].join('');
  return PASSED_ENDS[ms];
}

function* testCases(record: RunRecord, lines: Iterable<TestLine>): Generator<string> {
  const failureOf = failureFinder(record);
  function restOf(line: TestLine, at: number): string {
    const row = rowAt(line, at);
    if (row.status === 'skipped') return `${timeOf(row.durationMs)}><skipped/></testcase>\n`;
    const element = row.status === 'failed' ? 'failure' : 'flakyFailure';
    return timeOf(row.durationMs) + faultXml(element, failureOf(row) ?? UNDESCRIBED);
  }
  function xmlOf(line: TestLine): string {
    const classname = line.group || line.variant || line.file || record.name;
    // Joined, it is one flat string, which is copied faster than a sum.
    const start = ['    <testcase classname="', attributeText(classname), '" name="'].join('');
    let xml = '';
    for (let at = 0; at < line.titles.length; at++) {
      const rest = statusAt(line, at) === 'passed' ? passedEnd(line.ms[at] ?? 0) : restOf(line, at);
      xml += start + attributeText(line.titles[at] ?? '') + rest;
    }
    return xml;
  }
  for (const line of lines) yield xmlOf(line);
}

const tally = ({ total, failed, skipped }: Counts, errors = 0): Record<string, number> => ({
  tests: total + errors,
  failures: failed,
  errors,
  skipped,
});

/** The whole run as one JUnit document. */
export function* junitXml(
  result: RunResult,
  linesIn = (record: RunRecord): Iterable<TestLine> => linesOf(record.tests),
): Generator<string> {
  const counts = countsOf(result) ?? NO_COUNTS;
  // Other tools know only tests, so where no test has failed, the problems stand in to keep the file from looking green.
  const problems = counts.failed > 0 ? [] : result.problems.filter(isError);
  yield `${XML_DECLARATION}<testsuites${attributes({ name: result.name, ...tally(counts, problems.length), time: result.summary.duration_ms / 1000 })}>\n`;
  for (const suite of result.suites) {
    yield `  <testsuite${attributes({ name: suite.name, ...tally(countsOf(suite) ?? NO_COUNTS), time: suite.summary.duration_ms / 1000 })}>\n`;
    yield* testCases(suite, linesIn(suite));
    yield '  </testsuite>\n';
  }
  if (problems.length > 0) {
    yield `  <testsuite${attributes({ name: 'test-runner', ...tally(NO_COUNTS, problems.length) })}>\n`;
    for (const { code, message, suggestion, details } of problems) {
      const body = xmlText([message, details, suggestion].filter(Boolean).join('\n'));
      yield `    <testcase${attributes({ classname: 'test-runner', name: code })}><error${attributes({ message })}>${body}</error></testcase>\n`;
    }
    yield '  </testsuite>\n';
  }
  yield '</testsuites>\n';
}
