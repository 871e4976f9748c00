import { asFields, asList, asNumber, asText, dig, type Fields, isFields } from '../../support/values.js';
import type { JsonFormat } from '../format.js';
import type { Measurements } from './draft.js';

const lineOf = (range: unknown): number | undefined => asNumber(dig(range, 'start', 'line'));

/** Shards number things differently, but agree on where they are. */
const idOf = (range: unknown): string =>
  ['start', 'end'].flatMap((end) => [dig(range, end, 'line'), dig(range, end, 'column')]).join();

const isHit = (count: unknown): boolean => (asNumber(count) ?? 0) > 0;

function readFile(file: Measurements, { statementMap, s, fnMap, f, branchMap, b }: Fields): void {
  file.isComplete = true;
  const seen = new Map<string, number>();
  /** Code that is generated or mapped back can put two things in one place. */
  const unique = (id: string): string => `${id}#${seen.set(id, (seen.get(id) ?? 0) + 1).get(id)}`;
  for (const [key, range] of Object.entries(asFields(statementMap))) {
    const hits = asNumber(asFields(s)[key]) ?? 0;
    const line = lineOf(range);
    file.statement(unique(idOf(range)), hits > 0);
    if (line !== undefined) file.line(line, hits);
  }
  for (const [key, entry] of Object.entries(asFields(fnMap)))
    file.function(unique(`f${idOf(dig(entry, 'loc'))}`), isHit(asFields(f)[key]));
  for (const [key, entry] of Object.entries(asFields(branchMap))) {
    const range = dig(entry, 'loc') ?? asList(dig(entry, 'locations'))[0];
    const [line, id] = [lineOf(range) ?? asNumber(dig(entry, 'line')) ?? 0, unique(`b${idOf(range)}`)];
    for (const [arm, count] of asList(asFields(b)[key]).entries()) file.branch(line, `${id}/${arm}`, isHit(count));
  }
}

export const istanbul: JsonFormat = {
  name: 'Istanbul `coverage-final.json`',
  reader: ({ coverage }) => ({
    take(path, value) {
      const data = isFields(value.data) ? value.data : value;
      // Jest's JSON report can carry the same map.
      const isFileEntry =
        path.length === (path[0] === 'coverageMap' ? 2 : 1) && isFields(data.statementMap) && isFields(data.s);
      if (isFileEntry) readFile(coverage.file(asText(data.path) ?? path.at(-1) ?? ''), data);
      return isFileEntry;
    },
  }),
};
