import path from 'node:path';
import { type Problem, warning } from '../../model/problem.js';
import type { Repository } from '../../model/repository.js';
import type { Request } from '../framework.js';
import { filterExpression, platformFilter, type Wanted } from './filters.js';
import { solutionOf } from './solutions.js';
import type { Extension, TestProject } from './test-project.js';

/** What the platform exits with when no test has run. Whether any ran is judged over all suites. */
const NO_TESTS = '8';
/** A dump has to be taken before the suite itself is ended. */
const SHARE_OF_LIMIT = 0.75;

export interface Words {
  words: string[];
  problems: Problem[];
}

const hangSeconds = ({ limits: { testMs, idleMs, totalMs } }: Request): string =>
  `${Math.ceil((testMs ?? (idleMs ?? totalMs) * SHARE_OF_LIMIT) / 1000)}s`;

function missing({ file }: TestProject, name: string, isCoverage: boolean, lost: string): Problem {
  const suggestion = `Add it: dotnet add ${file} package ${name}`;
  return warning(
    isCoverage ? 'coverage-tool-missing' : 'extension-missing',
    `${file} does not reference ${name}, so ${lost}.`,
    suggestion,
  );
}

function vstestCoverage({ packages }: TestProject): string[] {
  if (packages.has(/coverlet\.collector/)) return ['--collect', 'XPlat Code Coverage'];
  if (packages.has(/coverlet\.msbuild/)) return ['-p:CollectCoverage=true', '-p:CoverletOutputFormat=cobertura'];
  // This collector comes with Microsoft.NET.Test.Sdk.
  return ['--collect', 'Code Coverage;Format=cobertura;IncludeTestAssembly=false'];
}

function vstestFlags(project: TestProject, wanted: Wanted, request: Request): Words {
  const { diagnostics, coverage, limits } = request;
  const expression = filterExpression(wanted, project.framework);
  const dumpsHang = diagnostics.includes('hang-dump');
  const words = [
    ...(expression ? ['--filter', expression] : []),
    ...['--logger', 'trx'],
    ...(coverage === 'on' && !request.args.some((word) => word.startsWith('--collect')) ? vstestCoverage(project) : []),
    ...(diagnostics.includes('log') ? ['--diag', 'vstest.log'] : []),
    ...(diagnostics.includes('crash-dump') ? ['--blame-crash'] : []),
    ...(dumpsHang || limits.testMs
      ? [
          '--blame-hang',
          '--blame-hang-timeout',
          hangSeconds(request),
          '--blame-hang-dump-type',
          dumpsHang ? 'mini' : 'none',
        ]
      : []),
  ];
  return { words, problems: [] };
}

function platformFlags(project: TestProject, wanted: Wanted, request: Request): Words {
  const problems: Problem[] = [];
  const using = (name: Extension, words: string[], lost: string): string[] => {
    if (request.args.includes(words[0] ?? '')) return [];
    if (project.has(name)) return words;
    problems.push(missing(project, `Microsoft.Testing.Extensions.${name}`, name === 'CodeCoverage', lost));
    return [];
  };
  const { diagnostics } = request;
  const selection = platformFilter(wanted, project.framework);
  const hasOwnReport = project.framework === 'xunit3' && !project.has('TrxReport');
  const coverage = (): string[] =>
    project.packages.has(/coverlet\.MTP/)
      ? ['--coverlet', '--coverlet-output-format', 'cobertura']
      : using(
          'CodeCoverage',
          ['--coverage', '--coverage-output-format', 'cobertura'],
          'the tests run without coverage',
        );
  const words = [
    ...selection,
    ...(selection.length > 0 ? ['--ignore-exit-code', NO_TESTS] : []),
    ...(hasOwnReport
      ? ['--report-xunit-trx']
      : using('TrxReport', ['--report-trx'], "its results are read from the platform's log")),
    ...(request.coverage === 'on' ? coverage() : []),
    ...(diagnostics.includes('log') ? ['--diagnostic'] : []),
    ...(diagnostics.includes('crash-dump') ? using('CrashDump', ['--crashdump'], 'a crash leaves no dump') : []),
    ...(diagnostics.includes('hang-dump')
      ? using(
          'HangDump',
          ['--hangdump', '--hangdump-timeout', hangSeconds(request), '--hangdump-type', 'Mini'],
          'a hang leaves no dump',
        )
      : []),
  ];
  return { words, problems };
}

/** Building through a solution sets `SolutionDir`, which some projects rely on. */
function solutionFlags(repository: Repository, { file, evaluation }: TestProject): string[] {
  const solution = evaluation.unset.has('solutiondir') ? solutionOf(repository, file) : undefined;
  return solution ? [`-p:SolutionDir=${path.join(repository.root, path.dirname(solution), path.sep)}`] : [];
}

/** The command for an SDK-style project, from its own folder. In `args`, `--` parts the SDK's words from the runner's. */
export function sdkCommand(
  repository: Repository,
  project: TestProject,
  target: string | undefined,
  wanted: Wanted,
  request: Request,
): Words {
  const { mode, framework, evaluation } = project;
  const name = path.posix.basename(project.file);
  const at = request.args.includes('--') ? request.args.indexOf('--') : request.args.length;
  const passedOn = request.args.slice(at + 1);
  const options = [
    ...(target ? ['--framework', target] : []),
    ...(request.noBuild ? ['--no-build'] : []),
    ...solutionFlags(repository, project),
    ...request.args.slice(0, at),
  ];
  const { words, problems } = (mode === 'vstest' ? vstestFlags : platformFlags)(project, wanted, request);
  const command = (...all: string[]): Words => ({ words: ['dotnet', ...all], problems });
  if (mode === 'vstest') return command('test', name, ...options, ...words, ...request.args.slice(at));
  if (mode === 'mtp-native') return command('test', '--project', name, ...options, ...words, ...passedOn);
  if (mode === 'mtp-bridge') return command('test', name, ...options, '--', ...words, ...passedOn);
  // Without this, xUnit's program has a command line of its own.
  const asPlatform =
    framework === 'xunit3' && !evaluation.isTrue('UseMicrosoftTestingPlatformRunner')
      ? ['-p:UseMicrosoftTestingPlatformRunner=true']
      : [];
  return command('run', '--project', name, ...options, ...asPlatform, '--', ...words, ...passedOn);
}
