// What is planned for .NET projects. The real runs are in runs.toolchain.test.js.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { csproj, DOTNET_FRAMEWORKS, dotnetProject, NATIVE, properties, testClass } from '../../helpers/dotnet.js';
import { planOf } from '../../helpers/memory.js';
import { cleanEnv, cli } from '../../helpers/product.js';
import { folderWith, ON_WINDOWS, ROOT, read, repositoryWith } from '../../helpers/project.js';

const ADDS = [{ name: 'Adds', does: 'pass' }];
const SOURCE = testClass('MSTest 3', 'CartTests', ADDS);
const MSTEST = ['MSTest@3.11.1'];
const BRIDGED = { OutputType: 'Exe', EnableMSTestRunner: true, TestingPlatformDotnetTestSupport: true };
const props = (...content) => `<Project>${content.join('')}</Project>`;
const tests = (project, more = {}, name = 'Tests') => ({
  [`${name}/${name}.csproj`]: project,
  [`${name}/CartTests.cs`]: SOURCE,
  ...more,
});
const modes = (files, values) => planOf(files, values).suites.map(({ name, dotnetMode }) => `${name}: ${dotnetMode}`);
const commandOf = (files, values) => planOf(files, values).suites[0].command.replace(/['"]/g, '');

test.each(Object.entries(DOTNET_FRAMEWORKS).flatMap(([name, { modes }]) => modes.map((mode) => [name, mode])))(
  '%s is planned as %s',
  (name, mode) => {
    expect(modes(dotnetProject(name, mode, { CartTests: ADDS }))).toEqual([`Tests: ${mode}`]);
  },
);

test('a test project that the solution leaves out is named, and alone it is no pass', () => {
  const { problems, dropped } = planOf(tests(csproj(MSTEST), { 'Shop.slnx': '<Solution/>' }));
  expect(dropped).toMatchObject([{ directory: 'Tests', isSlip: true }]);
  expect(problems).toMatchObject([{ severity: 'error' }]);
});

describe('the mode', () => {
  const bridgedIf = (condition) =>
    tests(csproj(MSTEST, {}, properties(BRIDGED).replace('>', ` Condition="${condition}">`)));
  test.each([
    ["'$(Configuration)|$(TargetFramework)' == 'debug|net10.0'", true],
    ["$(MSBuildProjectName.EndsWith('Tests')) and !$(MSBuildProjectName.StartsWith('Old'))", true],
    ["'$(Unset)' != '' Or ('1' == '1' AND Exists('CartTests.cs'))", true],
    ["$([MSBuild]::IsTargetFrameworkCompatible('$(TargetFramework)', 'net8.0'))", true],
    ["$([MSBuild]::IsTargetFrameworkCompatible('$(TargetFramework)', 'net472'))", false],
    ["Exists('$(MSBuildThisFileDirectory)absent.txt')", false],
    ["'$(MSBuildProjectName.ToLower().Replace('s', 'x'))' == 'tests'", false],
    ['10.0 &lt; 9.0', false],
  ])('follows the condition %s', (condition, holds) => {
    expect(modes(bridgedIf(condition))).toEqual([`Tests: ${holds ? 'mtp-bridge' : 'vstest'}`]);
  });

  test('is worked out for each target framework', () => {
    const choice = `<Choose><When Condition="'$(TargetFramework)' == 'net48'"/><Otherwise>${properties(BRIDGED)}</Otherwise></Choose>`;
    expect(modes(tests(csproj(MSTEST, { TargetFrameworks: 'net48; net9.0' }, choice)))).toEqual([
      'Tests (net48): vstest',
      'Tests (net9.0): mtp-bridge',
    ]);
  });

  test('follows imports, central versions and overrides', () => {
    const files = tests(csproj(['MSTest@']).replace(' Version=""', ''), {
      'Tests/Directory.Build.props': props(
        `<Import Project="$([MSBuild]::GetPathOfFileAbove('Directory.Build.props', '$(MSBuildThisFileDirectory)../'))"/>`,
      ),
      'Directory.Build.props': props('<Import Project="eng\\*.props"/>'),
      'eng/tests.props': props(properties(BRIDGED)),
    });
    const central = (version) => ({
      'Directory.Packages.props': props(
        properties({ V: version }),
        '<ItemGroup><PackageVersion Include="mstest" Version="$(V)"/></ItemGroup>',
      ),
    });
    expect(modes({ ...files, ...central('3.11.1') })).toEqual(['Tests: mtp-bridge']);
    expect(modes({ ...files, ...central('4.0.0') })).toEqual(['Tests: mtp-executable']);
    expect(
      modes({
        ...files,
        ...central('4.0.0'),
        'global.json': { sdk: { version: '9.0.100' }, ...NATIVE['global.json'] },
      }),
    ).toEqual(['Tests: mtp-bridge']);
    expect(
      modes({
        ...files,
        ...central('3.11.1'),
        'Directory.Build.targets': props(properties({ EnableMSTestRunner: false })),
      }),
    ).toEqual(['Tests: vstest']);
  });

  test('comes from the nearest global.json, which may have comments', () => {
    const files = tests(csproj(MSTEST, BRIDGED), {
      'global.json': '{ // new\n "test": { "runner": "Microsoft.Testing.Platform", } }',
    });
    expect(planOf(files).suites).toMatchObject([
      { dotnetMode: 'mtp-native', reason: expect.stringContaining('SDK 10 is assumed') },
    ]);
    expect(modes({ ...files, 'Tests/global.json': {} })).toEqual(['Tests: mtp-bridge']);
    expect(planOf({ ...files, ...tests(csproj(MSTEST)) }).suites[0].blocker.message).toContain(
      'runs only under VSTest',
    );
  });

  test("of MSTest's own SDK is the platform's", () => {
    const sdk = (version, values) => tests(csproj([], values).replace('Microsoft.NET.Sdk', `MSTest.Sdk/${version}`));
    expect(commandOf(sdk('3.11.1'))).toBe('dotnet test Tests.csproj -- --report-trx');
    expect(modes(sdk('4.5.3', { UseVSTest: true }))).toEqual(['Tests: vstest']);
  });
});

describe('the projects', () => {
  const three = {
    ...tests(csproj(MSTEST), {}, 'A'),
    ...tests(csproj(MSTEST), {}, 'B'),
    ...tests(csproj(MSTEST), {}, 'C'),
  };
  const sln = ['A', 'b']
    .map((name) => `Project("{F}") = "${name}", "${name}\\${name}.csproj", "{1}"\r\nEndProject`)
    .join('\r\n');
  const names = (files, values) =>
    planOf({ ...three, ...files }, values)
      .suites.map(({ name }) => name)
      .join('');

  test('are those of the solution, or those that are asked for', () => {
    expect(names({})).toBe('ABC');
    expect(names({ 'All.sln': sln })).toBe('AB');
    expect(planOf({ ...three, 'All.sln': sln }).dropped[0].reason).toContain('nor another solution lists it');
    expect(names({ 'All.slnx': '<Solution><Folder Name="/t/"><Project Path="C/C.csproj"/></Folder></Solution>' })).toBe(
      'C',
    );
    expect(
      names(
        { 'All.sln': sln, 'ci/Some.slnf': { solution: { path: '..\\All.sln', projects: ['B\\B.csproj'] } } },
        { project: 'ci/Some.slnf' },
      ),
    ).toBe('B');
    expect(names({ 'All.sln': sln, 'go.mod': '', 'a_test.go': '' }, { project: 'C' })).toBe('C');
  });

  test('leave out libraries, helpers and samples', () => {
    const others = {
      'Helpers/Helpers.csproj': csproj(['xunit@2.9.3']),
      'Helpers/TestBase.cs': 'class TestBase {}',
      ...tests(csproj(MSTEST, { IsTestProject: false }), {}, 'Off'),
      'samples/D/D.csproj': csproj(MSTEST),
      'samples/D/CartTests.cs': SOURCE,
    };
    expect(names(others)).toBe('ABC');
  });

  test('that cannot be read, or found, fail the plan', () => {
    expect(planOf({ ...three, 'A/A.csproj': '<Project>\n<ItemGroup></Project>' }).problems).toMatchObject([
      { code: 'load-error', file_path: 'A/A.csproj', line: 2 },
    ]);
    expect(planOf(three, { project: 'D/D.csproj' }).problems).toMatchObject([{ code: 'file-not-found' }]);
    expect(planOf(three, { 'target-framework': 'net6.0' }).problems).toMatchObject([{ code: 'no-match' }]);
  });

  test('with target frameworks that only MSBuild can list run them all', () => {
    expect(commandOf(tests(csproj(MSTEST, { TargetFrameworks: 'net9.0;net$(NETCoreAppMaximumVersion)' })))).toBe(
      'dotnet test Tests.csproj --logger trx',
    );
  });
});

describe('the command', () => {
  const CLASSES = { CartTests: ADDS, CartTestsToo: [{ name: 'Totals', does: 'pass' }] };
  const files = { files: 'Tests/CartTests.cs' };
  test.each([
    [
      'xUnit 2',
      'vstest',
      { ...files, tag: 'A,Size=Big' },
      '--filter FullyQualifiedName~Shop.CartTests&FullyQualifiedName!~Shop.CartTestsToo&(Category=A|Size=Big) --logger trx',
    ],
    ['NUnit 4', 'vstest', { filter: 'CartTests › Adds(1)' }, '--filter FullyQualifiedName~CartTests.Adds\\(1\\)'],
    [
      'MSTest 3',
      'mtp-bridge',
      { tag: 'A', 'no-build': 'true', args: '-c Release -- --timeout 1m' },
      'Tests.csproj --no-build -c Release -- --filter TestCategory=A --ignore-exit-code 8 --report-trx --timeout 1m',
    ],
    ['xUnit v3 3', 'mtp-native', files, '--filter-class Shop.CartTests Shop.CartTests+* '],
    ['xUnit v3 3', 'mtp-bridge', { ...files, tag: 'A' }, ' -- --filter-query /*/*/CartTests/*/[Category=A] '],
    ['TUnit', 'mtp-executable', { filter: 'teststoo' }, ' -- --treenode-filter /*/*/CartTestsToo/* '],
    ['TUnit', 'mtp-native', { filter: 'total', tag: 'A' }, '--treenode-filter /*/*/*/*total*[Category=A] '],
    [
      'MSTest 4',
      'vstest',
      { diagnostics: 'true' },
      '--diag vstest.log --blame-crash --blame-hang --blame-hang-timeout 225s',
    ],
  ])('for %s as %s takes %j', (name, mode, values, expected) => {
    expect(commandOf(dotnetProject(name, mode, CLASSES), values)).toContain(expected);
  });

  test('has no flag of an extension that is not referenced, and names the package', () => {
    const { suites, problems } = planOf(dotnetProject('NUnit 5', 'mtp-native', CLASSES), {
      coverage: 'true',
      diagnostics: 'true',
    });
    expect(suites[0].command).toBe('dotnet test --project Tests.csproj --diagnostic');
    expect(problems.map(({ suggestion }) => suggestion.split('.').at(-1))).toEqual([
      'TrxReport',
      'CodeCoverage',
      'CrashDump',
      'HangDump',
    ]);
  });
});

describe('a classic project', () => {
  const ADAPTER = '..\\packages\\NUnit3TestAdapter.4.5.0\\build\\net462\\NUnit3TestAdapter.props';
  const CLASSIC = {
    ...tests(`<Project ToolsVersion="15.0"><Import Project="${ADAPTER}" Condition="Exists('${ADAPTER}')"/>${properties({ AssemblyName: 'Shop.Tests' })}
      <PropertyGroup Condition="'$(Configuration)|$(Platform)' == 'Debug|x86'"><OutputPath>bin\\x86\\</OutputPath></PropertyGroup></Project>`),
    'Tests/packages.config':
      '<packages><package id="NUnit" version="3.14.0"/><package id="NUnit3TestAdapter" version="4.5.0"/></packages>',
    'Shop.sln': 'Project("{F}") = "Tests", "Tests\\Tests.csproj", "{1}"',
  };

  test("runs the repository's script, unless that cannot be told what is asked for", () => {
    const files = { ...CLASSIC, 'scripts/run-tests.cmd': 'vstest.console.exe Tests.dll /Logger:trx' };
    expect(commandOf(files)).toMatch(/run-tests\.cmd$/);
    expect(commandOf(files, { tag: 'A' })).toMatch(/^vstest\.console\.exe .* \/TestCaseFilter:TestCategory=A$/);
  });

  // Visual Studio's tools run only on Windows. These stand-ins log their arguments, and one copies a recorded report.
  function tools(scripts = {}) {
    const report = `for word; do case $word in /ResultsDirectory:*) cp '${ROOT}/test/samples/reports/run.trx' "\${word#*:}/classic.trx";; esac; done; exit 1`;
    const all = Object.entries({ nuget: '', 'MSBuild.exe': '', 'vstest.console.exe': report, ...scripts });
    const bin = folderWith(
      Object.fromEntries(all.map(([name, body]) => [name, `#!/bin/sh\necho ${name} "$@" >> ../calls.txt\n${body}`])),
    );
    for (const [name] of all) fs.chmodSync(path.join(bin, name), 0o755);
    return { PATH: `${bin}:${cleanEnv.PATH}` };
  }

  test.skipIf(ON_WINDOWS)('is restored, built and tested, with the adapter that it imports', async () => {
    const folder = repositoryWith(CLASSIC);
    expect(await cli(folder, [], tools())).toMatchObject({ errors: [], summary: { failed: 1 } });
    expect(
      read(folder, 'calls.txt')
        .replace(/ \/Logger.*/, '')
        .trim()
        .split('\n'),
    ).toEqual([
      'nuget restore ../Shop.sln',
      'MSBuild.exe Tests.csproj /t:Build /p:Configuration=Debug /p:Platform=x86',
      'vstest.console.exe bin/x86/Shop.Tests.dll /TestAdapterPath:../packages/NUnit3TestAdapter.4.5.0/build/net462',
    ]);
  });

  test.skipIf(ON_WINDOWS)('says which phase failed, or which tool is missing', async () => {
    const folder = repositoryWith(CLASSIC);
    expect((await cli(folder, [], tools({ nuget: 'exit 1' }))).errors).toEqual(['restore-failed']);
    const build = { 'MSBuild.exe': "echo 'CartTests.cs(5,3): error CS1002: ; expected [C:/a/Tests.csproj]'; exit 1" };
    expect((await cli(folder, [], tools(build))).problems).toMatchObject([
      { code: 'build-failed' },
      { code: 'compile-error', file_path: 'Tests/CartTests.cs', line: 5 },
    ]);
    expect((await cli(folder, ['--no-build'], tools())).reason).toContain(
      'Tests/bin/x86/Shop.Tests.dll has not been built',
    );
    expect((await cli(folder)).problems).toMatchObject([
      {
        code: 'program-not-found',
        suggestion: expect.stringMatching(/nuget restore .* && MSBuild\.exe .* && vstest\.console\.exe/),
      },
    ]);
  });
});
