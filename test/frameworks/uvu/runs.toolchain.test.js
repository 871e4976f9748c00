import { describe, test } from 'vitest';
import { frameworkContract } from '../../helpers/contract.js';
import { contractOf, costly, installing, namesOf, runnerOf } from '../../helpers/libraries.js';
import { cli, shell } from '../../helpers/product.js';
import { repositoryWith, sample } from '../../helpers/project.js';

const file = (body) => `const { suite, test } = require('uvu');\n${body}\n`;
const run = runnerOf('uvu');

frameworkContract(
  contractOf('uvu', 'uvu', {
    header: "import fs from 'node:fs'; import { test } from 'uvu'; import * as assert from 'uvu/assert';",
    declare: 'test',
    pass: '',
    fail: 'assert.is(4, 5);',
    footer: 'test.run();',
    line: 15,
    lacks: ['rerun'],
  }),
);

describe.concurrent('uvu', () => {
  test('is heard in a file that Node runs, with the names of its suites', async ({ expect }) => {
    const source = file("const cart = suite('cart'); cart('adds', () => { throw new Error('no'); }); cart.run();");
    expect(namesOf(await run('node test/a.js | cat', { 'test/a.js': source }))).toEqual(['cart › adds']);
  });

  test('a `before` hook that throws fails the run, though uvu exits with 0', async ({ expect }) => {
    const source = file("test.before(() => { throw new Error('no'); }); test('a', () => {}); test.run();");
    expect(await run('uvu', { 'test/a.js': source })).toMatchObject({
      errors: ['setup-failed'],
      suites: [{ exit_code: 0 }],
    });
  });

  costly('`.only` fails the run', async ({ expect }) => {
    const source = file("test.only('a', () => {}); test('b', () => {}); test.run();");
    expect(await run('uvu', { 'test/a.js': source })).toMatchObject({ errors: ['only'] });
  });

  costly('a file that never calls `run` is a slip, and one that `--ignore` names is not', async ({ expect }) => {
    const forgets = file("const cart = suite('cart'); cart('b', () => {});");
    const files = {
      'test/a.js': file("test('a', () => {}); test.run();"),
      'test/b.js': forgets,
      'test/slow.js': forgets,
    };
    expect((await run('uvu test -i slow', files)).not_run).toMatchObject([
      { file_path: 'test/b.js', on_purpose: false },
      { file_path: 'test/slow.js', on_purpose: true },
    ]);
  });

  costly('a test that never settles fails', async ({ expect }) => {
    const source = file("test('a', () => new Promise(() => {})); test.run();");
    expect(namesOf(await run('uvu | cat', { 'test/a.js': source }))).toEqual(['a']);
  });

  costly('a failure is reproduced by its file', async ({ expect }) => {
    const folder = installing('uvu')(repositoryWith({ ...sample('uvu'), 'test/other.js': "console.log('other');" }));
    const { code, stdout } = await shell(folder, (await cli(folder)).failures[0].reproduce);
    expect([code, stdout.includes('fails on purpose'), stdout.includes('other')]).toEqual([1, true, false]);
  });
});
