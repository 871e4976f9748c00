import { describe, test } from 'vitest';
import { frameworkContract } from '../../helpers/contract.js';
import { ASSERTING_C, googleTestSource } from '../../helpers/native.js';
import { cli, shell } from '../../helpers/product.js';
import { commit, EVERYTHING, git, read, repositoryWith, write } from '../../helpers/project.js';
import { toolchain, withOnPath } from '../../helpers/toolchains.js';

/** Meson has no patterns of files, so each source that is there is named. */
function registerEach(folder) {
  const names = git(folder, 'ls-files', 'tests').match(/\w+(?=_test\.cpp)/g) ?? [];
  const root = `cpp_args: '-DROOT="${folder}"'`;
  const tests = names.map(
    (name) => `test('${name}', executable('${name}', '${name}_test.cpp', dependencies: gtest, ${root}))\n`,
  );
  return commit(write(folder, { 'tests/meson.build': `gtest = dependency('gtest', main: true)\n${tests.join('')}` }));
}

frameworkContract({
  id: 'meson',
  isCostly: true,
  failsAt: { file: 'tests/calc_test.cpp', line: 10 },
  path: (name) => `tests/${name}_test.cpp`,
  source: googleTestSource,
  setUp: registerEach,
  hangSeconds: 8,
  lacks: ['coverage', 'compile', 'tag', 'test-timeout', 'evidence without tests'],
});

const HEAD = "project('my shop')\nsh = find_program('sh')\n";
const running = (name, line, more = '') => `test('${name}', sh, args: ['-c', '${line}']${more})\n`;

describe.for([
  ["Debian's Meson", {}],
  ...(EVERYTHING ? [['the latest Meson', withOnPath(toolchain('native/bin'))]] : []),
])('%s', ([, env]) => {
  const run = (folder, ...args) => cli(folder, ['run', ...args], env);
  const costly = test.runIf(EVERYTHING);

  test('a test that times out or passes unexpectedly has failed', async ({ expect }) => {
    const tests = [
      running('slow', 'sleep 20', ', timeout: 1'),
      running('mended', 'true', ', should_fail: true'),
      running('known', 'false', ', should_fail: true'),
      running('skips', 'exit 77'),
    ];
    const result = await run(repositoryWith({ 'meson.build': HEAD + tests.join('') }));
    expect(result).toMatchObject({ problems: [], not_run: [], summary: { passed: 1, failed: 2, skipped: 1 } });
    expect(result.failures.find(({ test_name }) => test_name === 'slow')).toMatchObject({
      file_path: 'meson.build',
      line: 3,
      error_message: 'Test timed out',
    });
  });

  costly('is heard and narrowed behind make, and reads no earlier log', async ({ expect }) => {
    const folder = repositoryWith({
      'meson.build':
        HEAD + running('adds [1]', 'true', ", suite: 'slow'") + running('adds 1', 'false', ", suite: 'slower'"),
      Makefile: 'check:\n\ttest -d build || meson setup build\n\tmeson test -C build $(MORE)\n',
    });
    expect(await run(folder, '--command', 'make check MORE=--logbase=own')).toMatchObject({
      summary: { total: 2, failed: 1 },
    });
    expect(read(folder, 'build/meson-logs/own.junit.xml')).toContain('<failure');
    for (const narrowing of [
      ['--tag', 'slow'],
      ['--filter', 'Adds [1]'],
    ])
      expect(await run(folder, '--command', 'make check', ...narrowing)).toMatchObject({
        status: 'PASS',
        summary: { total: 1 },
      });
    expect(await run(folder, '--command', 'meson test -C build --suite none')).toMatchObject({
      status: 'FAIL',
      summary: { total: 0 },
    });
  });

  costly("uses the job's folder, and runs a subproject's tests once", async ({ expect }) => {
    const folder = repositoryWith({
      'meson.build': `${HEAD}subproject('tax')\n${running('a', 'true')}`,
      'subprojects/tax/meson.build': "project('tax')\ntest('b', find_program('true'))\n",
      'CMakeLists.txt': 'project(shop NONE)\nenable_testing()\nadd_test(NAME a COMMAND true)\n',
    });
    await shell(folder, 'meson setup builddir', env);
    expect(await run(folder)).toMatchObject({
      status: 'PASS',
      summary: { total: 2 },
      suites: [{ command: 'meson test -C builddir --print-errorlogs' }],
    });
  });

  const inC = {
    'meson.build':
      "project('shop', 'c')\nif get_option('tests')\n  test('sum', executable('sum', 'tests/sum.c'))\nendif\n",
    'meson_options.txt': "option('tests', type: 'boolean', value: false)\n",
  };

  costly('turns the tests on, places a failed assert, and then a fault of the build', async ({ expect }) => {
    const folder = repositoryWith({ ...inC, 'tests/sum.c': ASSERTING_C });
    expect(await run(folder)).toMatchObject({
      problems: [],
      failures: [{ test_name: 'sum', file_path: 'tests/sum.c', line: 3 }],
    });
    const { problems } = await run(write(folder, { 'tests/sum.c': '\nint main(void) { return missing; }\n' }));
    expect(problems).toMatchObject([
      { code: 'build-failed' },
      { code: 'compile-error', file_path: 'tests/sum.c', line: 2 },
    ]);
  });

  costly('a fault in the build file is placed, and leaves the repository clean', async ({ expect }) => {
    const folder = repositoryWith({ 'meson.build': `${HEAD}nonsense()\n${running('a', 'true')}` });
    expect((await run(folder)).problems).toMatchObject([
      { code: 'build-failed' },
      { file_path: 'meson.build', line: 3 },
    ]);
    expect(git(folder, 'status', '--porcelain')).toBe('');
    expect(await run(write(folder, { 'meson.build': HEAD + running('a', 'true') }))).toMatchObject({ status: 'PASS' });
  });
});
