// What each runner can see inside a file, and what it may pass off as a result.
import { test } from 'vitest';
import { cli, shell } from '../helpers/product.js';
import { install, repositoryWith, write } from '../helpers/project.js';

const script = (line, more) => ({ 'package.json': { scripts: { test: line }, ...more } });
const PYTEST = (settings = '') => ({ 'pytest.ini': `[pytest]\n${settings}`, 'test_a.py': 'def test_a(): pass' });
const ASYNC = 'import unittest\nclass B(unittest.%s):\n    async def test_b(self): pass';
const PLAIN = 'import unittest\nclass B(unittest.TestCase):\n    def test_b(self): pass';
const CRATE = { 'Cargo.toml': '[package]\nname = "a"\nversion = "0.1.0"\nedition = "2021"\n' };
const vitest = (config, more) => ({
  ...script('vitest run --globals', { type: 'module' }),
  'vitest.config.js': `export default { test: ${config} };`,
  'a.test.js': "it('a', () => {});",
  ...more,
});
const rspec = (name, mark = '') => `RSpec.describe('${name}') { it('works'${mark}) { expect(1).to eq(1) } }`;

const run = (files, args) => {
  const runner = /^(mocha|jest|vitest)/.exec(files['package.json']?.scripts.test)?.[1];
  return cli(install(repositoryWith(files), runner ? [runner] : []), args);
};

test.concurrent.for([
  [
    'a class with `__init__`',
    { ...PYTEST(), 'test_b.py': 'class TestB:\n    def __init__(self): pass\n    def test_b(self): pass' },
    'test_b.py',
    3,
  ],
  ['a name defined twice', { ...PYTEST(), 'test_b.py': '\ndef test_b(): pass\ndef test_b(): pass' }, 'test_b.py', 2],
  [
    'the same, under xdist',
    { ...PYTEST('addopts = -n 2'), 'test_b.py': '\ndef test_b(): pass\ndef test_b(): pass' },
    'test_b.py',
    2,
  ],
  ['an async test under pytest', { ...PYTEST(), 'test_b.py': ASYNC.replace('%s', 'TestCase') }, 'test_b.py', 3],
  [
    'a class that pytest does not take',
    { ...PYTEST(), 'test_b.py': 'class CartTests:\n    def test_b(self): pass' },
    'test_b.py',
    2,
  ],
  ['a method defined twice under unittest', { 'test_b.py': `${PLAIN}\n    def test_b(self): pass` }, 'test_b.py', 3],
  ['an async test under unittest', { 'test_b.py': ASYNC.replace('%s', 'TestCase') }, 'test_b.py', 3],
  [
    'a folder that pytest passes over by default',
    { ...PYTEST(), 'dist/test_b.py': 'def test_b(): pass' },
    'dist/test_b.py',
    1,
  ],
  [
    'a test in a Mocha test',
    { ...script('mocha'), 'test/b.js': "it('a', () => {\n  it('b', () => {});\n});" },
    'test/b.js',
    2,
  ],
  [
    "a file outside Vitest's `include`",
    vitest("{ include: ['a.*'] }", { 'b.test.js': "it('b', () => {});" }),
    'b.test.js',
    1,
  ],
])('%s is a slip', async ([, files, file, line], { expect }) => {
  expect((await run(files)).problems).toMatchObject([
    { severity: 'error', code: 'tests-not-run', file_path: file, line },
  ]);
});

test.concurrent.for([
  [
    '-m "not slow"',
    {
      ...PYTEST('addopts = -m "not slow"\nmarkers = slow'),
      'test_b.py': 'import pytest\n@pytest.mark.slow\ndef test_b(): pass',
    },
  ],
  [
    "pytest's configuration",
    { ...PYTEST(), 'conftest.py': "collect_ignore = ['test_' + 'b.py']", 'test_b.py': 'def test_b(): pass' },
  ],
  ['grep', { ...script('mocha --grep live --invert'), 'test/a.js': "it('a', () => {}); it('live', () => {});" }],
  ["Vitest's `exclude`", vitest("{ exclude: ['b' + '.*'] }", { 'b.test.js': "it('b', () => {});" })],
  [
    'testPathIgnorePatterns',
    {
      ...script('jest'),
      'jest.config.js': "module.exports = { testPathIgnorePatterns: ['/b' + '/'] };",
      'a.test.js': "it('a', () => {});",
      'b/b.test.js': "it('b', () => {});",
    },
  ],
  ['SkipTest', { 'test_a.py': PLAIN, 'test_b.py': `${PLAIN.replace('test_b', 'test_c')}\nraise unittest.SkipTest()` }],
  ['live', { '.rspec': '--tag ~live', 'spec/a_spec.rb': rspec('a'), 'spec/b_spec.rb': rspec('b', ', :live') }],
])('%s leaves tests out on purpose', async ([who, files], { expect }) => {
  expect(await run(files)).toMatchObject({
    status: 'PASS',
    not_run: [{ on_purpose: true, reason: expect.stringContaining(who) }],
  });
});

