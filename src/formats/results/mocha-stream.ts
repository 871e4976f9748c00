import type { ReportedTest } from '../../model/reported-test.js';
import { asFields, asList, asNumber, asText, type Fields, tryJson } from '../../support/values.js';
import type { LineFormat } from '../format.js';
import { BrokenReport, CUT_SHORT } from '../limits.js';
import { splitError } from './fields.js';
import { aborted } from './run-errors.js';

/** Test output without a line end can stand before an event. */
const EVENT = /\["(?:start|pass|fail|end)",\s*\{/;
const MOST_PENDING = 1_000_000;

function testOf(test: Fields, hasPassed: boolean): ReportedTest {
  const fullTitle = asText(test.fullTitle) ?? '';
  const title = asText(test.title) ?? fullTitle;
  const group = fullTitle.endsWith(title) ? fullTitle.slice(0, fullTitle.length - title.length).trim() : '';
  return {
    titles: group ? [group, title] : [title],
    status: hasPassed ? 'passed' : 'failed',
    flaky: (asNumber(test.currentRetry) ?? 0) > 0,
    durationMs: asNumber(test.duration),
    file: asText(test.file),
    error: hasPassed ? undefined : { message: asText(test.err) ?? '', stack: splitError(test.stack).stack },
  };
}

export const mochaStream: LineFormat = {
  name: 'Mocha JSON stream',
  signature: /\["start",\s*\{\s*"total":[^{}\n]{1,20}\}\]\s*?$/m,
  reader({ results }) {
    let run: { total: number; hasFailed: boolean } | undefined;
    let isCut = false;

    function finish(stats: Fields, { total, hasFailed }: NonNullable<typeof run>): void {
      const count = (key: string): number => asNumber(stats[key]) ?? 0;
      results.duration(count('duration'));
      // A pending test has no event, and so no name.
      for (let left = Math.min(count('pending'), total || MOST_PENDING, MOST_PENDING); left > 0; left--)
        results.test({ titles: ['(pending)'], status: 'skipped' });
      if (hasFailed) return;
      const notRun = total - (asNumber(stats.tests) ?? total);
      if (count('failures') > 0) results.problem(aborted('It counts failures that it does not list.'));
      else if (notRun > 0) results.problem(aborted(`${notRun} of its tests never started.`));
    }

    return {
      line(text) {
        const start = text.search(EVENT);
        if (start < 0) return;
        const [event, given] = asList(tryJson(text.slice(start)));
        const fields = asFields(given);
        if (event === 'start') {
          isCut ||= run !== undefined;
          run = { total: asNumber(fields.total) ?? 0, hasFailed: false };
        } else if (event === 'pass' || event === 'fail') {
          run ??= { total: 0, hasFailed: false };
          run.hasFailed ||= event === 'fail';
          results.test(testOf(fields, event === 'pass'));
        } else if (event === 'end' && run) {
          finish(fields, run);
          run = undefined;
        }
      },
      end() {
        if (run || isCut) throw new BrokenReport(CUT_SHORT);
      },
    };
  },
};
