// Every test is accounted for, in whole runs of the CLI.
import { describe, test } from 'vitest';
import { action, cli, inShards } from '../helpers/product.js';
import { folderWith, ON_WINDOWS, read, repositoryWith, write } from '../helpers/project.js';

const nodeTest = (name) => `\nrequire('node:test')('${name}', () => {});`;
const withScript = (test, more) => ({ 'package.json': { scripts: { test, ...more } } });
const TWO = { 'a/a.test.js': nodeTest('adds'), 'b/b.test.js': nodeTest('taxes') };
const MISSES_ONE = { ...TWO, ...withScript('node --test a/a.test.js') };
const NOT_RUN = {
  status: 'FAIL',
  errors: ['tests-not-run'],
  not_run: [{ file_path: 'b/b.test.js', on_purpose: false }],
};

describe.concurrent('a file that the script misses', () => {
  test('is an error at its first test, with the lines that would run it and exclude it', async ({ expect }) => {
    const run = await action(repositoryWith(MISSES_ONE));
    expect(run.code).toBe(1);
    expect(run.commands.filter((line) => line.startsWith('::error'))).toEqual([
      expect.stringMatching(/file=b\/b.test.js,line=2::.*`node --test b\/b.test.js`.*`exclude: \["b\/b.test.js"\]`/),
    ]);
  });

  test('is counted in the summary and the gate file once it is excluded, and `check` accepts that', async ({
    expect,
  }) => {
    const folder = repositoryWith({ ...MISSES_ONE, '.github/test-runner.yml': 'exclude: ["b/b.test.js"]' });
    const { summary, code } = await action(folder);
    const words = '1 file left out (`exclude` lists it)';
    expect([code, summary.split('\n\n')[1], read(folder, '.test-gate.md')]).toEqual([
      0,
      expect.stringContaining(words),
      expect.stringContaining(words),
    ]);
    expect((await cli(folder, ['check'])).code).toBe(0);
  });

  test('is nothing to a narrowed run', async ({ expect }) => {
    const run = await cli(repositoryWith(MISSES_ONE), ['--filter', 'adds']);
    expect([run.status, run.not_run]).toEqual(['PASS', undefined]);
  });

  test('is not excused by `fail-on: new`', async ({ expect }) => {
    const [folder, history] = [repositoryWith(MISSES_ONE), folderWith()];
    await cli(folder, ['--history', history]);
    expect(await cli(folder, ['--history', history, '--fail-on', 'new'])).toMatchObject(NOT_RUN);
  });

  test('fails the merge of shards, of which the others count as run', async ({ expect }) => {
    expect(await inShards(repositoryWith(MISSES_ONE), 2)).toMatchObject(NOT_RUN);
    expect(await inShards(repositoryWith(TWO), 2)).toMatchObject({ status: 'PASS', not_run: [] });
  });
});

test.concurrent('`check` accepts a one-off command only if it has run every test', async ({ expect }) => {
  const folder = repositoryWith({ ...TWO, Makefile: 'all:\n\tnode --test a b' });
  const after = async (command) => [
    (await cli(folder, ['--command', command])).status,
    (await cli(folder, ['check'])).status,
  ];
  expect(await after('node --test a/a.test.js')).toEqual(['PASS', 'FAIL']);
  expect(await after('node --test a/a.test.js b/b.test.js')).toEqual(['PASS', 'PASS']);
});

test.concurrent('a merge holds its jobs together to the rule', async ({ expect }) => {
  const [folder, out] = [repositoryWith(TWO), folderWith()];
  await cli(folder, ['--working-directory', 'a', '--output-dir', `${out}/a`]);
  expect(await cli(folder, ['merge', out])).toMatchObject(NOT_RUN);
  await cli(folder, ['--command', 'node --test b/b.test.js', '--output-dir', `${out}/b`]);
  expect(await cli(folder, ['merge', out])).toMatchObject({ status: 'PASS', not_run: [] });
});

test.concurrent('a plan lists what can be seen not to run', async ({ expect }) => {
  const files = {
    ...TWO,
    'cypress/e2e/a.cy.js': "it('opens', () => {});",
    'CMakeLists.txt': 'add_test(NAME a COMMAND a)',
  };
  expect((await cli(repositoryWith(files), ['plan'])).not_run).toMatchObject([
    { file_path: 'CMakeLists.txt', on_purpose: false },
    { file_path: 'cypress/e2e/a.cy.js', on_purpose: true },
  ]);
});

test.concurrent('a checkout with tests for no runner that is detected is not "not configured"', async ({ expect }) => {
  const folder = repositoryWith({ 'CMakeLists.txt': 'add_test(NAME a COMMAND a)' });
  expect((await cli(folder, ['--if-no-tests', 'warn'])).errors).toContain('tests-not-run');
});

describe.concurrent.skipIf(ON_WINDOWS)('a script that gives no results', () => {
  test.for([
    ['node check.js || true', ['exit-code-discarded']],
    ['node check.js | tee out', ['exit-code-discarded']],
    ['node check.js; rm -f out', ['exit-code-discarded']],
    ['rm gone || true; node check.js', []],
    ['node check.js || (echo failed && exit 1)', []],
    ['node check.js; code=$?; rm -f out; exit $code', []],
    ['set -e; node check.js; rm -f out', []],
  ])('"%s" has the errors %j', async ([line, errors], { expect }) => {
    expect((await cli(repositoryWith({ 'check.js': '', ...withScript(line) }))).errors).toEqual(errors);
  });

  test('may use a pipe as a `command`, whose shell is strict', async ({ expect }) => {
    expect((await cli(repositoryWith({ 'check.js': '' }), ['--command', 'node check.js | cat'])).errors).toEqual([]);
  });

  test("cannot speak for a known runner's tests, unless it starts them itself", async ({ expect }) => {
    const files = { 'build.js': '', 'a.test.js': nodeTest('adds') };
    const errorsOf = async (line) =>
      (await cli(repositoryWith({ ...files, ...withScript(line, { unit: 'node --test' }) }))).errors;
    expect([await errorsOf('node build.js'), await errorsOf('node a.test.js')]).toEqual([['tests-not-run'], []]);
  });
});

test.concurrent.skipIf(ON_WINDOWS)('a test that a shell script has run is not run again', async ({ expect }) => {
  const member = { 'a/package.json': { scripts: { test: 'node --test' } }, 'a/a.test.js': nodeTest('adds') };
  const folder = repositoryWith({ ...member, 'all.sh': 'cd a && npm test', ...withScript('sh all.sh') });
  expect(await cli(folder)).toMatchObject({ status: 'PASS', summary: { total: 1 } });
  expect((await cli(write(folder, { 'all.sh': 'true' }))).summary.total).toBe(1);
});

test.concurrent('a test that a script runs twice counts once, and a filter that hides some is listed', async ({
  expect,
}) => {
  const folder = repositoryWith({ ...TWO, ...withScript('node --test && node --test --test-name-pattern=s') });
  expect(await cli(folder)).toMatchObject({
    problems: [],
    summary: { total: 2 },
    not_run: [{ tests: 0, reason: 'node-test is given `--test-name-pattern s`' }],
  });
});

test.concurrent('node:test: a file of bare checks is one test, and a helper is none', async ({ expect }) => {
  const files = {
    'a.test.js': '',
    'test/setup.js': "if (!process) throw new Error('no');",
    ...withScript('node --test'),
  };
  expect((await cli(repositoryWith(files))).summary.total).toBe(1);
});
