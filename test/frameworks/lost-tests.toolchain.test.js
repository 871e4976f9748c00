// Ways in which a runner, or our narrowing of it, could drop tests without a word.
import { describe, test } from 'vitest';
import { cli, inShards } from '../helpers/product.js';
import { repositoryWith, sample } from '../helpers/project.js';
import { toolchain, withOnPath } from '../helpers/toolchains.js';

const counts = (passed, failed = 0, skipped = 0) => ({ passed, failed, skipped, total: passed + failed + skipped });
const run = (files, args = [], env = {}) => cli(repositoryWith(files), ['run', ...args], env);

describe.concurrent('PHPUnit', () => {
  const config = { 'phpunit.xml': sample('phpunit')['phpunit.xml'] };
  const tests = (classes, head = '<?php') =>
    Object.fromEntries(
      Object.entries(classes).map(([name, body]) => [
        `tests/${name}.php`,
        `${head} class ${name} extends \\PHPUnit\\Framework\\TestCase { ${body} }`,
      ]),
    );
  const passing = 'function test_a() { $this->assertTrue(true); }';
  const failing = 'function test_b() { $this->assertTrue(false); }';

  test('an empty class is no test, and one with a missing dependency is skipped', async ({ expect }) => {
    const files = tests({ EmptyTest: '', OneTest: `/** @depends test_gone */ ${failing}` });
    expect(await run({ ...config, ...files })).toMatchObject({ status: 'FAIL', summary: counts(0, 0, 1) });
  });

  test('a risky test fails the run only if the project says so', async ({ expect }) => {
    const files = { ...config, ...tests({ OneTest: 'function test_a() {}' }) };
    expect(await run(files)).toMatchObject({ status: 'PASS', summary: counts(1) });
    expect(await run(files, ['--args=--fail-on-risky'])).toMatchObject({ errors: ['exit-code'] });
  });

  test('classes that depend on each other share a shard', async ({ expect }) => {
    const classes = { ATest: passing, BTest: `/** @depends Shop\\ATest::test_a */ ${failing}`, CTest: passing };
    const folder = repositoryWith({ ...config, ...tests(classes, '<?php declare(strict_types=1); namespace Shop;') });
    expect(await inShards(folder, 3)).toMatchObject({ errors: [], summary: counts(2, 1) });
  });
});

describe.concurrent('Minitest', () => {
  const file = (name, body) => `require 'minitest/autorun'\nclass ${name} < Minitest::Test\n${body}\nend\n`;
  const passing = 'def test_a; assert true; end';
  const rake = { Rakefile: sample('minitest').Rakefile };

  test.for([
    ['by itself', {}],
    ['under Rake', rake],
  ])('a file that exits while it loads hides the later ones, %s', async ([, more], { expect }) => {
    const result = await run({
      ...more,
      'test/a_test.rb': file('ATest', passing),
      'test/b_test.rb': "exit unless ENV['NO_SUCH_SERVICE']\n",
      'test/c_test.rb': file('CTest', 'def test_c; flunk; end'),
    });
    expect(result).toMatchObject({ errors: ['aborted'], problems: [{ file_path: 'test/b_test.rb', line: 1 }] });
  });

  test("an included module's tests belong to the file that includes it", async ({ expect }) => {
    const files = {
      'test/shared.rb': 'module Shared\n  def test_shared; flunk; end\nend\n',
      'test/a_test.rb': file('ATest', `require_relative 'shared'\ninclude Shared\n${passing}`),
      'test/b_test.rb': file('BTest', passing),
    };
    expect(await run(files, ['test/a_test.rb'])).toMatchObject({ errors: [], summary: counts(1, 1) });
  });

  test('it runs beside RSpec', async ({ expect }) => {
    const folder = repositoryWith({
      '.rspec': '',
      'spec/a_spec.rb': "RSpec.describe('a') { it('holds') { expect(1).to eq(1) } }\n",
      'test/a_test.rb': file('ATest', 'def test_a; flunk; end'),
    });
    expect(await cli(folder)).toMatchObject({ errors: [], summary: counts(1, 1) });
    expect(await cli(folder, ['run', 'test/a_test.rb'])).toMatchObject({ errors: [], summary: counts(0, 1) });
    expect(await inShards(folder, 2)).toMatchObject({ errors: [], summary: counts(1, 1) });
  });

  test.for([
    ['defined by a call', file('ATest', 'define_method(:test_it) { flunk }')],
    ['inherited', "require 'minitest/autorun'\nrequire './test/base'\nclass ATest < Base\nend\n"],
  ])('a test that is %s runs beside RSpec', async ([, source], { expect }) => {
    const result = await run({
      '.rspec': '',
      'spec/a_spec.rb': "RSpec.describe('a') { it('holds') { expect(1).to eq(1) } }\n",
      'test/base.rb': file('Base', 'def test_it; flunk if instance_of?(ATest); end'),
      'test/a_test.rb': source,
    });
    expect(result).toMatchObject({ status: 'FAIL', errors: [], summary: { failed: 1 } });
  });

  test('generated files that hold no test make no suite beside RSpec', async ({ expect }) => {
    const result = await run({
      '.rspec': '',
      'spec/a_spec.rb': "RSpec.describe('a') { it('holds') { expect(1).to eq(1) } }\n",
      'test/a_test.rb': file('ATest', '# test "the truth" do\n# end'),
    });
    expect(result).toMatchObject({ status: 'PASS', summary: counts(1) });
  });
});

