import { describe, test } from 'vitest';
import { cli } from '../helpers/product.js';
import { folderWith, install, read, repositoryWith, write } from '../helpers/project.js';

/** Each file counts its turns. `bodies` are those of its one test, or else its tests, and may use `turn`. */
function attempts(bodies, { script = 'node --test', header = "const it = require('node:test');", files } = {}) {
  const [turns, out] = [folderWith(), folderWith()];
  const fileOf = ([name, body]) => {
    const counter = JSON.stringify(`${turns}/${name}`);
    const count = `const fs = require('fs'); fs.appendFileSync(${counter}, '.'); const turn = fs.statSync(${counter}).size;`;
    const tests = body.startsWith('it(') ? body : `it('${name.split('/').at(-1)}', (t) => { ${body} });`;
    return [`${name}.test.js`, `${header}\n${count}\n${tests}`];
  };
  const folder = repositoryWith({
    'package.json': { scripts: { test: script } },
    ...Object.fromEntries(Object.entries(bodies).map(fileOf)),
    ...files,
  });
  return {
    folder,
    out,
    run: (...args) => cli(folder, ['--rerun', 'failed', '--output-dir', out, ...args]),
    turns: () => Object.keys(bodies).map((name) => read(turns, name).length),
  };
}
const until = (last) => `if (turn <= ${last}) throw new Error('not yet');`;

