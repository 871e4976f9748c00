import { METRICS, type Ratios } from '../../model/coverage.js';
import { asNumber, dig, type Fields } from '../../support/values.js';
import type { JsonFormat } from '../format.js';

function totalsOf(entry: Fields): Ratios {
  const totals: Ratios = {};
  for (const metric of METRICS) {
    const [covered = -1, total = -1] = ['covered', 'total'].map((key) => asNumber(dig(entry, metric, key)));
    if (Number.isInteger(covered) && Number.isInteger(total) && covered >= 0 && covered <= total)
      totals[metric] = { covered, total };
  }
  return totals;
}

export const istanbulSummary: JsonFormat = {
  name: 'Istanbul `coverage-summary.json`',
  reader: ({ coverage }) => ({
    take([name = '', deeper], entry) {
      const totals = deeper === undefined ? totalsOf(entry) : {};
      if (!totals.lines) return false;
      if (name !== 'total') coverage.file(name).totals = totals;
      return true;
    },
  }),
};
