import { test } from 'vitest';
import { frameworkContract } from '../../helpers/contract.js';
import { contractOf, costly, forVersions, namesOf, runnerOf } from '../../helpers/libraries.js';

const file = (body) => `import test from 'ava';\n${body}\n`;
const PASSES = file("test('adds', (t) => t.pass());");

forVersions(['ava', 'ava6'], (folder) => {
  frameworkContract(
    contractOf('ava', folder, {
      header: "import fs from 'node:fs'; import test from 'ava';",
      declare: 'test.serial',
      argument: 't',
      pass: 't.pass();',
      fail: 't.is(4, 5);',
      line: 14,
      base: { 'package.json': { type: 'module', scripts: { test: 'ava --timeout 200s' } } },
    }),
  );
  const run = runnerOf('ava', folder);

  test('`.only` fails the run, and `--match` is on purpose', async ({ expect }) => {
    const tests = (first) => ({ 'test.mjs': file(`${first}('a', (t) => t.pass()); test('b', (t) => t.fail());`) });
    expect(await run('ava', tests('test.only'))).toMatchObject({ errors: ['only'] });
    expect(await run('ava -m a', tests('test'))).toMatchObject({
      status: 'PASS',
      not_run: [{ file_path: 'test.mjs', on_purpose: true }],
    });
  });

  costly.for([
    ["test.before(() => { throw new Error('no'); }); test('a', (t) => t.pass());", 'setup-failed'],
    ["test('a', (t) => { Promise.reject(new Error('no')); t.pass(); });", 'unhandled-error'],
    ["await import('./missing.mjs');", 'load-error'],
    ['process.exit(0);', 'aborted'],
  ])('%s is %s, also behind a pipe', async ([body, code], { expect }) => {
    const result = await run('ava --tap | cat', { 'test/a.mjs': PASSES, 'test/b.mjs': file(body) });
    expect(result).toMatchObject({ status: 'FAIL', problems: [{ code, file_path: 'test/b.mjs' }] });
  });

  costly("names the test that AVA's own limit ends", async ({ expect }) => {
    const hangs = file("test('waits', () => new Promise((done) => setTimeout(done, 100_000)));");
    expect(namesOf(await run('ava --timeout 6s', { 'test.mjs': hangs }))).toEqual(['waits']);
  });

  costly('a file that its patterns miss is a slip, and one that they exclude is not', async ({ expect }) => {
    const macro = file("import macro from './macro.mjs'; test('other', macro, 1);");
    const ava = { files: ['test/*.mjs', '!test/slow.mjs'] };
    const files = { 'package.json': { ava }, 'test/a.mjs': PASSES, 'test/slow.mjs': macro, 'src/b.test.mjs': macro };
    expect((await run('ava --watch', files)).not_run).toMatchObject([
      { file_path: 'src/b.test.mjs', on_purpose: false },
      { file_path: 'test/slow.mjs', on_purpose: true },
    ]);
  });

  costly('without a script, it is detected and skips foreign code', async ({ expect }) => {
    const example = { 'examples/a/package.json': {}, 'examples/a/a.test.mjs': file("test('b', (t) => t.fail());") };
    expect(await run(undefined, { 'test.mjs': PASSES, ...example })).toMatchObject({
      status: 'PASS',
      suites: [{ framework: 'ava', summary: { total: 1 } }],
    });
  });
});
