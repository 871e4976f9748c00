import { describe, test } from 'vitest';
import { cli, inShards, shell } from '../../helpers/product.js';
import { install, repositoryWith } from '../../helpers/project.js';

const SCRIPTS = { vitest: 'vitest run --globals', jest: 'jest', mocha: 'mocha', 'node-test': 'node --test' };
const HEADERS = {
  'node-test': "const { describe, it, before: beforeAll } = require('node:test');",
  mocha: 'const beforeAll = before;',
};
const ALL = Object.keys(SCRIPTS);

function project(framework, source, { script = SCRIPTS[framework], files = {} } = {}) {
  const folder = repositoryWith({
    'package.json': { scripts: { test: script } },
    'test/a.test.js': `${HEADERS[framework] ?? ''}\n${source}`,
    ...files,
  });
  return install(folder, framework === 'node-test' ? [] : [framework]);
}

describe.concurrent('runs that a runner itself would call green', () => {
  test.for(['vitest', 'jest', 'mocha'])(
    '%s: .only hides the rest, unless the run is narrowed',
    async (framework, { expect }) => {
      const folder = project(
        framework,
        "describe.only('a', () => { it('one', () => {}); });\nit('two', () => { throw new Error(); });",
      );
      expect(await cli(folder)).toMatchObject({
        status: 'FAIL',
        problems: [{ code: 'only', file_path: 'test/a.test.js' }],
      });
      expect(await cli(folder, ['run', 'test/a.test.js'])).toMatchObject({ status: 'PASS' });
    },
  );

  test('node-test: --test-only hides the rest', async ({ expect }) => {
    const folder = project('node-test', "it.only('one', () => {}); it('two', () => {});", {
      script: 'node --test --test-only',
    });
    expect(await cli(folder)).toMatchObject({ status: 'FAIL', errors: ['only'] });
  });

  test.for(ALL)('%s: every test is skipped', async (framework, { expect }) => {
    expect(await cli(project(framework, "it.skip('one', () => {});"))).toMatchObject({
      status: 'FAIL',
      errors: ['no-tests'],
    });
  });

  test('vitest: .only inside a skipped group hides the rest', async ({ expect }) => {
    const folder = project('vitest', "describe.skip('a', () => { it.only('one', () => {}); }); it('two', () => {});", {
      files: { 'test/b.test.js': "it('b', () => {});" },
    });
    expect(await cli(folder)).toMatchObject({ status: 'FAIL', errors: ['only'] });
  });

  test('vitest: a test that `--bail` has kept from running has not failed', async ({ expect }) => {
    const source = "it('one', () => { throw new Error('no'); }); it('two', () => {});";
    const { summary } = await cli(project('vitest', source, { script: 'vitest run --globals --bail 1' }));
    expect(summary).toMatchObject({ failed: 1, skipped: 1 });
  });

  test('mocha: a dry run executes nothing', async ({ expect }) => {
    expect(await cli(project('mocha', "it('one', () => {});", { script: 'mocha --dry-run' }))).toMatchObject({
      status: 'FAIL',
      errors: ['no-tests'],
    });
  });

  test('node-test: a helper is no test, but a script of bare assertions is', async ({ expect }) => {
    const files = { 'test/helper.js': 'exports.one = 1;', 'test/bare.js': "require('node:assert').ok(1);" };
    expect((await cli(project('node-test', "it.skip('one', () => {});", { files }))).summary).toMatchObject({
      total: 2,
      passed: 1,
    });
  });

  test('a second call of a runner that finds nothing gets a warning', async ({ expect }) => {
    const folder = project('jest', "it('one', () => {});", { script: 'jest && jest --passWithNoTests nowhere' });
    expect(await cli(folder)).toMatchObject({ status: 'PASS', warnings: ['no-tests'] });
  });

  test('node-test: a file that has no test is not a passed test', async ({ expect }) => {
    expect(await cli(project('node-test', ''))).toMatchObject({ status: 'FAIL', summary: { total: 0 } });
  });
});

