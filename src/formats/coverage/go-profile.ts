import type { LineFormat } from '../format.js';
import { BrokenReport, CUT_SHORT, checkMeasured, LIMITS, TooMuchCoverage } from '../limits.js';

const BLOCK = /^(.+):(\d+)\.(\d+),(\d+)\.(\d+) (\d+) (\d+)$/;

export const goProfile: LineFormat = {
  name: 'Go coverage profile',
  signature: /^[ \t]*mode: (set|count|atomic)[ \t]*\r?$/m,
  reader({ coverage }) {
    let spanned = 0;
    let isDamaged = false;
    return {
      line(text) {
        const [, path, ...numbers] = BLOCK.exec(text.trim()) ?? [];
        if (path === undefined) {
          isDamaged ||= spanned > 0 && /\.go:/.test(text);
          return;
        }
        const [first = 0, firstColumn, last = 0, lastColumn, statements = 0, hits = 0] = numbers.map(Number);
        checkMeasured(0, Math.max(statements, last - first + 1));
        spanned += Math.max(1, last - first);
        if (spanned > LIMITS.spannedLines) throw new TooMuchCoverage(LIMITS.spannedLines, 'lines that its blocks span');
        if (statements === 0) return;
        const file = coverage.file(path);
        file.statement(`${first}.${firstColumn},${last}.${lastColumn}`, hits > 0, statements);
        for (let line = first; line <= last; line++) file.line(line, hits);
      },
      end(unterminated) {
        if (unterminated?.trim() && !BLOCK.test(unterminated.trim()) && !unterminated.startsWith('mode: '))
          throw new BrokenReport(CUT_SHORT);
        if (isDamaged) throw new BrokenReport('has a line that is not a complete block');
      },
    };
  },
};
