import type { LineFormat } from '../format.js';
import { BrokenReport, CUT_SHORT } from '../limits.js';
import type { Measurements } from './draft.js';
import { LcovFunctions } from './lcov-functions.js';

const numberIn = (text: string | undefined): number => (text?.trim() ? Number(text) : Number.NaN);

export const lcov: LineFormat = {
  name: 'LCOV',
  signature: /^[ \t]*(SF:.|TN:)/m,
  reader({ coverage }) {
    let file: Measurements | undefined;
    let functions: LcovFunctions | undefined;
    /** A test name announces a record. */
    let isAnnounced = false;
    return {
      line(raw) {
        const text = raw.trim();
        const colon = text.indexOf(':');
        const [kind, value] = [colon < 0 ? text : text.slice(0, colon), text.slice(colon + 1)];
        if (kind === 'SF') {
          if (file) throw new BrokenReport("has a file's section with no `end_of_record`");
          file = coverage.file(value.trim());
        } else if (kind === 'TN') isAnnounced = true;
        else if (kind === 'end_of_record') {
          if (file) functions?.addTo(file);
          [file, functions, isAnnounced] = [undefined, undefined, false];
        }
        if (!file) return;
        const fields = value.split(',');
        if (kind === 'DA') file.line(numberIn(fields[0]), numberIn(fields[1]));
        else if (kind === 'BRDA') file.branch(Number(fields[0]), fields.slice(1, -1).join(), Number(fields.at(-1)) > 0);
        else if (kind.startsWith('FN')) {
          functions ??= new LcovFunctions();
          functions.read(kind, value);
        }
      },
      end(unterminated) {
        if (file || isAnnounced || /^(T|TN|S|SF)$/.test(unterminated ?? '')) throw new BrokenReport(CUT_SHORT);
      },
    };
  },
};
