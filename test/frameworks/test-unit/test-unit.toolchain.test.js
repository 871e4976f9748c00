import { describe, test } from 'vitest';
import { frameworkContract } from '../../helpers/contract.js';
import { cli, shell } from '../../helpers/product.js';
import { EVERYTHING, repositoryWith } from '../../helpers/project.js';

const BODIES = {
  fail: 'assert_equal 5, 4',
  hang: 'sleep 100',
  exit: 'exit 0',
  mark: 'File.write("out.txt", "NAME", mode: "a")',
};
const file = (name, body) => `require 'test/unit'\nclass ${name}Test < Test::Unit::TestCase\n${body}\nend\n`;
const method = ({ name, tag, does }) =>
  `${tag ? `attribute :${tag}, true; ` : ''}def test_${name}; ${BODIES[does]?.replace('NAME', name) ?? ''}; end`;

frameworkContract({
  id: 'test-unit',
  isCostly: true,
  failsAt: { file: 'test/calc_test.rb', line: 15 },
  path: (name) => `test/${name}_test.rb`,
  source: (tests, name) => file(name[0].toUpperCase() + name.slice(1), tests.map(method).join('\n')),
  covered: 'lib/calc.rb',
  broken: { source: '# one\nx = = 2\n', line: 2 },
});

describe.runIf(EVERYTHING).concurrent('test-unit', () => {
  const run = (body, more, args) => cli(repositoryWith({ 'test/a_test.rb': file('A', body), ...more }), args);

  test('names a nested test with data, and reruns it alone', async ({ expect }) => {
    const body = `sub_test_case('cart') do\ndata(one: 1, two: 2)\ntest('is odd') { |n| assert_equal 1, n }\nend`;
    const folder = repositoryWith({ 'test/a_test.rb': file('A', body) });
    const result = await cli(folder);
    expect(result).toMatchObject({
      problems: [],
      summary: { passed: 1 },
      failures: [{ test_name: 'ATest::cart › is odd[two]', line: 5 }],
    });
    expect((await shell(folder, result.failures[0].reproduce)).stdout).toContain('1 tests, 1 assertions, 1 failures');
  });

  test('a pending test is skipped, and a notification is no failure', async ({ expect }) => {
    expect(await run("def test_a; pend; end\ndef test_b; notify 'so'; end")).toMatchObject({
      status: 'PASS',
      summary: { passed: 1, skipped: 1 },
    });
  });

  test.for([
    ['setup-failed', "def self.shutdown; raise 'no'; end\ndef test_a; end", {}],
    ['tests-not-run', 'def test_a; flunk; end\ndef test_a; end', {}],
    ['tests-not-run', 'def test_a; end', { 'test/forgotten.rb': file('B', 'def test_b; end') }],
    ['no-results', 'def test_a; end', { 'test/b_test.rb': 'exit 0' }],
  ])('passing tests do not hide %s', async ([code, body, more], { expect }) => {
    expect(await run(body, more)).toMatchObject({ status: 'FAIL', errors: expect.arrayContaining([code]) });
  });

  test('a run that stops at a failure has that failure', async ({ expect }) => {
    const result = await run('def test_a; assert_equal 5, 4; end\ndef test_b; end', {}, ['--args=--stop-on-failure']);
    expect(result).toMatchObject({ errors: [], summary: { total: 1 }, failures: [{ expected: '5' }] });
  });

  const script = "require 'test/unit'\nexit Test::Unit::AutoRunner.run(true, __dir__)";

  test('a file that its loader cannot require is no failed test', async ({ expect }) => {
    expect(
      await run('def test_a; end', { 'test/run.rb': script, 'test/test_b.rb': "require 'nowhere'" }),
    ).toMatchObject({
      summary: { total: 1 },
      problems: [{ code: 'load-error', file_path: 'test/test_b.rb' }],
    });
  });

  test('a bundle without it says what to add', async ({ expect }) => {
    expect(await run('def test_a; end', { Gemfile: "gem 'rake'" })).toMatchObject({
      problems: [{ code: 'dependencies-missing', suggestion: expect.stringContaining('bundle add test-unit') }],
    });
  });

  test("a project's own runner script is used", async ({ expect }) => {
    const result = await run('def test_a; end', {
      'test/run-test.rb': script,
      'test/test-b.rb': file('B', 'def test_b; end'),
    });
    expect(result).toMatchObject({
      status: 'PASS',
      summary: { passed: 2 },
      suites: [{ framework: 'test-unit', command: 'ruby test/run-test.rb' }],
    });
  });
});
