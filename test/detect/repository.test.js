import { describe, expect, test } from 'vitest';
import { planOf } from '../helpers/memory.js';

const planned = (files) => planOf(files).suites.map(({ directory, command }) => `${directory}: ${command}`);
const jsPackage = (folder, test, more) => ({
  [`${folder}package.json`]: { scripts: { test }, ...more },
  [`${folder}src/a.test.js`]: '',
});
const goModule = (folder) => ({ [`${folder}go.mod`]: '', [`${folder}a_test.go`]: '' });
const crate = (folder, manifest = '[package]') => ({
  [`${folder}Cargo.toml`]: manifest,
  [`${folder}src/lib.rs`]: '#[test]',
});
const MEMBERS = {
  ...jsPackage('packages/a/', 'jest', { name: '@shop/a' }),
  ...jsPackage('packages/b/', 'mocha', { name: '@shop/b' }),
};
const workspace = (test) => ({ 'package.json': { workspaces: ['packages/*'], scripts: { test } }, ...MEMBERS });

test('suites below the root are found in every language, and named by their folder', () => {
  const files = { ...jsPackage('web/', 'vitest'), ...goModule('api/'), ...goModule('api/internal/test/') };
  expect(planOf(files).suites.map(({ name }) => name)).toEqual(['api (go)', 'api/internal/test (go)', 'web (vitest)']);
});

describe('a workspace', () => {
  test.each([
    ['npm test --workspaces --if-present', ['jest', 'mocha']],
    ['pnpm -r --parallel test', ['jest', 'mocha']],
    ['yarn workspaces foreach -Ap run test', ['jest', 'mocha']],
    ['turbo run build test', ['jest', 'mocha']],
    ['npx lerna run test', ['jest', 'mocha']],
    ['nx run-many --target=test', ['jest', 'mocha']],
    ['npm run test -w packages/b', ['mocha']],
    ['yarn workspace @shop/a test', ['jest']],
    ["bun run --filter '*/b' test", ['mocha']],
  ])('whose root script is "%s" is one suite', (script, frameworks) => {
    const { suites } = planOf(workspace(script));
    expect(suites.map(({ invocations }) => invocations.map(({ framework }) => framework))).toEqual([frameworks]);
  });

  test.each([
    ['nx run-many -t test', ['.', 'libs/other']],
    ['nx affected -t test', ['.', 'apps/web', 'libs/explicit', 'libs/inferred', 'libs/other']],
    ['nx run-many -t test -p web', ['.', 'apps/web', 'libs/explicit', 'libs/inferred', 'libs/other']],
    [undefined, ['apps/web', 'libs/explicit', 'libs/inferred', 'libs/other']],
  ])('of Nx projects, whose root script is "%s", runs by themselves those that it may leave out', (script, folders) => {
    const project = (folder, executor, config) => ({
      [`${folder}/project.json`]: { targets: executor && { test: { executor } } },
      [`${folder}/${config}`]: '',
      [`${folder}/a.spec.ts`]: '',
    });
    const { suites } = planOf({
      'package.json': { scripts: { test: script }, devDependencies: { jest: '30' } },
      'nx.json': { plugins: [{ plugin: '@nx/jest/plugin', options: { targetName: 'test' } }] },
      ...project('apps/web', '@nx/angular:unit-test', 'vitest.config.ts'),
      ...project('libs/explicit', '@nx/jest:jest', 'jest.config.ts'),
      ...project('libs/inferred', undefined, 'jest.config.ts'),
      ...project('libs/other', 'nx:run-commands', 'jest.config.ts'),
    });
    expect(suites.map(({ directory }) => directory)).toEqual(folders);
  });

  test('notes a package whose tests its root script does not reach', () => {
    expect(planOf(workspace('npm run test -w packages/b')).dropped.filter(({ isSlip }) => isSlip)).toMatchObject([
      { directory: 'packages/a' },
    ]);
    expect(planOf(workspace('pnpm -r test')).problems).toEqual([]);
  });

  test('with no root script has a suite for each package, under its package manager', () => {
    const files = { 'package.json': {}, 'pnpm-workspace.yaml': "packages:\n  - 'packages/*' # all\n", ...MEMBERS };
    expect(planned(files)).toEqual(['packages/a: pnpm test', 'packages/b: pnpm test']);
  });

  test('a runner at the root stands for the packages that it reaches, and no others', () => {
    expect(planned(workspace('jest'))).toEqual(['.: npm test', 'packages/b: npm test']);
    expect(
      planned({ ...workspace('jest'), 'jest.config.js': "export default { roots: ['<rootDir>/src'] };" }),
    ).toHaveLength(3);
    expect(
      planned({ ...workspace('jest'), 'jest.config.js': "export default { testPathIgnorePatterns: ['/packages/'] };" }),
    ).toHaveLength(3);
  });
});

test('a runner with no configuration is told to leave other suites and examples alone', () => {
  const files = {
    ...jsPackage('', undefined, { devDependencies: { vitest: '4' } }),
    ...jsPackage('cli/', 'jest'),
    'examples/a.test.js': '',
    'examples/LICENSE': '',
  };
  expect(planOf(files).suites.map(({ invocations }) => invocations[0].args)).toEqual([
    ['run', '--exclude=cli/**', '--exclude=examples/**'],
    [],
  ]);
});

test('pytest reaches a project below it only through testpaths', () => {
  const files = { 'tests/test_a.py': '', 'plugin/pytest.ini': '', 'plugin/test_b.py': '' };
  expect(planned({ ...files, 'pytest.ini': '' })).toEqual([
    expect.stringMatching(/^\.: .* --ignore=plugin$/),
    expect.stringMatching(/^plugin: /),
  ]);
  expect(planned({ ...files, 'pytest.ini': '[pytest]\ntestpaths =\n  tests\n  plugin\n' })).toHaveLength(1);
});

test('a Cargo workspace runs once, and a crate outside of it by itself', () => {
  const files = {
    ...crate('', '[package]\n[workspace]\nexclude = ["apart"]'),
    ...crate('crates/a/'),
    ...crate('apart/'),
    ...crate('fuzz/', '[workspace]'),
  };
  expect(planOf(files).suites.map(({ directory }) => directory)).toEqual(['.', 'apart', 'fuzz']);
});
