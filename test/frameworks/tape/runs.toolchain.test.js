import { test } from 'vitest';
import { frameworkContract } from '../../helpers/contract.js';
import { contractOf, costly, forVersions, namesOf, runnerOf } from '../../helpers/libraries.js';

const file = (body) => `const test = require('tape');\n${body}\n`;
const ADDS = "test('adds', (t) => { t.pass(); t.end(); });";

frameworkContract(
  contractOf('tape', 'tape', {
    header: "const fs = require('node:fs'), test = require('tape');",
    declare: 'test',
    argument: 't',
    pass: 't.pass();',
    fail: 't.equal(4, 5);',
    line: 14,
    lacks: ['rerun'],
  }),
);

forVersions(['tape', 'tape4'], (folder) => {
  const run = runnerOf('tape', folder);

  test('is heard in a file that Node runs, behind a pipe, and counts subtests', async ({ expect }) => {
    const source = `import tape from 'tape';
      tape('cart', (t) => {
        t.test('adds', (st) => { st.pass(); st.pass(); st.end(); });
        t.test('totals', (st) => { st.deepEqual([4], [5]); st.end(); });
        t.test('later', { skip: true }, (st) => st.end());
      });`;
    expect(await run('node test/a.mjs | cat', { 'test/a.mjs': source })).toMatchObject({
      problems: [],
      suites: [{ framework: 'tape' }],
      summary: { passed: 1, failed: 1, skipped: 1 },
      failures: [
        { test_name: 'cart › totals', line: 4, expected: '[ 5 ]', reproduce: 'npm exec --no -- tape test/a.mjs' },
      ],
    });
  });

  test('a glob that matches nothing fails', async ({ expect }) => {
    expect((await run('tape "spec/*.js"', { 'test/a.js': file(ADDS) })).errors).toContain('no-tests');
  });

  costly('a file may print an error in colour while it loads', async ({ expect }) => {
    const files = { 'test.js': file(`require('node:util').inspect(new Error(), { colors: true }); ${ADDS}`) };
    expect(await run('tape test.js', files, '--timeout', '30')).toMatchObject({ status: 'PASS' });
  });

  costly('`.only` fails the run', async ({ expect }) => {
    const files = { 'test/a.js': file(`${ADDS} test.only('b', (t) => t.end());`) };
    expect(await run('tape test/*.js', files)).toMatchObject({ errors: ['only'] });
  });

  costly.for([
    "(t) => { throw new Error('no'); }",
    '(t) => { t.plan(2); t.pass(); }',
    '(t) => { t.plan(2); t.pass(); t.end(); }',
    '(t) => { t.pass(); }',
    '(t) => { t.end(); setTimeout(() => t.fail(), 10); }',
  ])('%s fails its test, also where the exit code is lost', async (body, { expect }) => {
    const result = await run('tape test/*.js | cat', { 'test/a.js': file(`${ADDS} test('b', ${body});`) });
    expect([result.status, namesOf(result)]).toEqual(['FAIL', ['b']]);
  });

  costly('an exit after the last test is no fault, and one before it is', async ({ expect }) => {
    const exits = "test('ends', (t) => { t.end(); process.exit(0); });";
    expect(await run('node test.js', { 'test.js': file(ADDS + exits) })).toMatchObject({ status: 'PASS' });
    expect((await run('node test.js | cat', { 'test.js': file(exits + ADDS) })).errors).toContain('aborted');
  });

  costly('a harness that a test makes is not recorded', async ({ expect }) => {
    const inner = "const h = test.createHarness(); h.createStream(); h('x', (s) => { s.fail(); s.end(); t.end(); });";
    const result = await run('tape test.js', { 'test.js': file(`test('outer', (t) => { ${inner} });`) });
    expect(result).toMatchObject({ status: 'PASS', summary: { total: 1 } });
  });

  costly('a file that the entry does not load is a slip', async ({ expect }) => {
    const files = { 'test/index.js': "require('./a');", 'test/a.js': file(ADDS) };
    const other = { 'test/b.js': "require('tape')('taxes', (t) => t.end());" };
    expect((await run('node test/index.js', { ...files, ...other })).not_run).toMatchObject([
      { file_path: 'test/b.js', on_purpose: false },
    ]);
  });

  costly('without a script, it is given the files that import it', async ({ expect }) => {
    expect(await run(undefined, { 'test/a.js': file(ADDS), 'test/server.js': 'process.exit(3);' })).toMatchObject({
      status: 'PASS',
      suites: [{ framework: 'tape' }],
    });
  });
});
