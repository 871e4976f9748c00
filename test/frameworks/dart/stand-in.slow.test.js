import fs from 'node:fs';
import path from 'node:path';
import { describe, test } from 'vitest';
import { cleanEnv, cli } from '../../helpers/product.js';
import { commit, folderWith, git, ON_WINDOWS, ROOT, read, repositoryWith, write } from '../../helpers/project.js';

async function run(folder, ...args) {
  const bin = folderWith({ log: '' });
  for (const name of ['dart', 'flutter', 'melos']) {
    const script = `#!/bin/sh\nNODE_OPTIONS= exec "${process.execPath}" "${ROOT}/test/helpers/fake-dart.cjs" ${name} "$@"\n`;
    fs.writeFileSync(path.join(bin, name), script, { mode: 0o755 });
  }
  const result = await cli(folder, args, { PATH: `${bin}:${cleanEnv.PATH}`, DART_LOG: `${bin}/log` });
  return {
    ...result,
    calls: JSON.parse(`[${read(bin, 'log').trim().replaceAll('\n', ',')}]`).map((call) => call.join(' ')),
  };
}

const pubspec = (name, more = '') => `name: ${name}\n${more}`;
const FLUTTER = 'dependencies:\n  flutter:\n    sdk: flutter\n';
const cart = (tests, more = '') =>
  repositoryWith({
    'pubspec.yaml': pubspec('cart', more),
    'lib/a.dart': '\n\n',
    'test/cart_test.dart': tests,
    'test/tax_test.dart': 'taxes: pass',
  });

describe.concurrent('a Dart workspace', () => {
  test.for([
    { 'melos.yaml': 'packages: [packages/*]\nignore:\n  - packages/old\n', 'pubspec.yaml': pubspec('root') },
    { 'pubspec.yaml': pubspec('root', 'workspace: [packages/app]\nmelos:\n  ignore: ["packages/old"]\n') },
  ])('has a suite for each package with tests that melos does not ignore: %#', async (top, { expect }) => {
    const member = (name, more) => ({
      [`packages/${name}/pubspec.yaml`]: pubspec(name, more),
      [`packages/${name}/test/a_test.dart`]: '',
    });
    const files = {
      ...top,
      ...member('app', FLUTTER),
      ...member('core', '# sdk: flutter'),
      ...member('old'),
      'packages/bare/pubspec.yaml': pubspec('bare'),
    };
    expect((await cli(repositoryWith(files), ['plan'])).suites).toMatchObject([
      { directory: 'packages/app', command: 'flutter test' },
      { directory: 'packages/core', command: 'dart test' },
    ]);
  });
});

describe.concurrent.skipIf(ON_WINDOWS)('a stand-in for dart test', () => {
  test.for(['dart test --coverage cov', 'dart run test', 'dart test -j1 test'])(
    'runs the given files in "%s"',
    async (command, { expect }) => {
      const result = await run(cart('adds: fail'), 'run', 'test/tax_test.dart', '--command', command);
      expect(result).toMatchObject({ status: 'PASS', summary: { total: 1 }, suites: [{ framework: 'dart' }] });
      expect(result.calls[0]).toMatch(command.includes('cov') ? /--coverage cov / : /tax_test.dart (-j1 )?--file/);
    },
  );

  test('says what the compiler has said, and what hides the other tests', async ({ expect }) => {
    expect((await run(cart('{'), 'run')).problems[0].message).toContain("Can't find '}'");
    expect((await run(cart('adds: solo\nother: pass'), 'run')).problems).toMatchObject([
      { code: 'only', suggestion: expect.stringContaining('Remove `solo: true`') },
    ]);
  });

  test('gives counts, the failing line and a command that reruns that test', async ({ expect }) => {
    expect(await run(cart('adds: pass\ntotals (net): fail\nlater: skip'), 'run')).toMatchObject({
      errors: [],
      summary: { total: 4, passed: 2, failed: 1, skipped: 1 },
      failures: [
        {
          file_path: 'test/cart_test.dart',
          line: 2,
          kind: 'assertion',
          reproduce: "dart test test/cart_test.dart --name '^totals \\(net\\)$'",
        },
      ],
    });
  });

  test.for([
    [['test/tax_test.dart'], 1, []],
    [['--filter', 'ADDS (A'], 1, []],
    [['--tag', 'slow', '--tag', 'db'], 2, []],
    [['--shard', '1/1'], 3, []],
    [['--filter', 'absent'], 0, ['no-match']],
  ])('is narrowed by %j', async ([args, total, errors], { expect }) => {
    expect(await run(cart('adds (all): pass @slow\nsaves: pass @db'), 'run', ...args)).toMatchObject({
      errors,
      summary: { total },
    });
  });

  test.for([
    ['{', 'compile-error'],
    ['adds: pass\nexits: crash', 'report-broken'],
  ])('fails on %j', async ([source, code], { expect }) => {
    expect((await run(cart(source), 'run')).errors).toContain(code);
  });

  test.for(['', FLUTTER])('measures coverage: %#', async (more, { expect }) => {
    const folder = cart('adds: pass', more);
    expect(await run(folder, 'run', '--coverage', 'true')).toMatchObject({
      status: 'PASS',
      coverage: { line_coverage: 50 },
    });
    expect(git(folder, 'status', '--short')).toBe('');
  });

  test('has its golden files updated by fix, for the failing test alone', async ({ expect }) => {
    const result = await run(write(cart('home: golden\nadds: pass', FLUTTER), { 'home.png': 'old' }), 'fix');
    expect(result).toMatchObject({ code: 0, fixed_tests: ['home'] });
    expect(result.calls).toContain('flutter test test/cart_test.dart --name ^home$ --update-goldens');
  });
});

