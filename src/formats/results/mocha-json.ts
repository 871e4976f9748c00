import type { TestStatus } from '../../model/records.js';
import { asFields, asNumber, asText, dig } from '../../support/values.js';
import type { JsonFormat } from '../format.js';
import { shown, splitError } from './errors.js';
import { runError } from './run-errors.js';

const LISTS = new Map<string, TestStatus>([
  ['passes', 'passed'],
  ['failures', 'failed'],
  ['pending', 'skipped'],
]);

export const mochaJson: JsonFormat = {
  name: 'Mocha JSON',
  holds: 'results',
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
        const error = {
          message: asText(message) ?? '',
          stack: splitError(asText(stack) ?? '').stack,
          expected: shown(expected),
          received: shown(actual),
        };
        sawFailure ||= status === 'failed';
        results.test({
          titles: group ? [group, title] : [title],
          status,
          flaky: (asNumber(test.currentRetry) ?? 0) > 0,
          durationMs: asNumber(test.duration),
          file: asText(test.file),
          error,
        });
        return true;
      },
      end(rest) {
        results.duration(asNumber(dig(rest, 'stats', 'duration')) ?? 0);
        if (!sawFailure && asNumber(dig(rest, 'stats', 'failures')))
          results.problem(runError('aborted', { message: 'It counts failures that it does not list.' }));
      },
    };
  },
};
