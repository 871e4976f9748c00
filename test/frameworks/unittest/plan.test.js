import { describe, test } from 'vitest';
import { cli } from '../../helpers/product.js';
import { folderWith } from '../../helpers/project.js';

async function planned(files, ...flags) {
  const { suites } = await cli(folderWith(files), ['plan', ...flags]);
  return suites.map(
    ({ directory, framework, command }) => `${directory} ${framework}: ${command.replace(/^\S*python\S* /, '')}`,
  );
}

describe.concurrent('a Django library', () => {
  const LIBRARY = {
    'tests/__init__.py': '',
    'tests/test_a.py': 'from django.test import TestCase\nclass A(TestCase):\n    def test_a(self): pass\n',
    'conf/mysql.py': '',
    'conf/ci.py': '',
  };
  const WITH_SETTINGS = 'unittest: -m django test --noinput --settings=conf.ci';
  const TOX = '[testenv]\nsetenv =\n  my: DJANGO_SETTINGS_MODULE = conf.mysql\n  DJANGO_SETTINGS_MODULE = conf.ci\n';
  test.for([
    [{ 'runtests.py': 'execute_from_command_line(argv)', 'requirements.txt': 'pytest' }, 'unittest: runtests.py'],
    [{ 'runtests.py': '# unittest.main()\nsys.exit(pytest.main())' }, 'pytest: runtests.py'],
    [{ 'runtests.py': 'get_runner(settings)', 'requirements.txt': 'pytest-django' }, 'pytest: -m pytest'],
    [{ 'tox.ini': TOX }, WITH_SETTINGS],
    [{ 'tox.ini': TOX, 'requirements.txt': 'pytest-django' }, 'pytest: -m pytest --ds=conf.ci'],
    [{ 'pyproject.toml': '[tool.hatch.envs.default.env-vars]\nDJANGO_SETTINGS_MODULE = "conf.ci"' }, WITH_SETTINGS],
    [{ 'tests/settings.py': 'INSTALLED_APPS = []' }, 'unittest: -m django test --noinput --settings=tests.settings'],
  ])('with %j', async ([files, suite], { expect }) => {
    expect(await planned({ ...LIBRARY, ...files })).toEqual([`. ${suite}`]);
  });

  test.for([
    ['django-admin test', 'unittest'],
    ['coverage run --source a -m django test', 'unittest'],
    ['uv run coverage run --source a manage.py test', 'unittest'],
    ['python -W error runtests.py', 'pytest'],
    ['python -m flake8 runtests.py', 'script'],
    ['python -m django check', 'script'],
  ])('takes "%s" for %s', async ([command, framework], { expect }) => {
    const { suites } = await cli(folderWith({ ...LIBRARY, 'runtests.py': 'pytest.main()' }), [
      'plan',
      '--command',
      command,
    ]);
    expect(suites).toMatchObject([{ framework }]);
  });
});

test('tox is not given the files, which it would refuse', async ({ expect }) => {
  expect(await planned({ 'test_a.py': '' }, '--command', 'tox', 'test_a.py')).toEqual(['. script: tox']);
});

describe.concurrent('a folder with only a requirements.txt', () => {
  const TEST = 'def test_a(): pass\n';
  const ROOT = { 'pytest.ini': '', 'tests/test_cart.py': TEST, 'tax/requirements.txt': '', 'tax/handler.py': '' };
  const OWN = { 'tax/test_tax.py': `import handler\n${TEST}` };

  test("is left to the root's pytest", async ({ expect }) => {
    expect(await planned({ ...ROOT, ...OWN })).toEqual(['. pytest: -m pytest']);
  });

  test.for([
    ['`testpaths` misses it', { ...OWN, 'pytest.ini': '[pytest]\ntestpaths = tests' }],
    ['the root ignores it', { ...OWN, 'pytest.ini': '[pytest]\naddopts = --ignore=tax' }],
    ['its tests import from its folder', { 'tax/tests/test_tax.py': OWN['tax/test_tax.py'] }],
    ['a test has the name of another', { 'tax/test_cart.py': TEST }],
    ['its module has the name of another', { ...OWN, 'pay/handler.py': '', 'pay/test_pay.py': OWN['tax/test_tax.py'] }],
  ])('is a project if %s', async ([, files], { expect }) => {
    expect(await planned({ ...ROOT, ...files })).toContain('tax pytest: -m pytest');
  });
});
