import path from 'node:path';
import { type ParseError, parse } from 'jsonc-parser';
import type { DotnetMode } from '../../model/plan.js';
import type { Repository } from '../../model/repository.js';
import { asText, dig } from '../../support/values.js';
import { BrokenDocument } from '../xml.js';
import { Evaluation, fileAbove } from './msbuild/evaluate.js';
import { parseTargetFramework } from './msbuild/expand.js';
import { allPackages, ownPackages, type Packages } from './packages.js';

export type TestFramework = 'mstest' | 'nunit' | 'xunit2' | 'xunit3' | 'tunit' | 'other';
export type Extension = 'TrxReport' | 'CodeCoverage' | 'CrashDump' | 'HangDump';

/** One test project, for one target framework. */
export interface TestProject {
  file: string;
  evaluation: Evaluation;
  packages: Packages;
  framework: TestFramework;
  mode: DotnetMode;
  /** What decides the mode, and what is assumed of the SDK. */
  reason: string;
  /** Whether it runs on Microsoft.Testing.Platform if it is asked to. */
  isPlatformApp: boolean;
  has(extension: Extension): boolean;
}

const ASSUMED_SDK = 10;
const XUNIT3 = /xunit\.v3(\.core|\.aot)?(\.mtp-\w+)?/;
const TUNIT = /TUnit(\.(Engine|Playwright|AspNetCore))?/;
const TEST_SDK = /Microsoft\.NET\.Test\.Sdk|MSTest/;
const FRAMEWORKS: [TestFramework, RegExp][] = [
  ['tunit', TUNIT],
  ['xunit3', XUNIT3],
  ['xunit2', /xunit(\.core)?/],
  ['nunit', /nunit(\.framework|3?TestAdapter)?/],
  [
    'mstest',
    /MSTest(\.Test\w+)?|Microsoft\.VisualStudio\.(QualityTools\.UnitTestFramework|TestPlatform\.TestFramework)/,
  ],
];

function readGlobalJson(repository: Repository, project: string): { file?: string; content: unknown } {
  const file = fileAbove(repository, path.posix.dirname(project), 'global.json');
  const errors: ParseError[] = [];
  const content: unknown = file && parse(repository.read(file) ?? '', errors, { allowTrailingComma: true });
  if (file && errors.length > 0) throw new BrokenDocument(file, 'It is not valid JSON.');
  return { file, content };
}

function sdkOf({ file, content }: ReturnType<typeof readGlobalJson>): { major: number; words: string } {
  const pinned = Number.parseInt(asText(dig(content, 'sdk', 'version')) ?? '', 10);
  const mayRoll = /major/i.test(asText(dig(content, 'sdk', 'rollForward')) ?? '') && pinned < ASSUMED_SDK;
  return pinned && !mayRoll
    ? { major: pinned, words: `${file} asks for SDK ${pinned}` }
    : { major: ASSUMED_SDK, words: `SDK ${ASSUMED_SDK} is assumed` };
}

/** Version 2 of the platform refuses the bridge from SDK 10 on. */
function usesPlatform2(packages: Packages, mstestSdk: number | undefined): boolean {
  const from = (name: RegExp, major: number): boolean => (packages.major(name) ?? 0) >= major;
  return (
    (mstestSdk ?? 0) >= 4 ||
    from(/MSTest(\.TestAdapter)?/, 4) ||
    from(/NUnit3TestAdapter/, 6) ||
    from(TUNIT, 1) ||
    from(/xunit\.v3(\.core)?/, 4) ||
    packages.has(/xunit\.v3.*\.mtp-v2/) ||
    from(/Microsoft\.Testing\.(Platform(\.MSBuild)?|Extensions\.(TrxReport|CrashDump|HangDump))/, 2)
  );
}

