import { isError } from '../model/problem.js';
import { type TestRecord, TITLE_SEPARATOR } from '../model/records.js';
import { type Counts, type Failure, noCounts, type RunResult, suiteDurationMs } from '../model/result.js';
import { attributes, XML_DECLARATION, xmlText } from './xml.js';

const seconds = (ms: number | undefined): number | undefined => (ms === undefined ? undefined : Math.round(ms) / 1000);

function faultXml(element: string, { message, stack, output }: Failure): string {
  const printed = output ? `<system-out>${xmlText(output)}</system-out>` : '';
  return `<${element}${attributes({ message })}>${xmlText(stack.includes(message) ? stack : `${message}\n${stack}`)}</${element}>${printed}`;
}

/** `failure` is the test's failure or, for a flaky test, its failed attempt. */
export function testCaseXml(
  suite: string,
  { titles, className, status, durationMs }: TestRecord,
  failure: Failure | undefined,
): string {
  const classname = titles.length > 1 ? titles.slice(0, -1).join(TITLE_SEPARATOR) : (className ?? suite);
  // Readers take the line of a Python file to count from zero, as pytest writes it.
  const line = failure?.line && failure.line - Number(failure.file?.endsWith('.py'));
  const open = `    <testcase${attributes({ classname, name: titles.at(-1), time: seconds(durationMs), file: failure?.file, line })}`;
  const body = failure
    ? faultXml(status === 'failed' ? 'failure' : 'flakyFailure', failure)
    : status === 'skipped'
      ? '<skipped/>'
      : '';
  return body ? `${open}>${body}</testcase>\n` : `${open}/>\n`;
}

const tally = ({ total, failed, skipped }: Counts, errors = 0): Record<string, number> => ({
  tests: total + errors,
  failures: failed,
  errors,
  skipped,
});

/** The whole run as one JUnit document. `testCasesOf` gives what `testCaseXml` wrote for a suite. */
export function* junitXml(
  result: RunResult,
  testCasesOf: (suite: string) => Iterable<Uint8Array>,
): Generator<string | Uint8Array> {
  const counts = result.counts ?? noCounts();
  // Other tools know only tests, so where no test has failed, the problems stand in to keep the file from looking green.
  const problems = counts.failed > 0 ? [] : result.problems.filter(isError);
  yield `${XML_DECLARATION}<testsuites${attributes({ name: result.name, ...tally(counts, problems.length), time: seconds(result.durationMs) })}>\n`;
  for (const suite of result.suites) {
    yield `  <testsuite${attributes({ name: suite.name, ...tally(suite.findings.counts ?? noCounts()), time: seconds(suiteDurationMs(suite)) })}>\n`;
    yield* testCasesOf(suite.name);
    yield '  </testsuite>\n';
  }
  if (problems.length > 0) {
    yield `  <testsuite${attributes({ name: 'test-runner', ...tally(noCounts(), problems.length) })}>\n`;
    for (const { code, message, suggestion, details } of problems) {
      const body = xmlText([message, details, suggestion].filter(Boolean).join('\n'));
      yield `    <testcase${attributes({ classname: 'test-runner', name: code })}><error${attributes({ message })}>${body}</error></testcase>\n`;
    }
    yield '  </testsuite>\n';
  }
  yield '</testsuites>\n';
}
