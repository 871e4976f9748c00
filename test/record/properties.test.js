// Seeded, so that a failure shows again.
import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countedAmong } from '../../src/judge/policies/merge/counted.ts';
import { judgeMerge } from '../../src/judge/policies/merge/index.ts';
import { FOLDER_VERSION } from '../../src/model/stored.ts';
import { readResult, readTables, recordsOf } from '../../src/record/result-folder.ts';
import { bytesOf } from '../../src/record/table-file.ts';
import { resultJson } from '../../src/render/json.ts';
import { groupBy } from '../../src/support/collections.ts';
import { plain } from '../../src/support/text.ts';
import { folderWith } from '../helpers/project.js';
import { recordOf, resultWith } from '../helpers/results.js';

const SEEDED = { seed: 20, numRuns: 200 };
const status = fc.constantFrom('passed', 'passed', 'failed', 'skipped');
const tests = fc.array(fc.tuple(fc.string({ unit: 'binary' }).map(plain), status, fc.nat()), { maxLength: 8 });
const JOB = { id: 'a', key: 'k', job: 'test', label: 'test', narrowed: false, folder_version: FOLDER_VERSION };

test('a result survives being stored and read', () => {
  const folder = folderWith();
  const essence = ({ name, summary, failures, tests: table }) => ({
    name,
    summary,
    failures: JSON.parse(JSON.stringify(failures)),
    rows: [...table.rows()].map((row) => [row.file, row.name, row.status, row.durationMs]),
  });
  fc.assert(
    fc.property(fc.array(tests, { minLength: 1, maxLength: 3 }), (lists) => {
      const suites = lists.map((list, at) => recordOf(list, { name: `suite ${at}` }));
      const count = (key) => suites.reduce((sum, { summary }) => sum + summary[key], 0);
      const summary = {
        ...suites[0].summary,
        ...Object.fromEntries(['total', 'passed', 'failed', 'skipped'].map((key) => [key, count(key)])),
      };
      const result = {
        ...resultWith({}),
        suites,
        summary,
        failures: suites.flatMap(({ failures }) => failures),
        job: JOB,
      };
      fs.writeFileSync(`${folder}/result.json`, [...resultJson(result)].join(''));
      fs.writeFileSync(
        `${folder}/tests.jsonl`,
        Buffer.concat(Array.from(bytesOf(suites.map((suite) => suite.tests)), (bytes) => Buffer.from(bytes))),
      );
      const stored = readResult(folder);
      expect(recordsOf(stored, readTables(stored)).map(essence)).toEqual(suites.map(essence));
    }),
    SEEDED,
  );
});

test('a merge gives the same verdict in any order', () => {
  const job = fc.record({
    key: fc.constantFrom('linux', 'windows'),
    index: fc.constantFrom(1, 2),
    attempt: fc.constantFrom(1, 2),
    commit: fc.constantFrom('c', 'c', 'c', 'd'),
    list: fc.array(fc.tuple(fc.constantFrom('a', 'b'), status), { minLength: 1, maxLength: 2 }),
  });
  const needs = { test: 'success' };
  function stored({ key, index, attempt, commit, list }, at) {
    const record = recordOf(list, { name: 'a' });
    const shares = [{ suite: 'a', units: [`${index}`], of: 2, split: 's' }];
    const shard = key === 'linux' ? { index, total: 2, shares, coverage_gates: [], asked: [], matched: [] } : undefined;
    const { summary } = record;
    const verdict = { status: summary.failed > 0 ? 'FAIL' : 'PASS', mode: 'full-suite', commit, summary, problems: [] };
    return {
      ...verdict,
      folder: `f${at}`,
      records: [record],
      job: { ...JOB, id: `${at}`, key, label: key, attempt, shard },
    };
  }
  function verdictOn(results) {
    const { counted, problems } = countedAmong(results, needs);
    const variants = groupBy(counted, (each) => each.job.key).map((same) => ({
      jobs: same.map((each) => ({ ...each, ...each.job })),
    }));
    const merged = judgeMerge({
      needs,
      variants,
      problems,
      expected: {},
      options: { allowedSkips: [], guard: [], coverageThreshold: {} },
    });
    return [merged.status, merged.together.failures.length, new Set(merged.problems.map(({ code }) => code))];
  }
  const twice = fc
    .array(job, { minLength: 1, maxLength: 5 })
    .map((jobs) => jobs.map(stored))
    .chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })));
  const seen = new Set();
  fc.assert(
    fc.property(twice, ([all, shuffled]) => {
      seen.add(verdictOn(all)[0]);
      expect(verdictOn(shuffled)).toEqual(verdictOn(all));
    }),
    { ...SEEDED, numRuns: 1000 },
  );
  expect(seen).toEqual(new Set(['PASS', 'FAIL']));
});
