// unittest and Django's runner are heard however they are started.
import { describe, test } from 'vitest';
import { cli, shell } from '../../helpers/product.js';
import { EVERYTHING, repositoryWith } from '../../helpers/project.js';
import { toolchain, withOnPath } from '../../helpers/toolchains.js';

const env = withOnPath(toolchain('python/bin'));
const run = (folder, ...args) => cli(folder, ['run', ...args], env);
const cases = (base, body) => `${base}\nclass Cart(TestCase):\n    ${body.join('\n    ')}\n`;
const testsOn = (base) => ({
  'tests/__init__.py': '',
  'tests/test_cart.py': cases(base, ['def test_adds(self): pass', 'def test_totals(self): self.assertEqual([4], [5])']),
  'tests/test_tax.py': cases(base, ['def test_rounds(self): pass']),
});
const PLAIN = testsOn('from unittest import TestCase');
const DJANGO = {
  ...testsOn('from django.test import TestCase'),
  'conf/ci.py': "SECRET_KEY = 'x'\nDATABASES = {'default': {'ENGINE': 'django.db.backends.sqlite3'}}\n",
};
const LOAD = 'import sys, unittest\nload = unittest.defaultTestLoader.loadTestsFromName\n';
const DJANGO_SCRIPT = `import os, sys
from django.core.management import execute_from_command_line
os.environ['DJANGO_SETTINGS_MODULE'] = 'conf.ci'
execute_from_command_line(['runtests', 'test', *sys.argv[1:]])
`;

describe.concurrent('unittest', () => {
  const ALWAYS = [
    [
      'make, with a path of its own',
      'make check',
      { ...PLAIN, Makefile: 'check:\n\tPYTHONPATH=. python -m unittest\n' },
    ],
    [
      'a program that filters the environment, as tox does',
      'python all.py',
      {
        ...PLAIN,
        'all.py':
          "import subprocess, sys\nsys.exit(subprocess.call([sys.executable, '-m', 'unittest'], env={'A': 'b'}))",
      },
    ],
    [
      'a script with two suites and a runner of its own, which drops their outcome',
      'python all.py',
      {
        ...PLAIN,
        'all.py': `${LOAD}result = unittest.TestResult()\nfor name in ('tax', 'cart'): load('tests.test_' + name).run(result)`,
      },
    ],
    ['runtests.py for Django', undefined, { ...DJANGO, 'runtests.py': DJANGO_SCRIPT }],
  ];
  const MORE = [
    [
      'a runtests.py that may start programs',
      undefined,
      { ...DJANGO, 'runtests.py': `import subprocess\n${DJANGO_SCRIPT}` },
    ],
    ['coverage', 'coverage run -m unittest', PLAIN],
    [
      'unittest.main()',
      'python all.py',
      { ...PLAIN, 'all.py': "import unittest\nunittest.main(None, argv=['x', 'discover'])" },
    ],
    [
      'a script that runs test by test',
      'python all.py',
      {
        ...PLAIN,
        'all.py': `${LOAD}for name in ('cart.Cart.test_adds', 'cart.Cart.test_totals', 'tax.Cart.test_rounds'):\n    unittest.TextTestRunner().run(*load('tests.test_' + name))`,
      },
    ],
    ['python -m django', 'DJANGO_SETTINGS_MODULE=conf.ci python -m django test tests', DJANGO],
    ['django-admin', 'django-admin test --pythonpath . --settings conf.ci', DJANGO],
    [
      'settings that only a Makefile names',
      undefined,
      { ...DJANGO, Makefile: 'export DJANGO_SETTINGS_MODULE := conf.ci\n' },
    ],
  ];
  test.for([...ALWAYS, ...(EVERYTHING ? MORE : [])])('behind %s', async ([, command, files], { expect }) => {
    const folder = repositoryWith(files);
    const flags = command ? ['--command', command] : [];
    const result = await run(folder, ...flags);
    expect(result).toMatchObject({
      problems: [],
      suites: [{ framework: 'unittest' }],
      summary: { total: 3, failed: 1 },
      failures: [{ file_path: 'tests/test_cart.py', line: 4, received: '[4]', expected: '[5]' }],
    });
    expect((await shell(folder, result.failures[0].reproduce, env)).stderr).toMatch(/Ran 1 test.*failures=1/s);
    for (const narrowing of [['tests/test_tax.py'], ...(EVERYTHING ? [['--filter', 'adds']] : [])])
      expect(await run(folder, ...flags, ...narrowing)).toMatchObject({ status: 'PASS', summary: { total: 1 } });
  });

  test('in a file that runs itself, whatever its name', async ({ expect }) => {
    const folder = repositoryWith({ 'checks.py': `${PLAIN['tests/test_cart.py']}import unittest\nunittest.main()` });
    expect((await run(folder, '--command', 'python checks.py')).failures).toMatchObject([
      { file_path: 'checks.py', reproduce: 'python checks.py Cart.test_totals' },
    ]);
  });

  test.for(['python -m unittest', 'python -m compileall -q . && python -m pytest'])(
    'is not heard inside a test of "%s"',
    async (command, { expect }) => {
      const body = [
        'def fails(self): self.fail()',
        'def test_watches(self):',
        "    unittest.TestSuite([Cart('fails')]).run(unittest.TestResult())",
        "    subprocess.run([sys.executable, '-m', 'unittest', 'test_a.Cart.fails'], env={})",
      ];
      const folder = repositoryWith({
        'test_a.py': cases(`import subprocess, sys, unittest\nfrom unittest import TestCase`, body),
      });
      expect(await run(folder, '--command', command)).toMatchObject({ status: 'PASS', summary: { total: 1 } });
    },
  );

  test.for([
    ['unittest', 'python -m unittest', PLAIN],
    ["Django's runner", 'python runtests.py', { ...DJANGO, 'runtests.py': DJANGO_SCRIPT }],
  ])('hands `args` to %s in a script', async ([, command, files], { expect }) => {
    const result = await run(repositoryWith(files), '--command', command, '--args=-k adds');
    expect(result.summary).toMatchObject({ total: 1, passed: 1 });
  });

  test.runIf(EVERYTHING).for([
    ['python all.py', 'import calc, unittest\nunittest.main("test_calc")'],
    ['python all.py', 'import pytest, sys\nsys.exit(pytest.main())'],
    ['coverage run --source . --omit all.py all.py', 'import calc, unittest\nunittest.main("test_calc")'],
  ])('measures what "%s" loads before its tests: %#', async ([command, script], { expect }) => {
    const folder = repositoryWith({
      'all.py': script,
      'calc.py': 'RATE = 4\ndef unused():\n    pass\n',
      'test_calc.py': cases('import calc\nfrom unittest import TestCase', ['def test_rate(self): pass']),
    });
    const tools = script.includes('pytest') ? {} : env;
    const { coverage } = await cli(folder, ['run', '--command', command, '--coverage-threshold', '99'], tools);
    expect(coverage.low_coverage_files.find(({ file_path }) => file_path === 'calc.py').lines).toMatchObject({
      covered: 2,
    });
  });
});
