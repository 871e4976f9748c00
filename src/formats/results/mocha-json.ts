import type { TestStatus } from '../../model/reported-test.js';
import { asFields, asNumber, asText, dig } from '../../support/values.js';
import type { JsonFormat } from '../format.js';
import { splitError } from './fields.js';
import { aborted } from './run-errors.js';

const LISTS = new Map<string, TestStatus>([
  ['passes', 'passed'],
  ['failures', 'failed'],
  ['pending', 'skipped'],
]);

/** A compared value that a JSON report holds as it was. */
const shown = (value: unknown): string | undefined =>
  value === undefined || typeof value === 'string' ? value : JSON.stringify(value, null, 2);

export const mochaJson: JsonFormat = {
  name: 'Mocha JSON',
  isEmptyDocument: (document) => 'stats' in document && Array.isArray(document.passes),
  reader({ results }) {
    let sawFailure = false;
    return {
      take([list = '', index, deeper], test) {
        const [status, fullTitle] = [LISTS.get(list), asText(test.fullTitle)];
        if (index !== '*' || deeper !== undefined || fullTitle === undefined) return false;
        // `tests` repeats the other three lists.
        if (!status) return list === 'tests';
        const title = asText(test.title) ?? fullTitle;
        const group = fullTitle.endsWith(title) ? fullTitle.slice(0, fullTitle.length - title.length).trim() : '';
        const { message, stack, expected, actual } = asFields(test.err);
        const compared = { expected: shown(expected), received: shown(actual) };
        sawFailure ||= status === 'failed';
        results.test({
          titles: group ? [group, title] : [title],
          status,
          flaky: (asNumber(test.currentRetry) ?? 0) > 0,
          durationMs: asNumber(test.duration),
          file: asText(test.file),
          error: { message: asText(message) ?? '', stack: splitError(stack).stack, ...compared },
        });
        return true;
      },
      end(rest) {
        results.duration(asNumber(dig(rest, 'stats', 'duration')) ?? 0);
        if (!sawFailure && asNumber(dig(rest, 'stats', 'failures')))
          results.problem(aborted('It counts failures that it does not list.'));
      },
    };
  },
};
