import { rmSync } from 'node:fs';
import { describe, test } from 'vitest';
import { cli } from '../helpers/product.js';
import { filesOf, folderWith, read, repositoryWith, sample, write } from '../helpers/project.js';

const GREEN = '<testsuite><testcase name="a"/></testsuite>';
const RED = '<testsuite><testcase name="b"><failure message="no"/></testcase></testsuite>';
const LCOV = 'SF:a.js\nDA:1,1\nend_of_record\n';
const report = (folder, ...more) => cli(folder, ['report', 'out/*.xml', '--output-dir', 'out', ...more]);

describe.concurrent('output-dir', () => {
  test('does not delete a report that has the name of one of its files', async ({ expect }) => {
    const folder = folderWith({ 'out/junit.xml': RED, 'out/e2e.xml': GREEN });
    for (const _ of [1, 2])
      expect(await report(folder)).toMatchObject({ summary: { total: 2, failed: 1 }, warnings: ['publish-failed'] });
    expect(read(folder, 'out/junit.xml')).toBe(RED);
  });

  test('replaces its own files, but not one that another tool has replaced since', async ({ expect }) => {
    const folder = folderWith({ 'out/e2e.xml': GREEN, 'lcov.info': LCOV });
    await report(folder, '--coverage-files', 'lcov.info');
    expect(await report(folder)).toMatchObject({ status: 'PASS', summary: { total: 1 }, problems: [] });
    expect(Object.keys(filesOf(`${folder}/out`)).sort()).toEqual([
      '.test-gate.md',
      '.test-runner-files',
      'e2e.xml',
      'junit.xml',
      'report.html',
      'result.json',
      'summary.md',
      'tests.jsonl',
    ]);
    expect(await report(write(folder, { 'out/junit.xml': RED }))).toMatchObject({ status: 'FAIL' });
  });

  test('replaces what an earlier release wrote', async ({ expect }) => {
    const out = folderWith(sample('stored/v1/artifact'));
    const run = await cli(folderWith({ 'a.xml': GREEN }), ['report', 'a.xml', '--output-dir', out]);
    expect([run.problems, read(out, 'measurements.jsonl')]).toEqual([[], undefined]);
  });

  test.for(['summary.md', 'report.html', 'cobertura.xml', 'tests.jsonl', 'measurements.jsonl', 'fix.patch'])(
    'leaves a %s that it did not write',
    async (name, { expect }) => {
      const folder = folderWith({ 'a.xml': GREEN, 'lcov.info': LCOV, [`docs/${name}`]: 'mine' });
      for (const _ of [1, 2])
        await cli(folder, ['report', 'a.xml', '--coverage-files', 'lcov.info', '--output-dir', 'docs']);
      expect(read(folder, `docs/${name}`)).toBe('mine');
    },
  );

  test('leaves a file that the tests write there, and reads it', async ({ expect }) => {
    const folder = folderWith({ 'red.txt': RED });
    const command = `node -e "fs.copyFileSync('red.txt', 'out/junit.xml')"`;
    const run = await cli(folder, ['--command', command, '--reports', 'out/junit.xml', '--output-dir', 'out']);
    expect([run.summary.failed, read(folder, 'out/junit.xml')]).toEqual([1, RED]);
  });

  test("leaves another tool's result.json, and takes an empty one for a shell's", async ({ expect }) => {
    const folder = folderWith({ 'out/a.xml': GREEN, 'out/result.json': '{}' });
    expect(await report(folder)).toMatchObject({ status: 'PASS', warnings: ['publish-failed'] });
    expect(read(folder, 'out/result.json')).toBe('{}');
    expect((await report(write(folder, { 'out/result.json': '' }))).problems).toEqual([]);
  });

  test('leaves files that only look like its own', async ({ expect }) => {
    const mine = { 'out/fix.patch': 'diff --git a/a b/a', 'out/summary.md': '## ✅ Mine', 'out/tests.jsonl': '' };
    const folder = folderWith({ 'out/a.xml': RED, ...mine });
    for (const _ of [1, 2]) await report(folder);
    for (const [name, text] of Object.entries(mine)) expect(read(folder, name)).toBe(text);
  });

  test('never reads its own junit.xml, even with the result gone', async ({ expect }) => {
    const folder = folderWith({ 'out/a.xml': GREEN });
    await report(folder);
    for (const name of ['a.xml', 'result.json']) rmSync(`${folder}/out/${name}`);
    for (const args of [['report'], ['report', 'out/*.xml', '--output-dir', 'out']])
      expect(await cli(folder, args)).toMatchObject({ status: 'FAIL', summary: { passed: null } });
  });

  test('does not hide a report beside its own files from the search', async ({ expect }) => {
    const folder = folderWith({ 'reports/a.xml': GREEN });
    await cli(folder, ['report', '--output-dir', 'reports']);
    const run = await cli(write(folder, { 'reports/b.xml': RED }), ['report']);
    expect(run.summary).toMatchObject({ total: 2, failed: 1 });
  });

  test('removes nothing outside of itself, whatever its list says', async ({ expect }) => {
    const folder = folderWith({ 'out/a.xml': GREEN });
    await report(folder);
    const [summary, list] = ['summary.md', '.test-runner-files'].map((name) => read(folder, `out/${name}`));
    write(folder, { 'summary.md': summary, 'out/.test-runner-files': list.replace('summary.md', '../summary.md') });
    await report(folder);
    expect(read(folder, 'summary.md')).toBe(summary);
  });

  test('is made again after the project has cleaned it away', async ({ expect }) => {
    const folder = repositoryWith({
      'a.test.js': "require('node:test')('a', () => require('fs').rmSync('build', { recursive: true }));",
    });
    await cli(folder, ['--shard', '1/1', '--output-dir', 'build/results']);
    expect(await cli(folder, ['merge', 'build'])).toMatchObject({ status: 'PASS', summary: { total: 1 } });
  });
});
