import { describe, test } from 'vitest';
import { frameworkContract } from '../../helpers/contract.js';
import { ASSERTING_C, googleTestSource, PASSING_C } from '../../helpers/native.js';
import { cli, shell } from '../../helpers/product.js';
import { EVERYTHING, folderWith, git, read, repositoryWith, write } from '../../helpers/project.js';
import { toolchain, withOnPath } from '../../helpers/toolchains.js';

const head = (languages = 'NONE') =>
  `cmake_minimum_required(VERSION 3.20)\nproject(shop ${languages})\nenable_testing()\n`;
const passing = (name) => `add_test(NAME ${name} COMMAND true)\n`;
const GOOGLE = `find_package(GTest REQUIRED)
include(GoogleTest)
file(GLOB sources *.cpp)
add_executable(unit \${sources})
target_compile_definitions(unit PRIVATE ROOT="\${PROJECT_SOURCE_DIR}")
target_link_libraries(unit GTest::gtest_main)
`;
const contract = {
  id: 'ctest',
  isCostly: true,
  failsAt: { file: 'tests/calc_test.cpp', line: 10 },
  path: (name) => `tests/${name}_test.cpp`,
  source: googleTestSource,
  base: { 'tests/CMakeLists.txt': `${GOOGLE}gtest_discover_tests(unit)\n` },
  hangSeconds: 5,
  lacks: ['coverage', 'compile', 'tag', 'evidence without tests'],
};
frameworkContract(contract);
if (EVERYTHING)
  frameworkContract({
    ...contract,
    label: 'a GoogleTest program that is registered whole',
    base: { 'tests/CMakeLists.txt': `${GOOGLE}add_test(NAME unit COMMAND unit)\n` },
    lacks: [...contract.lacks, 'plain sample', 'shards', 'test-timeout'],
  });

test('CTest: a test that cannot start has failed, and a disabled one is skipped', async ({ expect }) => {
  const lists = `${head()}${passing('passes')}add_test(NAME missing COMMAND nowhere)
${passing('disabled')}set_tests_properties(disabled PROPERTIES DISABLED ON)
add_test(NAME skips COMMAND false)\nset_tests_properties(skips PROPERTIES SKIP_RETURN_CODE 1)
add_test(NAME meant COMMAND false)\nset_tests_properties(meant PROPERTIES WILL_FAIL ON)
add_test(NAME silent COMMAND true)\nset_tests_properties(silent PROPERTIES PASS_REGULAR_EXPRESSION "a;b")`;
  expect(await cli(repositoryWith({ 'CMakeLists.txt': lists }))).toMatchObject({
    problems: [],
    not_run: [],
    summary: { passed: 2, failed: 2, skipped: 2 },
    failures: [
      {
        test_name: 'missing',
        file_path: 'CMakeLists.txt',
        line: 5,
        error_message: 'Not run: Could not find executable nowhere',
      },
      { test_name: 'silent', error_message: expect.stringContaining('Required regular expression not found') },
    ],
  });
});

const LATEST = {
  ...withOnPath(toolchain('native/bin')),
  LDFLAGS: `-L${toolchain('native/lib')} -Wl,-rpath,${toolchain('native/lib')}`,
};