describe.concurrent('`rerun: failed`', () => {
  test('runs fewer files in each attempt, and judges them all together', async ({ expect }) => {
    const { folder, run, turns } = attempts({ a: until(1), b: until(2), c: '' });
    expect((await run()).summary).toMatchObject({ failed: 2 });
    expect((await run()).summary).toMatchObject({ total: 3, failed: 1, flaky: 1 });
    expect(await run('--min-tests', '3').then(({ notes }) => notes)).toEqual([
      expect.stringContaining('options have changed'),
    ]);
    expect([turns(), (await cli(folder, ['check'])).status]).toEqual([[3, 3, 2], 'PASS']);
  });

  test('goes green in the third attempt, with a gate file, and runs everything after a pass', async ({ expect }) => {
    const { folder, run, turns } = attempts({ a: until(1), b: until(2), c: '' });
    await run();
    await run();
    expect(await run()).toMatchObject({
      status: 'PASS',
      summary: { total: 3, passed: 3, flaky: 2 },
      problems: [],
      not_run: [],
    });
    expect([turns(), (await cli(folder, ['check'])).status]).toEqual([[2, 3, 1], 'PASS']);
    await run();
    expect(turns()).toEqual([3, 4, 2]);
  });

  test.for([
    ['an edit', { a: until(1), b: '' }, {}, { 'new.js': '' }, 'files have changed'],
    ['a crash', { a: 'if (turn === 1) process.kill(process.pid, 9);', b: '' }, {}, {}, 'more than tests failed'],
    [
      'a step that did not run',
      { a: until(1), b: '' },
      { script: 'node --test && node -e 0' },
      {},
      'kept other tests from running',
    ],
  ])('runs everything after %s', async ([, bodies, settings, edits, why], { expect }) => {
    const { folder, run, turns } = attempts(bodies, settings);
    await run();
    write(folder, edits);
    expect([await run(), turns()]).toMatchObject([{ status: 'PASS', notes: [expect.stringContaining(why)] }, [2, 2]]);
  });

  test('is red if the failed test is skipped the second time', async ({ expect }) => {
    const { run } = attempts({ a: `${until(1)} t.skip();`, b: '' });
    await run();
    expect((await run()).errors).toEqual(['tests-not-run']);
  });

  test.for([
    [
      'skips itself while another stops skipping',
      `it('a', (t) => { ${until(1)} t.skip(); }); it('c', { skip: turn < 2 }, () => {});`,
    ],
    [
      'is gone while another stops skipping',
      `it('c', { skip: turn < 2 }, () => {}); if (turn < 2) it('a', () => { throw 1; });`,
    ],
    [
      'skips itself while another appears',
      `it('a', (t) => { ${until(1)} t.skip(); }); if (turn > 1) it('c', () => {});`,
    ],
  ])('is red if the failed test %s', async ([, a], { expect }) => {
    const { run } = attempts({ a, b: '' });
    await run();
    expect((await run()).problems).toMatchObject([
      { code: 'tests-not-run', message: expect.stringMatching(/^"a" failed/), file_path: 'a.test.js' },
    ]);
  });

  test.for([
    ['the title of the failed test varies', `it('at ' + turn, () => { ${until(1)} });`],
    [
      'it has a skipped namesake',
      `it('a', { skip: turn > 1 }, () => { throw 1; }); it('a', { skip: turn < 2 }, () => {});`,
    ],
    ['a test that passed is skipped now', `it('a', () => { ${until(1)} }); it('c', { skip: turn > 1 }, () => {});`],
  ])('goes on to run everything if %s', async ([, a], { expect }) => {
    const { run, turns } = attempts({ a, b: '' });
    await run();
    expect([await run(), turns()]).toMatchObject([
      { status: 'PASS', problems: [], notes: [expect.stringContaining('could not be matched')] },
      [3, 2],
    ]);
  });

  test('runs no more for the varying title of a test that passed', async ({ expect }) => {
    const { run, turns } = attempts({ a: `it('a', () => { ${until(1)} }); it('at ' + turn, () => {});`, b: '' });
    await run();
    expect([await run(), turns()]).toMatchObject([{ status: 'PASS', summary: { total: 3, flaky: 1 } }, [2, 1]]);
  });

  test('gives a test with a varying title that fails again no third try', async ({ expect }) => {
    const { run, turns } = attempts({ a: `it('at ' + turn, () => { ${until(2)} });`, b: '' });
    await run();
    expect([await run(), turns()]).toMatchObject([{ status: 'FAIL', failures: [{ test_name: 'at 2' }] }, [2, 1]]);
  });

  test('is red if it is skipped beside a failure in quarantine', async ({ expect }) => {
    const mark = JSON.stringify(`${folderWith()}/mark`);
    const { folder, run } = attempts({}, { script: 'jest' });
    write(install(folder, ['jest']), {
      '.github/test-runner.yml': 'quarantine: [{ test: other, until: 2999-01-01 }]',
      'a.test.js': `const fs = require('fs'); test('other', () => { throw 1; });
        (fs.existsSync(${mark}) ? test.skip : test)('a', () => { fs.writeFileSync(${mark}, ''); throw 1; });`,
      'b.test.js': "test('b', () => {});",
    });
    await run();
    expect((await run()).errors).toEqual(['tests-not-run']);
  });

  test('does not start a suite that has passed', async ({ expect }) => {
    const manifest = { scripts: { test: 'node --test' } };
    const config = 'suites: [{ name: one, directory: one }, { name: two, directory: two }]';
    const { folder, run } = attempts(
      {},
      { files: { '.github/test-runner.yml': config, 'one/package.json': manifest, 'two/package.json': manifest } },
    );
    const mark = JSON.stringify(`${folderWith()}/mark`);
    write(folder, {
      'one/a.test.js': "require('node:test')('a', () => {});",
      'two/b.test.js': `const fs = require('fs'); require('node:test')('b', () => { if (!fs.existsSync(${mark})) { fs.writeFileSync(${mark}, ''); throw 1; } });`,
    });
    await run();
    const { status, log, suites, problems } = await run();
    expect([status, log.match(/^▶ \w+/gm), suites.map(({ summary }) => summary.passed), problems]).toEqual([
      'PASS',
      ['▶ two'],
      [1, 1],
      [],
    ]);
  });

  test("keeps the coverage of all tests, and the project's own minimum", async ({ expect }) => {
    const { folder, run, turns } = attempts(
      { a: `require('./lib.js').one(); ${until(1)}`, b: "require('./lib.js').two();" },
      {
        script: 'jest --coverage',
        header: 'const it = (name, body) => test(name, () => body());',
        files: {
          'lib.js': 'exports.one = () => {\n  return 1;\n};\nexports.two = () => {\n  return 2;\n};\n',
          'jest.config.js': 'module.exports = { coverageThreshold: { global: { lines: 100 } } };',
        },
      },
    );
    install(folder, ['jest']);
    await run('--coverage-threshold', '100');
    expect([await run('--coverage-threshold', '100'), turns()]).toMatchObject([
      { status: 'PASS', coverage: { line_coverage: 100 } },
      [2, 1],
    ]);
  });

  test("does not hold a few files to the project's own minimum, beside a failure in quarantine", async ({ expect }) => {
    const { folder, run, turns } = attempts(
      { a: `it('a', () => { ${until(1)} }); it('other', () => { throw 1; });`, b: "require('./lib.js').two();" },
      {
        script: 'jest --coverage',
        header: 'const it = (name, body) => test(name, () => body());',
        files: {
          '.github/test-runner.yml': 'quarantine: [{ test: other, until: 2999-01-01 }]',
          'lib.js': 'exports.two = () => {\n  return 2;\n};\n',
          'jest.config.js':
            "module.exports = { collectCoverageFrom: ['lib.js'], coverageThreshold: { global: { lines: 100 } } };",
        },
      },
    );
    install(folder, ['jest']);
    await run();
    expect([await run(), turns()]).toMatchObject([{ status: 'PASS', problems: [] }, [2, 1]]);
  });

  test('of a shard can be merged with the other shard', async ({ expect }) => {
    const { folder, run, out, turns } = attempts({ a: until(1), b: '', c: '', d: '' });
    const [first, other] = [await run('--shard', '1/2'), folderWith()];
    await cli(folder, ['--shard', '2/2', '--output-dir', other]);
    expect([first.status, (await run('--shard', '1/2')).status, turns()]).toEqual(['FAIL', 'PASS', [2, 1, 1, 1]]);
    expect(await cli(folder, ['merge', out, other])).toMatchObject({ status: 'PASS', summary: { total: 4, flaky: 1 } });
  });

  test('needs an `output-dir`', async ({ expect }) => {
    expect((await cli(repositoryWith(), ['--rerun', 'failed'])).code).toBe(2);
  });
});
