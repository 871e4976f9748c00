import { describe, test } from 'vitest';
import { frameworkContract } from '../../helpers/contract.js';
import { cli } from '../../helpers/product.js';
import { read, repositoryWith, sample } from '../../helpers/project.js';

const BODIES = {
  pass: 'pass',
  fail: 'assert 4 == 5',
  hang: 'time.sleep(100)',
  exit: 'os._exit(0)',
  mark: 'print("NAME", file=open("out.txt", "a"), flush=True)',
};
const declare = ({ name, does, tag }) =>
  `${tag ? `@pytest.mark.${tag}\n` : ''}def test_${name}():\n    ${BODIES[does].replace('NAME', name)}\n`;

frameworkContract({
  id: 'pytest',
  failsAt: { file: 'tests/test_calc.py', line: 16 },
  path: (name) => `tests/test_${name}.py`,
  source: (tests) => ['import os, time, pytest', ...tests.map(declare)].join('\n'),
  broken: { source: '# one\ndef (:\n', line: 2 },
  covered: 'calc.py',
});

const withTests = (source, more = {}) =>
  repositoryWith({ 'pytest.ini': '[pytest]\n', 'tests/test_a.py': source, ...more });
const counted = {
  summary: { total: 4, passed: 2, failed: 1, skipped: 1 },
  failures: [{ file_path: 'tests/test_calc.py', line: 16 }],
};

describe.concurrent('pytest', () => {
  test.for([
    'pytest',
    'python -m pytest -p no:cacheprovider',
    'PYTHONPATH=. pytest',
    'PYTHONPATH=. python -m pytest',
    'PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 pytest',
    'pytest -n 2',
    'make test',
  ])('gives per-test results behind "%s"', async (command, { expect }) => {
    const folder = repositoryWith({ ...sample('pytest'), Makefile: 'test:\n\tpytest\n' });
    expect(await cli(folder, ['run', '--command', command])).toMatchObject({
      ...counted,
      problems: [],
      suites: [{ framework: 'pytest' }],
    });
  });

  test("keeps the project's own report, and narrows under xdist", async ({ expect }) => {
    const folder = repositoryWith({
      ...sample('pytest'),
      'pytest.ini': '[pytest]\npythonpath = .\naddopts = -n 2 --junitxml=out/own.xml\n',
    });
    expect(await cli(folder, ['run', '--filter', 'adds'])).toMatchObject({ status: 'PASS', summary: { total: 2 } });
    expect(read(folder, 'out/own.xml')).toContain('test_adds_zero');
  });

  test('counts a test once, whatever its set-up, teardown and subtests do', async ({ expect }) => {
    const folder = withTests(`import pytest, unittest
@pytest.fixture
def breaks_after():
    yield
    raise OSError("teardown")
def test_teardown(breaks_after): pass
@pytest.mark.xfail
def test_known(): assert 0
@pytest.mark.parametrize("text", ["a::b", "c"])
def test_each(text): assert text == "c"
class TestOld(unittest.TestCase):
    def test_sub(self):
        for n in range(3):
            with self.subTest(n): self.assertNotEqual(n, 1)
`);
    const result = await cli(folder);
    expect(result.summary).toMatchObject({ total: 5, passed: 1, failed: 3, skipped: 1 });
    expect(result.failures.map(({ test_name, line }) => [test_name, line])).toEqual([
      ['test_teardown', 5],
      ['test_each[a::b]', 10],
      ['TestOld › test_sub', 14],
    ]);
  });

  test('fails when a test ends the session with code 0', async ({ expect }) => {
    const folder = withTests(
      'import pytest\ndef test_a(): pass\ndef test_b(): pytest.exit("enough", returncode=0)\ndef test_c(): assert 0\n',
    );
    expect(await cli(folder)).toMatchObject({ status: 'FAIL', errors: ['aborted'] });
  });

  test('does not record a pytest that a test starts', async ({ expect }) => {
    const source =
      'import subprocess, sys\ndef test_outer():\n    assert subprocess.run([sys.executable, "-m", "pytest", "inner.py"]).returncode == 1\n';
    expect(await cli(withTests(source, { 'inner.py': 'def test_inner(): assert 0\n' }))).toMatchObject({
      status: 'PASS',
      summary: { total: 1 },
    });
  });

  test.for(['pytest --cov=calc', 'coverage run --include=calc.py -m pytest'])(
    'takes the coverage of "%s"',
    async (command, { expect }) => {
      const { coverage } = await cli(repositoryWith(sample('pytest')), ['run', '--command', command]);
      expect(coverage.lines).toEqual({ covered: 3, total: 4 });
    },
  );

  test.for([
    'pytest --cov --cov-fail-under=100',
    'pytest -n 2 --cov --cov-fail-under=100',
    'coverage run -m pytest && coverage report --fail-under=100',
  ])('leaves its own hook out of "%s"', async (command, { expect }) => {
    const result = await cli(withTests('def test_a(): pass\n'), ['run', '--command', command]);
    expect(result).toMatchObject({ status: 'PASS', coverage: { lines: { covered: 1, total: 1 } } });
  });

  test('runs the tests without pytest-cov, and says what to install', async ({ expect }) => {
    const result = await cli(withTests('def test_a(): pass\n'), ['run', '--coverage', '--args', '-p no:pytest_cov']);
    expect(result).toMatchObject({ status: 'PASS', warnings: ['coverage-tool-missing'] });
    expect(result.problems[0].suggestion).toBe(
      'Install "pytest-cov" for coverage reporting: python -m pip install pytest-cov',
    );
  });

  test('names a declared dependency that is not installed', async ({ expect }) => {
    const result = await cli(withTests('import left_pad\n', { 'requirements.txt': 'left-pad==1.0\n' }));
    expect(result.problems[0]).toMatchObject({
      code: 'dependencies-missing',
      suggestion: expect.stringContaining('pip install -r requirements.txt'),
    });
  });
});
