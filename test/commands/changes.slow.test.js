import { describe, test } from 'vitest';
import { cli } from '../helpers/product.js';
import { commit, folderWith, git, install, read, repositoryWith, write } from '../helpers/project.js';
import { changeStories } from '../helpers/stories.js';
import { failing, junit, passing } from '../helpers/suites.js';

const BODIES = {
  pass: '',
  fail: 'expect(4).toBe(5);',
  flake:
    "if (!fs.existsSync(process.env.MARK)) { fs.writeFileSync(process.env.MARK, ''); throw new Error('first try'); }",
  missing: 'lib.total();',
};
const RELATED = {
  files: {
    'a.js': 'exports.a = 1;',
    'b.js': "exports.b = require('./a.js').a;",
    'c.js': '',
    'b.test.js': "require('./b.js'); test('b', () => {});",
    'c.test.js': "require('./c.js'); test('c', () => {});",
  },
  change: { 'a.js': 'exports.a = 2;' },
  chosen: 1,
};
const imported = (text) =>
  text.replace(/require\((.*?)\)(\.a)?/, 'await import($1)').replace(/exports\./, 'export const ');

changeStories({
  label: 'Vitest',
  base: { 'package.json': { type: 'module', scripts: { test: 'vitest --globals' } }, 'lib.js': 'export default {};' },
  setUp: (folder) => install(folder, ['vitest']),
  path: (name) => `${name}.test.js`,
  source: (tests) =>
    [
      "import fs from 'node:fs'; import lib from './lib.js';",
      ...tests.map(({ name, does }) => `test('${name}', () => { ${BODIES[does]} });`),
    ].join('\n'),
  broken: 'const = 2;',
  affected: {
    ...RELATED,
    files: Object.fromEntries(Object.entries(RELATED.files).map(([file, text]) => [file, imported(text)])),
    change: { 'a.js': 'export const a = 2;' },
  },
});

const nodeTest = (name, body = '') => `require('node:test')('${name}', () => { ${body} });\n`;
const BROKEN = "require('assert').equal(1, 2);";

async function afterMain(files, change, ...flags) {
  const [folder, history] = [install(repositoryWith(files), ['jest']), ['--history', folderWith()]];
  await cli(folder, history);
  git(folder, 'checkout', '-qb', 'change');
  return cli(commit(write(folder, change)), [...history, ...flags]);
}

