// What users have stored with each released format. These files are never written again: a new format adds a folder.
import { describe, test } from 'vitest';
import { cli } from '../helpers/product.js';
import { commit, filesOf, folderWith, read, sample, write } from '../helpers/project.js';

describe.for(['v1'])('of format %s', (version) => {
  const stored = (name) => sample(`stored/${version}/${name}`);

  test('a gate file vouches for its files, and for no others', async ({ expect }) => {
    const folder = commit(folderWith({ ...stored('project'), '.test-gate.md': stored('.')['gate-file.md'] }));
    expect((await cli(folder, ['check'])).errors).toEqual(['gate-stale']);
    write(folder, { 'cart.test.js': read(folder, 'cart.test.js').replace('0.3);', '0.1 + 0.2);') });
    expect(await cli(folder, ['check'])).toMatchObject({ code: 0 });
  });

  test('a history is found, and excuses the failure that it holds', async ({ expect }) => {
    const flags = ['--history', folderWith(stored('history')), '--fail-on', 'new'];
    expect(await cli(commit(folderWith(stored('project'))), flags)).toMatchObject({
      status: 'PASS',
      failures: [{ test_name: 'rounds', change: 'existing' }],
      baseline: { branch: 'main', passed: 2, failed: 1, added: { count: 0 }, removed: { count: 0 } },
    });
  });

  test('a history names the tests that have gone', async ({ expect }) => {
    const folder = folderWith(stored('project'));
    write(folder, { 'cart.test.js': read(folder, 'cart.test.js').replace('adds up', 'sums') });
    const { baseline } = await cli(commit(folder), ['--history', folderWith(stored('history'))]);
    expect(baseline.removed.tests).toEqual(['cart › adds up the prices']);
  });
});

test.concurrent.for(['v1', 'v2'])(
  'a result folder of format %s is merged with its tests, failure and coverage',
  async (version, { expect }) => {
    const out = folderWith();
    expect(
      await cli(folderWith(), ['merge', folderWith(sample(`stored/${version}/artifact`)), '--output-dir', out]),
    ).toMatchObject({
      errors: [],
      summary: { total: 3, passed: 2, failed: 1 },
      failures: [{ test_name: 'rounds', file_path: 'cart.test.js', line: 16, kind: 'assertion', expected: '0.3' }],
      coverage: { line_coverage: 100 },
      jobs: [{ name: 'shard 1/1' }],
    });
    expect(String(filesOf(out)['junit.xml']).match(/<testcase /g)).toHaveLength(3);
  },
);
