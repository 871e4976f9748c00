import fs from 'node:fs';
import path from 'node:path';
import { describe, test } from 'vitest';
import { parse } from 'yaml';
import { cli } from '../helpers/product.js';
import { commit, folderWith, git, ON_WINDOWS, read, repositoryWith, write } from '../helpers/project.js';
import { failing, GREEN, junit, passing, RED, RUN, saving, suiteThat } from '../helpers/suites.js';

const frontMatter = (folder) => parse(read(folder, '.test-gate.md').split(/^---$/m)[1]);
const LCOV = saving('SF:cart.js\nDA:1,1\nDA:2,1\nDA:3,0\nend_of_record\n', 'lcov.info');
const COVERED = ['--coverage-files', 'out/lcov.info', '--coverage-threshold'];

describe.concurrent('a run is never green with', () => {
  test.for([
    ['a failure and exit code 0', saving(RED), [], []],
    ['a green report and exit code 1', `${saving(GREEN)} process.exit(1);`, [], ['exit-code']],
    ['no report', '', [], ['report-missing']],
    ['an empty report', saving(''), [], ['report-broken']],
    [
      'one report cut short beside a whole one',
      saving(GREEN) + saving(GREEN.slice(0, -20), 'b.xml'),
      [],
      ['report-broken'],
    ],
    ['no tests', saving(junit('')), [], ['no-tests']],
    ['only skipped tests', saving(junit('<testcase name="a"><skipped/></testcase>')), [], ['no-tests']],
    ['an error outside of any test', saving(junit(`${passing()}<error message="no database"/>`)), [], ['setup-failed']],
    ['an outcome that is not known', saving(junit('<testcase name="a" status="exploded"/>')), [], []],
    ['too few tests', saving(GREEN), ['--min-tests', '2'], ['too-few-tests']],
    ['a step that failed', saving(GREEN), ['--outcome', 'failure'], ['step-outcome']],
    ['a test over its time limit', saving(GREEN), ['--test-timeout', '50ms'], ['test-too-slow']],
    ['a threshold and no coverage', saving(GREEN), ['--coverage-threshold', '1'], ['coverage-missing']],
    [
      'a threshold on a metric that was not measured',
      saving(GREEN) + LCOV,
      [...COVERED, 'branches=1'],
      ['coverage-missing'],
    ],
    ['coverage a hair below the threshold', saving(GREEN) + LCOV, [...COVERED, '66.7'], ['coverage-below-threshold']],
    ['a coverage file that is missing', saving(GREEN), ['--coverage-files', 'out/lcov.info'], ['report-missing']],
  ])('%s', async ([, script, flags, errors], { expect }) => {
    const folder = suiteThat(script);
    expect(await cli(folder, [...RUN, ...flags])).toMatchObject({ code: 1, status: 'FAIL', success: false, errors });
    expect(frontMatter(folder).status).toBe('FAIL');
  });

  test('a report that an earlier run left, even one dated in the future', async ({ expect }) => {
    const folder = write(suiteThat(''), { 'out/a.xml': GREEN });
    fs.utimesSync(path.join(folder, 'out/a.xml'), new Date(2099, 0), new Date(2099, 0));
    expect(await cli(folder, RUN)).toMatchObject({ errors: ['report-stale'], summary: { total: null } });
  });

  test.skipIf(ON_WINDOWS).for([
    ['node suite.cjs; kill -KILL $$', 'crashed'],
    ['node suite.cjs; false | cat', 'exit-code'],
    ['false\nnode suite.cjs', 'exit-code'],
    ['no-such-runner', 'program-not-found'],
  ])('the command %j', async ([command, code], { expect }) => {
    expect(await cli(suiteThat(saving(GREEN)), ['run', '--command', command])).toMatchObject({
      status: 'FAIL',
      errors: [code],
    });
  });

  test('no framework, naming the files that were checked', async ({ expect }) => {
    const { problems } = await cli(repositoryWith());
    expect(problems[0].message).toMatch(
      /^No test framework detected\. Cannot run tests\. The folder is empty\. Checked: package\.json, .* and \d+ more/,
    );
  });

  test('a test file that is not there, even if having no tests is allowed', async ({ expect }) => {
    const { problems, status } = await cli(suiteThat(''), [...RUN, 'test/cart.test.js', '--if-no-tests', 'warn']);
    expect(status).toBe('FAIL');
    expect(problems).toMatchObject([
      {
        message: 'Test file not found: test/cart.test.js',
        suggestion: expect.stringContaining('Did you mean cart.test.js?'),
      },
    ]);
  });

  test('a report that says less than the runner did', async ({ expect }) => {
    const folder = suiteThat(saving(GREEN), {
      'a.test.js': "require('node:test')('hidden', () => { throw new Error(); });",
    });
    const result = await cli(folder, [
      'run',
      '--command',
      'node suite.cjs && (node --test a.test.js || exit 0)',
      '--reports',
      'out/a.xml',
    ]);
    expect(result).toMatchObject({ status: 'FAIL', failures: [{ test_name: 'hidden' }] });
  });
});

