import { describe, test } from 'vitest';
import { onBranch } from '../helpers/guards.js';
import { cli } from '../helpers/product.js';
import { install, repositoryWith } from '../helpers/project.js';

const testOf = (name, more = '') => `${more}\nrequire('node:test')('${name}', () => {});\n`;
const CONFIG = '.github/test-runner.yml';
const START = {
  'package.json': { scripts: { test: 'node --test' } },
  'lib.js': '',
  ...Object.fromEntries(['a', 'b', 'c'].map((name) => [`test/${name}.test.js`, testOf(name)])),
};
const EDITED = { 'test/b.test.js': testOf('b', '// more') };
const IGNORING = { [CONFIG]: "affected-ignore: ['**/*.md', .changeset/, '.github/**', '!test/**']" };
const affected = (folder) => cli(folder, ['--mode', 'affected', '--base', 'main']);

describe.concurrent('`mode: affected`', () => {
  test.for([
    ['a test file that nothing imports', {}, EDITED, 1],
    ['one that another imports', { 'test/a.test.js': testOf('a', "require('./b.test');") }, EDITED, 4],
    [
      'one beside a test that may load it by a pattern',
      { 'test/a.test.js': testOf('a', "require('fs').readdirSync('.');") },
      EDITED,
      2,
    ],
    ['a helper among the tests', { 'test/helper.js': testOf('h') }, { 'test/helper.js': testOf('h', '// more') }, 4],
    ['a test file and source', {}, { ...EDITED, 'lib.js': '// more' }, 3],
    ['ignored files', IGNORING, { 'docs/a.md': '', '.changeset/a.json': '' }, 0],
    ['an ignored file and a test file', IGNORING, { 'README.md': '', ...EDITED }, 1],
    ['an exception to the ignored files', IGNORING, { 'test/input.md': '' }, 3],
    ['the config file, though it is ignored', {}, IGNORING, 3],
  ])('for a change of %s', async ([, before, files, total], { expect }) => {
    const { status, summary } = await affected(onBranch(repositoryWith({ ...START, ...before }), files));
    expect([status, summary.total]).toEqual(['PASS', total]);
  });

  test('runs a changed test file beside those that import changed source', async ({ expect }) => {
    const file = (name, more = '') => [`${name}.test.js`, `${more}\ntest('${name}', () => {});`];
    const files = Object.fromEntries([file('a', "require('./lib.js');"), file('b'), file('c')]);
    const folder = install(repositoryWith({ 'package.json': { scripts: { test: 'jest' } }, 'lib.js': '', ...files }), [
      'jest',
    ]);
    const change = { 'lib.js': '// more', 'b.test.js': "test('b', () => { throw 1; });" };
    expect((await affected(onBranch(folder, change))).summary).toMatchObject({ total: 2, failed: 1 });
  });
});
