import { describe, test } from 'vitest';
import { selectAnnotations } from '../../src/render/annotations.ts';
import { onBranch } from '../helpers/guards.js';
import { cli, cliText, shell } from '../helpers/product.js';
import { install, repositoryWith } from '../helpers/project.js';

const NODE_TEST = "const test = require('node:test');";
const SCRIPTS = { vitest: 'vitest run --globals', jest: 'jest', mocha: 'mocha --ui qunit' };
const project = (files, script = 'node --test') =>
  repositoryWith({ 'package.json': { scripts: { test: script } }, ...files });
const cart = (method) => `exports.total = (lines) => {\n  return lines.${method}((sum, line) => sum + line, 0);\n};\n`;

describe.concurrent('a failure', () => {
  test('that many tests share is told once, and annotated on the changed line', async ({ expect }) => {
    const tests = Array.from(
      { length: 30 },
      (_, n) => `test('totals ${n}', () => { require('../src/cart.js').total([${n}]); });`,
    );
    const start = project({ 'src/cart.js': cart('reduce'), 'test/a.test.js': [NODE_TEST, ...tests].join('\n') });
    const folder = onBranch(start, { 'src/cart.js': cart('redcue') });
    const [result, { stdout }] = [await cli(folder), await cliText(folder, ['--format', 'summary'])];
    expect(selectAnnotations(result)[0]).toMatchObject({
      file: 'src/cart.js',
      line: 2,
      title: 'totals 0 (and 29 more)',
    });
    expect(stdout).toContain(
      '**30 tests failed with one error** at src/cart.js:2, a line that this change has touched',
    );
    expect(stdout).toContain('> 2 |   return lines.redcue(');
    expect([stdout.match(/is not a function/g).length, stdout.includes('node:internal')]).toEqual([2, false]);
  });

  test.for(['node-test', ...Object.keys(SCRIPTS)])('keeps its causes under %s', async (runner, { expect }) => {
    const body =
      "test('a', () => { throw new Error('outer', { cause: new RangeError('inner', { cause: 'deepest' }) }); });";
    const folder = project({ 'test/a.test.js': `${SCRIPTS[runner] ? '' : NODE_TEST}\n${body}` }, SCRIPTS[runner]);
    const { failures } = await cli(install(folder, SCRIPTS[runner] ? [runner] : []));
    expect(failures[0].error_message).toMatch(/outer\nCaused by: (Range)?Error: inner\nCaused by: .*deepest/);
  });

  test('under Vitest has what its own test printed, and the object that it threw', async ({ expect }) => {
    const file =
      "test('a', () => { console.log('first'); });\ntest('b', () => { console.log('second'); throw { code: 'E_QUOTA' }; });";
    const { failures } = await cli(install(project({ 'a.test.js': file }, SCRIPTS.vitest), ['vitest']));
    expect(failures).toMatchObject([{ output: 'second', error_message: expect.stringContaining('E_QUOTA') }]);
  });

  test('in compiled TypeScript is placed in its source', async ({ expect }) => {
    const folder = project(
      {
        '.gitignore': 'node_modules\ndist\n',
        'tsconfig.json': {
          compilerOptions: {
            types: [],
            noCheck: true,
            module: 'commonjs',
            rootDir: 'src',
            outDir: 'dist',
            sourceMap: true,
          },
        },
        'src/cart.ts': 'interface Line {\n  n: number;\n}\nexport function total(line: Line) {\n  return line.n;\n}\n',
        'src/a.test.ts':
          "import test from 'node:test';\nimport { total } from './cart';\ntype A = 1;\ntest('a', () => {\n  total(null);\n});\n",
      },
      'tsc && node --test dist/a.test.js',
    );
    expect((await cli(install(folder, ['typescript']))).failures).toMatchObject([
      { file_path: 'src/a.test.ts', line: 5, origin: { file_path: 'src/cart.ts', line: 5 } },
    ]);
  });

  test('with a line end in its name can be rerun from the summary', async ({ expect }) => {
    const folder = project({ 'a.test.js': `${NODE_TEST} test('a\\nb', () => { throw new Error('wrong parse'); });` });
    const [, line] = /^Reproduce:\n\n```sh\n([\s\S]*?)\n```/m.exec(
      (await cliText(folder, ['--format', 'summary'])).stdout,
    );
    expect((await shell(folder, line)).stdout).toContain('wrong parse');
  });
});