describe.concurrent('fail-on: new', () => {
  const OLD = { 'a.test.js': nodeTest('old', BROKEN), 'b.test.js': nodeTest('fine') };
  const JEST = { 'a.test.js': "test('old', () => expect(1).toBe(2));" };
  test.for([
    [
      'a step after the runner',
      { ...OLD, 'package.json': { scripts: { test: 'node --test && node check.js' } } },
      'steps after the tests',
    ],
    [
      'a second runner',
      { ...OLD, 'package.json': { scripts: { test: 'node --test a.test.js && node --test b.test.js' } } },
      'a later test command',
    ],
    [
      'a flag that stops early',
      { ...JEST, 'package.json': { scripts: { test: 'jest --bail' } } },
      'jest is given --bail',
    ],
    [
      'a setting that does',
      { ...JEST, 'package.json': { scripts: { test: 'jest' } }, 'jest.config.js': 'module.exports = { bail: 1 };' },
      'jest.config.js tells it to stop',
    ],
  ])('does not excuse what %s may hide', async ([, files, cause], { expect }) => {
    expect(await afterMain(files, {}, '--fail-on', 'new')).toMatchObject({
      errors: ['not-excused'],
      reason: expect.stringContaining(cause),
    });
  });

  const [BAD, GOOD] = [nodeTest('old', BROKEN), nodeTest('old')];
  test.for([
    ['in another file', BAD, { 'b.test.js': BAD }, ['existing', 'new']],
    ['beside it', BAD + GOOD, { 'a.test.js': BAD + BAD }, ['existing', 'new']],
    ['that has been added', BAD, { 'a.test.js': BAD + GOOD }, ['new']],
    ['that is left', BAD + GOOD, { 'a.test.js': BAD + nodeTest('other') }, ['new']],
  ])('never takes a namesake %s for the old failure', async ([, before, change, changes], { expect }) => {
    expect(await afterMain({ ...OLD, 'a.test.js': before }, change, '--fail-on', 'new')).toMatchObject({
      status: 'FAIL',
      failures: changes.map((each) => ({ change: each })),
    });
  });

  test('has no say in `expect`', async ({ expect }) => {
    const configured = { ...OLD, '.github/test-runner.yml': 'fail-on: new\n' };
    expect((await afterMain(configured, {}, 'a.test.js', '--expect', 'green')).reason).toBe('1 test failed.');
    expect((await cli(repositoryWith(OLD), ['--expect', 'green', '--fail-on', 'new'])).code).toBe(2);
  });

  test('blocks a lower pass rate, and a narrowed run reports nothing as removed', async ({ expect }) => {
    const skipped = { 'b.test.js': "require('node:test').skip('fine');" };
    expect(await afterMain(OLD, skipped, '--fail-on', 'new')).toMatchObject({
      errors: ['pass-rate'],
      baseline: { skipped: { tests: ['fine'] } },
    });
    expect(await afterMain(OLD, {}, '--fail-on', 'new', 'a.test.js')).toMatchObject({
      status: 'PASS',
      baseline: { removed: { count: 0 } },
    });
  });

  test('takes neither the same commit nor uncommitted work for a baseline', async ({ expect }) => {
    const flags = ['--history', folderWith(), '--fail-on', 'new'];
    const folder = repositoryWith(OLD);
    for (const _ of [1, 2])
      expect(await cli(folder, flags)).toMatchObject({ status: 'FAIL', failures: [{ change: 'new' }] });
    write(folder, { 'c.test.js': nodeTest('draft', BROKEN) });
    for (const _ of [1, 2]) expect((await cli(folder, flags)).reason).toBe('1 new failure.');
  });

  test('holds across shards, whose merge says what was removed', async ({ expect }) => {
    const [folder, history, out] = [
      repositoryWith({ ...OLD, 'c.test.js': nodeTest('c') }),
      ['--history', folderWith()],
      folderWith(),
    ];
    await cli(folder, history);
    git(folder, 'checkout', '-qb', 'change');
    git(folder, 'rm', '-q', 'c.test.js');
    commit(folder);
    for (const index of [1, 2])
      expect(
        (
          await cli(folder, [
            ...history,
            '--fail-on',
            'new',
            '--shard',
            `${index}/2`,
            '--output-dir',
            `${out}/${index}`,
          ])
        ).status,
      ).toBe('PASS');
    expect(await cli(folder, ['merge', out, ...history])).toMatchObject({
      errors: ['pass-rate'],
      baseline: { removed: { tests: ['c'] } },
      failures: [{ change: 'existing' }],
    });
  });
});

test("without a run at the merge base, the base's latest serves; a pass at the same commit is a flake, and is remembered", async ({
  expect,
}) => {
  const [folder, history] = [repositoryWith({ 'cart.test.js': '\n\n' }), folderWith()];
  const report = (xml, ...flags) =>
    cli(write(folder, { 'out/r.xml': junit(xml) }), ['report', 'out/r.xml', '--history', history, ...flags]);
  git(folder, 'branch', 'change');
  commit(folder);
  await report(failing('adds'));
  const located = passing().replace('/>', ' file="cart.test.js"/>');
  expect(await report(located)).toMatchObject({
    status: 'PASS',
    flaky_tests: [{ error_message: 'expected 3, got 4' }],
  });
  git(folder, 'checkout', '-q', 'change');
  const out = folderWith();
  expect(await report(failing('adds'), '--output-dir', out)).toMatchObject({
    baseline: { merge_base: false },
    failures: [{ change: 'new' }],
  });
  expect(read(out, 'summary.md')).toMatch(
    /the latest run on main[\s\S]*### Broken by this change[\s\S]*Flaked in 1 of the last 1 run on main/,
  );
});

