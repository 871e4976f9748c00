import { asFields, asList, asNumber, asText, type Fields, isFields } from '../../support/values.js';
import type { JsonFormat } from '../format.js';
import type { Measurements } from './draft.js';
import { withoutMarked } from './simplecov-marks.js';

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

/** The entries that `value` is or holds, by the names of their files. */
function filesIn(path: readonly string[], value: Fields): [string, unknown][] {
  const [filename, { lines, coverage }] = [asText(value.filename), value];
  // `.resultset.json` has `coverage` under each command's name, and the JSON formatter has it at the top.
  if (path.at(-2) === 'coverage' && Array.isArray(lines)) return [[path.at(-1) ?? '', value]];
  if (path.join() === 'files,*' && filename && (isFields(coverage) || Array.isArray(coverage)))
    return [[filename, coverage]];
  const isOldList = path.length === 2 && path[1] === 'coverage';
  return isOldList ? Object.entries(value).filter(([, entry]) => Array.isArray(entry)) : [];
}

export const simplecov: JsonFormat = {
  name: 'SimpleCov',
  reader: ({ coverage }) => ({
    take(path, value) {
      const files = filesIn(path, value);
      for (const [name, entry] of files) readFile(coverage.file(name, { refine: withoutMarked }), entry);
      return files.length > 0;
    },
  }),
};
