import { describe, expect, test } from 'vitest';
import { csproj } from '../helpers/dotnet.js';
import { planOf } from '../helpers/memory.js';
import { cli } from '../helpers/product.js';
import { repositoryWith } from '../helpers/project.js';

const NODE_TEST = "require('node:test')('adds', () => {});";
const folders = (files) => planOf(files).suites.map(({ directory }) => directory);
const argsOf = (files) => planOf(files).suites.map(({ invocations }) => invocations[0].args.join(' '));
const jsPackage = (folder, more) => ({
  [`${folder}/package.json`]: { scripts: { test: 'node --test' }, ...more },
  [`${folder}/a.test.js`]: '',
});
const goModule = (folder) => ({ [`${folder}/go.mod`]: '', [`${folder}/a_test.go`]: '' });
const dotnetProject = (folder) => ({
  [`${folder}/T.csproj`]: csproj(['MSTest@3.11.1']),
  [`${folder}/T.cs`]: '[TestClass]',
});

describe.each(['templates', 'external', 'examples', 'vendor', 'demo', 'fixtures', 'third_party'])(
  'a folder that is only named %s',
  (name) => {
    test.each([
      ['pytest', { 'pytest.ini': '', [`shop/${name}/test_a.py`]: '' }, ''],
      ['jest', { 'package.json': { devDependencies: { jest: '30' } }, [`src/${name}/a.test.js`]: '' }, ''],
      ['vitest', { 'package.json': { devDependencies: { vitest: '4' } }, [`src/${name}/a.test.js`]: '' }, 'run'],
      ['node:test', { 'a.test.js': NODE_TEST, [`src/${name}/a.test.js`]: NODE_TEST }, '--test'],
    ])('is not hidden from %s', (_, files, args) => expect(argsOf(files)).toEqual([args]));
  },
);

test('a folder of tests may have any name', () => {
  expect(argsOf({ 'pytest.ini': '', 'tests/external/test_a.py': '', 'tests/templates/test_b.py': '' })).toEqual(['']);
  const [{ command }] = planOf({ 'test/a_test.rb': 'minitest', 'test/external/b_test.rb': '' }).suites;
  expect(command).toMatch(/ test\/a_test\.rb test\/external\/b_test\.rb$/);
});

test.each([
  ['a manifest', 'templates/service', ['pyproject.toml']],
  ["another language's manifest", 'examples', ['package.json']],
  ['a licence', 'shop/vendor/six', ['LICENSE.txt']],
  ['nothing, as the fixtures of tests', 'tests/unit/fixtures', []],
  ['nothing, as the data of tests', 'tests/testdata', []],
])('a runner is told to skip foreign code that has %s', (_, folder, marks) => {
  const foreign = Object.fromEntries([...marks, 'deep/test_b.py'].map((name) => [`${folder}/${name}`, '']));
  expect(argsOf({ 'pytest.ini': '', 'tests/test_a.py': '', ...foreign })).toEqual([`--ignore=${folder}`]);
});

test('what lies beside foreign code runs, and settings or a source file are no manifest or licence', () => {
  const files = { 'pytest.ini': '', 'examples/test_a.py': '', 'examples/license.py': '', 'examples/tox.ini': '' };
  expect(argsOf({ ...files, 'examples/app/setup.py': '', 'examples/app/test_b.py': '' })).toEqual([
    '--ignore=examples/app',
  ]);
});

test('foreign projects are no suites, and the plan says so', () => {
  const { suites, dropped } = planOf({
    ...goModule('api'),
    ...goModule('examples/a'),
    ...jsPackage('test/fixtures/app'),
    ...jsPackage('test-projects/c'),
    ...jsPackage('templates/mono', { workspaces: ['*'] }),
    ...jsPackage('templates/mono/member'),
    'third_party/b/Cargo.toml': '',
    'third_party/b/src/lib.rs': '#[test]',
  });
  expect(suites.map(({ directory }) => directory)).toEqual(['api']);
  expect(dropped.map(({ directory }) => directory).sort()).toEqual([
    'examples/a',
    'templates/mono',
    'test-projects/c',
    'test/fixtures',
    'third_party/b',
  ]);
});

