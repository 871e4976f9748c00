import { expect, test } from 'vitest';
import { planOf } from '../../helpers/memory.js';

const TESTS = 'add_test(NAME a COMMAND a)\n';
const CMAKE = `project(shop C)\nenable_testing()\n${TESTS}`;
const MESON = "project('shop', 'c')\ntest('a', a)\n";
const workflow = (run) => ({ '.github/workflows/ci.yml': `jobs:\n  test:\n    steps:\n      - run: ${run}\n` });
const nativeSuites = (files, options) =>
  planOf(files, options).suites.flatMap(({ framework, directory }) =>
    /ctest|meson/.test(framework) ? `${framework} ${directory}` : [],
  );

test.each([
  [
    'a folder that the build adds',
    { 'CMakeLists.txt': 'project(a)\nadd_subdirectory(tests)', 'tests/CMakeLists.txt': CMAKE },
    ['ctest .'],
  ],
  [
    'a folder that a loop adds',
    { 'CMakeLists.txt': `project(a)\nadd_subdirectory(\${each})`, 'tax/CMakeLists.txt': CMAKE },
    ['ctest .'],
  ],
  [
    'tests that are a project of their own',
    { 'CMakeLists.txt': 'project(a)', 'test/CMakeLists.txt': CMAKE },
    ['ctest test'],
  ],
  ['a project that a test builds', { 'CMakeLists.txt': CMAKE, 'test/install/CMakeLists.txt': CMAKE }, ['ctest .']],
  [
    'a helper',
    {
      'CMakeLists.txt': 'project(a)\ninclude(CTest)\ninclude(Help)\nmake(a)',
      'cmake/Help.cmake': `function(make)\n${TESTS}endfunction()`,
    },
    ['ctest .'],
  ],
  ['tests in a comment or a string', { 'CMakeLists.txt': `project(a)\n#[[\n${TESTS}]]\nmessage("\n${TESTS}")` }, []],
  [
    "only a dependency's tests",
    { 'CMakeLists.txt': 'project(a)\nadd_subdirectory(deps/z)', 'deps/z/CMakeLists.txt': CMAKE },
    [],
  ],
  ['a Node addon', { 'package.json': { scripts: { install: 'cmake-js compile' } }, 'CMakeLists.txt': CMAKE }, []],
  ["a Flutter app's folder", { 'pubspec.yaml': 'name: a', 'linux/CMakeLists.txt': CMAKE }, []],
  ["a crate's C library", { 'Cargo.toml': '', 'build.rs': '', 'zlib/CMakeLists.txt': CMAKE }, []],
  ['a library with its own licence', { 'go.mod': '', 'src/zlib/LICENSE': '', 'src/zlib/CMakeLists.txt': CMAKE }, []],
  ['a Python package', { 'pyproject.toml': '[build-system]\nbuild-backend = "mesonpy"', 'meson.build': MESON }, []],
  ["a Python package's C library", { 'pyproject.toml': '', 'src/shop/zlib/CMakeLists.txt': CMAKE }, []],
  ['a project beside others', { 'package.json': {}, 'cpp/CMakeLists.txt': CMAKE }, ['ctest cpp']],
  ['a Swift package', { 'Package.swift': '', 'CMakeLists.txt': CMAKE }, []],
  [
    'a Swift package whose workflow calls CTest',
    { 'Package.swift': '', 'CMakeLists.txt': CMAKE, ...workflow('ctest') },
    ['ctest .'],
  ],
  ["a linter's settings", { 'pyproject.toml': '[tool.ruff]', 'CMakeLists.txt': CMAKE }, ['ctest .']],
  ['both systems', { 'meson.build': MESON, 'CMakeLists.txt': CMAKE }, ['ctest .']],
  [
    'both, and a workflow',
    { 'meson.build': MESON, 'CMakeLists.txt': CMAKE, ...workflow('meson test -C b') },
    ['meson .'],
  ],
  [
    'a subproject',
    { 'meson.build': MESON, 'subprojects/z/meson.build': MESON, 'subprojects/y/CMakeLists.txt': CMAKE },
    ['meson .'],
  ],
  ["a folder of Meson's", { 'meson.build': "project('a')\nsubdir('t')", 't/meson.build': "test('a', a)" }, ['meson .']],
])('with %s, the suites are as expected', (_, files, suites) => expect(nativeSuites(files)).toEqual(suites));

test('`framework` chooses a build that would be left out', () => {
  expect(nativeSuites({ 'meson.build': MESON, 'CMakeLists.txt': CMAKE }, { framework: 'meson' })).toEqual(['meson .']);
});

test('only an option for all tests is turned on', () => {
  const names = [
    'SHOP_TESTS',
    'LIB_BUILD_TESTS',
    'SHOP_BUILD_FUZZ_TESTS',
    'CUDA_TESTS',
    'DISABLE_TESTS',
    'SKIP_BUILD_TESTS',
  ];
  const [{ ourBuild }] = planOf({
    'CMakeLists.txt': CMAKE + names.map((name) => `option(${name} "" OFF)\n`).join(''),
  }).suites;
  expect(ourBuild.match(/(?<=-D)\w+/g)).toEqual(['SHOP_TESTS', 'LIB_BUILD_TESTS']);
});

test('CTest starts in the folder that enables testing', () => {
  const files = {
    'CMakeLists.txt': 'project(a)\nadd_subdirectory(tests)',
    'tests/CMakeLists.txt': `enable_testing()\n${TESTS}`,
  };
  expect(planOf(files).suites[0].command).toContain('--test-dir .test-runner-cmake/tests');
});

test('a preset for another machine is passed over', () => {
  const configurePresets = [
    { name: 'base', hidden: true, binaryDir: `\${sourceDir}/out/\${presetName}` },
    { name: 'default', inherits: 'base', condition: { type: 'equals', lhs: `\${hostSystemName}`, rhs: 'Plan9' } },
    { name: 'dev', inherits: 'base', toolchainFile: '$env{NO_SUCH_ROOT}/a.cmake' },
    { name: 'plain', inherits: ['base'] },
  ];
  const testPresets = ['default', 'dev', 'plain'].map((name) => ({ name, configurePreset: name }));
  const [suite] = planOf({ 'CMakeLists.txt': CMAKE, 'CMakePresets.json': { configurePresets, testPresets } }).suites;
  expect(suite).toMatchObject({
    command: 'ctest --preset plain',
    ourBuild: expect.stringContaining('--build out/plain'),
  });
});