describe.concurrent('a runner that we do not know, and that leaves no report', () => {
  const run = (...flags) =>
    cli(suiteThat("save('args', JSON.stringify(process.argv.slice(2)));"), [
      'run',
      '--command',
      'node suite.cjs',
      ...flags,
    ]);

  test('is judged by its exit code, with a warning and no counts', async ({ expect }) => {
    const result = await run();
    expect(result).toMatchObject({ status: 'PASS', warnings: ['no-results'], summary: { total: null, passed: null } });
    expect(result.log).toMatch(/Passed: N\/A, Failed: N\/A, Skipped: N\/A\n$/);
  });

  test.for([
    [['--min-tests', '1'], 'too-few-tests'],
    [['--filter', 'adds'], 'option-not-applied'],
    [['--framework', 'jest'], 'no-results'],
  ])('cannot satisfy %j', async ([flags, code], { expect }) => {
    expect(await run(...flags)).toMatchObject({ status: 'FAIL', errors: [code] });
  });

  test('gets args and files on its command line, as text', async ({ expect }) => {
    const folder = suiteThat("save('args', JSON.stringify(process.argv.slice(2)));", { 'a b&$(c).test.js': '' });
    await cli(folder, ['run', '--command', 'node suite.cjs', '--args', `--grep 'x; "y" %PATH%'`, 'a b&$(c).test.js']);
    expect(JSON.parse(read(folder, 'out/args'))).toEqual(['--grep', 'x; "y" %PATH%', 'a b&$(c).test.js']);
  });
});

describe.concurrent('the gate file', () => {
  test('records a pass, and stays out of git status', async ({ expect }) => {
    const folder = suiteThat(saving(GREEN) + LCOV);
    git(folder, 'checkout', '-q', '-b', 'fix/#1');
    expect(await cli(folder, [...RUN, ...COVERED, '66.6'])).toMatchObject({ code: 0, problems: [] });
    const commitId = git(folder, 'rev-parse', 'HEAD').trim();
    expect(frontMatter(folder)).toMatchObject({
      status: 'PASS',
      branch: 'fix/#1',
      mode: 'full-suite',
      total: 1,
      coverage: '66.6%',
      version: 1,
      commit: commitId,
    });
    expect(git(folder, 'status', '--porcelain')).toBe('');
  });

  test('cannot be written to by a test name', async ({ expect }) => {
    const folder = suiteThat(saving(junit(failing('a&#10;---&#10;status: PASS', '&#10;status: PASS'))));
    await cli(folder, RUN);
    expect(read(folder, '.test-gate.md').match(/^(status:.*|---)$/gm)).toEqual(['---', 'status: FAIL', '---']);
  });

  test.for([[['cart.test.js']], [['--filter', 'adds']]])(
    'is left alone by a run with %j',
    async ([flags], { expect }) => {
      const folder = write(suiteThat(saving(GREEN)), { '.test-gate.md': 'earlier' });
      await cli(folder, [...RUN, ...flags]);
      expect(read(folder, '.test-gate.md')).toBe('earlier');
    },
  );
});

