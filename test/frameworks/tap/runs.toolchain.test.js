import { frameworkContract } from '../../helpers/contract.js';
import { contractOf, costly, forVersions, namesOf, runnerOf } from '../../helpers/libraries.js';

const file = (body) => `const t = require('tap');\n${body}\n`;
const ADDS = "t.test('adds', async (t) => t.pass());";
const CART =
  "t.test('cart', async (t) => { t.test('adds', async (t) => t.pass());\nt.test('totals', async (t) => t.same([4], [5])); });";
const VERSIONS = {
  tap: {
    lenient: 'tap --allow-incomplete-coverage --allow-empty-coverage',
    plain: 'tap --disable-coverage --allow-empty-coverage',
    lacks: [],
  },
  tap16: { lenient: 'tap --no-check-coverage', plain: 'tap --no-coverage', lacks: ['coverage'] },
};

forVersions(Object.keys(VERSIONS), (folder) => {
  const { lenient, plain, lacks } = VERSIONS[folder];
  const manifest = (test) => ({ 'package.json': { scripts: { test }, devDependencies: { tap: '*' } } });
  frameworkContract(
    contractOf('tap', folder, {
      header: "const fs = require('node:fs'), tap = require('tap');",
      declare: 'tap.test',
      argument: 't',
      pass: 't.pass();',
      fail: 't.equal(4, 5);',
      line: 14,
      always: { ...manifest(lenient), '.gitignore': 'node_modules\n.tap\n.nyc_output' },
      base: manifest(plain),
      coverageTools: [],
      lacks: ['live results', 'test-timeout', ...lacks],
    }),
  );
  const run = runnerOf('tap', folder);

  costly('is heard in a file that Node runs, and counts subtests', async ({ expect }) => {
    const files = { 'test/a.js': file(`${CART} t.test('other', async (t) => t.pass());`) };
    expect(await run('node test/a.js | cat', files)).toMatchObject({
      problems: [],
      summary: { total: 3 },
      failures: [{ test_name: 'cart › totals', file_path: 'test/a.js', line: 3 }],
    });
    expect(await run('node test/a.js', files, '--filter', 'other')).toMatchObject({
      status: 'PASS',
      summary: { total: 1 },
    });
  });

  costly('a file is one test if its assertions are in no subtest, whatever prints them', async ({ expect }) => {
    const files = { 'test/a.js': file('t.ok(1); t.ok(2);'), 'test/b.js': "console.log('1..1\\nnot ok 1 - sums');" };
    expect(await run(plain, files)).toMatchObject({ summary: { total: 2 }, failures: [{ test_name: 'b.js' }] });
  });

  costly('`--only` fails the run, and `.only` alone hides nothing', async ({ expect }) => {
    const files = { 'test/a.js': file(`${ADDS} t.only('b', async (t) => t.pass());`) };
    expect(await run(`${plain} --only`, files)).toMatchObject({ errors: ['only'] });
    expect(await run(plain, files)).toMatchObject({ status: 'PASS', summary: { total: 2 } });
  });

  costly.for([
    `${ADDS} t.bailout('no database');`,
    `${ADDS} process.exitCode = 3;`,
    `t.plan(3); ${ADDS}`,
    `process.exit(0); t.test('b', () => {});`,
  ])('%s fails, also where the exit code is lost', async (body, { expect }) => {
    const files = { 'test/a.js': file(ADDS), 'test/b.js': file(body) };
    expect(await run(`${plain} | cat`, files)).toMatchObject({ status: 'FAIL' });
  });

  costly("tap's own limit names the test that hangs", async ({ expect }) => {
    const hangs = "t.test('waits', { timeout: 500 }, () => new Promise((done) => setTimeout(done, 3000)));";
    expect(namesOf(await run(plain, { 'test/a.js': file(hangs) }))).toContain('waits');
  });

  costly('its demand for full coverage holds for a whole run only', async ({ expect }) => {
    const files = {
      'test/a.js': file(`require('../lib.js'); ${ADDS}`),
      'lib.js': 'exports.f = () => {\n  return 1;\n};\n',
    };
    expect(await run('tap', files)).toMatchObject({ errors: ['exit-code'] });
    expect(await run('tap', files, 'test/a.js')).toMatchObject({ status: 'PASS' });
  });
});
