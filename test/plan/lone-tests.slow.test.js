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
const affected = (folder, ...args) => cli(folder, ['--mode', 'affected', '--base', 'main', ...args]);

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
    [
      'one that another names without its folder',
      { 'test/a.test.js': testOf('a', "require(require('path').join(__dirname, 'b.test.js'));") },
      EDITED,
      4,
    ],
    [
      'one whose tests are all skipped',
      {},
      { 'test/b.test.js': "require('node:test')('b', { skip: true }, () => {});" },
      3,
    ],
    ['one that is listed as ignored', { [CONFIG]: 'affected-ignore: [test]' }, EDITED, 1],
    ['one that is too little for `min-tests`', { [CONFIG]: 'min-tests: 3' }, EDITED, 3],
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

  const NEW = { 'live/d.test.js': testOf('d') };
  const ONLY_TEST = { 'package.json': { scripts: { test: 'node --test test/*.test.js' } } };
  test.for([
    ['fails on a new test file that the script misses', {}, NEW, ['live/d.test.js']],
    ['does so beside a test that runs', {}, { ...NEW, ...EDITED }, ['live/d.test.js']],
    ['does so when everything runs', {}, { ...NEW, 'data.txt': '' }, ['live/d.test.js']],
    ['passes if that file is excluded', { [CONFIG]: 'exclude: [live]' }, NEW, []],
    [
      'passes if another script runs it',
      { 'package.json': { scripts: { test: 'node --test test/*.test.js', live: 'node --test live/' } } },
      NEW,
      [],
    ],
    ['does not answer for one that has not changed', NEW, EDITED, []],
  ])('%s', async ([, before, files, missed], { expect }) => {
    const { problems } = await affected(onBranch(repositoryWith({ ...START, ...ONLY_TEST, ...before }), files));
    expect(problems).toMatchObject(missed.map((file_path) => ({ code: 'tests-not-run', file_path })));
  });

  test.for([
    ['lines=100', 'test/b.test.js'],
    ['patch=100', 'README.md'],
  ])('holds a healthy change to a threshold of %s', async ([threshold, file], { expect }) => {
    const files = Object.fromEntries(
      ['a', 'b'].flatMap((name) => [
        [`${name}.js`, 'exports.one = () => {\n  return 1;\n};\n'],
        [`test/${name}.test.js`, `test('${name}', () => { require('../${name}.js').one(); });`],
      ]),
    );
    const manifest = { scripts: { test: 'jest' }, jest: { collectCoverageFrom: ['?.js'] } };
    const folder = install(repositoryWith({ 'package.json': manifest, ...IGNORING, ...files }), ['jest']);
    const edits = { [file]: `${files[file] ?? ''} // more` };
    expect(await affected(onBranch(folder, edits), '--coverage-threshold', threshold)).toMatchObject({
      status: 'PASS',
      summary: { total: 2 },
    });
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
