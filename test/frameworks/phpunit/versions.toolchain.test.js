import { describe, test } from 'vitest';
import { frameworkContract } from '../../helpers/contract.js';
import { cli } from '../../helpers/product.js';
import { EVERYTHING, repositoryWith } from '../../helpers/project.js';
import { toolchain, withOnPath } from '../../helpers/toolchains.js';

const ELEVEN = withOnPath(toolchain('phpunit11/usr/bin'));
const capital = (name) => name[0].toUpperCase() + name.slice(1);
const testClass = (name, body) => `<?php\nclass ${name}Test extends PHPUnit\\Framework\\TestCase {\n${body}\n}\n`;
const method = (name, body = '', group = '') =>
  `${group && `/** @group ${group} */ #[PHPUnit\\Framework\\Attributes\\Group('${group}')]`} function test_${name}() { ${body} $this->assertTrue(true); }`;
const CONFIG = {
  'phpunit.xml':
    '<phpunit cacheResult="false"><testsuites><testsuite name="tests"><directory>tests</directory></testsuite></testsuites></phpunit>',
};

describe.for([[9, {}], ...(EVERYTHING ? [[11, ELEVEN]] : [])])('PHPUnit %i', ([version, env]) => {
  const run = (files, ...args) => cli(repositoryWith({ ...CONFIG, ...files }), ['run', ...args], env);
  const THREE = {
    'tests/a/CartTest.php': testClass('Cart', method('adds', '', 'fast')),
    'tests/a/TaxTest.php': testClass('Tax', method('rounds', '', 'slow')),
    'tests/b/PayTest.php': testClass('Pay', method('fails', '$this->fail();')),
  };
  const beside = (body) => ({ 'tests/CartTest.php': testClass('Cart', `${body}\n${method('adds')}`) });

  test.for([
    [2, 'tests/a/CartTest.php', 'tests/a/TaxTest.php'],
    [2, '--tag', 'fast', '--tag', 'slow'],
    [1, 'tests/a/CartTest.php', '--command', 'phpunit --testsuite tests tests'],
    [1, 'tests/a/CartTest.php', '--command', 'phpunit tests/a && phpunit tests/b'],
    [1, '--filter', 'adds', '--command', 'phpunit --filter test'],
  ])('runs %i with %s %s %s', async ([total, ...args], { expect }) => {
    expect(await run(THREE, ...args)).toMatchObject({ status: 'PASS', summary: { total } });
  });

  test('is heard without composer.json, whatever the names of its tests', async ({ expect }) => {
    const files = {
      'checks/Cart.php': testClass('Cart', method('adds')).replace('CartTest', 'Cart'),
      Makefile: 'all:\n\tphpunit checks/Cart.php',
    };
    expect(await run(files, '--command', 'make')).toMatchObject({ status: 'PASS', summary: { total: 1 } });
  });

  test('names the class of a test whose set-up fails', async ({ expect }) => {
    expect((await run(beside('function setUp(): void { throw new Exception("down"); }'))).failures).toMatchObject([
      { test_name: 'CartTest › test_adds', file_path: 'tests/CartTest.php', line: 3 },
    ]);
  });

  test
    .runIf(version > 9)
    .for([
      'static function setUpBeforeClass(): void { throw new Exception("down"); }',
      'static function tearDownAfterClass(): void { throw new Exception("down"); }',
      'static function rows() { throw new Exception("down"); } /** @dataProvider rows */ function test_rows($row) {}',
    ])('places the error in %s', async (body, { expect }) => {
    const { problems } = await run(beside(body));
    expect(problems).toMatchObject([{ code: 'setup-failed', file_path: 'tests/CartTest.php', line: 3 }]);
    expect(problems[0].message + problems[0].details).toContain('down');
  });

  test('counts tests that skip in their set-up for their file', async ({ expect }) => {
    const files = {
      ...beside('function setUp(): void { $this->markTestSkipped(); }'),
      'tests/TaxTest.php': THREE['tests/a/TaxTest.php'],
    };
    expect(await run(files)).toMatchObject({ status: 'PASS', summary: { passed: 1, skipped: 1 } });
  });
});

const BODIES = {
  fail: '$this->assertSame(5, 4);',
  hang: 'sleep(100);',
  exit: 'exit(0);',
  mark: 'file_put_contents("out.txt", "NAME", FILE_APPEND);',
};
if (EVERYTHING)
  frameworkContract({
    id: 'phpunit',
    label: 'phpunit 11',
    env: ELEVEN,
    failsAt: { file: 'tests/CalcTest.php', line: 22 },
    path: (name) => `tests/${capital(name)}Test.php`,
    source: (tests, file) =>
      testClass(
        capital(file),
        tests.map(({ name, does, tag }) => method(name, BODIES[does]?.replace('NAME', name), tag)).join('\n'),
      ),
    broken: { source: '<?php\n$x = = 2;\n', line: 2, says: 'syntax error' },
    covered: 'src/Calc.php',
    lacks: ['test-timeout'],
  });