describe.concurrent.skipIf(ON_WINDOWS)('the gate of a Dart feature', () => {
  const FEATURE = 'feature/feature_cart';
  const app = (more) =>
    repositoryWith({
      'pubspec.yaml': pubspec('root'),
      'melos.yaml': 'scripts:\n  build: x\n  generate: y\n',
      [`${FEATURE}/pubspec.yaml`]: pubspec('feature_cart', FLUTTER),
      [`${FEATURE}/lib/a.dart`]: '\n\n',
      [`${FEATURE}/test/domain/usecase/get_test.dart`]: 'gets: pass',
      [`${FEATURE}/test/presentation/bloc/list_test.dart`]: 'lists: pass',
      [`${FEATURE}/test/src/bdd/list_test.dart`]: 'shows: pass',
      'api/pubspec.yaml': pubspec('api', 'dependencies:\n  serverpod: any\n'),
      'api/test/unit/cart/endpoint_test.dart': 'answers: pass',
      'api/test/integration/cart/flow_test.dart': 'flows: pass',
      ...more,
    });
  const gate = (folder, ...args) => run(folder, 'run', '--feature', 'cart', ...args);

  test('builds, generates again if that fails, and runs the five types in order', async ({ expect }) => {
    const result = await gate(
      app({ stale: '', 'api/test/unit/cart/endpoint_test.dart': 'waits: hang\nanswers: pass' }),
    );
    expect(result.calls.filter((call) => !call.includes(' test '))).toEqual([
      ...['build', 'generate', 'build'].map((name) => `melos run ${name} --no-select`),
      'flutter analyze --no-fatal-infos --no-fatal-warnings',
      'dart pub get',
      'dart analyze --no-fatal-warnings',
    ]);
    expect(result.suites.map(({ name }) => name)).toEqual([
      'unit',
      'bloc',
      'backend_unit',
      'backend_integration',
      'bdd',
    ]);
    expect(result).toMatchObject({
      summary: { passed: 5, failed: 1 },
      failures: [{ kind: 'timeout', fixable: true, error_message: expect.stringContaining('30000ms') }],
    });
    expect(result.log).toContain('✅ list.feature: 1 scenario passed');
    expect(result.backend_tests).toEqual({
      unit_tests: { endpoint: 2, service: 0, passed: 1, failed: 1 },
      integration_tests: { total: 1, passed: 1, failed: 0 },
    });
  });

  test("runs the packages' other tests last", async ({ expect }) => {
    const result = await gate(app({ [`${FEATURE}/test/data/old_test.dart`]: 'old: fail' }));
    expect(result).toMatchObject({ errors: [], summary: { total: 6 }, failures: [{ test_name: 'old' }] });
  });

  test('runs no test after a build that fails twice', async ({ expect }) => {
    const result = await gate(app({ stale: '', 'melos.yaml': 'scripts:\n  build: x\n' }));
    expect(result.calls).toEqual(Array(2).fill('melos run build --no-select'));
    expect(new Set(result.errors)).toEqual(new Set(['build-failed']));
  });

  test('runs no test of a package that has analysis errors', async ({ expect }) => {
    const result = await gate(app({ 'api/unsound': '' }));
    expect(result).toMatchObject({
      status: 'FAIL',
      summary: { total: 3 },
      reason: expect.stringContaining('dart analyze'),
    });
    expect(result.problems[0]).toMatchObject({
      code: 'build-failed',
      details: expect.stringContaining('lib/a.dart:2:7'),
    });
  });

  test('leaves the back end out only if it is known not to have changed', async ({ expect }) => {
    const folder = app();
    git(folder, 'checkout', '-qb', 'change');
    const types = async (file) =>
      (await cli(commit(write(folder, { [file]: '' })), ['plan', '--feature', 'cart'])).suites.length;
    expect([await types(`${FEATURE}/lib/b.dart`), await types('api/lib/b.dart')]).toEqual([3, 5]);
  });

  test('asks for 80% of lines once coverage is on', async ({ expect }) => {
    expect(await gate(app(), '--test-types', 'unit', '--coverage', 'true')).toMatchObject({
      errors: ['coverage-below-threshold'],
      reason: expect.stringContaining('80%'),
    });
  });
});
