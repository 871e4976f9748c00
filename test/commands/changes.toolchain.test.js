import { describe, test } from 'vitest';
import { csproj, DOTNET_ENV, DOTNET_FRAMEWORKS, dotnetProject, testClass } from '../helpers/dotnet.js';
import { cli } from '../helpers/product.js';
import { EVERYTHING, folderWith, install, repositoryWith, write } from '../helpers/project.js';
import { changeStories } from '../helpers/stories.js';
import { toolchain } from '../helpers/toolchains.js';

const PYTHON = {
  pass: 'pass',
  fail: 'assert 4 == 5',
  flake: "assert os.path.exists(os.environ['MARK']) or open(os.environ['MARK'], 'w').close(), 'first try'",
  missing: 'lib.total()',
};
changeStories({
  label: 'pytest',
  base: { 'pytest.ini': '[pytest]\n', 'lib.py': '' },
  path: (name) => `test_${name}.py`,
  source: (tests) =>
    ['import os, lib', ...tests.map(({ name, does }) => `def test_${name}(): ${PYTHON[does]}`)].join('\n'),
  broken: 'def (',
  // Python has no graph, so all of its tests run.
  affected: {
    files: { 'test_a.py': 'def test_a(): pass', 'test_b.py': 'def test_b(): pass' },
    change: { 'lib.py': 'x = 1' },
    chosen: 2,
  },
});

const GO = {
  pass: '',
  fail: 't.Errorf("got 4, want 5")',
  flake:
    'if _, err := os.Stat(os.Getenv("MARK")); err != nil { os.WriteFile(os.Getenv("MARK"), nil, 0o644); t.Fatal("first try") }',
  missing: 'Total()',
};
const goTest = (name, more = '') => `package ${name}\nimport "testing"\n${more}\nfunc TestIt(t *testing.T) {}\n`;
changeStories({
  label: 'Go',
  base: { 'go.mod': 'module shop\n' },
  path: (name) => `${name}_test.go`,
  source: (tests) =>
    [
      'package shop\nimport ("os"; "testing")\nvar _ = os.Args',
      ...tests.map(({ name, does }) => `func Test${name}(t *testing.T) { ${GO[does]} }`),
    ].join('\n'),
  broken: 'package shop\nfunc {',
  affected: {
    files: { 'a/a.go': 'package a\n', 'b/b_test.go': goTest('b', 'import _ "shop/a"'), 'c/c_test.go': goTest('c') },
    change: { 'a/a.go': 'package a\n// new\n' },
    chosen: 1,
  },
});

