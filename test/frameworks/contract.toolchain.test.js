import { describe, expect, test } from 'vitest';
import { frameworkContract } from '../helpers/contract.js';
import { javascriptSource } from '../helpers/javascript.js';
import { cli } from '../helpers/product.js';
import { folderWith, repositoryWith } from '../helpers/project.js';
import { offlineMaven, toolchain, withOnPath } from '../helpers/toolchains.js';

const IMPORTS = "import assert from 'node:assert'; import fs from 'node:fs'; import process from 'node:process';";
const inJavaScript = (id, line) => ({
  id,
  failsAt: { file: 'test/math.test.js', line },
  path: (name) => `test/${name}.test.js`,
  covered: 'src/math.js',
  broken: { source: '// one\nconst = 2;\n', line: 2 },
});
/** `bodies` has the text of each thing that a test can do, in which NAME stands for the test's name. */
const each = (tests, bodies, declare) =>
  tests.map((test) => declare(test, bodies[test.does]?.replace('NAME', test.name) ?? '')).join('\n');
const capital = (name) => name[0].toUpperCase() + name.slice(1);

frameworkContract({
  ...inJavaScript('bun', 15),
  isCostly: true,
  source: javascriptSource(`${IMPORTS} import { describe, test } from 'bun:test';`),
  base: { 'package.json': { scripts: { test: 'bun test --timeout 200000' } }, 'bun.lock': '' },
  lacks: ['live results'],
});

frameworkContract({
  ...inJavaScript('deno', 14),
  isCostly: true,
  source: (tests) => javascriptSource(`${IMPORTS} const describe = (_, declare) => declare();`, 'Deno.test')(tests),
  base: { 'deno.json': { tasks: { test: 'deno test -A' } } },
  env: { DENO_NO_UPDATE_CHECK: '1' },
  lacks: ['live results', 'test-timeout'],
});

const PYTHON = {
  pass: 'pass',
  fail: 'self.assertEqual(4, 5)',
  hang: 'time.sleep(100)',
  exit: 'os._exit(0)',
  mark: 'print("NAME", file=open("out.txt", "a"), flush=True)',
};
const python = withOnPath(toolchain('python/bin'));
frameworkContract({
  id: 'unittest',
  isCostly: true,
  env: python,
  failsAt: { file: 'tests/test_calc.py', line: 14 },
  path: (name) => `tests/test_${name}.py`,
  source: (tests) =>
    `import os, time, unittest\nclass Tests(unittest.TestCase):\n${each(tests, PYTHON, ({ name }, body) => `    def test_${name}(self): ${body}`)}\n`,
  broken: { source: '# one\ndef (:\n', line: 2 },
  covered: 'calc.py',
  lacks: ['tag', 'evidence without tests'],
});

test("Django's test command, with its tags", async () => {
  const folder = repositoryWith({
    'manage.py':
      "import os, sys\nfrom django.core.management import execute_from_command_line\nos.environ['DJANGO_SETTINGS_MODULE'] = 'settings'\nexecute_from_command_line(sys.argv)\n",
    'settings.py':
      "SECRET_KEY = 'x'\nDATABASES = {'default': {'ENGINE': 'django.db.backends.sqlite3', 'NAME': ':memory:'}}\n",
    'shop/__init__.py': '',
    'shop/tests.py':
      "from django.test import TestCase, tag\nclass Cart(TestCase):\n    @tag('slow')\n    def test_adds(self): pass\n    def test_totals(self): self.assertEqual(4, 5)\n",
  });
  const failures = [
    { file_path: 'shop/tests.py', line: 5, reproduce: 'python manage.py test shop.tests.Cart.test_totals' },
  ];
  expect(await cli(folder, [], python)).toMatchObject({ problems: [], summary: { total: 2 }, failures });
  expect(await cli(folder, ['run', '--tag', 'slow'], python)).toMatchObject({ status: 'PASS', summary: { total: 1 } });
});

