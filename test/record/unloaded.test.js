import { expect, test } from 'vitest';
import { WHOLE_FILE } from '../../src/model/change.ts';
import { unloadedLines } from '../../src/record/unloaded/index.ts';
import { repositoryInMemory } from '../helpers/memory.js';

const CODE = 'exports.add = (n) => {\n  // one more\n  return n + 1;\n};\n';
const PYTHON = "'''Tax.\n'''\nimport os\n\ndef rate(n):\n    return n / 5\n";
const MEASURED = ['src/cart.js', 'shop/cart.py', 'cart.go', 'src/main/java/Cart.java', 'lib/cart.rb'];

function linesOf(file, source, { beside, changed = [WHOLE_FILE], directory = '.' } = {}) {
  const repository = repositoryInMemory({ 'package.json': {}, [file]: source, ...beside });
  return unloadedLines(
    MEASURED,
    { [file]: changed },
    { repository, directory, isLeftOut: (each) => each === 'src/out.js' },
  )[file];
}

test.each([
  ['src/new.js', CODE, '1-1 3-3'],
  ['src/tools/new.ts', 'import a from "a";\ntype N = number;\nexport const b: N = a();', '3-3'],
  ['packages/new/index.js', CODE, '1-1 3-3'],
  ['tax/__init__.py', PYTHON, '5-6'],
  ['tax/tax.go', 'package tax\n\nfunc Rate() int {\n\treturn 5\n}\n', '3-4'],
])('%s has lines that no test covers', (file, source, ranges) => {
  const lines = linesOf(file, source, { beside: { 'packages/new/package.json': {} } });
  expect(lines.map((range) => range.join('-')).join(' ')).toBe(ranges);
});

test('only the changed ones count', () => {
  expect([linesOf('src/a.js', CODE, { changed: [[2, 4]] }), linesOf('src/a.js', CODE, { changed: [[2, 2]] })]).toEqual([
    [[3, 3]],
    undefined,
  ]);
});

test.each([
  ...[
    'src/cart.js',
    'scripts/release.js',
    'tools/a.js',
    'eslint.config.js',
    '.github/a.js',
    'src/a.test.js',
    'test/help.js',
    'src/out.js',
    'coverage/lcov-report/sorter.js',
    'src/a.php',
    'README.md',
  ].map((file) => [file, CODE]),
  ...['setup.py', 'conftest.py', 'docs/conf.py', 'shop/migrations/0001.py'].map((file) => [file, PYTHON]),
  ['src/run.js', `#!/usr/bin/env node\n${CODE}`],
  ['src/hard.js', `/* istanbul ignore file */\n${CODE}`],
  ['src/types.ts', 'export interface A { a(): void }\nexport * from "./b";\ndeclare const c = 1;'],
  ['shop/empty/__init__.py', '# Nothing yet.\n'],
  ['types.go', 'package shop\n\ntype Cart struct {\n\tTotal int\n}\n'],
  ['src/main/java/Excluded.java', 'class Excluded { void a() { b(); } }'],
])('%s has none', (file, source) => expect(linesOf(file, source)).toBeUndefined());

test.each([
  ['src/main.js', 'package.json', { jest: { collectCoverageFrom: ['src/**', '!src/main.js'] } }],
  ['src/main.js', 'package.json', { scripts: { test: "c8 --exclude 'src/main.js' node --test" } }],
  ['src/main.js', 'jest.config.js', "module.exports = { coveragePathIgnorePatterns: ['<rootDir>/src/main'] };"],
  ['src/main.js', 'vitest.config.ts', "export default { test: { coverage: { exclude: ['**/main.*'] } } };"],
  ['src/main.js', '.nycrc', { exclude: ['src/main.js'] }],
  ['shop/cli/main.py', 'pyproject.toml', '[tool.coverage.run]\nomit = ["*/cli/main.py"]'],
  ['shop/main.py', '.coveragerc', '[run]\nomit =\n    a.py\n    shop/main.py\n'],
  ['lib/main.rb', 'spec/spec_helper.rb', "SimpleCov.start do\n  add_filter '/lib/main'\nend"],
])('%s is kept out of coverage by %s, and its neighbour is not', (file, config, settings) => {
  const options = { beside: { [config]: settings } };
  expect([linesOf(file, 'a(1)', options), linesOf(file.replace('main', 'new'), 'a(1)', options)]).toEqual([
    undefined,
    [[1, 1]],
  ]);
});

test("another job's files are not held against this one", () => {
  expect(linesOf('web/a.js', CODE, { directory: 'src' })).toBeUndefined();
  expect(linesOf('web/a.js', CODE, { beside: { 'web/package.json': {}, 'web/a.test.js': '' } })).toBeUndefined();
});
