// Per-test results behind the real make, just and tox.
import { describe, test } from 'vitest';
import { cli, shell } from '../helpers/product.js';
import { git, repositoryWith } from '../helpers/project.js';
import { toolchain } from '../helpers/toolchains.js';

const env = { PATH: `${process.env.PATH}:${toolchain('tasks/bin')}` };
const TESTS = {
  'tests/test_a.py': "import os\ndef test_set(): assert os.environ['MODE'] == 'a'\ndef test_fails(): assert 4 == 5\n",
  'tests/test_b.py': 'def test_other(): pass\n',
  '.gitignore': '__pycache__\n.pytest_cache\n',
};

describe.concurrent('the test task of', () => {
  test.for([
    ['make', { Makefile: 'export MODE = a\ntest:\n\tpytest tests\n' }, 'make test'],
    ['just', { justfile: 'export MODE := "a"\ntest *args:\n  pytest tests {{args}}\n' }, 'just test'],
    ['tox', { 'tox.ini': '[testenv]\nsetenv = MODE=a\ncommands = pytest {posargs:tests}\n' }, 'python -m pytest tests'],
    [
      'nox',
      { 'noxfile.py': 'def tests(session):\n    session.run("pytest", env={"MODE": "a"})\n' },
      'python -m pytest',
    ],
  ])(
    '%s gives results, takes a selection, and reruns a failure with its variables',
    async ([, files, command], { expect }) => {
      const folder = repositoryWith({ ...TESTS, ...files });
      const result = await cli(folder, ['run'], env);
      expect(result).toMatchObject({
        problems: [],
        suites: [{ framework: 'pytest', command }],
        summary: { total: 3, failed: 1 },
        failures: [{ file_path: 'tests/test_a.py', line: 3, reproduce: expect.stringMatching(/^MODE=a /) }],
      });
      expect((await shell(folder, result.failures[0].reproduce, env)).stdout).toContain('1 failed in');
      expect(await cli(folder, ['run', 'tests/test_b.py'], env)).toMatchObject({
        status: 'PASS',
        summary: { total: 1 },
      });
      expect(git(folder, 'status', '--porcelain')).toBe('');
    },
  );

  test('make, run without it, gets computed variables and shows none of the job', async ({ expect }) => {
    const folder = repositoryWith({
      ...TESTS,
      'tests/test_b.py': "import os\ndef test_other(): assert os.environ['PLACE'] == 'north-quay'\n",
      mode: 'a',
      Makefile: 'export MODE := $(shell cat mode)\nexport PLACE = $(DEPOT)\ntest:\n\truff check\n\tpytest tests\n',
    });
    const result = await cli(folder, ['run'], { ...env, DEPOT: 'north-quay' });
    expect(result).toMatchObject({ problems: [], summary: { total: 3, passed: 2, failed: 1 } });
    expect(JSON.stringify([result.suites, result.failures])).not.toContain('north-quay');
    expect((await shell(folder, result.failures[0].reproduce, env)).stdout).toContain('assert 4 == 5');
  });

  test.for([
    [50, 'PASS'],
    [100, 'FAIL'],
  ])('tox keeps a least coverage of %s', async ([least, status], { expect }) => {
    const folder = repositoryWith({
      '.gitignore': `${TESTS['.gitignore']}.coverage\n`,
      'shop.py': 'def used():\n    return 1\ndef unused():\n    return 2\n',
      'test_shop.py': 'import shop\ndef test_used(): assert shop.used()\n',
      'tox.ini': `[testenv]\ncommands =\n  coverage run -m pytest\n  coverage report --fail-under=${least}\n`,
    });
    expect(await cli(folder, ['run'], env)).toMatchObject({ status, summary: { passed: 1 } });
  });

  test('make reports a file that it misses, and does not run it', async ({ expect }) => {
    const folder = repositoryWith({ ...TESTS, Makefile: 'test:\n\tpytest tests/test_b.py\n' });
    expect(await cli(folder, ['run'], env)).toMatchObject({ errors: ['tests-not-run'], summary: { total: 1 } });
  });
});
