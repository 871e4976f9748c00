// What each runner may lose beside a failure that is excused, and what it takes for an assertion.
import { describe, test } from 'vitest';
import { DOTNET_ENV, dotnetProject } from '../helpers/dotnet.js';
import { cli, shell } from '../helpers/product.js';
import { commit, EVERYTHING, folderWith, install, repositoryWith, write } from '../helpers/project.js';
import { toolchain, withOnPath } from '../helpers/toolchains.js';

const deno = (source, more) => ({ 'deno.json': {}, 'a.test.js': source, ...more });
const bun = (source) => ({
  'package.json': {},
  'bun.lock': '',
  'a.test.js': `import { expect, test } from 'bun:test'; ${source}`,
});
const rspec = (body) => ({ '.rspec': '', 'spec/a_spec.rb': `RSpec.describe 'cart' do\n${body}\nend` });
const minitest = (body, after = '') => ({
  Gemfile: "gem 'minitest'",
  'test/a_test.rb': `require 'minitest/autorun'\ndescribe 'cart' do\n${body}\nend\n${after}`,
});
const phpunit = (body, settings = '') => ({
  'phpunit.xml': `<phpunit cacheResult="false" ${settings}><testsuites><testsuite name="all"><directory>tests</directory></testsuite></testsuites></phpunit>`,
  'tests/ATest.php': `<?php namespace Shop; class ATest extends \\PHPUnit\\Framework\\TestCase { ${body} }`,
});

async function afterChange(before, change, env) {
  const folder = repositoryWith(before);
  const flags = ['--history', folderWith(), '--fail-on', 'new'];
  await cli(folder, flags, env);
  return cli(write(folder, change), flags, env);
}

describe.concurrent('beside an old failure', () => {
  const OLD = "Deno.test('old', () => { throw new Error('no'); });";
  test.for([
    ["JSON.parse('[]').at(0).id;", 'load-error'],
    ["Deno.test('b', () => {}); addEventListener('unload', () => { throw new Error('late'); });", 'unhandled-error'],
    ["Deno.test.only('b', () => {}); Deno.test('c', () => {});", 'only'],
  ])('Deno fails for %s', async ([source, code], { expect }) => {
    expect((await afterChange(deno(OLD), { 'b.test.js': source })).errors).toEqual([code]);
  });

  test.for([
    ['dot', []],
    ['tap', ['not-excused']],
  ])("Deno's %s reporter gives %j", async ([name, errors], { expect }) => {
    const files = deno(OLD, { 'deno.json': { tasks: { test: `deno test --reporter=${name}` } } });
    expect((await afterChange(files, { 'b.test.js': "Deno.test('b', () => {});" })).errors).toEqual(errors);
  });

  test("a Deno test's own failure is new, whatever its steps did", async ({ expect }) => {
    const source = (own) =>
      deno(`Deno.test('all', async (t) => { await t.step('old', () => { throw new Error('no'); }); ${own} });`);
    const { failures } = await afterChange(source(''), source("throw new Error('own');"));
    expect(failures.map(({ test_name, change }) => `${test_name}: ${change}`).sort()).toEqual([
      'all > old: existing',
      'all: new',
    ]);
  });

  test.for([
    ['failOnRisky="true"', ['not-excused']],
    ['failOnRisky="false" failOnWarning="true"', []],
  ])('a risky test under %s gives %j', async ([settings, errors], { expect }) => {
    const old = 'function testOld() { $this->fail(); }';
    const result = await afterChange(phpunit(old, settings), phpunit(`${old} function testIdle() {}`, settings));
    expect(result.errors).toEqual(errors);
  });

  test.for([
    ["raise 'late'", ['not-excused']],
    ["abort 'late'", ['not-excused']],
    ["puts 'done'", []],
  ])('Minitest.after_run { %s } gives %j', async ([body, errors], { expect }) => {
    const old = "it('is old') { flunk }";
    expect((await afterChange(minitest(old), minitest(old, `Minitest.after_run { ${body} }`))).errors).toEqual(errors);
  });

  test('a Minitest spec keeps its name when another is put above it', async ({ expect }) => {
    const old = "it('is old') { flunk }\nit('twin') {}\nit('twin') {}";
    expect(await afterChange(minitest(old), minitest(`it('is first') {}\n${old}`))).toMatchObject({
      status: 'PASS',
      summary: { total: 4 },
      failures: [{ test_name: 'cart › is old', reproduce: expect.stringContaining('test_0002_is old') }],
    });
  });

  test.for([
    [
      'Bun',
      bun("import { beforeAll } from 'bun:test'; beforeAll(() => { throw new Error('down'); }); test('a', () => {});"),
    ],
    [
      'PHPUnit',
      phpunit(
        'static function setUpBeforeClass(): void { throw new \\Exception(); } function testA() {} function testB() {}',
      ),
    ],
  ])('a set-up that failed before is not excused under %s', async ([, files], { expect }) => {
    expect((await afterChange(files, { 'more.php': '', 'more.js': '' })).errors).toEqual(['not-excused']);
  });

  test.for([
    [0, ['not-excused']],
    [1, []],
  ])("a warning under pytest's max_warnings = %i gives %j", async ([most, errors], { expect }) => {
    const files = { 'pytest.ini': `[pytest]\nmax_warnings = ${most}`, 'test_a.py': 'def test_old(): assert False' };
    const change = { 'test_b.py': 'import warnings\ndef test_b(): warnings.warn("old call")' };
    expect((await afterChange(files, change)).errors).toEqual(errors);
  });

  test.runIf(EVERYTHING).for([
    ["test('b', ({}, info) => expect(info.retry).toBe(1));", 'set to fail on a flaky test'],
    ["test.afterAll(() => { throw new Error('late'); });", '1 test failed'],
  ])('Playwright fails for %s', async ([more, reason], { expect }) => {
    const old = "const { test, expect } = require('@playwright/test'); test('old', () => expect(1).toBe(2));";
    const config = 'module.exports = { workers: 1, retries: 1, failOnFlakyTests: true };';
    const folder = repositoryWith({ 'playwright.config.js': config, 'a.spec.js': old });
    install(folder, ['@playwright/test'], toolchain('npm/playwright'));
    const flags = ['--history', folderWith(), '--fail-on', 'new'];
    await cli(folder, flags);
    expect((await cli(write(folder, { 'a.spec.js': old + more }), flags)).reason).toContain(reason);
  });

  test.runIf(EVERYTHING)('an xUnit fixture that cannot clean up fails the run', async ({ expect }) => {
    const source = (body) => ({
      'Tests/CartTests.cs': `using Xunit;
public class Store : System.IDisposable { public void Dispose() { ${body} } }
public class CartTests : IClassFixture<Store> { [Fact] public void Old() => Assert.Equal(1, 2); }`,
    });
    const before = { ...dotnetProject('xUnit 2', 'vstest', {}), ...source('') };
    const result = await afterChange(before, source('throw new System.Exception("leak");'), DOTNET_ENV);
    expect(result).toMatchObject({ errors: ['setup-failed'], failures: [{ change: 'existing' }] });
  });
});

