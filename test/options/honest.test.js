// No option turns red into green by accident.
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readConfigFile } from '../../src/options/config-file.ts';
import { parseCommandLine } from '../../src/options/flags.ts';
import { readInputs } from '../../src/options/inputs.ts';
import { text } from '../../src/render/markdown.ts';
import { action, cli } from '../helpers/product.js';
import { commit, folderWith, ON_WINDOWS, repositoryWith } from '../helpers/project.js';
import { GREEN } from '../helpers/suites.js';

describe.concurrent('a run', () => {
  test('refuses an empty `outcome`, and needs none', async ({ expect }) => {
    const folder = repositoryWith({ 'r.xml': GREEN });
    expect(await cli(folder, ['report', 'r.xml', '--outcome', ''])).toMatchObject({ code: 2 });
    const codeWith = async (more) => (await action(folder, { mode: 'report', reports: 'r.xml', ...more })).code;
    expect([await codeWith({ outcome: '' }), await codeWith({ outcome: 'not-given' }), await codeWith({})]).toEqual([
      1, 0, 0,
    ]);
  });

  test.for(['--min-tests', '--coverage-threshold'])(
    'without tests fails for %s, whatever `if-no-tests` says',
    async (flag, { expect }) =>
      expect(await cli(repositoryWith({}), ['run', '--if-no-tests', 'warn', flag, '50'])).toMatchObject({
        status: 'FAIL',
      }),
  );

  test.for([
    'test-runner.yml',
    '.test-runner.yml',
    '.github/test_runner.yml',
    '.github/test-runner.json',
    '.github/Test-Runner.yml.yml',
  ])('refuses a config file named %s', async (name, { expect }) =>
    expect(await cli(repositoryWith({ [name]: 'min-tests: 5' }), ['run'])).toMatchObject({
      code: 2,
      problems: [{ suggestion: expect.stringContaining('.github/test-runner.yml') }],
    }),
  );

  test.skipIf(ON_WINDOWS)('vouches for whether a file may be executed', async ({ expect }) => {
    const folder = repositoryWith({ 'a.test.js': "require('node:test')('adds', () => {});", 'total.sh': '' });
    fs.chmodSync(`${folder}/total.sh`, 0o755);
    await cli(folder);
    expect((await cli(commit(folder), ['check'])).code).toBe(0);
    fs.chmodSync(`${folder}/total.sh`, 0o644);
    expect((await cli(folder, ['check'])).code).toBe(1);
  });
});

test.each([
  ['MIN', 'min-tests'],
  ['COV', 'coverage'],
  ['SHRAD', 'shard'],
  ['STATUS', 'outcome'],
  ['FILE', 'files'],
  ['MIN_TESTS', 'min-tests'],
])('the input %s is refused with its right spelling, unless a workflow has such a variable', (name, meant) => {
  const read = (workflow) => () =>
    readInputs(() => '', {
      [`INPUT_${name}`]: '1',
      GITHUB_WORKSPACE: folderWith({ '.github/workflows/a.yml': workflow }),
    });
  expect(read('on: push')).toThrow(expect.objectContaining({ suggestion: expect.stringContaining(`\`${meant}`) }));
  expect(read(`env:\n  INPUT_${name}: 1`)).not.toThrow();
});

test('a flag that takes one value is refused twice', () =>
  expect(() => parseCommandLine(['--target-framework', 'net8.0', '--target-framework', 'net9.0'], () => false)).toThrow(
    /twice/,
  ));

test.each([
  ['["-m", "not slow", "--name=a b"]', "-m\n'not slow'\n'--name=a b'"],
  ['["--reporter dot", "\'a b\'"]', "--reporter dot\n'a b'"],
])('the list of arguments %s keeps its items whole', (list, words) =>
  expect(readConfigFile('f', `args: ${list}`).layer.values.args).toBe(words),
);

test("a test's name mentions nobody", () =>
  expect(text('@smoke (@acme/payments) a@b.example')).toBe('@<!-- -->smoke (@<!-- -->acme/payments) a@b.example'));