describe.concurrent('a retry does not excuse a failure that kept other tests from running', () => {
  const retried = (folder) => cli(folder, ['--retries', '1'], { MARK: `${folder}/.git/mark` });
  const pythonTests = `import os\ndef test_wobbles(): ${PYTHON.flake}\ndef test_later(): ${PYTHON.pass}`;

  test.for([
    ['addopts = -lx', ['not-excused']],
    ['addopts = --sw', ['not-excused']],
    ['[docs]\ncommands = sphinx-build -b html', []],
  ])('with %j for pytest', async ([settings, errors], { expect }) => {
    const folder = repositoryWith({ 'pytest.ini': `[pytest]\n${settings}\n`, 'test_a.py': pythonTests });
    expect(await retried(folder)).toMatchObject({ errors, summary: { flaky: 1 } });
  });

  test('in a Go test that returns after a failed subtest', async ({ expect }) => {
    const body = `if !t.Run("wobbles", func(t *testing.T) { ${GO.flake} }) { return }; t.Run("later", func(t *testing.T) { ${GO.fail} })`;
    const source = `package shop\nimport ("os"; "testing")\nfunc TestAll(t *testing.T) { ${body} }`;
    expect((await retried(repositoryWith({ 'go.mod': 'module shop\n', 'a_test.go': source }))).status).toBe('FAIL');
  });

  test.for([
    ['pytest', { 'pytest.ini': '' }],
    ['unittest', {}],
  ])("in %s's subtests, beside one that failed before", async ([, files], { expect }) => {
    const table = (bad, own = 'pass') => ({
      'test_a.py': `import unittest\nclass T(unittest.TestCase):\n def test_a(self):\n  for i in range(4):\n   with self.subTest(i=i): self.assertNotIn(i, ${bad})\n  ${own}\n`,
    });
    const [folder, out] = [repositoryWith({ ...files, ...table('[1, 2]') }), folderWith()];
    const history = ['--history', folderWith()];
    await cli(folder, [...history, '--shard', '1/1', '--output-dir', out]);
    await cli(folder, ['merge', out, ...history]);
    const changes = [];
    for (const change of [table('[2]'), table('[1, 3]'), table('[1, 2]', 'self.fail()')])
      changes.push((await cli(write(folder, change), [...history, '--fail-on', 'new'])).reason);
    expect(changes).toEqual(['0 tests passed, and 1 failed as before.', '1 test failed.', '1 test failed.']);
  });

  test('in pytest, where it crashes after its tests', async ({ expect }) => {
    const folder = repositoryWith({ 'pytest.ini': '', 'test_a.py': 'def test_old(): assert False' });
    const flags = ['--history', folderWith(), '--fail-on', 'new'];
    await cli(folder, flags);
    write(folder, { 'conftest.py': 'def pytest_sessionfinish(): raise OSError()' });
    expect((await cli(folder, flags)).reason).toContain('failed after its tests');
  });

  test.for([
    ['t.Error("own")', ['not-excused']],
    ['t.Log("own"); logs(t)', []],
  ])('in a Go test that calls %s beside an old failure of a subtest', async ([call, errors], { expect }) => {
    const source = (own) =>
      `package shop\nimport "testing"\nfunc TestAll(t *testing.T) {\n${own}\nt.Run("old", func(t *testing.T) { ${GO.fail} })\n}`;
    const folder = repositoryWith({
      'go.mod': 'module shop\n',
      'a_test.go': source(''),
      'b_test.go': 'package shop\nimport "testing"\nfunc logs(t *testing.T) { t.Logf("up") }',
    });
    const flags = ['--history', folderWith(), '--fail-on', 'new'];
    await cli(folder, flags);
    expect(await cli(write(folder, { 'a_test.go': source(call) }), flags)).toMatchObject({
      errors,
      summary: { total: 1 },
      failures: [{ change: 'existing' }],
    });
  });

  test.for([
    ['describe.serial', ['not-excused']],
    ['describe', []],
  ])("in Playwright's %s, with a named project and a tag", async ([group, errors], { expect }) => {
    const files = {
      'playwright.config.js': "module.exports = { projects: [{ name: 'desk top' }] };",
      'a.spec.js': `const { test } = require('@playwright/test'), fs = require('fs');
test.${group}('cart', { tag: '@slow' }, () => {
  test('wobbles', () => { if (!fs.existsSync(process.env.MARK)) throw new Error(fs.writeFileSync(process.env.MARK, '')); });
  test('later', () => {});
});`,
    };
    const folder = install(repositoryWith(files), ['@playwright/test'], toolchain('npm/playwright'));
    expect(await retried(folder)).toMatchObject({ errors, summary: { total: 2, flaky: 1 } });
  });
});

const PASSING = testClass('xUnit 2', 'CartTests', [{ name: 'Adds', does: 'pass' }]);
describe.runIf(EVERYTHING)('at length', () =>
  changeStories({
    label: '.NET',
    env: DOTNET_ENV,
    base: dotnetProject('xUnit 2', 'vstest', {}),
    path: (name) => `Tests/${name}Tests.cs`,
    source: (tests, name) => testClass('xUnit 2', `${name}Tests`, tests),
    broken: 'class OneTests { [Fact] void',
    affected: {
      files: {
        'Tests/CartTests.cs': PASSING,
        'Apart/Apart.csproj': csproj(DOTNET_FRAMEWORKS['xUnit 2'].packages),
        'Apart/CartTests.cs': PASSING,
      },
      change: { 'Lib/More.cs': 'class More {}' },
      chosen: 1,
    },
  }),
);
