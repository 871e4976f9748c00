// A suite of the config file has options of its own.
import { describe, test } from 'vitest';
import { stringify } from 'yaml';
import { cli } from '../helpers/product.js';
import { repositoryWith } from '../helpers/project.js';
import { GREEN } from '../helpers/suites.js';

const source = (...tests) => `const test = require('node:test');\n${tests.join('\n')}`;
const passes = (name) => `test('${name}', () => {});`;
const FAILS = "test('breaks', () => { throw new Error('no'); });";
const FLAKY =
  "test('flickers', () => { const fs = require('fs'); if (!fs.existsSync('seen')) { fs.writeFileSync('seen', ''); throw new Error('no'); } });";
const run = (suites, files, ...args) =>
  cli(repositoryWith({ '.github/test-runner.yml': stringify({ suites }), ...files }), ['run', ...args]);

describe.concurrent('a suite with its own', () => {
  test('`files` runs only those, and leaves the rest out on purpose', async ({ expect }) => {
    const files = { 'api/a.test.js': source(passes('a')), 'api/b.test.js': source(FAILS) };
    expect(await run([{ name: 'a', directory: 'api', files: 'a.test.js' }], files)).toMatchObject({
      status: 'PASS',
      summary: { total: 1 },
      not_run: [{ file_path: 'api/b.test.js', on_purpose: true }],
    });
    expect(await run([{ name: 'a', directory: 'api', files: 'c.test.js' }], files)).toMatchObject({
      errors: ['file-not-found'],
    });
  });

  test('`filter` runs only those tests, and fails if there are none', async ({ expect }) => {
    const files = { 'a.test.js': source(passes('adds'), FAILS) };
    expect(await run([{ name: 'a', filter: 'adds' }], files)).toMatchObject({ status: 'PASS', summary: { total: 1 } });
    expect(
      await run(
        [
          { name: 'a', filter: 'zebra' },
          { name: 'b', filter: 'adds' },
        ],
        files,
      ),
    ).toMatchObject({ status: 'FAIL', errors: ['no-tests'] });
  });

  test('`args` keeps them from the others', async ({ expect }) => {
    const files = {
      'a/a.test.js': source("test('flag', () => prepared());"),
      'a/prepare.cjs': 'globalThis.prepared = () => {};',
      'b/b.test.js': source("test('none', () => { if (globalThis.prepared) throw 1; });"),
    };
    const suites = [
      { name: 'a', directory: 'a', args: '--require ./prepare.cjs' },
      { name: 'b', directory: 'b' },
    ];
    expect(await run(suites, files)).toMatchObject({ status: 'PASS', summary: { total: 2 } });
  });

  test('`reports` are read from its folder, and must be there', async ({ expect }) => {
    const files = { 'a/green.txt': GREEN, 'b/b.test.js': source(passes('b')) };
    const suites = (reports) => [
      { name: 'a', directory: 'a', command: `node -e "fs.copyFileSync('green.txt', 'out.xml')"`, reports },
      { name: 'b', directory: 'b' },
    ];
    expect(await run(suites('out.xml'), files)).toMatchObject({
      problems: [],
      suites: [{ summary: { passed: expect.any(Number) } }, {}],
    });
    expect(await run(suites('other.xml'), files)).toMatchObject({ errors: ['report-missing'] });
  });

  test('`retries` is the only one retried', async ({ expect }) => {
    const files = { 'a/a.test.js': source(FLAKY), 'b/b.test.js': source(FLAKY) };
    const [retried, plain] = [
      { name: 'a', directory: 'a', retries: 1 },
      { name: 'b', directory: 'b' },
    ];
    expect(await run([retried], files)).toMatchObject({ status: 'PASS', summary: { flaky: 1 } });
    expect(await run([retried, plain], files)).toMatchObject({ status: 'FAIL', summary: { flaky: 1, failed: 1 } });
  });

  test('`min-tests` is held to it alone', async ({ expect }) => {
    const files = { 'a/a.test.js': source(passes('a')), 'b/b.test.js': source(passes('b'), passes('c')) };
    const suites = (least) => [
      { name: 'a', directory: 'a', 'min-tests': least },
      { name: 'b', directory: 'b' },
    ];
    expect(await run(suites(1), files)).toMatchObject({ status: 'PASS' });
    expect(await run(suites(2), files)).toMatchObject({
      status: 'FAIL',
      problems: [{ code: 'too-few-tests', suite: 'a' }],
    });
  });

  test('`target-framework` beside a `command` is refused', async ({ expect }) =>
    expect(await run([{ name: 'a', command: 'dotnet test', 'target-framework': 'net10.0' }], {})).toMatchObject({
      code: 2,
    }));
});
