import path from 'node:path';
import { error, type Problem, warning } from '../../model/problem.js';
import { shellLine } from '../../support/quote.js';
import type { Request, Steps } from '../framework.js';
import { filterFlags, type Wanted } from './filters.js';
import { solutionOf } from './solutions.js';
import type { TestProject } from './test-project.js';

/** What the platform exits with when no test has run. Whether any ran is judged over all suites. */
const NO_TESTS = '8';
const LONGEST_FILTER = 24_000;
/** A dump has to be taken before the suite itself is ended. */
const SHARE_OF_LIMIT = 0.75;

/** What is lost without each of the platform's extensions. */
const WITHOUT = {
  TrxReport: "its results are read from the platform's log",
  CodeCoverage: 'the tests run without coverage',
  CrashDump: 'a crash leaves no dump',
  HangDump: 'a hang leaves no dump',
};
type Extension = keyof typeof WITHOUT;

const hangSeconds = ({ limits: { testMs, idleMs, totalMs } }: Request): string =>
  `${Math.ceil((testMs ?? (idleMs ?? totalMs) * SHARE_OF_LIMIT) / 1000)}s`;

function vstestCoverage({ packages }: TestProject): string[] {
  if (packages.has(/coverlet\.collector/)) return ['--collect', 'XPlat Code Coverage'];
  if (packages.has(/coverlet\.msbuild/)) return ['-p:CollectCoverage=true', '-p:CoverletOutputFormat=cobertura'];
  // This collector comes with Microsoft.NET.Test.Sdk.
  return ['--collect', 'Code Coverage;Format=cobertura;IncludeTestAssembly=false'];
}

function vstestFlags(project: TestProject, request: Request): string[] {
  const { diagnostics, coverage, limits, args } = request;
  const words = ['--logger', 'trx'];
  if (coverage === 'on' && !args.some((word) => word.startsWith('--collect'))) words.push(...vstestCoverage(project));
  if (diagnostics.includes('log')) words.push('--diag', 'vstest.log');
  if (diagnostics.includes('crash-dump')) words.push('--blame-crash');
  const dump = diagnostics.includes('hang-dump') ? 'mini' : limits.testMs && 'none';
  if (dump) words.push('--blame-hang', '--blame-hang-timeout', hangSeconds(request), '--blame-hang-dump-type', dump);
  return words;
}

