import { describe, test } from 'vitest';
import { changed, installChanged } from '../../helpers/changed.js';
import { cli } from '../../helpers/product.js';
import { install, repositoryWith } from '../../helpers/project.js';

const PACKAGES = {
  mocha: ['mocha'],
  jest: ['jest', 'jest-cli', '@jest/core', 'jest-config'],
  vitest: ['vitest', '@vitest/runner'],
};
const HEALTHY = "it('adds', () => {});";
const FOCUSED = "it.only('adds', () => {});\nit('totals', () => { throw new Error('hidden'); });";
const FAILING = "it('adds', () => {});\nit('totals', () => { throw new Error('wrong'); });";

const project = (script, source, more) =>
  repositoryWith({ 'package.json': { scripts: { test: script } }, 'test/a.test.js': source, ...more });
const without = (name, script, source, more) =>
  installChanged(project(script, source, more), PACKAGES[script.split(' ')[0]], name);

describe.concurrent('Mocha', () => {
  test('`.only` is seen whatever Mocha calls its list of them', async ({ expect }) => {
    expect(await cli(without('_onlyTests', 'mocha', FOCUSED))).toMatchObject({
      status: 'FAIL',
      problems: [{ code: 'only', file_path: 'test/a.test.js' }],
    });
    expect(await cli(without('_onlyTests', 'mocha', HEALTHY))).toMatchObject({ status: 'PASS', problems: [] });
  });

  test('`.only` is seen among tests that are declared late', async ({ expect }) => {
    const folder = install(project('mocha --delay', `setTimeout(() => { ${FOCUSED} run(); }, 50);`), ['mocha']);
    expect(await cli(folder)).toMatchObject({ errors: ['only'] });
  });

  test('without the means to hear of its tests, its own report has the results', async ({ expect }) => {
    expect(await cli(without('Runner', 'mocha', FAILING))).toMatchObject({
      summary: { passed: 1, failed: 1 },
      failures: [{ file_path: 'test/a.test.js', line: 2 }],
      problems: [changed(expect, 'warning', 'Mocha has no `emit`')],
    });
    expect(await cli(without('Runner', 'mocha', HEALTHY))).toMatchObject({ status: 'PASS' });
    expect(await cli(without('Runner', 'mocha', FOCUSED))).toMatchObject({ status: 'FAIL' });
  });

  test('a part that only a selection needs fails only a run with one', async ({ expect }) => {
    const folder = without('loadFilesAsync', 'mocha', HEALTHY, { 'test/b.test.js': HEALTHY });
    const lack = 'Mocha has no `loadFilesAsync`';
    expect(await cli(folder)).toMatchObject({ status: 'PASS', problems: [changed(expect, 'warning', lack)] });
    expect(await cli(folder, ['run', '--shard', '1/2'])).toMatchObject({ status: 'FAIL', errors: ['runner-changed'] });
  });

  test('no failure is excused if it may have ended the run unseen', async ({ expect }) => {
    const flaky = `it('adds', () => { if (!fs.existsSync('out')) { fs.mkdirSync('out'); throw new Error('once'); } });`;
    const source = `const fs = require('node:fs');\n${flaky}`;
    const retry = (folder) => cli(folder, ['run', '--retries', '1']);
    expect(await retry(install(project('mocha', source), ['mocha']))).toMatchObject({ status: 'PASS' });
    expect(await retry(without('bail', 'mocha', source))).toMatchObject({
      status: 'FAIL',
      warnings: expect.arrayContaining(['runner-changed']),
    });
  });
});

describe.concurrent('Jest', () => {
  const warnings = ['runner-changed'];

  test.for(['readConfigs', 'reporters'])('without `%s`, its own report has the results', async (name, { expect }) => {
    expect(await cli(without(name, 'jest', FAILING))).toMatchObject({
      summary: { passed: 1, failed: 1 },
      failures: [{ file_path: 'test/a.test.js', line: 2 }],
      problems: [changed(expect, 'warning', `Jest has no \`${name}\``)],
    });
  });

  test('by its own report a healthy run passes, and `.only` and a shard do not', async ({ expect }) => {
    const folder = without('readConfigs', 'jest', HEALTHY, { 'test/b.test.js': HEALTHY });
    expect(await cli(folder)).toMatchObject({ status: 'PASS', summary: { total: 2 }, warnings });
    expect(await cli(folder, ['run', '--shard', '1/2'])).toMatchObject({ errors: ['runner-changed'] });
    expect(await cli(without('readConfigs', 'jest', FOCUSED))).toMatchObject({ errors: ['only'], warnings });
  });
});

describe.concurrent('Vitest', () => {
  test('without the means to refuse `.only` the run fails, until `reports` is given', async ({ expect }) => {
    const folder = without('allowOnly', 'vitest --globals --reporter=junit --outputFile=out/junit.xml', HEALTHY);
    const { status, problems } = await cli(folder);
    expect([status, problems]).toMatchObject(['FAIL', [changed(expect, 'error', 'Vitest has no `allowOnly`')]]);
    expect(problems[0].suggestion).toMatch(/pin the framework.*`reports`/);
    expect(await cli(folder, ['run', '--reports', 'out/junit.xml'])).toMatchObject({
      status: 'PASS',
      warnings: ['runner-changed'],
    });
  });

  test('without the means to choose files, only a run that chooses some fails', async ({ expect }) => {
    const folder = without('globTestFiles', 'vitest --globals', HEALTHY, { 'test/b.test.js': HEALTHY });
    expect(await cli(folder)).toMatchObject({ status: 'PASS', problems: [] });
    expect(await cli(folder, ['run', '--shard', '1/2'])).toMatchObject({ errors: ['runner-changed'] });
  });

  test("without the means to put the project's reporters back, it warns", async ({ expect }) => {
    expect(await cli(without('ReportersMap', 'vitest --globals', HEALTHY))).toMatchObject({
      status: 'PASS',
      problems: [changed(expect, 'warning', 'Vitest has no `ReportersMap`')],
    });
  });
});

test('node:test: exit(0) fails the run if Node does not show that tests were running', async ({ expect }) => {
  const source = `Object.defineProperty(process, 'moduleLoadList', { value: [] });
    require('node:test')('adds', () => {});
    require('node:test')('exits', () => process.exit(0));`;
  expect(await cli(project('node --test', source))).toMatchObject({ errors: ['runner-changed'] });
});
