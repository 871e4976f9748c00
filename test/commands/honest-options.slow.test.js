import { describe, test } from 'vitest';
import { cli } from '../helpers/product.js';
import { commit, folderWith, git, read, repositoryWith, write } from '../helpers/project.js';
import { GREEN } from '../helpers/suites.js';

const nodeTest = (name, body = '') => `require('node:test')('${name}', () => { ${body} });\n`;
const FLAKE =
  "const fs = require('fs'); if (!fs.existsSync('state.json')) { fs.writeFileSync('state.json', '1'); throw new Error('first try'); }";

describe.concurrent('a retry', () => {
  test('does not excuse what another test has left behind', async ({ expect }) => {
    const source =
      nodeTest('leaks', 'global.left = 1;') + nodeTest('suffers', "if (global.left) throw new Error('no');");
    expect(await cli(repositoryWith({ 'a.test.js': source }), ['--retries', '1'])).toMatchObject({
      status: 'FAIL',
      summary: { failed: 1, flaky: 0 },
    });
  });

  test.for([
    ['junit', 'junit.xml'],
    ['tap', 'outcome'],
  ])("leaves the project's %s report whole, and its other files alone", async ([reporter, file], { expect }) => {
    const folder = repositoryWith({
      'package.json': {
        scripts: { test: `node --test --test-reporter=${reporter} --test-reporter-destination=${file}` },
      },
      'a.test.js': nodeTest('wobbles', `${FLAKE} fs.writeFileSync('state.json', '2');`),
      'b.test.js': nodeTest('is steady'),
    });
    expect(await cli(folder, ['--retries', '1'])).toMatchObject({ status: 'PASS', summary: { total: 2, flaky: 1 } });
    expect([read(folder, file), read(folder, 'state.json')]).toEqual([expect.stringContaining('is steady'), '2']);
  });
});

test.concurrent('an old failure may move, but not fail in a new way', async ({ expect }) => {
  const failing = (first) => nodeTest('old', `\n${first}\nthrow new Error(String(Math.random()));\n`);
  const folder = repositoryWith({ 'a.test.js': failing('') });
  const flags = ['--history', folderWith(), '--fail-on', 'new'];
  await cli(folder, flags);
  expect((await cli(commit(write(folder, { 'a.test.js': failing('\n\n') })), flags)).status).toBe('PASS');
  expect(await cli(commit(write(folder, { 'a.test.js': failing('null.a;') })), flags)).toMatchObject({
    status: 'FAIL',
    failures: [{ change: 'new' }],
  });
});

test.concurrent('a merge holds a new file uncovered, unless one of its jobs has loaded it', async ({ expect }) => {
  const lcov = (file) => `SF:${file}\nDA:1,1\nend_of_record\n`;
  const folder = repositoryWith({ 'r.xml': GREEN, 'a.js': 'a();', 'a.info': lcov('a.js'), 'b.info': lcov('b.js') });
  git(folder, 'checkout', '-qb', 'change');
  commit(write(folder, { 'b.js': 'b();' }));
  const results = folderWith();
  const mergedWith = async (name) => {
    await cli(folder, [
      'report',
      'r.xml',
      '--coverage-files',
      `${name}.info`,
      '--base',
      'main',
      '--name',
      name,
      '--output-dir',
      `${results}/${name}`,
    ]);
    return cli(folder, ['merge', results, '--coverage-threshold', 'patch=90']);
  };
  expect(await mergedWith('a')).toMatchObject({
    reason: expect.stringContaining('No coverage report lists b.js'),
    coverage: { patch: { covered: 0, total: 1 } },
  });
  expect(await mergedWith('b')).toMatchObject({ status: 'PASS', coverage: { patch: { covered: 1, total: 1 } } });
});
