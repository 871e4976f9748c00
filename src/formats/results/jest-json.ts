import type { ReportedTest } from '../../model/reported-test.js';
import { asFields, asNumber, asText, asTexts, dig, type Fields } from '../../support/values.js';
import type { JsonFormat } from '../format.js';
import { lineNumber, splitError, statusOf } from './fields.js';
import { aborted, runError } from './run-errors.js';

function testOf(result: Fields, file: string | undefined): ReportedTest {
  const status = statusOf(result.status);
  const [text] = [...asTexts(result.failureMessages), ...asTexts(result.retryReasons)];
  return {
    titles: [...asTexts(result.ancestorTitles).filter(Boolean), asText(result.title ?? result.fullName) ?? ''],
    status,
    // Jest counts the attempts. Vitest keeps the errors of the earlier ones.
    flaky: (asNumber(result.invocations) ?? 1) > 1 || text !== undefined,
    durationMs: asNumber(result.duration),
    file,
    line: lineNumber(dig(result, 'location', 'line')),
    error: text === undefined ? undefined : splitError(text),
  };
}

export const jestJson: JsonFormat = {
  name: 'Jest and Vitest JSON',
  isEmptyDocument: (document) => 'numTotalTests' in document && Array.isArray(document.testResults),
  reader({ results }) {
    let sawFailure = false;
    let lastEnd = 0;
    return {
      take(path, entry) {
        const tests = entry.assertionResults ?? (entry.testFilePath && entry.testResults);
        if (path.join() !== 'testResults,*' || !Array.isArray(tests)) return false;
        const file = asText(entry.name ?? entry.testFilePath);
        let fileIsExplained = false;
        for (const result of tests) {
          const reported = testOf(asFields(result), file);
          fileIsExplained ||= reported.status === 'failed';
          results.test(reported);
        }
        const hasFailed = entry.status === 'failed' || Boolean(entry.testExecError);
        if (hasFailed && !fileIsExplained) {
          const text = asText(entry.message ?? entry.failureMessage)?.replace(/^.*Test suite failed to run.*\s*/, '');
          const error = splitError(text || `${file} failed.`);
          results.problem(runError(tests.length > 0 ? 'setup' : 'load', error, { file }));
        }
        sawFailure ||= hasFailed || fileIsExplained;
        lastEnd = Math.max(lastEnd, asNumber(entry.endTime ?? dig(entry, 'perfStats', 'end')) ?? 0);
        return true;
      },
      end({ success, wasInterrupted, startTime, numTotalTests }) {
        results.duration(Math.max(0, lastEnd - (asNumber(startTime) ?? lastEnd)));
        if (wasInterrupted === true) results.problem(aborted('It was interrupted.'));
        else if (success === false && !sawFailure && numTotalTests !== 0)
          results.problem(aborted('The runner says that it did not succeed, although no test failed.'));
      },
    };
  },
};
