import { asFields, asList, asNumber, dig } from '../../support/values.js';
import type { JsonFormat } from '../format.js';

export const coveragePy: JsonFormat = {
  name: 'coverage.py JSON',
  isEmptyDocument: (document) => dig(document, 'totals', 'num_statements') !== undefined,
  reader: ({ coverage }) => ({
    take([section, name, deeper], entry) {
      if (section !== 'files' || name === undefined || deeper !== undefined || !Array.isArray(entry.executed_lines))
        return false;
      const file = coverage.file(name);
      const excluded = new Set(asList(entry.excluded_lines));
      const executed = entry.executed_lines.filter((line) => line !== 0 && !excluded.has(line));
      const missing = asList(entry.missing_lines);
      for (const line of executed) file.line(Number(line), 1);
      for (const line of missing) file.line(Number(line), 0);
      // A docstring can be listed as executed without being a statement.
      const covered = asNumber(dig(entry, 'summary', 'covered_lines')) ?? executed.length;
      file.uncountedLines = Math.max(0, executed.length - covered);
      file.statementsAreLines = true;
      for (const [from, to] of asList(entry.executed_branches).map(asList)) file.branch(Number(from), `${to}`, true);
      for (const [from, to] of asList(entry.missing_branches).map(asList)) file.branch(Number(from), `${to}`, false);
      for (const [id, region] of Object.entries(asFields(entry.functions))) {
        const { num_statements: statements, covered_lines: run } = asFields(dig(region, 'summary'));
        if (id && asNumber(statements)) file.function(id, Boolean(asNumber(run)));
      }
      return true;
    },
  }),
};
