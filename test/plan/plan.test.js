import { expect, test } from 'vitest';
import { planOf } from '../helpers/memory.js';
import { cli, cliText } from '../helpers/product.js';
import { folderWith, git, repositoryWith, write } from '../helpers/project.js';

const TWO_LANGUAGES = {
  'package.json': { scripts: { test: 'jest' } },
  'src/a.js': '',
  'src/a.test.js': '',
  'src/b.test.js': '',
  'go.mod': '',
  'src/c_test.go': '',
};
const filesRun = (values) => planOf(TWO_LANGUAGES, values).suites.map(({ framework, files }) => [framework, files]);

test.each([
  [{}, { totalMs: 1_800_000, idleMs: 300_000 }],
  [{ files: 'src/a.test.js' }, { totalMs: 60_000 }],
  [
    { timeout: '10m', 'test-timeout': '2' },
    { totalMs: 600_000, testMs: 2000 },
  ],
])('the limits for %j', (values, limits) => expect(planOf(TWO_LANGUAGES, values).suites[0].limits).toEqual(limits));

test.each([
  ['./src/c_test.go', [['go', ['src/c_test.go']]]],
  ['src\\a.test.js', [['jest', ['src/a.test.js']]]],
  ['src/*.js', [['jest', ['src/a.test.js', 'src/b.test.js']]]],
  [
    'src/',
    [
      ['jest', ['src/a.test.js', 'src/b.test.js']],
      ['go', ['src/c_test.go']],
    ],
  ],
])('the files %j go to the suites of their language', (files, expected) =>
  expect(filesRun({ files })).toEqual(expected),
);

test.each([
  ['src/z.test.js', 'Test file not found: src/z.test.js'],
  ['../outside.test.js', 'Test file not found: ../outside.test.js'],
  ['lib/**', 'No test files found matching pattern "lib/**".'],
])('one missing item, %j, stops the run', (missing, message) => {
  expect(planOf(TWO_LANGUAGES, { files: `src/a.test.js\n${missing}` })).toMatchObject({
    suites: [],
    problems: [{ message }],
  });
});

test('args go to the hook of a known runner, and on the command line of any other', () => {
  const suiteOf = (script) =>
    planOf({ 'package.json': { scripts: { test: script } } }, { args: '--bail "x"' }).suites[0];
  expect(suiteOf('jest && tsc')).toMatchObject({ command: 'npm test', runnerArgs: ['--bail', 'x'] });
  expect(suiteOf('qunit')).toMatchObject({ command: 'npm test -- --bail x', runnerArgs: [] });
  expect(() => planOf(TWO_LANGUAGES, { args: 'a; rm b' })).toThrow('not a valid value for `args`');
});

test('a targeted run takes the test file that was changed last', async () => {
  const folder = write(repositoryWith(TWO_LANGUAGES), { 'src/b.test.js': 'edited', 'src/a.js': 'edited' });
  expect((await cli(folder, ['plan', '--mode', 'targeted'])).suites).toMatchObject([{ files: ['src/b.test.js'] }]);
});

test('plan needs no toolchain, and runs and writes nothing', async () => {
  const folder = repositoryWith({
    'vitest.config.js': "require('fs').writeFileSync('ran', '')",
    'go.mod': '',
    'a_test.go': '',
  });
  const { code, stdout } = await cliText(folder, ['plan'], { PATH: folderWith() });
  expect(code).toBe(0);
  expect(stdout).toMatch(/command: npm exec --no -- vitest run[\s\S]*command: go test -count=1 \.\/\.\.\./);
  expect(git(folder, 'status', '--porcelain', '--ignored')).toBe('');
});

test('a usage error exits with 2, and is still one JSON document', async () => {
  expect(await cli(folderWith(), ['plan', '--working-directory', 'nowhere'])).toMatchObject({
    code: 2,
    errors: ['usage'],
  });
});

test("plan lists a file that a task's runner does not take by its name, and another command runs", async () => {
  const folder = repositoryWith({
    'pytest.ini': '',
    'tox.ini': '[testenv]\nsetenv = A=1\ncommands = pytest',
    Makefile: 'e2e:\n\tpytest tests_e2e -o "python_files=e2e_test_*.py"',
    'tests/test_a.py': 'def test_a(): pass',
    'tests_e2e/e2e_test_b.py': 'import unittest\nclass B(unittest.TestCase):\n    def test_b(self): pass',
  });
  const json = await cli(folder, ['plan']);
  expect(json.suites[0].reason).toContain('tox');
  expect(json.not_run).toMatchObject([{ file_path: 'tests_e2e/e2e_test_b.py', on_purpose: true }]);
});
