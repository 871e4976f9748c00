import { describe } from 'vitest';
import { csproj, DOTNET_ENV, DOTNET_FRAMEWORKS, dotnetProject, testClass } from '../helpers/dotnet.js';
import { EVERYTHING } from '../helpers/project.js';
import { changeStories } from '../helpers/stories.js';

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