describe.for([["Debian's CMake", {}], ...(EVERYTHING ? [['the latest CMake', LATEST]] : [])])('%s', ([label, env]) => {
  const run = (folder, ...args) => cli(folder, ['run', ...args], env);
  const program = (name) => `add_executable(${name} tests/${name}.c)\nadd_test(NAME ${name} COMMAND ${name})\n`;

  test('places a failed assert, and runs a plain program by its source', async ({ expect }) => {
    const folder = repositoryWith({
      'CMakeLists.txt': head('C') + program('sum') + program('zero'),
      'tests/sum.c': ASSERTING_C,
      'tests/zero.c': PASSING_C,
    });
    expect(await run(folder)).toMatchObject({
      problems: [],
      failures: [{ test_name: 'sum', file_path: 'tests/sum.c', line: 3 }],
    });
    expect(await run(folder, 'tests/zero.c')).toMatchObject({ status: 'PASS', summary: { total: 1 } });
  });

  test.for([
    ['a source', { 'tests/sum.c': '\nint main(void) { return missing; }\n' }, 'tests/sum.c', 2],
    ['a header that is missing', { 'tests/sum.c': '#include "missing.h"\n' }, 'tests/sum.c', 1],
    ['the build file', { 'CMakeLists.txt': `${head()}no_such_command()\n${passing('a')}` }, 'CMakeLists.txt', 4],
  ])('a fault in %s fails the build, at its line', async ([, files, file_path, line], { expect }) => {
    const folder = repositoryWith({ 'CMakeLists.txt': head('C') + program('sum'), ...files });
    expect((await run(folder)).problems).toMatchObject([
      { code: 'build-failed' },
      { code: 'compile-error', file_path, line },
    ]);
    expect(git(folder, 'status', '--porcelain')).toBe('');
  });

  test('fails where CTest finds no test and exits with 0', async ({ expect }) => {
    const folder = repositoryWith({ 'CMakeLists.txt': `${head()}if(NEVER)\n${passing('a')}endif()\n` });
    expect(await run(folder)).toMatchObject({ status: 'FAIL', suites: [{ exit_code: 0 }], summary: { total: 0 } });
  });

  test('a folder that is added before testing is enabled, or not at all, is missed', async ({ expect }) => {
    const { not_run } = await run(
      repositoryWith({
        'CMakeLists.txt': `cmake_minimum_required(VERSION 3.20)\nproject(shop NONE)\nadd_subdirectory(early)\nenable_testing()\n${passing('a')}if(WIN32)\nadd_subdirectory(windows)\nendif()\n`,
        ...Object.fromEntries(
          ['early', 'forgotten', 'windows'].map((name) => [`${name}/CMakeLists.txt`, passing(name)]),
        ),
      }),
    );
    expect(not_run.map(({ file_path, on_purpose }) => [file_path, on_purpose])).toEqual([
      ['early/CMakeLists.txt', false],
      ['forgotten/CMakeLists.txt', false],
      ['windows/CMakeLists.txt', true],
    ]);
  });

  test("builds again in the job's folder, with the job's settings", async ({ expect }) => {
    const folder = repositoryWith({
      'CMakeLists.txt': `${head('C')}if(EXTRA)\n${program('sum')}endif()\n`,
      'tests/sum.c': PASSING_C,
    });
    await shell(folder, 'cmake -B out/build/linux -DEXTRA=ON && cmake --build out/build/linux', env);
    write(folder, { 'tests/sum.c': ASSERTING_C });
    expect(await run(folder)).toMatchObject({
      summary: { failed: 1 },
      suites: [{ command: 'ctest --test-dir out/build/linux' }],
    });
  });

  test('follows a test preset, turns the tests on, and builds those that are not built by default', async ({
    expect,
  }) => {
    const folder = repositoryWith({
      'CMakeLists.txt': `${head('C')}option(SHOP_BUILD_TESTS "" OFF)\nif(SHOP_BUILD_TESTS)\nadd_executable(sum EXCLUDE_FROM_ALL tests/sum.c)\nadd_test(NAME \${WHO} COMMAND sum)\nendif()\n`,
      'tests/sum.c': PASSING_C,
      'CMakePresets.json': {
        version: 3,
        configurePresets: [
          { name: 'dev', binaryDir: `\${sourceDir}/made/\${presetName}`, cacheVariables: { WHO: 'preset' } },
        ],
        testPresets: [{ name: 'dev', configurePreset: 'dev', output: { outputOnFailure: true, shortProgress: true } }],
      },
    });
    expect(await run(folder)).toMatchObject({
      status: 'PASS',
      summary: { total: 1 },
      suites: [{ command: 'ctest --preset dev' }],
    });
    expect(await run(folder, '--filter', 'preset')).toMatchObject({ status: 'PASS' });
    expect(git(folder, 'status', '--porcelain')).toBe('');
  });

  test("is heard and narrowed behind make, and keeps the project's report", async ({ expect }) => {
    const folder = repositoryWith({
      'CMakeLists.txt': `${head()}${passing('a')}${passing('b')}${passing('ready')}add_test(NAME c COMMAND false)
set_tests_properties(a PROPERTIES LABELS "slow;db" FIXTURES_REQUIRED db)
set_tests_properties(ready PROPERTIES FIXTURES_SETUP db)\nset_tests_properties(c PROPERTIES LABELS slower)`,
      Makefile: 'check:\n\tcmake -B build\n\tcd build && ctest -j2 -Q --output-junit own.xml\n',
    });
    expect(await run(folder, '--command', 'make check')).toMatchObject({
      problems: [],
      summary: { total: 4, failed: 1 },
    });
    expect(read(folder, 'build/own.xml')).toContain('<failure');
    expect(await run(folder, '--command', 'make check', '--tag', 'slow')).toMatchObject({
      status: 'PASS',
      summary: { total: 1 },
    });
  });

  test('counts a test once that CTest repeats', async ({ expect }) => {
    const folder = repositoryWith({
      'CMakeLists.txt': `${head()}add_test(NAME once COMMAND sh -c "test -e seen || ! touch seen")\n`,
    });
    expect(await run(folder, '--args', '--repeat until-pass:3')).toMatchObject({
      status: 'PASS',
      summary: { total: 1, flaky: 1 },
    });
  });

  test('retries a failed test', async ({ expect }) => {
    const folder = repositoryWith({
      'CMakeLists.txt': `${head()}${passing('a')}add_test(NAME once COMMAND sh -c "test -e seen || ! touch seen")\n`,
    });
    expect(await run(folder, '--retries', '1')).toMatchObject({ status: 'PASS', summary: { total: 2, flaky: 1 } });
  });

  test.for(['catch_discover_tests(unit)', 'add_test(NAME unit COMMAND unit)'])(
    'names and places a failure of Catch2: %s',
    async (registers, { expect }) => {
      const isLatest = label.includes('latest');
      const folder = repositoryWith({
        'CMakeLists.txt': `${head('CXX')}find_package(Catch2 REQUIRED)\ninclude(Catch)\nadd_executable(unit tests/sum.cpp)\ntarget_link_libraries(unit Catch2::Catch2${isLatest ? 'WithMain' : ''})\n${registers}\n`,
        'tests/sum.cpp': `${isLatest ? '\n#include <catch2/catch_test_macros.hpp>' : '#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>'}
TEST_CASE("adds") { REQUIRE(1 + 1 == 2); }
TEST_CASE("adds, and fails", "[sum]") {\n  SECTION("twice") { REQUIRE(2 + 2 == 5); }\n}\n`,
      });
      expect(await run(folder)).toMatchObject({
        problems: [],
        not_run: [],
        failures: [
          {
            test_name: expect.stringMatching(/adds, and fails$/),
            file_path: 'tests/sum.cpp',
            line: 5,
            expected: '5',
            received: '4',
          },
        ],
      });
    },
  );
});

