// .NET projects for every test framework, in every mode.

export const DOTNET_ENV = {
  DOTNET_CLI_TELEMETRY_OPTOUT: '1',
  TESTINGPLATFORM_TELEMETRY_OPTOUT: '1',
  DOTNET_NOLOGO: '1',
  DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: '1',
};

const SDK = 'Microsoft.NET.Test.Sdk@18.12.0';
const extension = (name) => `Microsoft.Testing.Extensions.${name}@${name === 'CodeCoverage' ? '18.12.0' : '2.5.3'}`;
export const EXTENSIONS = Object.fromEntries(
  ['TrxReport', 'CrashDump', 'HangDump', 'CodeCoverage'].map((name) => [name, extension(name)]),
);

const XUNIT = {
  using: 'Xunit',
  test: 'Fact',
  skip: 'Fact(Skip = "later")',
  tag: 'Trait("Category", "TAG")',
  equal: 'Assert.Equal(5, VALUE);',
};
const MSTEST = {
  using: 'Microsoft.VisualStudio.TestTools.UnitTesting',
  onClass: '[TestClass] ',
  test: 'TestMethod',
  skip: 'TestMethod, Ignore',
  tag: 'TestCategory("TAG")',
  equal: 'Assert.AreEqual(5, VALUE);',
  runner: 'EnableMSTestRunner',
};
const NUNIT = {
  using: 'NUnit.Framework',
  test: 'Test',
  skip: 'Test, Ignore("later")',
  tag: 'Category("TAG")',
  equal: 'Assert.That(VALUE, Is.EqualTo(5));',
  runner: 'EnableNUnitRunner',
};
const XUNIT3 = { ...XUNIT, runner: 'UseMicrosoftTestingPlatformRunner', isProgram: true };
const WITHOUT_BRIDGE = ['vstest', 'mtp-native', 'mtp-executable'];
const ALL_MODES = ['vstest', 'mtp-bridge', 'mtp-native'];

/** With the modes that each supports on the .NET 10 SDK, where version 2 of the platform has no bridge. */
export const DOTNET_FRAMEWORKS = {
  'xUnit 2': { ...XUNIT, packages: ['xunit@2.9.3', 'xunit.runner.visualstudio@3.1.5', SDK], modes: ['vstest'] },
  'xUnit v3 3': {
    ...XUNIT3,
    packages: ['xunit.v3@3.2.2'],
    underVstest: ['xunit.v3@3.2.2', 'xunit.runner.visualstudio@3.1.5', SDK],
    modes: [...ALL_MODES, 'mtp-executable'],
  },
  'xUnit v3 4': {
    ...XUNIT3,
    packages: ['xunit.v3@4.0.3'],
    underVstest: ['xunit.v3.mtp-off@4.0.3', 'xunit.runner.visualstudio@4.0.1', SDK],
    modes: WITHOUT_BRIDGE,
  },
  'MSTest 3': { ...MSTEST, packages: ['MSTest@3.11.1'], modes: ALL_MODES },
  'MSTest 4': { ...MSTEST, packages: ['MSTest@4.5.3'], modes: WITHOUT_BRIDGE },
  'NUnit 4': { ...NUNIT, packages: ['NUnit@4.4.0', 'NUnit3TestAdapter@5.2.0', SDK], modes: ALL_MODES },
  'NUnit 5': { ...NUNIT, packages: ['NUnit@5.0.0', 'NUnit3TestAdapter@6.3.1', SDK], modes: WITHOUT_BRIDGE },
  TUnit: {
    using: 'TUnit.Core',
    test: 'Test',
    skip: 'Test, Skip("later")',
    tag: 'Category("TAG")',
    equal: 'await Assert.That(VALUE).IsEqualTo(5);',
    packages: ['TUnit@1.87.0'],
    isProgram: true,
    modes: ['mtp-native', 'mtp-executable'],
  },
};

export const properties = (values) =>
  `<PropertyGroup>${Object.entries(values)
    .map(([name, value]) => `<${name}>${value}</${name}>`)
    .join('')}</PropertyGroup>`;

export function csproj(packages, values = {}, more = '') {
  const references = packages.map(
    (text) => `<PackageReference Include="${text.split('@')[0]}" Version="${text.split('@')[1]}"/>`,
  );
  const framework = 'TargetFrameworks' in values ? {} : { TargetFramework: 'net10.0' };
  return `<Project Sdk="Microsoft.NET.Sdk">${properties({ ...framework, ...values })}<ItemGroup>${references.join('')}</ItemGroup>${more}</Project>`;
}

export const NATIVE = { 'global.json': { test: { runner: 'Microsoft.Testing.Platform' } } };

/** A class with one test a line, from line 5 on. Each test is as the contract of frameworks describes it. */
export function testClass(name, className, tests) {
  const { using, onClass = '', test, skip, tag, equal } = DOTNET_FRAMEWORKS[name];
  const bodies = {
    pass: equal.replace('VALUE', 'Calc.Add(2, 3)'),
    fail: equal.replace('VALUE', 'Calc.Add(2, 2)'),
    skip: '',
    flake:
      'var mark = System.Environment.GetEnvironmentVariable("MARK"); if (!System.IO.File.Exists(mark)) { System.IO.File.WriteAllText(mark, ""); throw new System.Exception("first try"); }',
    missing: 'Calc.Total();',
    hang: 'System.Threading.Thread.Sleep(200_000);',
    exit: 'System.Environment.Exit(0);',
    crash: 'System.Threading.Thread.Sleep(500); System.Environment.FailFast("on purpose");',
  };
  const methods = tests.map((each) => {
    const attributes = [each.does === 'skip' ? skip : test, ...(each.tag ? [tag.replace('TAG', each.tag)] : [])];
    const body = bodies[each.does];
    return `  [${attributes.join(', ')}] public ${body.includes('await') ? 'async System.Threading.Tasks.Task' : 'void'} ${each.name}() { ${body} }`;
  });
  return [`using ${using};`, 'namespace Shop;', `${onClass}public class ${className}`, '{', ...methods, '}\n'].join(
    '\n',
  );
}

/** The files of a library and its test project, which has these classes. */
export function dotnetProject(name, mode, classes, { packages: more = [], values = {}, folder = 'Tests' } = {}) {
  const { packages, underVstest = packages, runner, isProgram } = DOTNET_FRAMEWORKS[name];
  const onPlatform = mode !== 'vstest';
  const settings = {
    ...((isProgram || onPlatform) && { OutputType: 'Exe' }),
    ...(onPlatform && runner && { [runner]: true }),
    ...(mode === 'mtp-bridge' && { TestingPlatformDotnetTestSupport: true }),
    ...values,
  };
  const reference = '<ItemGroup><ProjectReference Include="../Lib/Lib.csproj"/></ItemGroup>';
  const { TargetFrameworks } = values;
  return {
    '.gitignore': 'bin\nobj\nout\n',
    'Directory.Build.props': `<Project>${properties({ NuGetAudit: false })}</Project>`,
    ...(mode === 'mtp-native' && NATIVE),
    'Lib/Lib.csproj': csproj([], TargetFrameworks && { TargetFrameworks }),
    'Lib/Calc.cs':
      'namespace Shop;\npublic static class Calc\n{\n  public static int Add(int a, int b) => a + b;\n  public static int Negate(int a) => -a;\n}\n',
    [`${folder}/${folder}.csproj`]: csproj([...(onPlatform ? packages : underVstest), ...more], settings, reference),
    ...Object.fromEntries(
      Object.entries(classes).map(([className, tests]) => [
        `${folder}/${className}.cs`,
        testClass(name, className, tests),
      ]),
    ),
  };
}