function hasExtension({ evaluation, packages, mstestSdk }: TestProject, name: Extension): boolean {
  if (packages.has(new RegExp(`Microsoft\\.Testing\\.Extensions\\.${name}`))) return true;
  const isBundled = name === 'TrxReport' || name === 'CodeCoverage';
  const choice = evaluation.property(`EnableMicrosoftTestingExtensions${name}`).toLowerCase();
  const profile = evaluation.property('TestingExtensionsProfile').toLowerCase();
  if (mstestSdk) return choice ? choice === 'true' : profile === 'allmicrosoft' || (isBundled && profile !== 'none');
  // MSTest has brought these two along since 3.7.
  const hasNewMstest = packages.has(/MSTest/) && !packages.find(/MSTest/)?.[1]?.match(/^\[?([12]\.|3\.[0-6]\.)/);
  return isBundled && (hasNewMstest || packages.has(/TUnit(\.(Playwright|AspNetCore))?/));
}

/** An extension that the project lacks is told of in `problems`. */
function platformFlags(project: TestProject, request: Request, problems: Problem[]): string[] {
  const { file, framework, packages } = project;
  const { diagnostics, coverage, args } = request;
  const words: string[] = [];
  function use(extension: Extension, flag: string, ...more: string[]): void {
    if (args.includes(flag)) return;
    const name = `Microsoft.Testing.Extensions.${extension}`;
    const code = extension === 'CodeCoverage' ? 'coverage-tool-missing' : 'extension-missing';
    const message = `${file} does not reference ${name}, so ${WITHOUT[extension]}.`;
    if (hasExtension(project, extension)) words.push(flag, ...more);
    else problems.push(warning(code, message, `Add it: dotnet add ${file} package ${name}`));
  }
  if (framework === 'xunit3' && !hasExtension(project, 'TrxReport')) words.push('--report-xunit-trx');
  else use('TrxReport', '--report-trx');
  if (coverage === 'on' && packages.has(/coverlet\.MTP/))
    words.push('--coverlet', '--coverlet-output-format', 'cobertura');
  else if (coverage === 'on') use('CodeCoverage', '--coverage', '--coverage-output-format', 'cobertura');
  if (diagnostics.includes('log')) words.push('--diagnostic');
  if (diagnostics.includes('crash-dump')) use('CrashDump', '--crashdump');
  if (diagnostics.includes('hang-dump'))
    use('HangDump', '--hangdump', '--hangdump-timeout', hangSeconds(request), '--hangdump-type', 'Mini');
  return words;
}

/** The command for an SDK-style project, from its own folder. In `args`, `--` parts the SDK's words from the runner's. */
export function sdkCommand(project: TestProject, flags: string[], args: readonly string[], noBuild = false): string[] {
  const { repository, file, target, mode, framework, evaluation } = project;
  const at = args.includes('--') ? args.indexOf('--') : args.length;
  const forSdk = [path.posix.basename(file), ...(target ? ['--framework', target] : [])];
  if (noBuild) forSdk.push('--no-build');
  // Building through a solution sets `SolutionDir`, which some projects rely on.
  const solution = evaluation.unset.has('solutiondir') && solutionOf(repository, file);
  if (solution) forSdk.push(`-p:SolutionDir=${path.join(repository.root, path.dirname(solution), path.sep)}`);
  forSdk.push(...args.slice(0, at));
  const forRunner = [...flags, ...args.slice(at + 1)];
  if (mode === 'vstest') return ['dotnet', 'test', ...forSdk, ...flags, ...args.slice(at)];
  if (mode === 'mtp-native') return ['dotnet', 'test', '--project', ...forSdk, ...forRunner];
  if (mode === 'mtp-bridge') return ['dotnet', 'test', ...forSdk, '--', ...forRunner];
  // Without this, xUnit's program has a command line of its own.
  const asPlatform = 'UseMicrosoftTestingPlatformRunner';
  if (framework === 'xunit3' && !evaluation.isTrue(asPlatform)) forSdk.push(`-p:${asPlatform}=true`);
  return ['dotnet', 'run', '--project', ...forSdk, '--', ...forRunner];
}

/** A filter cannot come from a file, so one that is too long for Windows' command line is split, for a run of each part. */
function filtersFor(project: TestProject, wanted: Wanted): string[][] {
  const [filter, { classes }] = [filterFlags(project, wanted), wanted];
  if (filter.join(' ').length <= LONGEST_FILTER || classes.length < 2) return [filter];
  const half = classes.length >> 1;
  return [classes.slice(0, half), classes.slice(half)].flatMap((part) =>
    filtersFor(project, { ...wanted, classes: part }),
  );
}

export function sdkSteps(project: TestProject, wanted: Wanted, request: Request): Steps {
  const { file, mode, isPlatformApp } = project;
  const problems: Problem[] = [];
  const filters = filtersFor(project, wanted);
  const flags = mode === 'vstest' ? vstestFlags(project, request) : platformFlags(project, request, problems);
  if (mode !== 'vstest' && filters[0]?.length) flags.unshift('--ignore-exit-code', NO_TESTS);
  const lines = filters.map((filter) =>
    shellLine(sdkCommand(project, [...filter, ...flags], request.args, request.noBuild)),
  );
  const command =
    lines.length > 1 ? `code=0; ${lines.map((line) => `${line} || code=$?; `).join('')}exit $code` : lines.join();
  if (mode !== 'mtp-native' || isPlatformApp) return { command, problems };
  const message = `global.json selects Microsoft.Testing.Platform, but ${file} runs only under VSTest.`;
  const suggestion =
    'Turn its runner on (EnableMSTestRunner, EnableNUnitRunner, or xUnit v3), or take `test.runner` out of global.json.';
  return { command, problems, blocker: error('load-error', message, suggestion, { file }) };
}
