import { Measurements } from '../formats/coverage/draft.js';
import { BrokenReport } from '../formats/limits.js';
import { asFields, asList, asNumber, tryJson } from '../support/values.js';

// One line of `measurements.jsonl`. Cobertura would lose the ids by which branches, functions and statements merge.

export interface StoredFile {
  path: string;
  format: string;
  measurements: Measurements;
}

export function storedLine({ path, format, measurements }: StoredFile): string {
  const { lines, branches, functions, statements, totals, uncountedLines, isComplete, statementsAreLines } =
    measurements;
  const rest = { totals, uncountedLines, isComplete, statementsAreLines };
  const flat = [...branches].flatMap(([line, ofLine]) => [...ofLine].map(([id, isTaken]) => [line, id, isTaken]));
  return `${JSON.stringify({ path, format, lines: [...lines], branches: flat, functions: [...functions], statements: [...statements], ...rest })}\n`;
}

export function parseStoredLine(text: string): StoredFile {
  const { path, format, ...fields } = asFields(tryJson(text));
  if (typeof path !== 'string' || typeof format !== 'string')
    throw new BrokenReport('has a line that is not a measurement');
  const rows = (key: string): (readonly unknown[])[] => asList(fields[key]).map(asList);
  const measurements = new Measurements();
  for (const [line, hits] of rows('lines')) measurements.line(Number(line), Number(hits));
  for (const [line, id, isTaken] of rows('branches')) measurements.branch(Number(line), String(id), isTaken === true);
  for (const [id, isCalled] of rows('functions')) measurements.function(String(id), isCalled === true);
  for (const [id, count] of rows('statements'))
    measurements.statement(String(id), Number(count) > 0, Math.abs(asNumber(count) ?? 1));
  const ratioOf = ({ covered, total }: Readonly<Record<string, unknown>>): object => ({
    covered: asNumber(covered) ?? 0,
    total: asNumber(total) ?? 0,
  });
  if (fields.totals)
    measurements.totals = Object.fromEntries(
      Object.entries(asFields(fields.totals)).map(([metric, ratio]) => [metric, ratioOf(asFields(ratio))]),
    );
  measurements.uncountedLines = Math.max(0, asNumber(fields.uncountedLines) ?? 0);
  measurements.isComplete = fields.isComplete === true;
  measurements.statementsAreLines = fields.statementsAreLines === true;
  return { path, format, measurements };
}