test.runIf(EVERYTHING)('CTest: a source that no test runs is missed', async ({ expect }) => {
  const source = (name) => `#include <gtest/gtest.h>\nTEST(${name}, Works) {}\n`;
  const built = (name) =>
    `add_executable(${name} ${name}_test.cpp)\ntarget_link_libraries(${name} GTest::gtest_main)\n`;
  const { problems } = await cli(
    repositoryWith({
      'CMakeLists.txt': `${head('CXX')}find_package(GTest)\n${built('cart')}add_test(NAME one COMMAND cart)\n${built('tax')}`,
      ...Object.fromEntries(['cart', 'tax', 'refund'].map((name) => [`${name}_test.cpp`, source(name)])),
    }),
  );
  expect(problems).toMatchObject(
    ['refund_test.cpp', 'tax_test.cpp'].map((file_path) => ({ code: 'tests-not-run', file_path })),
  );
});

test.runIf(EVERYTHING)(
  'CTest: an exit inside a case of Catch2 has failed, and a program that runs no test is skipped',
  async ({ expect }) => {
    const result = await cli(
      repositoryWith({
        'CMakeLists.txt': `${head('CXX')}find_package(Catch2 REQUIRED)\nfind_package(GTest)\ninclude(Catch)
add_executable(unit exit_test.cpp)\ncatch_discover_tests(unit)
add_executable(other other_test.cpp)\ntarget_link_libraries(other GTest::gtest_main)
add_test(NAME renamed COMMAND other --gtest_filter=Old.*)\n`,
        'exit_test.cpp': '#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\nTEST_CASE("exits") { exit(0); }\n',
        'other_test.cpp': '#include <gtest/gtest.h>\nTEST(New, Works) {}\n',
      }),
    );
    expect(result).toMatchObject({ summary: { passed: 0, skipped: 1 }, failures: [{ test_name: 'exits', line: 3 }] });
  },
);

test('CTest: says so if CMake is not installed', async ({ expect }) => {
  const bin = folderWith();
  await shell(bin, 'for each in git bash sh; do ln -s "$(command -v $each)" .; done');
  const { errors } = await cli(repositoryWith({ 'CMakeLists.txt': head() + passing('a') }), [], { PATH: bin });
  expect(errors).toEqual(['program-not-found']);
});
