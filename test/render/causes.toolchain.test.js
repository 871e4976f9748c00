import { describe, test } from 'vitest';
import { cli } from '../helpers/product.js';
import { EVERYTHING, folderWith, install, repositoryWith, sample } from '../helpers/project.js';
import { offlineMaven, toolchain, withOnPath } from '../helpers/toolchains.js';
import * as typos from '../helpers/typos.js';

const python = { origin: 'cart.py:2', env: withOnPath(toolchain('python/bin')) };
const [ruby, php] = [{ origin: 'lib/cart.rb:2' }, { origin: 'src/cart.php:2', hasStderr: false }];
const java = { origin: 'src/main/java/sample/Calc.java:3' };
const inTestUnit = typos.IN_MINITEST['test/cart_test.rb']
  .replace('minitest/autorun', 'test/unit')
  .replace(/describe .*/, 'class CartTest < Test::Unit::TestCase')
  .replaceAll('  it(', '  test(');

const RUNNERS = [
  ['pytest', { ...typos.IN_PYTHON, 'pytest.ini': '[pytest]\n' }, python],
  ['unittest', typos.IN_PYTHON, python],
  ['RSpec', { ...typos.IN_RSPEC, '.rspec': '' }, ruby],
  ['Minitest', typos.IN_MINITEST, ruby],
  ['test-unit', { ...typos.IN_MINITEST, 'test/cart_test.rb': inTestUnit }, ruby],
  ['PHPUnit 9', typos.IN_PHP, php],
  ['Cargo', typos.IN_RUST, { origin: 'src/lib.rs:2', hasCause: false }],
];
const costlyRunners = () => [
  ['PHPUnit 11', typos.IN_PHP, { ...php, env: withOnPath(toolchain('phpunit11/usr/bin')) }],
  ['Maven', { ...sample('maven'), ...offlineMaven(), ...typos.IN_JAVA }, java],
  [
    'Gradle',
    { ...sample('gradle'), ...typos.IN_JAVA },
    { ...java, env: { GRADLE_USER_HOME: folderWith(), GRADLE_OPTS: '-Dorg.gradle.daemon=false' } },
  ],
];

describe.concurrent('a failure has its own output, its causes and its origin', () => {
  test.for([...RUNNERS, ...(EVERYTHING ? costlyRunners() : [])])('under %s', ([, files, options], { expect }) =>
    typos.expectOneCause(expect, repositoryWith(files), options),
  );

  const byPlaywright = "const { test: it } = require('@playwright/test'), { describe } = it;";
  const jasmine = { 'spec/support/jasmine.json': { spec_dir: 'spec', spec_files: ['*.js'] } };
  const byUvu = "const { test: it } = require('uvu'), describe = (_, declare) => { declare(); it.run(); };";
  test.for([
    ['playwright test', '@playwright/test', typos.inJavaScript(byPlaywright, 'test/[id].spec.js', true)],
    ['jasmine', 'jasmine', { ...jasmine, ...typos.inJavaScript('', 'spec/cart.spec.js', true) }],
  ])('under %s', async ([script, name, files], { expect }) => {
    const folder = repositoryWith({ 'package.json': { scripts: { test: script } }, ...files });
    install(folder, [name], toolchain('npm', script.split(' ')[0]));
    await typos.expectOneCause(expect, folder, { origin: 'src/cart.js:2' });
  });

  test('under uvu, which reruns a whole file', async ({ expect }) => {
    const folder = repositoryWith({ 'package.json': { scripts: { test: 'uvu test' } }, ...typos.inJavaScript(byUvu) });
    const { failures } = await cli(install(folder, ['uvu'], toolchain('npm/uvu')));
    expect(failures[0]).toMatchObject({
      output: expect.stringMatching(/^order 17 \S+\nlate 17$/),
      origin: { line: 2 },
    });
  });

  test('under Go, also if it is a subtest that panics', async ({ expect }) => {
    const tests = (body) => `package cart\nimport ("fmt"; "testing")\nfunc TestCart(t *testing.T) {\n${body}\n}\n`;
    const folder = repositoryWith({
      'go.mod': 'module shop\ngo 1.21\n',
      'cart.go': 'package cart\nfunc Last(all []int) int {\n\treturn all[len(all)]\n}\n',
      'cart_test.go': tests(`t.Run("passes", func(t *testing.T) { fmt.Println("order 15") })
        t.Run("fails", func(t *testing.T) { fmt.Println("order 16"); t.Error("wrong total") })
        t.Run("panics", func(t *testing.T) { fmt.Println("order 17"); Last(nil) })`),
    });
    expect((await cli(folder)).failures).toMatchObject([
      { error_message: 'wrong total', line: 5, output: expect.stringMatching(/^order 16\n.*wrong total$/) },
      {
        error_message: expect.stringMatching(/^panic: /),
        line: 6,
        output: 'order 17',
        origin: { file_path: 'cart.go', line: 3 },
      },
    ]);
  });
});

test('Ruby tests that capture or mock the standard streams pass as they do without us', async ({ expect }) => {
  const spec = `RSpec.describe 'streams' do
    it('a') { expect { system('echo y') }.to output("y\\n").to_stdout_from_any_process }
    it('b') { expect { warn 'w' }.to output("w\\n").to_stderr }
    it('c') { expect($stdout).to receive(:write).with('a'); $stdout.write('a') }
    it('d') { print "\\xff"; Thread.new { puts 'é' }.join; raise 'no luck' }
  end`;
  expect(await cli(repositoryWith({ '.rspec': '', 'spec/a_spec.rb': spec }))).toMatchObject({
    summary: { passed: 3 },
    failures: [{ output: '\ufffdé' }],
  });
});