describe.concurrent('Deno', () => {
  const env = { DENO_NO_UPDATE_CHECK: '1' };
  const failsIf = (condition) => `Deno.test('it', () => { if (${condition}) throw new Error('no'); });`;
  const tests = { 'unit/a.test.js': failsIf(false), 'slow/db/b.test.js': failsIf("Deno.env.get('STRICT')") };

  test.for([
    [{ test: 'STRICT=1 deno test -A' }],
    [{ test: 'deno test unit && STRICT=1 deno test -A slow' }],
    [{ test: 'deno task a && deno task b', a: 'deno test unit', b: 'STRICT=1 deno test -A slow' }],
    [{ test: { dependencies: ['a'], command: 'STRICT=1 deno test -A slow' }, a: 'deno test unit' }],
    [{ test: 'STRICT=1 deno task a -A', a: 'deno test' }],
    [{ test: "STRICT=1 deno test -A ./**/*.test.js --filter 'i'" }],
  ])('all of the task runs: %j', async ([tasks], { expect }) => {
    expect(await run({ 'deno.json': { tasks }, ...tests }, [], env)).toMatchObject({
      errors: [],
      summary: counts(1, 1),
    });
  });

  test.for(['deno test -A unit slow', 'deno test --reporter dot unit && deno test -A slow/**/*.js'])(
    'a file that is asked for runs once, and alone: %s',
    async (task, { expect }) => {
      const result = await run({ 'deno.json': { tasks: { test: task } }, ...tests }, ['slow/db/b.test.js'], env);
      expect(result).toMatchObject({ status: 'PASS', summary: counts(1) });
    },
  );

  test("a shard keeps out what a workspace's member excludes", async ({ expect }) => {
    const folder = repositoryWith({
      'deno.json': { workspace: ['./cart'] },
      'cart/deno.json': { test: { exclude: ['./old/'] } },
      'a.test.js': failsIf(false),
      'cart/b.test.js': failsIf(false),
      'cart/old/c.test.js': failsIf(true),
    });
    expect(await inShards(folder, 2, env)).toMatchObject({ errors: [], summary: counts(2) });
  });

  test('a shard keeps out what the configuration excludes', async ({ expect }) => {
    const folder = repositoryWith({
      'deno.jsonc': '{ /* not ready */ "test": { "exclude": ["old/", "**/*.wip.test.js"] } }',
      'a.test.js': failsIf(false),
      'b.test.js': failsIf(false),
      'c.wip.test.js': failsIf(true),
      'old/d.test.js': failsIf(true),
    });
    expect(await inShards(folder, 2, env)).toMatchObject({ errors: [], summary: counts(2) });
  });
});

test('Bun: .only after a modifier hides the rest', async ({ expect }) => {
  const source =
    "import { test } from 'bun:test';\ntest.concurrent.only('a', () => {});\ntest('b', () => { throw 1; });";
  expect((await run({ 'package.json': {}, 'a.test.js': source })).errors).toContain('only');
});