describe.concurrent('failures outside of a test', () => {
  test.for(ALL)('%s: a set-up hook that throws', async (framework, { expect }) => {
    const folder = project(
      framework,
      "describe('a', () => {\nbeforeAll(() => { throw new Error('no database'); });\nit('one', () => {}); });\nit('two', () => {});",
    );
    const { status, problems, failures } = await cli(folder);
    expect(status).toBe('FAIL');
    expect([...problems, ...failures][0]).toMatchObject({ file_path: 'test/a.test.js', line: 3 });
    expect(JSON.stringify([problems, failures])).toContain('no database');
  });

  test('vitest: an unhandled rejection', async ({ expect }) => {
    const folder = project(
      'vitest',
      "it('one', async () => { Promise.reject(new Error('lost')); await new Promise((done) => setTimeout(done, 20)); });",
    );
    expect((await cli(folder)).problems).toMatchObject([
      { code: 'unhandled-error', file_path: 'test/a.test.js', line: 2 },
    ]);
  });

  test.for(ALL)('%s: a module that does not exist', async (framework, { expect }) => {
    const result = await cli(project(framework, "require('./absent.js');\nit('one', () => {});"));
    expect(result).toMatchObject({
      failures: [],
      problems: [{ code: 'load-error', file_path: 'test/a.test.js', line: 2 }],
    });
  });

  test('vitest: a configuration that throws', async ({ expect }) => {
    const result = await cli(
      project('vitest', "it('one', () => {});", { files: { 'vitest.config.mjs': "throw new Error('bad config');" } }),
    );
    expect(result).toMatchObject({ status: 'FAIL', problems: [{ details: expect.stringContaining('bad config') }] });
  });
});

describe.concurrent('runs that must stay green', () => {
  const failsOnce = "let tries = 0; it('one', () => { if (tries++ === 0) throw new Error('first try'); });";
  test.for([
    ['vitest', failsOnce, 'vitest run --globals --retry 1'],
    ['jest', `jest.retryTimes(1); ${failsOnce}`, 'jest'],
    ['mocha', failsOnce, 'mocha --retries 1'],
  ])("%s: a pass on the runner's own retry is flaky", async ([framework, source, script], { expect }) => {
    const result = await cli(project(framework, source, { script }));
    expect(result).toMatchObject({
      status: 'PASS',
      summary: { total: 1, flaky: 1 },
      flaky_tests: [{ error_message: 'Error: first try' }],
    });
  });

  test.for(ALL)('%s: a failing runner that a test starts is not recorded', async (framework, { expect }) => {
    const source = `it('outer', () => {
      const { NODE_TEST_CONTEXT, ...env } = process.env;
      const { status } = require('node:child_process').spawnSync('node', ['--test', 'inner.js'], { env });
      if (status !== 1) throw new Error('the inner run ended with ' + status);
    });`;
    const folder = project(framework, source, {
      files: { 'inner.js': "require('node:test')('inner', () => { throw new Error(); });" },
    });
    expect(await cli(folder)).toMatchObject({ status: 'PASS', summary: { total: 1 } });
  });

  test('mocha: a hook that skips its group', async ({ expect }) => {
    const folder = project(
      'mocha',
      "describe('a', () => { before(function () { this.skip(); }); it('one', () => {}); });\nit('two', () => {});",
    );
    expect(await cli(folder)).toMatchObject({ status: 'PASS', summary: { total: 2, skipped: 1 } });
  });

  test('vitest: declared tags select tests', async ({ expect }) => {
    const files = { 'vitest.config.mjs': "export default { test: { tags: [{ name: 'db' }] } };" };
    const folder = project(
      'vitest',
      "it('one', { tags: ['db'] }, () => {}); it('two', () => { throw new Error(); });",
      { files },
    );
    expect(await cli(folder, ['run', '--tag', 'db'])).toMatchObject({ status: 'PASS', summary: { total: 1 } });
  });

  test.for(ALL)('%s: a filter is plain text, and may name a test through its group', async (framework, { expect }) => {
    const folder = project(
      framework,
      "describe('cart', () => { it('adds (1+1) $HOME', () => {}); it('adds 11', () => { throw new Error(); }); });",
    );
    expect(await cli(folder, ['run', '--filter', 'Cart › adds (1+1) $HOME'])).toMatchObject({
      status: 'PASS',
      summary: { total: 1 },
    });
  });
});