describe.concurrent("beside an old failure in a workspace's first package", () => {
  const env = { TURBO_TELEMETRY_DISABLED: '1', TURBO_NO_UPDATE_NOTIFIER: '1', DO_NOT_TRACK: '1' };
  const member = (name, body, more) => ({
    [`${name}/package.json`]: { name, version: '1.0.0', scripts: { test: 'node --test' }, ...more },
    [`${name}/a.test.js`]: `require('node:test')('${name}', () => { ${body} });`,
  });
  async function workspace(script, tool, from) {
    const folder = repositoryWith({
      '.gitignore': 'node_modules\n.turbo',
      'package.json': {
        name: 'shop',
        packageManager: tool === 'turbo' ? 'npm@11.0.0' : undefined,
        workspaces: ['a', 'b'],
        scripts: { test: script },
      },
      ...(tool === 'pnpm' && { 'pnpm-workspace.yaml': 'packages: [a, b]' }),
      'turbo.json': { tasks: { test: { dependsOn: ['^test', 'build'] }, build: {} } },
      ...member('a', "throw new Error('old');"),
      ...member('b', '', { dependencies: { a: '*' } }),
    });
    if (tool === 'turbo') await shell(folder, 'npm install --offline --no-audit --no-fund');
    install(folder, [tool], from);
    const flags = ['--history', folderWith(), '--fail-on', 'new'];
    const all = { ...env, ...withOnPath(`${folder}/node_modules/.bin`) };
    await cli(commit(folder), flags, all);
    return (change) => cli(commit(write(folder, change)), flags, all);
  }

  test('pnpm runs the others', async ({ expect }) => {
    const after = await workspace('pnpm -r --workspace-concurrency=1 test', 'pnpm');
    expect(await after({})).toMatchObject({ status: 'PASS', summary: { total: 2, failed: 1 } });
  });

  test.runIf(EVERYTHING)('Turborepo runs the others, and a failed build is not excused', async ({ expect }) => {
    const after = await workspace('turbo run test', 'turbo', toolchain('npm/task-runners'));
    expect(await after({})).toMatchObject({ status: 'PASS', summary: { total: 2, failed: 1 } });
    const scripts = { test: 'node --test', build: 'exit 1' };
    expect((await after(member('b', '', { scripts }))).reason).toContain('a task without a failed test has failed');
  });
});