describe.concurrent('coverage of the changed lines', () => {
  const REPORTS = {
    'out/r.xml': junit(passing()),
    'out/lcov.info': 'SF:a b.js\nDA:1,0\nDA:3,1\nDA:4,0\nDA:6,0\nend_of_record\n',
  };
  const report = (folder, ...flags) =>
    cli(write(folder, REPORTS), [
      'report',
      'out/r.xml',
      '--coverage-files',
      'out/lcov.info',
      '--coverage-threshold',
      'patch=50',
      ...flags,
    ]);
  function branched() {
    const folder = repositoryWith({ 'a b.js': 'one\n' });
    git(folder, 'checkout', '-qb', 'change');
    return commit(write(folder, { 'a b.js': 'one\n++ two\nthree\nfour\n\nsix\n' }));
  }
  const PATCH = {
    errors: ['coverage-below-threshold'],
    coverage: { patch: { covered: 1, total: 3, uncovered: [{ file_path: 'a b.js', line: 4, end_line: 6 }] } },
  };

  test('is measured from the merge base, also in a clone of depth 1', async ({ expect }) => {
    const [origin, clone] = [branched(), folderWith()];
    expect(await report(origin)).toMatchObject(PATCH);
    git(clone, 'clone', '-q', '--depth=1', '--branch=change', `file://${origin}`, '.');
    expect(await report(clone, '--base', 'main')).toMatchObject(PATCH);
  });

  test('is measured in a file that git takes for binary', async ({ expect }) => {
    expect(await report(write(branched(), { '.gitattributes': '*.js -diff\n' }))).toMatchObject(PATCH);
  });

  test('takes all of a very large file for changed', async ({ expect }) => {
    const folder = write(branched(), { 'a b.js': `one\n${'x'.repeat(3e6)}` });
    expect((await report(folder)).coverage.patch).toMatchObject({ covered: 1, total: 4 });
  });

  test('counts a changed source file that no report lists, and only names a script', async ({ expect }) => {
    const files = { 'new.js': 'one', 'new.test.js': 'one', 'notes.md': 'one', 'scripts/ship.js': 'one' };
    expect(await report(write(branched(), files))).toMatchObject({
      coverage: { patch: { covered: 1, total: 4 } },
      problems: [
        { severity: 'error', message: expect.stringContaining('lists new.js,') },
        { severity: 'warning', message: expect.stringContaining('lists scripts/ship.js,') },
      ],
    });
  });

  test('holds if no changed line can be covered, and not if the change is unknown', async ({ expect }) => {
    expect((await report(branched(), '--base', 'HEAD')).status).toBe('PASS');
    expect((await report(branched(), '--base', 'absent')).errors).toEqual(['coverage-missing']);
  });
});

describe.concurrent('affected, on Jest', () => {
  const files = { ...RELATED.files, 'package.json': { scripts: { test: 'jest' } }, 'unused.js': '' };
  test('runs the related tests, and passes if there are none', async ({ expect }) => {
    expect(await afterMain(files, RELATED.change, '--mode', 'affected')).toMatchObject({
      status: 'PASS',
      summary: { total: 1 },
      affected: ['jest runs the tests that import a.js.'],
    });
    expect(await afterMain(files, { 'unused.js': '//' }, '--mode', 'affected')).toMatchObject({
      status: 'PASS',
      reason: 'The change affects no test.',
    });
  });

  test('says so too in a merge of such shards', async ({ expect }) => {
    const out = folderWith();
    await afterMain(files, { 'unused.js': '//' }, '--mode', 'affected', '--shard', '1/1', '--output-dir', out);
    expect((await cli(folderWith(), ['merge', out])).reason).toBe('The change affects no test.');
  });
});
