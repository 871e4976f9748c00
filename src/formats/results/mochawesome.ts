import type { ResultSink, TestError, TestStatus } from '../../model/reported-test.js';
import { asFields, asList, asNumber, asText, dig, type Fields } from '../../support/values.js';
import type { JsonFormat } from '../format.js';
import { splitError } from './fields.js';
import { aborted, runError } from './run-errors.js';

/** `skipped` is a test that never started: a filter left it out, or something before it has failed. */
function outcomeOf({ state, pass, fail, pending, skipped }: Fields): TestStatus {
  if (fail === true || state === 'failed') return 'failed';
  if (pending === true || skipped === true || state === 'pending') return 'skipped';
  return pass === true || state === 'passed' ? 'passed' : 'failed';
}

function errorOf({ err }: Fields): TestError {
  const { message, stack } = splitError(dig(err, 'estack'));
  return { message: asText(dig(err, 'message')) ?? message, stack };
}

const recordsIn = (...lists: unknown[]): Fields[] => lists.flatMap(asList).map(asFields);

/** Gives whether anything in it has failed. Cypress names the file only on the root. */
function readSuite(suite: Fields, outer: readonly string[], outerFile: string | undefined, sink: ResultSink): boolean {
  const groups = [...outer, asText(suite.title) ?? ''].filter(Boolean);
  const file = asText(suite.fullFile) || asText(suite.file) || outerFile;
  let hasFailed = false;
  for (const test of recordsIn(suite.tests)) {
    const status = outcomeOf(test);
    hasFailed ||= status === 'failed';
    const error = status === 'failed' ? errorOf(test) : undefined;
    sink.test({
      titles: [...groups, asText(test.title) ?? ''],
      status,
      durationMs: asNumber(test.duration),
      file,
      error,
    });
  }
  for (const hook of recordsIn(suite.beforeHooks, suite.afterHooks)) {
    if (hook.fail !== true && hook.state !== 'failed') continue;
    const { message, stack } = errorOf(hook);
    sink.problem(runError('setup', { message: `${asText(hook.title) ?? 'A hook'}: ${message}`, stack }, { file }));
    hasFailed = true;
  }
  for (const inner of recordsIn(suite.suites)) hasFailed = readSuite(inner, groups, file, sink) || hasFailed;
  return hasFailed;
}

export const mochawesome: JsonFormat = {
  name: 'Mochawesome',
  isEmptyDocument: (document) => dig(document, 'stats', 'testsRegistered') !== undefined,
  reader({ results }) {
    let sawFailure = false;
    return {
      take(path, suite) {
        // Before version 4, the one root is `suites`.
        const isRoot = path[0] === 'results' ? path[1] === '*' && path.length === 2 : path.join() === 'suites';
        const isSuite = Array.isArray(suite.tests) && Array.isArray(suite.suites);
        if (!isRoot || !isSuite || !('uuid' in suite || 'fullFile' in suite)) return false;
        sawFailure = readSuite(suite, [], undefined, results) || sawFailure;
        return true;
      },
      end({ stats }) {
        const { duration, failures, other } = asFields(stats);
        results.duration(asNumber(duration) ?? 0);
        // `other` counts failed hooks, and errors outside of any test.
        if (!sawFailure && [failures, other].some((count) => (asNumber(count) ?? 0) > 0))
          results.problem(aborted('It counts failures that it does not list.'));
      },
    };
  },
};