function hasExtension(name: Extension, project: Evaluation, packages: Packages, hasMstestSdk: boolean): boolean {
  if (packages.has(new RegExp(`Microsoft\\.Testing\\.Extensions\\.${name}`))) return true;
  const isBundled = name === 'TrxReport' || name === 'CodeCoverage';
  const [choice, profile] = [
    project.property(`EnableMicrosoftTestingExtensions${name}`),
    project.property('TestingExtensionsProfile'),
  ];
  if (hasMstestSdk)
    return choice ? /^true$/i.test(choice) : /^AllMicrosoft$/i.test(profile) || (isBundled && !/^None$/i.test(profile));
  // MSTest has brought these two along since 3.7.
  const mstest = [...packages.versions].find(([id]) => /^MSTest$/i.test(id))?.[1];
  return (
    isBundled &&
    (packages.has(/TUnit(\.(Playwright|AspNetCore))?/) ||
      (mstest !== undefined && !/^\[?([12]\.|3\.[0-6]\.)/.test(mstest)))
  );
}

/** Undefined for a project that is no test project. Throws `BrokenDocument`. */
export function readTestProject(
  repository: Repository,
  file: string,
  globals: Readonly<Record<string, string>>,
): TestProject | undefined {
  const evaluation = new Evaluation(repository, file, globals);
  if (/^false$/i.test(evaluation.property('IsTestProject')) && !evaluation.isTrue('IsTestingPlatformApplication'))
    return undefined;
  const { targetframework: _, ...inherited } = globals;
  const [own, packages] = [ownPackages(repository, evaluation), allPackages(repository, evaluation, inherited)];
  const globalJson = readGlobalJson(repository, file);
  const sdkName = evaluation.sdks.find((name) => /^MSTest\.Sdk\b/i.test(name));
  const mstestSdk =
    sdkName === undefined
      ? undefined
      : Number.parseInt(
          sdkName.split('/')[1] || (asText(dig(globalJson.content, 'msbuild-sdks', 'MSTest.Sdk')) ?? '4'),
          10,
        );
  const frameworkIn = (list: Packages): TestFramework | undefined => FRAMEWORKS.find(([, name]) => list.has(name))?.[0];
  const framework = sdkName ? 'mstest' : (frameworkIn(own) ?? frameworkIn(packages) ?? 'other');
  const has = (name: Extension): boolean => hasExtension(name, evaluation, packages, sdkName !== undefined);
  const found = { file, evaluation, packages, framework, has };
  if (evaluation.sdks.length === 0)
    return (
      frameworkIn(own) && { ...found, mode: 'classic', reason: 'it is not an SDK-style project', isPlatformApp: false }
    );

  const hasRunnerSdk = sdkName !== undefined && !evaluation.isTrue('UseVSTest');
  const isRunnerOn =
    hasRunnerSdk ||
    framework === 'tunit' ||
    [
      'EnableMSTestRunner',
      'EnableNUnitRunner',
      'EnableExpectoTestingPlatformIntegration',
      'IsTestingPlatformApplication',
    ].some((name) => evaluation.isTrue(name));
  const isPlatformApp =
    !/^false$/i.test(evaluation.property('IsTestingPlatformApplication')) &&
    (isRunnerOn || (framework === 'xunit3' && !packages.has(/xunit\.v3.*\.mtp-off/)));
  const isDeclaredProgram = /^(win)?exe/i.test(evaluation.property('OutputType'));
  // On .NET, Microsoft.NET.Test.Sdk makes every project a program.
  const isModern = parseTargetFramework(evaluation.property('TargetFramework')).family === '.NETCoreApp';
  const isProgram = isDeclaredProgram || hasRunnerSdk || own.has(TUNIT) || (own.has(TEST_SDK) && isModern);
  const isMarked = (isDeclaredProgram || evaluation.isTrue('IsTestProject')) && framework !== 'other';
  if (!sdkName && !own.has(TEST_SDK) && !own.has(TUNIT) && !isMarked && !(isPlatformApp && isProgram)) return undefined;

  const sdk = sdkOf(globalJson);
  const as = (mode: DotnetMode, why: string): TestProject => ({
    ...found,
    isPlatformApp,
    mode,
    reason: `${why}; ${sdk.words}`,
  });
  if (
    sdk.major >= 10 &&
    /^Microsoft\.Testing\.Platform$/i.test(asText(dig(globalJson.content, 'test', 'runner')) ?? '')
  )
    return as('mtp-native', `${globalJson.file} selects Microsoft.Testing.Platform`);
  if (!isPlatformApp || !isProgram)
    return as(
      'vstest',
      isPlatformApp ? 'its runner is enabled, but it is no program' : 'it has no runner other than VSTest',
    );
  if (sdk.major >= 10 && usesPlatform2(packages, mstestSdk))
    return as(
      'mtp-executable',
      '`dotnet test` refuses version 2 of Microsoft.Testing.Platform unless global.json selects it',
    );
  if (
    evaluation.isTrue('TestingPlatformDotnetTestSupport') ||
    (hasRunnerSdk && !evaluation.property('TestingPlatformDotnetTestSupport'))
  )
    return as('mtp-bridge', 'it is a program with a runner, and TestingPlatformDotnetTestSupport is true');
  const hasAdapter =
    framework !== 'tunit' &&
    !hasRunnerSdk &&
    packages.has(TEST_SDK) &&
    (framework !== 'xunit3' || packages.has(/xunit\.runner\.visualstudio/));
  return hasAdapter
    ? as('vstest', 'it has a VSTest adapter, and no bridge')
    : as('mtp-executable', 'it has neither a VSTest adapter nor a bridge');
}
