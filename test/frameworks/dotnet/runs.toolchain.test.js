import fs from 'node:fs';
import path from 'node:path';
import { describe, test } from 'vitest';
import { csproj, DOTNET_FRAMEWORKS, dotnetProject, EXTENSIONS, DOTNET_ENV as env } from '../../helpers/dotnet.js';
import { cli, shell } from '../../helpers/product.js';
import { EVERYTHING, git, repositoryWith, write } from '../../helpers/project.js';

const run = (folder, ...args) => cli(folder, ['run', ...args], env);
const project = (...description) => repositoryWith(dotnetProject(...description));

const CLASSES = {
  CartTests: [
    { name: 'Adds', does: 'pass', tag: 'Fast' },
    { name: 'Fails', does: 'fail', tag: 'Faster' },
    { name: 'Skips', does: 'skip' },
  ],
  CartTestsToo: [{ name: 'Totals', does: 'pass', tag: 'Fast' }],
};
const COUNTED = {
  summary: { total: 4, passed: 2, failed: 1, skipped: 1 },
  failures: [{ test_name: 'Shop.CartTests › Fails', file_path: 'Tests/CartTests.cs', line: 6 }],
};

// `npm run test:dotnet` runs every framework in every mode.
const ONE_PER_MODE = [
  ['xUnit 2', 'vstest'],
  ['xUnit v3 3', 'mtp-bridge'],
  ['NUnit 5', 'mtp-native'],
  ['TUnit', 'mtp-executable'],
];
const WHOLE_TABLE = Object.entries(DOTNET_FRAMEWORKS).flatMap(([name, { modes }]) => modes.map((mode) => [name, mode]));
const TABLE = EVERYTHING ? WHOLE_TABLE : ONE_PER_MODE;

/** The mode by the rules of `dotnet test`, from what MSBuild makes of the restored project. */
async function evaluatedMode(folder) {
  const names = 'IsTestingPlatformApplication,TestingPlatformDotnetTestSupport,OutputType';
  const { Properties: values } = JSON.parse(
    (await shell(folder, `dotnet msbuild Tests -getProperty:${names}`, env)).stdout,
  );
  const read = (name) => fs.readFileSync(path.join(folder, name), 'utf8');
  if (fs.existsSync(path.join(folder, 'global.json'))) return 'mtp-native';
  if (values.IsTestingPlatformApplication !== 'true' || values.OutputType !== 'Exe') return 'vstest';
  const assets = read('Tests/obj/project.assets.json');
  if (assets.includes('"Microsoft.Testing.Platform.MSBuild/2.')) return 'mtp-executable';
  if (values.TestingPlatformDotnetTestSupport === 'true') return 'mtp-bridge';
  return assets.includes('"Microsoft.NET.Test.Sdk/') ? 'vstest' : 'mtp-executable';
}

describe.for(TABLE)('%s as %s', ([name, mode]) => {
  test('counts, places the failure, and selects by tag, file and name', async ({ expect }) => {
    const folder = project(name, mode, CLASSES);
    const result = await run(folder);
    expect(result).toMatchObject({ ...COUNTED, errors: [] });
    expect((await cli(folder, ['plan'])).suites.map((suite) => suite.dotnet_mode)).toEqual([mode]);
    expect(await evaluatedMode(folder)).toBe(mode);
    expect(git(folder, 'status', '--porcelain')).toBe('');
    const counts = async (...args) => {
      const { summary, errors } = await run(folder, '--no-build', ...args);
      return [summary.passed, summary.failed, ...errors];
    };
    expect(await counts('--tag', 'Fast')).toEqual([2, 0]);
    expect(await counts('Tests/CartTests.cs')).toEqual([1, 1]);
    expect(await counts('Tests/CartTests.cs', '--tag', 'Fast')).toEqual([1, 0]);
    expect(await counts('--filter', 'zebra')).toEqual([0, 0, 'no-match']);
    if (!EVERYTHING) return;
    expect(await counts('--filter', 'adds', '--filter', 'TestsToo')).toEqual([2, 0]);
    expect(await counts('--filter', 'CartTests › Adds')).toEqual([1, 0]);
    expect(await counts('--filter', 'ds', '--filter', 'ls', '--tag', 'Fast', '--tag', 'Absent')).toEqual([2, 0]);
    const rerun = await shell(folder, result.failures[0].reproduce, env);
    expect(rerun.code).not.toBe(0);
    expect(rerun.stdout).toMatch(/total: +1\b/i);
  });
});

