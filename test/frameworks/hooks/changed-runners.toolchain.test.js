import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, test } from 'vitest';
import { changed, copyRenaming, installChanged } from '../../helpers/changed.js';
import { cleanEnv, cli } from '../../helpers/product.js';
import { folderWith, repositoryWith, sample } from '../../helpers/project.js';
import { toolchain, withOnPath } from '../../helpers/toolchains.js';

const ask = (program, ...args) => execFileSync(program, args, { env: cleanEnv, encoding: 'utf8' }).trim();
const counted = { summary: { total: 4, passed: 2, failed: 1, skipped: 1 } };

describe.concurrent('Python', () => {
  /** A changed copy of a package comes first on the path. */
  function without(name, module) {
    const folder = folderWith();
    const home = ask('python', '-c', `import ${module}; print(${module}.__path__[0])`);
    copyRenaming(home, path.join(folder, module), name);
    return { PYTHONPATH: folder };
  }
  const healthy = { 'pytest.ini': '[pytest]\n', 'tests/test_a.py': 'def test_adds(): pass\n' };

  test('a narrowed unittest without its class for a module that does not load', async ({ expect }) => {
    const flags = ['run', '--filter', 'test'];
    expect(await cli(repositoryWith(sample('unittest')), flags, without('_FailedTest', 'unittest'))).toMatchObject({
      problems: [changed(expect, 'error', 'unittest has no `_FailedTest`')],
    });
  });

  test.for([
    ['shouldfail', '_pytest', 'pytest', []],
    ['check_include_omit_etc', 'coverage', 'coverage.py', ['--coverage']],
    ['cov_controller', 'pytest_cov', 'pytest-cov', ['--coverage']],
  ])('without `%s`, a healthy run passes with a warning', async ([name, module, runner, flags], { expect }) => {
    const { status, problems } = await cli(repositoryWith(healthy), ['run', ...flags], without(name, module));
    expect(status).toBe('PASS');
    expect(problems).toContainEqual(
      expect.objectContaining(changed(expect, 'warning', `${runner} has no \`${name}\``)),
    );
  });
});

describe.concurrent('Ruby', () => {
  const LIBRARIES = { rspec: 'rspec/core', minitest: 'minitest' };

  function run(framework, name, flags) {
    const library = LIBRARIES[framework];
    const home = ask('gem', 'which', library).slice(0, -`/${library}.rb`.length);
    const env = { RUBYLIB: copyRenaming(home, folderWith(), name) };
    const { Gemfile: _, ...files } = sample(framework);
    const command = framework === 'rspec' ? 'rspec' : 'ruby -Ilib -Itest test/calc_test.rb';
    return cli(
      repositoryWith({ ...files, Gemfile: `gem '${framework}'` }),
      ['run', '--command', command, ...flags],
      env,
    );
  }

  test.for([
    ['rspec', 'run_specs', 'error', []],
    ['rspec', 'rules', 'error', []],
    ['rspec', 'filtered_examples', 'error', ['--filter', 'fails']],
    ['rspec', 'notify_non_example_exception', 'warning', []],
    ['minitest', 'init_plugins', 'error', []],
    ['minitest', 'runnable_methods', 'error', ['--filter', 'fails']],
    ['minitest', 'capture_exceptions', 'error', ['--test-timeout', '5']],
  ])('%s without `%s` is a problem of the level %s', async ([framework, name, severity, flags], { expect }) => {
    const { problems } = await run(framework, name, flags);
    expect(problems).toContainEqual(expect.objectContaining(changed(expect, severity, `has no \`${name}\``)));
  });

  test('a part that no option needs is not missed', async ({ expect }) => {
    expect(await run('minitest', 'capture_exceptions', [])).toMatchObject({ ...counted, problems: [] });
  });
});

test('PHPUnit that does not read the arguments which it was given', async ({ expect }) => {
  const program = fs
    .readFileSync(ask('which', 'phpunit'), 'utf8')
    .replace('<?php', "<?php $_SERVER['argv'] = ['phpunit'];");
  const source =
    '<?php class ATest extends PHPUnit\\Framework\\TestCase { function testAdds() { $this->assertTrue(true); } }';
  const { 'tests/CalcTest.php': _, ...files } = sample('phpunit');
  const folder = repositoryWith({
    ...files,
    'tests/ATest.php': source,
    phpunit: program.replace(/declare\(.*?\);/, ''),
  });
  expect(await cli(folder, ['run', '--command', 'php phpunit'])).toMatchObject({
    problems: [changed(expect, 'error', 'PHPUnit does not read its arguments')],
  });
});

test('Playwright that does not take a reporter from its environment', async ({ expect }) => {
  const folder = repositoryWith({
    'package.json': { scripts: { test: 'playwright test' } },
    'a.spec.js': "require('@playwright/test').test('adds', () => {});",
  });
  installChanged(folder, ['@playwright/test', 'playwright'], 'PW_TEST_REPORTER', toolchain('npm/playwright'));
  expect(await cli(folder)).toMatchObject({
    problems: [changed(expect, 'error', 'Playwright has no `PW_TEST_REPORTER`')],
  });
});

test('Bun that prints no line for a test', async ({ expect }) => {
  const folder = repositoryWith({
    'bunfig.toml': '[test]\nonlyFailures = true\n',
    'package.json': { scripts: { test: 'bun test' } },
    'a.test.js': "test('adds', () => {});",
  });
  expect(await cli(folder)).toMatchObject({ problems: [changed(expect, 'error', 'Bun has no line for each test')] });
});

describe.concurrent('versions that are read from their own report', () => {
  const old = withOnPath(toolchain('old/bin'));

  test.for([
    ['node-test', 'Node 18'],
    ['pytest', 'pytest 6'],
  ])('%s on %s', async ([framework], { expect }) => {
    expect(await cli(repositoryWith(sample(framework)), [], old)).toMatchObject({ ...counted, problems: [] });
  });
});
