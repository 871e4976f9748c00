import type { ReportedTest, ResultSink, TestError, TestStatus } from '../../model/reported-test.js';
import { asFields, asList, asNumber, asText, dig, type Fields } from '../../support/values.js';
import type { JsonFormat } from '../format.js';
import { lineNumber, splitError } from './fields.js';
import { aborted, runError } from './run-errors.js';

/** A test that is meant to fail, and does, is `expected`. */
const STATUS = new Map<unknown, TestStatus>([
  ['expected', 'passed'],
  ['flaky', 'passed'],
  ['skipped', 'skipped'],
]);
const RERUN = ['npm', 'exec', '--no', '--', 'playwright', 'test'];

function errorOf(given: unknown): TestError {
  const { message, value, stack, location } = asFields(given);
  const { file, line } = asFields(location);
  const frames = [splitError(stack).stack, file && `    at ${file}:${line}`];
  return { message: splitError(message ?? value).message, stack: frames.filter(Boolean).join('\n') };
}

const outputOf = ({ stdout, stderr }: Fields): string =>
  [...asList(stdout), ...asList(stderr)].map((chunk) => asText(dig(chunk, 'text')) ?? '').join('');

function testOf(spec: Fields, test: Fields, groups: readonly string[], root: string | undefined): ReportedTest {
  const attempts = asList(test.results).map(asFields);
  const failed = attempts.find(({ status }) => status !== test.expectedStatus && status !== 'skipped');
  const [file = '', project] = [asText(spec.file), asText(test.projectName)];
  const wasInterrupted = attempts.at(-1)?.status === 'interrupted';
  const unexpected = { message: `It was expected to have ${test.expectedStatus}, but ${failed?.status}.` };
  return {
    titles: [...(project ? [`[${project}]`] : []), ...groups, asText(spec.title) ?? ''],
    status: wasInterrupted ? 'failed' : (STATUS.get(test.status) ?? 'failed'),
    unfinished: wasInterrupted,
    flaky: test.status === 'flaky',
    durationMs: attempts.reduce((sum, { duration }) => sum + Math.max(0, asNumber(duration) ?? 0), 0),
    file: root ? `${root}/${file}` : file,
    line: lineNumber(spec.line),
    rerun: [...RERUN, `${file}:${spec.line}`, ...(project ? [`--project=${project}`] : [])],
    error: failed && { ...errorOf(failed.error ?? asList(failed.errors)[0] ?? unexpected), output: outputOf(failed) },
  };
}

/** Gives the number of tests that were due to run and never started. */
function readSuite(suite: Fields, groups: readonly string[], root: string | undefined, sink: ResultSink): number {
  let notRun = 0;
  for (const spec of asList(suite.specs).map(asFields)) {
    for (const test of asList(spec.tests).map(asFields)) {
      if (test.expectedStatus !== 'skipped' && asList(test.results).length === 0) notRun += 1;
      sink.test(testOf(spec, test, groups, root));
    }
  }
  for (const inner of asList(suite.suites).map(asFields))
    notRun += readSuite(inner, [...groups, asText(inner.title) ?? ''].filter(Boolean), root, sink);
  return notRun;
}

export const playwrightJson: JsonFormat = {
  name: 'Playwright JSON',
  isEmptyDocument: (document) => Array.isArray(document.suites) && dig(document, 'config', 'rootDir') !== undefined,
  reader({ results }) {
    let root: string | undefined;
    let notRun = 0;
    return {
      take(path, value) {
        if (path.join() === 'config') root = asText(value.rootDir);
        if (path.join() !== 'suites,*' || !Array.isArray(value.specs) || !('file' in value)) return false;
        notRun += readSuite(value, [], root, results);
        return true;
      },
      end({ errors, stats }) {
        results.duration(asNumber(dig(stats, 'duration')) ?? 0);
        for (const error of asList(errors).map(errorOf))
          results.problem(runError(/SyntaxError|Cannot find/.test(error.message) ? 'load' : 'unhandled', error));
        if (notRun > 0 && asList(errors).length === 0)
          results.problem(aborted(`${notRun} of its tests never started.`));
      },
    };
  },
};