describe.concurrent('a retry', () => {
  const retried = (files) => {
    const folder = repositoryWith(files);
    return cli(folder, ['--retries', '1'], { MARK: `${folder}/.git/mark` });
  };
  const WOBBLES =
    'function testWobbles() { $had = file_exists(getenv("MARK")); touch(getenv("MARK")); $this->assertTrue($had); }';
  const fine = (name) => `function ${name}() { $this->assertTrue(true); }`;

  test('does not excuse a PHPUnit test whose dependant has not run', async ({ expect }) => {
    expect(await retried(phpunit(`${WOBBLES} /** @depends testWobbles */ ${fine('testLater')}`))).toMatchObject({
      errors: ['not-excused'],
      summary: { flaky: 1, skipped: 1 },
    });
  });

  test('runs what a PHPUnit test depends on', async ({ expect }) => {
    const body = `${fine('testOne')} /** @depends testOne */ ${fine('testTwo')} /** @depends testTwo */ ${WOBBLES}`;
    expect(await retried(phpunit(body))).toMatchObject({ status: 'PASS', summary: { total: 3, flaky: 1 } });
  });

  test('finds an RSpec example that has no title', async ({ expect }) => {
    const body =
      "subject { File.exist?(ENV['MARK']).tap { File.write(ENV['MARK'], '') } }\nit { is_expected.to eq true }";
    expect(await retried(rspec(body))).toMatchObject({ status: 'PASS', summary: { flaky: 1 } });
  });
});

test.concurrent.for([
  ["test.only('a', () => {}); test('b', () => {});", ['only']],
  ["test('test.only(', () => {}); // test.only('b')", []],
])('Bun outside of CI takes %s for %j', async ([source, errors], { expect }) => {
  expect((await cli(repositoryWith(bun(source)), [], { CI: 'false' })).errors).toEqual(errors);
});

test.concurrent.for([
  ['Deno', 'a TypeError', 'FAIL', deno("Deno.test('a', () => [][0].id);")],
  ['Deno', 'an assertion', 'PASS', deno("import ok from 'node:assert'; Deno.test('a', () => ok(false));")],
  [
    'Deno',
    'a missing export',
    'PASS',
    deno("import { a } from './a.js'; Deno.test('a', a);", { 'a.js': 'export {};' }),
  ],
  ['Bun', 'a plain error', 'FAIL', bun("test('a', () => { throw new Error('down'); });")],
  ['Bun', 'an assertion in its own words', 'PASS', bun("test('a', () => expect(0, 'empty').toBeTruthy());")],
  ['RSpec', 'a missing file', 'FAIL', rspec("it('a') { File.read('gone') }")],
  ['RSpec', 'a pending example that passes', 'FAIL', rspec("it('a') { pending }")],
  ['Minitest', 'a call on nil', 'FAIL', minitest("it('a') do\n  assert_equal 1, [].first.size\nend")],
  ['Minitest', 'an assertion in its own words', 'PASS', minitest("it('a') { assert false, 'Empty: cart' }")],
  [
    'PHPUnit',
    'an exception of its own',
    'FAIL',
    phpunit('function testA() { throw new Gone("x"); } } class Gone extends \\Exception {'),
  ],
  [
    'pytest',
    'an exception of its own',
    'FAIL',
    { 'pytest.ini': '', 'test_a.py': 'class Gone(Exception): pass\ndef test_a(): raise Gone()' },
  ],
])('expect: red under %s, on %s: %s', async ([, , status, files], { expect }) => {
  const file = Object.keys(files).find((name) => /a[._](test|spec)|ATest|test_a/.test(name));
  expect(await cli(repositoryWith(files), [file, '--expect', 'red'])).toMatchObject({
    status,
    errors: status === 'FAIL' ? ['not-red'] : [],
  });
});