test.each([
  ['npm', { 'package.json': { workspaces: ['examples/*'] } }, jsPackage('examples/a')],
  ['pnpm', { 'pnpm-workspace.yaml': 'packages: [examples/*]' }, jsPackage('examples/a')],
  ['Nx', { 'package.json': {}, 'nx.json': {} }, { ...jsPackage('examples/a'), 'examples/a/project.json': {} }],
  [
    'Deno',
    { 'deno.json': { workspace: ['./examples/a'] } },
    { 'examples/a/deno.json': {}, 'examples/a/a_test.ts': '' },
  ],
  ['Go', { 'go.work': 'go 1.22\nuse (\n\t./examples/a // the demo\n)\n' }, goModule('examples/a')],
  ['Go, on one line', { 'go.work': 'use ./examples/a' }, goModule('examples/a')],
  [
    'Cargo',
    { 'Cargo.toml': '[workspace]\nmembers = ["examples/*"]' },
    { 'examples/a/Cargo.toml': '', 'examples/a/src/lib.rs': '#[test]' },
  ],
  [
    'uv',
    { 'pyproject.toml': '[tool.uv.workspace]\nmembers = ["examples/*"]' },
    { 'examples/a/pyproject.toml': '', 'examples/a/test_a.py': '' },
  ],
  [
    'Maven',
    { 'pom.xml': '<project><modules><module>examples/a</module></modules></project>' },
    { 'examples/a/pom.xml': '<project/>', 'examples/a/src/test/A.java': '' },
  ],
  [
    'Gradle',
    { 'settings.gradle': "include ':examples:a'" },
    { 'examples/a/build.gradle': '', 'examples/a/src/test/A.java': '' },
  ],
  [
    'pub',
    { 'pubspec.yaml': 'workspace:\n  - examples/a' },
    { 'examples/a/pubspec.yaml': '', 'examples/a/test/a_test.dart': '' },
  ],
  [
    'a solution',
    { 'build/All.slnx': '<Solution><Project Path="../Examples/A/T.csproj"/></Solution>' },
    dotnetProject('examples/a'),
  ],
])('a member that %s declares is never foreign', (_, workspace, member) => {
  expect(planOf(member).suites).toEqual([]);
  const { suites, dropped } = planOf({ ...workspace, ...member });
  expect(suites).toHaveLength(1);
  expect(dropped.filter(({ reason }) => /vendored|foreign/.test(reason))).toEqual([]);
});

test("a vendored library's own solution does not make its tests ours", () => {
  const solution = (project) => `<Solution><Project Path="${project}"/></Solution>`;
  const files = {
    'Shop.slnx': solution('vendor/lib/src/Lib.csproj'),
    'vendor/lib/Lib.slnx': solution('test/T.csproj'),
    'vendor/lib/src/Lib.csproj': csproj([]),
    ...dotnetProject('vendor/lib/test'),
  };
  expect(folders(files)).toEqual([]);
});

describe('a folder with packages named for rival runners', () => {
  const waiting = { devDependencies: { 'not-installed': '1' } };
  const solution = (project) => `<Solution><Project Path="${project}"/></Solution>`;
  const samples = {
    ...goModule('api'),
    ...goModule('reports/go'),
    ...jsPackage('reports/jest'),
    ...jsPackage('reports/mocha', waiting),
    ...dotnetProject('reports/net'),
    'reports/net/All.slnx': solution('T.csproj'),
  };

  test('holds samples, in any language', () => {
    expect(folders(samples)).toEqual(['api']);
    expect(planOf(samples).dropped).toContainEqual(expect.objectContaining({ directory: 'reports' }));
  });

  test.each([
    ['a workspace declares one', { 'package.json': { workspaces: ['reports/jest'] } }],
    ['a solution declares one', { 'All.slnx': solution('reports/net/T.csproj') }],
    ['one has been installed', { 'reports/jest/node_modules/jest/index.js': '' }],
    ['none lacks a dependency', jsPackage('reports/mocha')],
  ])('runs if %s', (_, more) =>
    expect(folders({ ...samples, ...more })).toEqual(expect.arrayContaining(['reports/go', 'reports/jest'])),
  );

  test('takes two of them', () => expect(folders(jsPackage('tools/jest', waiting))).toEqual(['tools/jest']));
});

test('a project among the tests or in a hidden folder runs, unless its dependencies are not installed', () => {
  const files = (more) => ({ ...jsPackage('.github/actions/label', more), ...jsPackage('test/app', more) });
  expect(folders({ ...files(), ...goModule('test/api') })).toEqual(['.github/actions/label', 'test/api', 'test/app']);
  const waiting = files({ dependencies: { 'not-installed': '1' } });
  expect(planOf(waiting)).toMatchObject({
    suites: [],
    dropped: Array(2).fill({ reason: expect.stringContaining('not installed') }),
  });
  expect(folders({ ...waiting, 'package.json': { workspaces: ['test/*'] } })).toEqual(['test/app']);
});

test("a folder named android is a suite, unless it is an app's shell", () => {
  const build = { 'android/settings.gradle': '', 'android/src/test/A.java': '' };
  expect([folders(build), folders({ ...build, 'pubspec.yaml': '' })]).toEqual([['android'], []]);
});

test('a test in a hidden folder, which pytest would not find, does not make a pytest suite', () => {
  expect(folders({ ...goModule('api'), '.github/test_labels.py': 'def test_a(): pass' })).toEqual(['api']);
});

test('a failing test under src/vendor fails the run, and one in a fixture does not run', async () => {
  const failing = "require('node:test')('pays', () => { throw new Error('wrong'); });";
  const folder = repositoryWith({
    'src/cart.test.js': NODE_TEST,
    'src/vendor/payout.test.js': failing,
    'test/fixtures/broken/sum.test.js': failing,
  });
  expect(await cli(folder)).toMatchObject({
    status: 'FAIL',
    summary: { total: 2 },
    failures: [{ test_name: 'pays' }],
  });
});

test('samples without a manifest start a suite, unless the config file excludes their folder', async () => {
  const files = { 'a.test.js': NODE_TEST, 'samples/shop/test_a.py': 'def test_a(): pass' };
  const frameworks = async (more) =>
    (await cli(repositoryWith({ ...files, ...more }), ['plan'])).suites.map(({ framework }) => framework).sort();
  expect(await frameworks()).toEqual(['node-test', 'pytest']);
  expect(await frameworks({ '.github/test-runner.yml': 'exclude: [samples]' })).toEqual(['node-test']);
});