const TROUBLE = { BadTests: ['hang', 'crash', 'exit'].map((does) => ({ name: `Will_${does}`, does })) };

describe.for(EVERYTHING ? TABLE : [['MSTest 4', 'vstest']])('%s as %s', ([name, mode]) => {
  test('names the test that crashed, exited or hung', async ({ expect }) => {
    const folder = project(name, mode, TROUBLE);
    const culprit = (does, line) => ({
      failures: [{ test_name: expect.stringContaining(`Will_${does}`), file_path: 'Tests/BadTests.cs', line }],
    });
    expect(await run(folder, '--filter', 'Will_crash', '--timeout', '200')).toMatchObject({
      errors: ['aborted'],
      ...culprit('crash', 6),
    });
    expect(await run(folder, '--no-build', '--filter', 'Will_exit')).toMatchObject({ errors: ['aborted'] });
    const hung = await run(folder, '--no-build', '--filter', 'Will_hang', '--timeout', '15');
    expect(hung).toMatchObject({ errors: ['timeout'], ...culprit('hang', 5) });
    expect(hung.reason).toMatch(/while ".*Will_hang" was running/);
  });
});

describe.concurrent('.NET', () => {
  test.runIf(EVERYTHING)('says whether the restore or the build failed', async ({ expect }) => {
    const folder = write(project('NUnit 5', 'mtp-native', CLASSES), {
      'Lib/Broken.cs': 'class Broken {\n  int x = missing;\n}\n',
    });
    expect(await run(folder)).toMatchObject({
      failures: [],
      errors: ['compile-error'],
      problems: [{ file_path: 'Lib/Broken.cs', line: 2, message: expect.stringContaining('CS0103') }, {}],
    });
    write(folder, {
      'Lib/Lib.csproj': csproj(['No.Such.Package@1.0.0']),
      'nuget.config':
        '<configuration><packageSources><clear/><add key="here" value="."/></packageSources></configuration>',
    });
    expect((await run(folder)).errors).toContain('restore-failed');
  });

  test.runIf(EVERYTHING)(
    'is not taken for one without the tag if it was not restored, or lacks its adapter',
    async ({ expect }) => {
      const packages = DOTNET_FRAMEWORKS['xUnit 2'].packages.filter((name) => !name.includes('visualstudio'));
      const folder = write(project('xUnit 2', 'vstest', CLASSES), {
        'Tests/Tests.csproj': csproj(
          packages,
          {},
          '<ItemGroup><ProjectReference Include="../Lib/Lib.csproj"/></ItemGroup>',
        ),
      });
      expect((await run(folder, '--tag', 'Fast', '--no-build')).reason).toContain('was not restored');
      expect((await run(folder, '--tag', 'Fast')).reason).toContain("its framework's adapter");
    },
  );

  test.runIf(EVERYTHING)(
    'runs a solution in C#, F# and VB, where one match is enough for a filter',
    async ({ expect }) => {
      const xunit = DOTNET_FRAMEWORKS['xUnit 2'].packages;
      const folder = repositoryWith({
        ...dotnetProject('xUnit 2', 'vstest', CLASSES),
        'Sharp/Sharp.fsproj': csproj(xunit, {}, '<ItemGroup><Compile Include="Prices.fs"/></ItemGroup>'),
        'Sharp/Prices.fs':
          'module Shop.Prices\nopen Xunit\n[<Fact>]\nlet ``rounds down`` () =\n    Assert.Equal(5, 4)\n',
        'Basic/Basic.vbproj': csproj(xunit),
        'Basic/Stock.vb': 'Imports Xunit\nPublic Class StockTests\n  <Fact>\n  Sub Counts()\n  End Sub\nEnd Class\n',
        'Shop.slnx':
          '<Solution><Project Path="Tests/Tests.csproj"/><Project Path="Sharp/Sharp.fsproj"/><Project Path="Basic/Basic.vbproj"/></Solution>',
      });
      expect(await run(folder)).toMatchObject({
        errors: [],
        summary: { total: 6 },
        failures: [{ file_path: 'Sharp/Prices.fs', line: 5 }, {}],
      });
      expect(await run(folder, '--no-build', '--filter', 'Counts')).toMatchObject({
        status: 'PASS',
        summary: { total: 1 },
      });
      expect(await run(folder, '--no-build', 'Basic/Stock.vb', 'Sharp/Prices.fs')).toMatchObject({
        errors: [],
        summary: { total: 2 },
      });
    },
  );

  test.runIf(EVERYTHING)("counts target frameworks apart, also behind a command of the user's", async ({ expect }) => {
    const values = { TargetFrameworks: 'net10.0;net10.0-windows', EnableWindowsTargeting: true };
    const folder = project('xUnit 2', 'vstest', CLASSES, { values });
    expect(await run(folder)).toMatchObject({
      errors: [],
      suites: [
        { name: 'Tests (net10.0)', summary: { total: 4 } },
        { name: 'Tests (net10.0-windows)', summary: { total: 4 } },
      ],
    });
    const command = ['--command', 'dotnet test Tests --no-build'];
    const { failures } = await run(folder, ...command);
    expect(failures.map((failure) => failure.test_name).sort()).toEqual([
      'net10.0 › Shop.CartTests › Fails',
      'net10.0-windows › Shop.CartTests › Fails',
    ]);
    expect((await run(folder, ...command, '--filter', 'Totals')).errors).toEqual(['option-not-applied']);
    expect((await run(folder, ...command, '--tag', 'Fast')).errors).toEqual(['option-not-applied']);
  });

  const COVERAGE = [
    ['xUnit 2', 'vstest', ['coverlet.collector@10.1.1']],
    ['MSTest 4', 'mtp-native', []],
    ['xUnit 2', 'vstest', []],
    ['xUnit 2', 'vstest', ['coverlet.msbuild@10.1.1']],
    ['xUnit v3 4', 'mtp-native', ['coverlet.MTP@10.1.1']],
    ['MSTest 3', 'mtp-bridge', []],
  ];
  test.for(COVERAGE.slice(0, EVERYTHING ? undefined : 1))(
    'measures coverage with %s as %s and %j',
    async ([name, mode, packages], { expect }) => {
      const folder = project(name, mode, { CartTestsToo: CLASSES.CartTestsToo }, { packages });
      const { errors, coverage } = await run(folder, '--coverage-threshold', '80');
      expect([errors, coverage.lines]).toEqual([['coverage-below-threshold'], { covered: 1, total: 2 }]);
      expect(git(folder, 'status', '--porcelain')).toBe('');
    },
  );

  test.runIf(EVERYTHING).for([
    ['vstest', [], 'crash'],
    ['vstest', [], 'hang'],
    ['mtp-native', [EXTENSIONS.CrashDump, EXTENSIONS.HangDump], 'crash'],
    ['mtp-native', [EXTENSIONS.CrashDump, EXTENSIONS.HangDump], 'hang'],
  ])('keeps the log and the dump as %s with %j after a %s', async ([mode, packages, does], { expect }) => {
    const folder = project('MSTest 4', mode, TROUBLE, { packages });
    const flags = [
      '--diagnostics',
      '--test-timeout',
      '8',
      '--filter',
      `Will_${does}`,
      '--timeout',
      '200',
      '--output-dir',
      'out',
    ];
    expect(await run(folder, ...flags)).toMatchObject({
      errors: ['aborted'],
      failures: [{ test_name: `Shop.BadTests › Will_${does}` }],
    });
    const kept = fs.readdirSync(path.join(folder, 'out/attachments'), { recursive: true }).join('\n');
    expect(kept).toMatch(/\.dmp$/m);
    expect(kept).toMatch(/\.(log|diag)$/m);
  });
});
