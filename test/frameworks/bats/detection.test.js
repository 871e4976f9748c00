import { expect, test } from 'vitest';
import { planOf } from '../../helpers/memory.js';

const TEST = '@test "adds" { true; }';
const commands = (files, options) =>
  planOf(files, options).suites.map(({ directory, command }) => `${directory}: ${command}`);

test("a package's tests run from its folder, and once", () => {
  const files = {
    'test/a.bats': TEST,
    'cli/package.json': { scripts: { test: 'bats test' } },
    'cli/test/b.bats': TEST,
  };
  expect(commands(files)).toEqual(['.: bats test', 'cli: npm test']);
});

test("beside another language, the project's own command for them is left to run them", () => {
  const files = { 'go.mod': '', 'test/a.bats': TEST };
  const withTarget = { ...files, Makefile: 'e2e: build\n\tbats test\n' };
  expect(commands(files)).toEqual(['.: bats test']);
  expect(commands(withTarget)).toEqual([]);
  expect(commands(withTarget, { framework: 'bats' })).toEqual(['.: bats test']);
});
