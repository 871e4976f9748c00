import { type ParseError, parse } from 'jsonc-parser';
import type { DotnetMode } from '../../model/plan.js';
import type { Repository } from '../../model/repository.js';
import { asText, dig } from '../../support/values.js';
import { BrokenDocument } from '../xml.js';
import { Evaluation, fileAbove } from './msbuild/evaluate.js';
import { parseTargetFramework } from './msbuild/expand.js';
import { allPackages, ownPackages, type Packages } from './packages.js';

/** One test project, for one target framework. */
export interface TestProject {
  repository: Repository;
  file: string;
  target?: string;
  evaluation: Evaluation;
  packages: Packages;
  framework: 'mstest' | 'nunit' | 'xunit2' | 'xunit3' | 'tunit' | 'other';
  /** The version of MSTest.Sdk, if the project is built with it. */
  mstestSdk?: string;
  mode: DotnetMode;
  /** What decides the mode, and what is assumed of the SDK. */
  reason: string;
  /** Whether it runs on Microsoft.Testing.Platform if it is asked to. */
  isPlatformApp: boolean;
}

const ASSUMED_SDK = 10;
const TUNIT = /TUnit(\.(Engine|Playwright|AspNetCore))?/;
const TEST_SDK = /Microsoft\.NET\.Test\.Sdk|MSTest/;
const FRAMEWORKS: [TestProject['framework'], RegExp][] = [
  ['tunit', TUNIT],
  ['xunit3', /xunit\.v3(\.core|\.aot)?(\.mtp-\w+)?/],
  ['xunit2', /xunit(\.core)?/],
  ['nunit', /nunit(\.framework|3?TestAdapter)?/],
  ['mstest', /MSTest(\.Test\w+)?|Microsoft\.VisualStudio\.(QualityTools\.Unit|TestPlatform\.)TestFramework/],
];
const RUNNER_SWITCHES = ['EnableMSTestRunner', 'EnableNUnitRunner', 'EnableExpectoTestingPlatformIntegration'];
/** The major version from which each package uses version 2 of the platform. */
const PLATFORM_2: [RegExp, number][] = [
  [/MSTest(\.TestAdapter)?/, 4],
  [/NUnit3TestAdapter/, 6],
  [TUNIT, 1],
  [/xunit\.v3(\.core)?/, 4],
  [/xunit\.v3.*\.mtp-v2/, 0],
  [/Microsoft\.Testing\.(Platform(\.MSBuild)?|Extensions\.(TrxReport|CrashDump|HangDump))/, 2],
];

/** The properties that these arguments set, by lower-case name. */
export function globalsOf(args: readonly string[]): Record<string, string> {
  const pairs = args.flatMap((word, index) => {
    if (/^(-c|--configuration)$/.test(word)) return `configuration=${args[index + 1]}`;
    return /^(?:--?|\/)p(?:roperty)?:(.*)/i.exec(word)?.[1]?.split(';') ?? [];
  });
  const settings = pairs.map((pair) => pair.split(/=(.*)/s));
  return Object.fromEntries(settings.map(([name = '', value = '']) => [name.toLowerCase(), value]));
}

function readGlobalJson({ repository, folder }: Evaluation) {
  const file = fileAbove(repository, folder, 'global.json');
  const errors: ParseError[] = [];
  const content: unknown = file && parse(repository.read(file) ?? '', errors, { allowTrailingComma: true });
  if (file && errors.length > 0) throw new BrokenDocument(file, 'It is not valid JSON.');
  const text = (...keys: string[]): string => asText(dig(content, ...keys)) ?? '';
  const asked = Number.parseInt(text('sdk', 'version'), 10);
  const mayRoll = /major/i.test(text('sdk', 'rollForward')) && asked < ASSUMED_SDK;
  return { file, text, pinnedSdk: mayRoll ? undefined : asked };
}

