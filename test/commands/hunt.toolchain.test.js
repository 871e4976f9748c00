import { describe } from 'vitest';
import { huntContract } from '../helpers/hunts.js';
import { EVERYTHING, install, repositoryWith } from '../helpers/project.js';
import { toolchain } from '../helpers/toolchains.js';

/** `bodies` are those of a test that adds, one that wants the list empty, and an idle one. */
const written = (tests, [adds, empty, idle = ''], declare) =>
  tests.map(([name, kind]) => declare(name, { adds, empty, idle }[kind])).join('\n');
const JAVASCRIPT = ['list.push(1);', "if (list.length > 0) throw new Error('not empty');"];
const inJavaScript = (tests, word) =>
  `const list = [];\n${written(tests, JAVASCRIPT, (name, body) => `${word}('${name}', () => { ${body} });`)}`;
const RUBY = ['LIST << 1', "raise 'not empty' unless LIST.empty?"];

const ALWAYS = {
  pytest: (tests) => ({
    'pytest.ini': '[pytest]\n',
    'test_shop.py': `items = []\n${written(tests, ['items.append(1)', 'assert not items, "not empty"', 'pass'], (name, body) => `def test_${name}():\n    ${body}`)}\n`,
  }),
  go: (tests) => ({
    'go.mod': 'module shop\n\ngo 1.21\n',
    'shop_test.go': `package shop\nimport "testing"\nvar n int\n${written(tests, ['t.Run("one", func(*testing.T) { n++ })', 'if n > 0 { t.Error("not empty") }'], (name, body) => `func Test_${name}(t *testing.T) { ${body} }`)}\n`,
  }),
};
const OTHERS = {
  rspec: (tests) => ({
    '.rspec': '',
    'spec/shop_spec.rb': `LIST = []\nRSpec.describe 'shop' do\n${written(tests, RUBY, (name, body) => `it('${name}') { ${body} }`)}\nend\n`,
  }),
  minitest: (tests) => ({
    'test/shop_test.rb': `require 'minitest/autorun'\nLIST = []\nclass ShopTest < Minitest::Test\n${written(tests, RUBY, (name, body) => `def test_${name}; ${body}; end`)}\nend\n`,
  }),
  phpunit: (tests) => ({
    'phpunit.xml':
      '<phpunit><testsuites><testsuite name="all"><directory>tests</directory></testsuite></testsuites></phpunit>',
    'tests/ShopTest.php': `<?php\nclass ShopTest extends PHPUnit\\Framework\\TestCase {\nstatic $n = 0;\n${written(tests, ['self::$n++;', '$this->assertSame(0, self::$n);'], (name, body) => `function test_${name}() { ${body} $this->assertTrue(true); }`)}\n}\n`,
  }),
  jasmine: (tests) => ({
    'package.json': { scripts: { test: 'jasmine a.spec.js' } },
    'a.spec.js': inJavaScript(tests, 'it'),
  }),
  bun: (tests) => ({
    'package.json': { scripts: { test: 'bun test' } },
    'shop.test.js': `import { test } from 'bun:test';\n${inJavaScript(tests, 'test')}`,
  }),
};

const installed = (label, folder) =>
  label === 'jasmine' ? install(folder, [label], toolchain('npm/jasmine')) : folder;

describe.concurrent('under', () => {
  for (const [label, filesOf] of Object.entries({ ...ALWAYS, ...(EVERYTHING && OTHERS) }))
    huntContract({
      label,
      hasCommand: label in ALWAYS,
      repeat: label in ALWAYS ? 5 : 10,
      start: (tests) => installed(label, repositoryWith(filesOf(tests))),
    });
});
