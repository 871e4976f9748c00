import { asFields, asList, asNumber, asText, isFields } from '../../support/values.js';
import type { JsonFormat } from '../format.js';
import type { Measurements } from './draft.js';

const LINE_OF_BRANCH = /^\[:[^,]+, \d+, (\d+)/;

/** Old versions give a file as its list of lines alone. A line that cannot be covered is `null`, or `"ignored"`. */
function readFile(file: Measurements, entry: unknown): void {
  const { lines = entry, branches } = asFields(entry);
  for (const [index, hits] of asList(lines).entries()) if (typeof hits === 'number') file.line(index + 1, hits);
  for (const { type, start_line: line, end_line: end, coverage } of asList(branches).map(asFields)) {
    if (typeof coverage === 'number') file.branch(asNumber(line) ?? 0, `${type} ${end}`, coverage > 0);
  }
  for (const arms of Object.values(asFields(branches))) {
    for (const [arm, hits] of Object.entries(asFields(arms)))
      file.branch(Number(LINE_OF_BRANCH.exec(arm)?.[1] ?? 0), arm, (asNumber(hits) ?? 0) > 0);
  }
}

export const simplecov: JsonFormat = {
  name: 'SimpleCov',
  holds: 'coverage',
  reader: ({ coverage }) => ({
    take(path, value) {
      // `.resultset.json` has `coverage` under each command's name, and the JSON formatter has it at the top.
      if (path.at(-2) === 'coverage' && Array.isArray(value.lines)) readFile(coverage.file(path.at(-1) ?? ''), value);
      else if (
        path.join() === 'files,*' &&
        asText(value.filename) &&
        (isFields(value.coverage) || Array.isArray(value.coverage))
      ) {
        readFile(coverage.file(asText(value.filename) ?? ''), value.coverage);
      } else {
        const files =
          path.length === 2 && path[1] === 'coverage'
            ? Object.entries(value).filter(([, lines]) => Array.isArray(lines))
            : [];
        for (const [name, lines] of files) readFile(coverage.file(name), lines);
        return files.length > 0;
      }
      return true;
    },
  }),
};
