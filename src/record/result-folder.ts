import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { BrokenReport } from '../formats/limits.js';
import { FOLDER_VERSION, OUTPUT_FILES, PICTURE, RESULT_VERSION } from '../model/stored.js';
import { indexBy } from '../support/collections.js';
import { entriesIn, textChunksOf } from '../support/files.js';
import { LineSplitter } from '../support/lines.js';
import { asList, dig, tryJson } from '../support/values.js';
import { NO_EVIDENCE, type RunRecord, recordWith } from './record.js';
import { type Failure, type JobFacts, Result, TestLine } from './schema.js';
import { NO_TESTS, named, type TestTable } from './table.js';
import { rowAt, TableWriter } from './table-file.js';

// Reads what a job has left in its `output-dir`. A fork can write anything there, so nothing is taken on trust.

const MOST_BYTES = 200e6;
const LONGEST_LINE = 32e6;

/** A job's result, before its tests have been read. */
export type StoredResult = Result & { readonly job: JobFacts; readonly folder: string };

/** In folders of version 1, a line of `tests.jsonl` is one test: its suite, file, name, status, time, variant and causes. */
function lineOfVersion1(json: unknown): unknown {
  const [suite, file, name, status, ms, variant, ...causes] = asList(json);
  const { group, title } = named(String(name));
  const statuses = { passed: 'p', failed: 'f', skipped: 's', flaky: 'r' }[String(status)];
  return { suite, file, variant, group, titles: [title], statuses, ms: [ms], causes: { 0: causes } };
}

function checked<Schema extends v.GenericSchema>(schema: Schema, value: unknown, what?: string): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  throw new BrokenReport(`has no valid ${what ?? v.getDotPath(issues[0]) ?? 'JSON'}`);
}

/** The folders at or just below `folder` that hold a result. */
export function resultFolders(folder: string, depth = 3): string[] {
  if (existsSync(path.join(folder, OUTPUT_FILES.result))) return [folder];
  const inner = depth === 0 ? [] : entriesIn(folder).filter((entry) => entry.isDirectory());
  return inner
    .map(({ name }) => name)
    .sort()
    .flatMap((name) => resultFolders(path.join(folder, name), depth - 1));
}

/** Undefined for the result of another merge. Throws `BrokenReport`. */
export function readResult(folder: string): StoredResult | undefined {
  const file = path.join(folder, OUTPUT_FILES.result);
  if (statSync(file).size > MOST_BYTES) throw new BrokenReport(`is larger than the limit of ${MOST_BYTES / 1e6} MB`);
  const json = tryJson(readFileSync(file, 'utf8'));
  if (Number(dig(json, 'version')) > RESULT_VERSION || Number(dig(json, 'job', 'folder_version')) > FOLDER_VERSION)
    throw new BrokenReport('is from a later test-runner than this one');
  const { job, ...result } = checked(Result, json);
  if (result.mode === 'merge') return undefined;
  if (!job) throw new BrokenReport('has no valid job');
  return { ...result, job, folder };
}

/** The failures in the text of a `result.json`, if that is whole and of this commit. */
export function failuresIn(json: string, commit: string | undefined): readonly Failure[] {
  const { success, output } = v.safeParse(Result, tryJson(json));
  return success && output.commit === commit ? output.failures : [];
}

export function forEachLine(folder: string, name: string, onLine: (line: string) => void): void {
  const file = path.join(folder, name);
  if (!existsSync(file)) return;
  const splitter = new LineSplitter(onLine, LONGEST_LINE);
  for (const chunk of textChunksOf(file)) splitter.write(chunk);
  splitter.end();
}

/** The tests of each suite, checked and copied. Throws `BrokenReport`. */
export function readTables({ folder, job, suites, summary }: StoredResult): Map<string, TestTable> {
  const writers = new Map(suites.map(({ name }) => [name, new TableWriter()]));
  let count = 0;
  forEachLine(folder, OUTPUT_FILES.tests, (text) => {
    const line = checked(TestLine, job.folder_version ? tryJson(text) : lineOfVersion1(tryJson(text)), 'list of tests');
    const writer = writers.get(line.suite);
    for (const at of line.titles.keys()) writer?.add(rowAt(line, at));
    if (writer) count += line.titles.length;
  });
  if (count !== (summary.total ?? 0)) throw new BrokenReport(`lists ${count} tests, and counts ${summary.total ?? 0}`);
  return new Map([...writers].map(([name, writer]) => [name, writer.finish()]));
}

/** No link leads it out of the folder. */
const isOwnFile = (folder: string, file: string): boolean =>
  realpathSync(file) === path.join(realpathSync(folder), path.relative(folder, file)) && statSync(file).isFile();

/** The records that a result was made of, with the screenshots of their failures. */
export function recordsOf(result: StoredResult, tables: ReadonlyMap<string, TestTable> | undefined): RunRecord[] {
  const bySuite = <T extends { suite?: string }>(list: readonly T[]): Map<string, T[]> =>
    indexBy(list, ({ suite = '' }) => suite);
  const [failures, flakes, problems] = [
    bySuite(result.failures),
    bySuite(result.flaky_tests),
    bySuite(result.problems),
  ];
  const attachmentsOf = (suite: string): string[] =>
    [failures, flakes]
      .flatMap((lists) => lists.get(suite) ?? [])
      .flatMap(({ attachments = [] }) => attachments.map((name) => path.join(result.folder, name)))
      .filter((file) => PICTURE.test(file) && existsSync(file) && isOwnFile(result.folder, file));
  return result.suites.map((suite) =>
    recordWith({
      ...suite,
      failures: failures.get(suite.name) ?? [],
      flaky_tests: flakes.get(suite.name) ?? [],
      problems: problems.get(suite.name) ?? [],
      tests: tables?.get(suite.name) ?? NO_TESTS,
      evidence: { ...NO_EVIDENCE, attachments: attachmentsOf(suite.name) },
    }),
  );
}
