import { asNumber, asText, asTexts, dig } from '../../support/values.js';
import type { JsonFormat } from '../format.js';
import { lineNumber, linesOf, splitError, statusOf } from './fields.js';

export const ctrf: JsonFormat = {
  name: 'CTRF',
  isEmptyDocument: (document) =>
    Array.isArray(dig(document, 'results', 'tests')) && dig(document, 'results', 'tool') !== undefined,
  reader({ results }) {
    let testsMs = 0;
    return {
      take(path, test) {
        const name = asText(test.name);
        if (path.join() !== 'results,tests,*' || name === undefined || !('status' in test)) return false;
        testsMs += asNumber(test.duration) ?? 0;
        results.test({
          titles: [...asTexts(test.suite).filter((group) => !name.includes(group)), name],
          status: statusOf(test.status),
          flaky: test.flaky === true,
          durationMs: asNumber(test.duration),
          file: asText(test.filePath ?? test.filepath),
          line: lineNumber(test.line),
          error: {
            message: splitError(test.message).message,
            stack: asText(test.trace),
            output: test.status === 'failed' ? linesOf(...asTexts(test.stdout), ...asTexts(test.stderr)) : undefined,
          },
        });
        return true;
      },
      end(rest) {
        const [start, stop] = ['start', 'stop'].map((key) => asNumber(dig(rest, 'results', 'summary', key)));
        results.duration(start && stop && stop > start ? stop - start : testsMs);
      },
    };
  },
};