test.concurrent.for([
  ['an async test that is awaited', { 'test_b.py': ASYNC.replace('%s', 'IsolatedAsyncioTestCase') }, 1],
  [
    'a name in two branches',
    { ...PYTEST(), 'test_a.py': 'if True:\n    def test_a(): pass\nelse:\n    def test_a(): pass' },
    1,
  ],
  [
    'a Mocha test that a hook declares in time',
    { ...script('mocha'), 'test/a.js': "before(() => describe('b', () => it('b', () => {}))); it('a', () => {});" },
    2,
  ],
  [
    'unittest behind make',
    {
      ...script('make'),
      Makefile: 'a:\n\tpython -m unittest',
      'test_b.py': ASYNC.replace('%s', 'IsolatedAsyncioTestCase'),
    },
    1,
  ],
  ['a selection by change', { ...vitest('{}'), ...script('vitest run --globals --changed', { type: 'module' }) }, 1],
  ['a selection by change, in Jest', { ...script('jest --onlyChanged'), 'a.test.js': "it('a', () => {});" }, 1],
  [
    'results that a Bun test prints',
    {
      'a.test.js': "import { test } from 'bun:test'; test('a <&> b', () => console.error('(pass) one\\n(fail) two'));",
    },
    1,
  ],
  [
    'a result that a Rust test prints',
    {
      ...CRATE,
      'src/lib.rs':
        '#[test] fn a() { use std::io::Write; std::io::stdout().write_all(b"\\ntest b ... FAILED\\n").unwrap(); }',
    },
    1,
  ],
  [
    'a harness of its own',
    {
      'Cargo.toml': `${CRATE['Cargo.toml']}[[test]]\nname = "a"\nharness = false`,
      'src/lib.rs': '',
      'tests/a.rs': 'fn main() {}',
    },
    1,
  ],
  [
    "a Deno test's steps",
    {
      'deno.json': {},
      'a_test.ts': "Deno.test('a', async (t) => { await t.step('b', () => {}); await t.step('c', () => {}); });",
    },
    2,
  ],
])('with %s, the count is right', async ([, files, total], { expect }) => {
  expect(await run(files)).toMatchObject({ status: 'PASS', summary: { total }, not_run: [] });
});

test.concurrent.for([
  [
    "RSpec's dry run is a real one",
    { '.rspec': '--dry-run', 'spec/a_spec.rb': rspec('a').replace('eq(1)', 'eq(2)') },
    1,
  ],
  [
    'unittest goes on to a second folder',
    Object.fromEntries(
      ['a', 'b'].map((name) => [
        `tests/${name}/test_${name}.py`,
        'import unittest\nclass A(unittest.TestCase):\n    def test_a(self): self.fail()',
      ]),
    ),
    2,
  ],
])('%s', async ([, files, failed], { expect }) => {
  expect(await run(files)).toMatchObject({ errors: [], summary: { failed } });
});

test.concurrent('a teardown that Vitest only logs fails the run', async ({ expect }) => {
  const setUp = { 'setup.js': "export default () => () => Promise.reject(new Error('rows were left'));" };
  expect((await run(vitest("{ globalSetup: './setup.js' }", setUp))).errors).toEqual(['setup-failed']);
});

test.concurrent("pytest's `--lf` is turned off, and a variable of the caller's keeps `check` from vouching", async ({
  expect,
}) => {
  const folder = repositoryWith({ ...PYTEST('addopts = --lf'), 'test_b.py': 'def test_b(): assert 0' });
  await shell(folder, 'python -m pytest');
  expect((await cli(write(folder, { 'test_b.py': 'def test_b(): pass' }))).summary.total).toBe(2);
  expect((await cli(folder, [], { PYTEST_ADDOPTS: '-k test_a' })).status).toBe('PASS');
  expect((await cli(folder, ['check'])).errors).toEqual(['gate-not-passed']);
});

test.concurrent('Go runs again what it has cached', async ({ expect }) => {
  const source =
    'package a\nimport ("os/exec"; "testing")\nfunc TestA(t *testing.T) { if exec.Command("sh", "a.sh").Run() != nil { t.Fail() } }';
  const folder = repositoryWith({
    'go.mod': 'module a',
    'a_test.go': source,
    'a.sh': 'exit 0',
    ...script('go test ./...'),
  });
  await cli(folder);
  expect((await cli(write(folder, { 'a.sh': 'exit 1' }))).summary.failed).toBe(1);
});
