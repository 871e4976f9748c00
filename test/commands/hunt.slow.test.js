import { existsSync } from 'node:fs';
import { describe, test } from 'vitest';
import { huntContract } from '../helpers/hunts.js';
import { cli, until } from '../helpers/product.js';
import { folderWith, install, ON_WINDOWS, read, repositoryWith } from '../helpers/project.js';

const BODIES = {
  adds: 'list.push(1);',
  empty: "if (list.length > 0) throw new Error('not empty');",
  full: "if (list.length === 0) throw new Error('empty');",
  idle: '',
};
const fileOf = (tests) =>
  ['const list = [];', ...tests.map(([name, kind]) => `it('${name}', () => { ${BODIES[kind]} });`)].join('\n');
const SCRIPTS = { vitest: 'vitest run --globals', jest: 'jest', mocha: 'mocha' };
const project = (runner, files) =>
  install(repositoryWith({ 'package.json': { scripts: { test: SCRIPTS[runner] } }, ...files }), [runner]);

describe.concurrent('under', () => {
  for (const runner of Object.keys(SCRIPTS))
    huntContract({
      label: runner,
      hasCommand: runner !== 'mocha',
      start: (tests) => project(runner, { 'test/a.test.js': fileOf(tests) }),
    });
});

describe.concurrent('a hunt', () => {
  const turnOf = () => {
    const file = JSON.stringify(`${folderWith()}/turns`);
    return `require('fs').appendFileSync(${file}, '.'); const turn = require('fs').statSync(${file}).size;`;
  };
  const hunted = (files, ...args) => cli(project('mocha', files), ['hunt', '--repeat', '5', '--seed', '3', ...args]);

  test('names the test that another needs', async ({ expect }) => {
    const { flakes, problems } = await hunted({
      'test/a.js': fileOf([
        ['cartadds', 'adds'],
        ['idle', 'idle'],
        ['cart', 'full'],
      ]),
    });
    expect(flakes).toMatchObject([{ test_name: 'cart', cause: 'order', because_of: 'cartadds' }]);
    expect(problems).toMatchObject([
      { message: expect.stringContaining('passes only after "cartadds"'), file_path: 'test/a.js', line: 4 },
    ]);
  });

  test('takes a test that fails every second time for chance', async ({ expect }) => {
    const result = await hunted({
      'test/a.js': `it('other', () => {}); it('moody', () => { ${turnOf()} if (turn % 2) throw new Error('odd'); });`,
    });
    expect(result).toMatchObject({
      flakes: [{ test_name: 'moody', cause: 'chance', failed: 3, runs: 5 }],
      failures: [],
      summary: { passed: 2, failed: 0, flaky: 1 },
    });
  });

  test('keeps the failure of a later run for the page, with the command that shows it', async ({ expect }) => {
    const out = folderWith();
    const tests = [
      ['empty', 'empty'],
      ['adds', 'adds'],
    ];
    const folder = project('vitest', { 'test/a.test.js': fileOf(tests) });
    const result = await cli(folder, ['hunt', '--repeat', '5', '--seed', '3', '--output-dir', out]);
    expect(result.flaky_tests).toMatchObject([
      {
        test_name: 'empty',
        line: 2,
        reproduce: result.flakes[0].reproduce,
        source: expect.stringContaining('not empty'),
      },
    ]);
    expect(read(out, 'report.html')).toContain('"failures":{"0":0}');
    expect(result.log).not.toContain('Flaky: empty');
  });

  test('passes on steady tests, shows its progress, and writes no gate file', async ({ expect }) => {
    const folder = project('mocha', { 'test/a.js': fileOf([['idle', 'idle']]) });
    const result = await cli(folder, ['hunt', '--repeat', '2']);
    expect([result.reason, result.flakes, existsSync(`${folder}/.test-gate.md`)]).toEqual([
      '1 test passed in 2 runs.',
      [],
      false,
    ]);
    expect(result.log).toMatch(/Run 1 of 2: 0 failed, about .* left/);
  });

  test('fails on a crash in a later run, and says where tests keep their order', async ({ expect }) => {
    const folder = repositoryWith({
      'package.json': { scripts: { test: 'node --test' } },
      'a.test.js': `require('node:test')('a', () => { ${turnOf()} if (turn === 2) process.kill(process.pid, 9); });`,
    });
    const { status, problems, notes } = await cli(folder, ['hunt', '--repeat', '3']);
    expect([status, problems[0].message, notes[0]]).toEqual([
      'FAIL',
      expect.stringMatching(/^In run 2: /),
      expect.stringContaining('node-test cannot be shuffled'),
    ]);
  });

  test('names a failed test that no other run has', async ({ expect }) => {
    const result = await hunted({
      'test/a.js': `${turnOf()} it('at ' + turn, () => { if (turn === 2) throw new Error('two'); });`,
    });
    expect(result.problems).toMatchObject([
      { code: 'flaky-test', message: expect.stringMatching(/^"at 2" failed in run 2/), file_path: 'test/a.js' },
    ]);
  });

  test.skipIf(ON_WINDOWS)('that is cancelled reports what it has', async ({ expect }) => {
    const mark = `${folderWith()}/mark`;
    const wait = `require('fs').writeFileSync(${JSON.stringify(mark)}, ''); for (;;);`;
    const running = hunted({
      'test/a.js': `it('moody', () => { ${turnOf()} if (turn === 2) throw new Error('two'); if (turn === 3) { ${wait} } });`,
    });
    await until(() => existsSync(mark));
    running.child.kill('SIGINT');
    expect(await running).toMatchObject({
      errors: ['flaky-test', 'cancelled'],
      flakes: [{ runs: 2, failed: 1, cause: 'unknown' }],
    });
  });

  test.for([[['hunt', '--retries', '1']], [['--seed', '1']], [['hunt', '--repeat', '0']]])(
    'refuses %j',
    async ([args], { expect }) => {
      expect((await cli(repositoryWith(), args)).code).toBe(2);
    },
  );
});