const RUBY = { hang: 'sleep 100', exit: 'exit 0', mark: 'File.write("out.txt", "NAME", mode: "a")' };
const inRuby = { covered: 'lib/calc.rb', broken: { source: '# one\nx = = 2\n', line: 2 } };
frameworkContract({
  ...inRuby,
  id: 'rspec',
  isCostly: true,
  failsAt: { file: 'spec/calc_spec.rb', line: 14 },
  path: (name) => `spec/${name}_spec.rb`,
  source: (tests) =>
    `RSpec.describe 'group' do\n${each(tests, { ...RUBY, fail: 'expect(4).to eq(5)' }, ({ name, tag }, body) => `  it('${name}'${tag ? `, :${tag}` : ''}) { ${body} }`)}\nend\n`,
});
frameworkContract({
  ...inRuby,
  id: 'minitest',
  isCostly: true,
  failsAt: { file: 'test/calc_test.rb', line: 15 },
  path: (name) => `test/${name}_test.rb`,
  source: (tests, file) =>
    `require 'minitest/autorun'\nclass ${capital(file)}Test < Minitest::Test\ni_suck_and_my_tests_are_order_dependent!\n${each(tests, { ...RUBY, fail: 'assert_equal 5, 4' }, ({ name, tag }, body) => `  def test_${name}${tag ? `_${tag}` : ''}; ${body}; end`)}\nend\n`,
});

const PHP = {
  fail: '$this->assertSame(5, 4);',
  hang: 'sleep(100);',
  exit: 'exit(0);',
  mark: 'file_put_contents("out.txt", "NAME", FILE_APPEND);',
};
frameworkContract({
  id: 'phpunit',
  isCostly: true,
  failsAt: { file: 'tests/CalcTest.php', line: 22 },
  path: (name) => `tests/${capital(name)}Test.php`,
  source: (tests, file) =>
    `<?php\nclass ${capital(file)}Test extends PHPUnit\\Framework\\TestCase {\n${each(tests, PHP, ({ name, tag }, body) => `/** ${tag ? `@group ${tag}` : ''} */ function test_${name}() { ${body} $this->assertTrue(true); }`)}\n}\n`,
  broken: { source: '<?php\n$x = = 2;\n', line: 2, says: 'syntax error' },
  covered: 'src/Calc.php',
  lacks: ['test-timeout'],
});

describe('on the JVM', () => {
  const JAVA = {
    fail: 'org.junit.Assert.assertEquals(5, 4);',
    hang: 'Thread.sleep(100000);',
    exit: 'System.exit(0);',
    mark: 'new java.io.FileOutputStream("out.txt", true).write("NAME".getBytes());',
  };
  const declare = ({ name, tag }, body) =>
    `${tag ? `@org.junit.experimental.categories.Category(${tag}.class)` : ''} @org.junit.Test public void ${name}() throws Exception { ${body} }`;
  const inJava = {
    failsAt: { file: 'src/test/java/sample/CalcTest.java', line: 22 },
    path: (name) => `src/test/java/${capital(name)}Test.java`,
    source: (tests, file) =>
      `@org.junit.FixMethodOrder(org.junit.runners.MethodSorters.NAME_ASCENDING)\npublic class ${capital(file)}Test {\n${each(tests, JAVA, declare)}\n}\n`,
    broken: { source: '// one\nclass TwoTest { int x = missing; }\n', line: 2 },
    hangSeconds: 60,
  };
  const categories = {
    'src/main/java/slow.java': 'public interface slow {}',
    'src/main/java/slower.java': 'public interface slower {}',
  };
  const lacks = ['test-timeout', 'coverage'];

  frameworkContract({
    ...inJava,
    id: 'maven',
    isCostly: true,
    always: offlineMaven(),
    base: categories,
    lacks: [...lacks, 'live results'],
    // Surefire notices by itself that its process has gone, and fails the build.
    causesOfExit: ['exit-code'],
  });
  frameworkContract({
    ...inJava,
    id: 'gradle',
    isCostly: true,
    env: { GRADLE_USER_HOME: folderWith() },
    base: categories,
    lacks,
  });
});