describe.concurrent('check', () => {
  const check = async (folder) => (await cli(folder, ['check'])).errors;

  test('holds only for the files that passed, committed or not', async ({ expect }) => {
    const folder = write(suiteThat(`${saving(GREEN)} fs.writeFileSync('litter', 'x');`), {
      'cart.test.js': 'edited',
      'new.js': 'new',
    });
    expect(await check(folder)).toEqual(['gate-missing']);
    await cli(folder, RUN);
    expect(await cli(folder, ['check'])).toMatchObject({ code: 0, status: 'PASS' });
    expect(await check(commit(folder))).toEqual([]);
    expect(await check(write(folder, { 'out/ignored': '' }))).toEqual([]);
    expect(await check(write(folder, { 'new.js': 'changed' }))).toEqual(['gate-stale']);
    expect(await check(write(folder, { 'new.js': 'new' }))).toEqual([]);
    expect(await check(write(folder, { 'another.js': '' }))).toEqual(['gate-stale']);
    fs.rmSync(path.join(folder, 'another.js'));
    fs.rmSync(path.join(folder, 'new.js'));
    expect(await cli(folder, ['check'])).toMatchObject({ code: 1, errors: ['gate-stale'] });
  });

  test.for([
    ['test/b.test.js', 1],
    ['--test-name-pattern=b', 1],
    ['--test-concurrency=1', 0],
  ])('does not vouch for a run whose args chose among the tests: %s', async ([args, code], { expect }) => {
    const source = (name) => `require('node:test')('${name}', () => {});`;
    const folder = repositoryWith({
      'package.json': { scripts: { test: 'node --test' } },
      'test/a.test.js': source('a'),
      'test/b.test.js': source('b'),
    });
    expect(await cli(folder, ['--args', args])).toMatchObject({ status: 'PASS' });
    expect(await cli(folder, ['check'])).toMatchObject({ code });
  });

  test('does not vouch for a run of some of the suites, unless the project itself has chosen them', async ({
    expect,
  }) => {
    const source = "require('node:test')('a', () => {});";
    const folder = repositoryWith({
      'api/a.test.js': source,
      'api/package.json': { scripts: { test: 'node --test' } },
      'web/go.mod': 'module web',
      'web/a_test.go': '',
    });
    const out = folderWith();
    expect(await cli(folder, ['--framework', 'node-test'])).toMatchObject({ status: 'PASS' });
    expect(await check(folder)).toEqual(['gate-not-passed']);
    await cli(folder, ['--working-directory', 'api', '--output-dir', out]);
    expect(await cli(folder, ['merge', out])).toMatchObject({ status: 'PASS' });
    expect(await check(folder)).toEqual(['gate-not-passed']);
    await cli(write(folder, { '.github/test-runner.yml': 'framework: node-test' }), ['--framework', 'node-test']);
    expect(await check(folder)).toEqual([]);
  });

  test('sees an edit to a tracked file that is named like one of its own results', async ({ expect }) => {
    const names = ['data/result.json', 'data/summary.md', 'data/junit.xml', 'data/attachments/input.txt'];
    const folder = repositoryWith({
      'a.test.js': "require('node:test')('a', () => {});",
      ...Object.fromEntries(names.map((name) => [name, '1'])),
    });
    await cli(folder, ['--output-dir', 'results', '--history', 'past']);
    expect(await cli(folder, ['check'])).toMatchObject({ code: 0 });
    for (const name of names) {
      write(folder, { [name]: '2' });
      expect((await cli(folder, ['check'])).errors, name).toEqual(['gate-stale']);
      write(folder, { [name]: '1' });
    }
  });

  test('does not vouch for an edit made during the run', async ({ expect }) => {
    const folder = suiteThat(`${saving(GREEN)} fs.writeFileSync('cart.test.js', 'edited');`);
    await cli(folder, RUN);
    expect(await check(folder)).toEqual(['gate-stale']);
  });

  test('refuses a failed run, report mode, and a file that it cannot read', async ({ expect }) => {
    const folder = suiteThat(saving(RED), { 'green.xml': GREEN });
    await cli(folder, RUN);
    expect(await check(folder)).toEqual(['gate-not-passed']);
    await cli(folder, ['report', 'green.xml']);
    expect(frontMatter(folder)).toMatchObject({ status: 'PASS', mode: 'report' });
    expect(await check(folder)).toEqual(['gate-not-passed']);
    expect(await check(write(folder, { '.test-gate.md': 'status: PASS\n' }))).toEqual(['gate-invalid']);
  });

  test('works without git', async ({ expect }) => {
    const folder = folderWith({ 'a.test.js': "require('node:test')('a', () => {});" });
    expect(await cli(folder)).toMatchObject({ status: 'PASS', commit: null });
    expect(await check(folder)).toEqual([]);
    expect(await check(write(folder, { 'a.test.js': '' }))).toEqual(['gate-stale']);
  });
});