describe.concurrent('Python', () => {
  const env = withOnPath(toolchain('python/bin'));
  const testCase = (body) => `import unittest\nclass T(unittest.TestCase):\n    def test_it(self): ${body}\n`;

  test('unittest starts in each folder that discovery would not enter', async ({ expect }) => {
    const files = { 'test_a.py': testCase('pass'), 'tests/unit/test_b.py': testCase('self.fail()') };
    expect(await run(files, [], env)).toMatchObject({ errors: [], summary: counts(1, 1) });
  });

  test("unittest knows a test by the project's own base class, and a helper by its lack of tests", async ({
    expect,
  }) => {
    const files = {
      'test_a.py': testCase('pass'),
      'shop/__init__.py': '',
      'shop/base.py': 'import unittest\nclass Base(unittest.TestCase): pass\n',
      'tools/testing.py': 'import unittest\nclass Helper(unittest.TestCase): pass\n',
      'verify/test_b.py': 'from shop.base import Base\nclass T(Base):\n    def test_it(self): self.fail()\n',
    };
    expect(await run(files, [], env)).toMatchObject({ errors: [], summary: counts(1, 1) });
  });

  test('unittest reports a package that cannot be imported, when a file in it is asked for', async ({ expect }) => {
    const files = {
      'tests/__init__.py': '',
      'tests/test_a.py': testCase('pass'),
      'tests/api/__init__.py': 'import no_such_module\n',
      'tests/api/test_b.py': testCase('pass'),
    };
    expect(await run(files, ['tests'], env)).toMatchObject({ errors: ['load-error'] });
  });

  test('pytest: no retry excuses the clean-up of a fixture that tests share', async ({ expect }) => {
    const source = `import pytest
@pytest.fixture(scope="session")
def opened():
    handles = []
    yield handles
    assert not handles
def test_leaks(opened): opened.append(1)
def test_last(opened): pass
`;
    const result = await run({ 'pytest.ini': '[pytest]\n', 'test_a.py': source }, ['--retries', '1']);
    expect(result).toMatchObject({ status: 'FAIL', errors: expect.arrayContaining(['setup-failed']) });
  });
});

test('Go: a TestMain that exits before the tests is pointed out', async ({ expect }) => {
  const source = (main) =>
    `package p\nimport ("os"; "testing")\nfunc TestMain(m *testing.M) { os.Exit(${main}) }\nfunc TestA(t *testing.T) {}\n`;
  const result = await run({
    'go.mod': 'module shop\n',
    'a_test.go': source('m.Run()'),
    'db/a_test.go': source('0'),
    'helpers/a_test.go': 'package helpers\n',
    'plain/a.go': 'package plain\n',
  });
  expect(result).toMatchObject({ summary: counts(1), warnings: ['no-tests'] });
  expect(result.problems).toMatchObject([
    { code: 'tests-not-run', file_path: 'db/a_test.go' },
    { message: expect.stringContaining('shop/db') },
  ]);
});

describe.concurrent("Cargo: a shard has the features that the workspace's other packages turn on", () => {
  const crate = (name, edition, more) =>
    `[package]\nname = "${name}"\nversion = "1.0.0"\nedition = "${edition}"\n${more}\n`;
  const features = '[features]\ndefault = []\nextra = []\nunused = []';
  const source = ['extra', 'unused']
    .map((name) => `#[cfg(feature = "${name}")] #[test] fn ${name}() { panic!() }`)
    .join('\n');
  const app = (base) => ({
    'app/Cargo.toml': crate('app', 2021, `[dependencies]\nbase = { path = "${base}", features = ["extra"] }`),
    'app/src/lib.rs': '#[test] fn starts() {}',
  });

  test('in a member', async ({ expect }) => {
    const folder = repositoryWith({
      'Cargo.toml': '[workspace]\nmembers = ["base", "app"]\nresolver = "2"\n',
      'base/Cargo.toml': crate('base', 2021, features),
      'base/src/lib.rs': source,
      ...app('../base'),
    });
    expect(await inShards(folder, 2)).toMatchObject({ errors: [], summary: counts(1, 1) });
  });

  test('in the root package, under the first resolver', async ({ expect }) => {
    const folder = repositoryWith({
      'Cargo.toml': crate('base', 2018, `${features}\n[workspace]\nmembers = ["app"]`),
      'src/lib.rs': source,
      ...app('..'),
    });
    expect(await inShards(folder, 2)).toMatchObject({ errors: [], summary: counts(1, 1) });
  });
});