describe.concurrent('node-test', () => {
  test('counts subtests and not their parent, and reruns one through its parent', async ({ expect }) => {
    const folder = project(
      'node-test',
      "it('outer', async (t) => { await t.test('good', () => {}); await t.test('bad', () => { throw new Error('no'); }); });",
    );
    const result = await cli(folder);
    expect(result).toMatchObject({ summary: { total: 2, failed: 1 }, failures: [{ test_name: 'outer › bad' }] });
    expect((await shell(folder, result.failures[0].reproduce)).code).toBe(1);
  });

  test('keeps the results of files that ran beside one that hangs', async ({ expect }) => {
    const files = { 'test/b.test.js': "require('node:test')('beside', () => {});" };
    const folder = project('node-test', "it('waits', () => new Promise((done) => setTimeout(done, 100_000)));", {
      script: 'node --test --test-concurrency=2',
      files,
    });
    const result = await cli(folder, ['run', '--timeout', '10']);
    expect(result).toMatchObject({ errors: ['timeout'], failures: [{ test_name: 'waits' }] });
    if (process.platform !== 'win32') expect(result.summary.passed).toBe(1);
  });
});

test("Mocha: each shard has the root hooks and globals of the others' files", async ({ expect }) => {
  const uses = "describe('it', () => { it('is set up', () => assert(globalThis.isReady)); });";
  const folder = project('mocha', uses, {
    files: {
      'test/0-globals.js': "globalThis.assert = require('node:assert');",
      'test/b.test.js': `beforeEach(() => { globalThis.isReady = true; });\n${uses}\nit('at the top', () => {});`,
    },
  });
  expect(await inShards(folder, 3)).toMatchObject({ status: 'PASS', summary: { total: 3 } });
});

test('Mocha: a configuration that reads the arguments finds no file among ours', async ({ expect }) => {
  const config = `const { positionals } = require('node:util').parseArgs({ strict: false });
    module.exports = { spec: positionals.length ? positionals : ['test/*.test.js'] };`;
  const folder = project('mocha', "it('one', () => {});", { files: { '.mocharc.cjs': config } });
  expect(await cli(folder)).toMatchObject({ status: 'PASS', summary: { total: 1 } });
});

test("Mocha: a file that is asked for runs without the others' root hooks", async ({ expect }) => {
  const folder = project('mocha', "before(() => { throw new Error('no database'); });\nit('stores', () => {});", {
    files: { 'test/b.test.js': "it('adds', () => {});" },
  });
  expect(await cli(folder, ['run', 'test/b.test.js'])).toMatchObject({ status: 'PASS', summary: { total: 1 } });
});

test("node:test: a file runs even if Node's own patterns miss it, unless it drives a browser", async ({ expect }) => {
  const source = (body) => `require('node:test')('it', () => { ${body} });`;
  const folder = repositoryWith({
    'package.json': {},
    'a.test.js': source(''),
    'b.spec.js': source('throw new Error()'),
    'kit.js': "module.exports = require('node:test');",
    'c.spec.js': "require('./kit.js')('it', () => { throw new Error(); });",
    'd.spec.js': "require('@playwright/test');",
    'e.spec.js': source('const cy = { nodes() {} }; cy.nodes(); throw new Error();'),
  });
  expect(await cli(folder)).toMatchObject({ errors: [], summary: { passed: 1, failed: 3 } });
});