function read(evaluation: Evaluation, target: string | undefined): TestProject | undefined {
  const { repository, file, sdks } = evaluation;
  const isFalse = (name: string): boolean => /^false$/i.test(evaluation.property(name));
  const callsItselfApp = evaluation.isTrue('IsTestingPlatformApplication');
  if (isFalse('IsTestProject') && !callsItselfApp) return undefined;
  const [own, packages, globalJson] = [ownPackages(evaluation), allPackages(evaluation), readGlobalJson(evaluation)];
  const sdkName = sdks.find((name) => /^MSTest\.Sdk\b/i.test(name));
  const mstestSdk = sdkName && (sdkName.split('/')[1] || globalJson.text('msbuild-sdks', 'MSTest.Sdk') || '4');
  const frameworkIn = (list: Packages) => FRAMEWORKS.find(([, name]) => list.has(name))?.[0];
  const framework = mstestSdk ? 'mstest' : (frameworkIn(own) ?? frameworkIn(packages) ?? 'other');
  const found = { repository, file, target, evaluation, packages, framework, mstestSdk, isPlatformApp: false };
  if (sdks.length === 0)
    return frameworkIn(own) && { ...found, mode: 'classic', reason: 'it is not an SDK-style project' };

  const hasRunnerSdk = mstestSdk !== undefined && !evaluation.isTrue('UseVSTest');
  const isRunnerOn = hasRunnerSdk || callsItselfApp || RUNNER_SWITCHES.some((name) => evaluation.isTrue(name));
  const bringsRunner = framework === 'tunit' || (framework === 'xunit3' && !packages.has(/xunit\.v3.*\.mtp-off/));
  const isPlatformApp = !isFalse('IsTestingPlatformApplication') && (isRunnerOn || bringsRunner);
  const isDeclaredProgram = /^(win)?exe/i.test(evaluation.property('OutputType'));
  // On .NET, Microsoft.NET.Test.Sdk makes every project a program.
  const isModern = parseTargetFramework(evaluation.property('TargetFramework')).family === '.NETCoreApp';
  const isProgram = isDeclaredProgram || hasRunnerSdk || own.has(TUNIT) || (own.has(TEST_SDK) && isModern);
  const isMarked = (isDeclaredProgram || evaluation.isTrue('IsTestProject')) && framework !== 'other';
  if (!mstestSdk && !own.has(TEST_SDK) && !isMarked && !own.has(TUNIT) && !(isPlatformApp && isProgram))
    return undefined;

  const { pinnedSdk } = globalJson;
  const sdk = pinnedSdk ? `${globalJson.file} asks for SDK ${pinnedSdk}` : `SDK ${ASSUMED_SDK} is assumed`;
  const as = (mode: DotnetMode, why: string) => ({ ...found, isPlatformApp, mode, reason: `${why}; ${sdk}` });
  const isFromSdk10 = (pinnedSdk || ASSUMED_SDK) >= 10;
  if (isFromSdk10 && /^Microsoft\.Testing\.Platform$/i.test(globalJson.text('test', 'runner')))
    return as('mtp-native', `${globalJson.file} selects Microsoft.Testing.Platform`);
  if (!isPlatformApp) return as('vstest', 'it has no runner other than VSTest');
  if (!isProgram) return as('vstest', 'its runner is enabled, but it is not an executable');
  const refusal = '`dotnet test` refuses version 2 of Microsoft.Testing.Platform unless global.json selects it';
  const usesPlatform2 = Number.parseInt(mstestSdk ?? '', 10) >= 4 || PLATFORM_2.some((from) => packages.has(...from));
  if (isFromSdk10 && usesPlatform2) return as('mtp-executable', refusal);
  const bridge = 'TestingPlatformDotnetTestSupport';
  if (evaluation.property(bridge) ? evaluation.isTrue(bridge) : hasRunnerSdk)
    return as('mtp-bridge', `it is an executable with its own runner, and ${bridge} is true`);
  const hasAdapter = framework === 'xunit3' ? packages.has(/xunit\.runner\.visualstudio/) : framework !== 'tunit';
  return hasAdapter && !hasRunnerSdk && packages.has(TEST_SDK)
    ? as('vstest', 'it has a VSTest adapter, and does not send `dotnet test` to its own runner')
    : as('mtp-executable', 'it has no VSTest adapter, and does not send `dotnet test` to its own runner');
}

/** Undefined for a project that is no test project. Throws `BrokenDocument`. */
export function readTestProject(repository: Repository, file: string, args: readonly string[], target?: string) {
  const globals = { ...globalsOf(args), ...(target && { targetframework: target }) };
  const project = read(new Evaluation(repository, file, globals), target);
  if (project?.mode !== 'classic' || project.evaluation.property('OutputPath')) return project;
  // A classic project that has settings for only one platform is built for that one.
  const platform = /'Debug\|([^']+)'/.exec(project.evaluation.written().join('\n'))?.[1] ?? 'AnyCPU';
  return read(new Evaluation(repository, file, { configuration: 'Debug', platform, ...globals }), target);
}
