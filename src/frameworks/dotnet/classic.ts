import path from 'node:path';
import { error, type Problem } from '../../model/problem.js';
import type { Repository } from '../../model/repository.js';
import { ancestors, findOnPath, toPosix } from '../../support/paths.js';
import { shellLine } from '../../support/quote.js';
import type { Request, Steps } from '../framework.js';
import { Project } from '../project.js';
import { elementsIn } from '../xml.js';
import { filterExpression, type Wanted } from './filters.js';
import { UNKNOWN } from './msbuild/expand.js';
import { solutionOf } from './solutions.js';
import type { TestProject } from './test-project.js';

const SCRIPT = /^((scripts?|build|ci|eng|tools)\/)?[^/]*(test|build|ci)[^/]*\.(cmd|bat|ps1|sh)$/i;
const CALLS_RUNNER = /^(?!\s*(rem\b|::|#)).*(vstest\.console|mstest(\.exe|"?\s+\/)|nunit3?-console|xunit\.console)/im;
const ADAPTER = /^(MSTest\.TestAdapter|NUnit3?TestAdapter|xunit\.runner\.visualstudio)$/i;

/** The script with which the repository runs a classic project's tests, and the folder to start it in. */
export function scriptFor(repository: Repository, project: string): { directory: string; words: string[] } | undefined {
  for (const directory of ancestors(path.posix.dirname(project))) {
    const folder = new Project(repository, directory);
    const scripts = folder.files().filter((file) => SCRIPT.test(file) && CALLS_RUNNER.test(folder.read(file) ?? ''));
    const fitness = (file: string): number =>
      2 * Number(file.endsWith('.sh') !== (process.platform === 'win32')) + Number(/test/i.test(file));
    const [script] = scripts.sort((a, b) => fitness(b) - fitness(a));
    if (!script) continue;
    const launcher = script.endsWith('.ps1')
      ? ['powershell', '-NoProfile', '-File']
      : script.endsWith('.sh')
        ? ['bash']
        : ['cmd.exe', '/d', '/c'];
    return { directory, words: [...launcher, path.normalize(script)] };
  }
  return undefined;
}

/** Where the project imports its adapter from, else where NuGet restores that package. */
function adapterFolder(repository: Repository, { file, evaluation, packages }: TestProject): string | undefined {
  const [name, version] = [...packages.versions].find(([id]) => ADAPTER.test(id)) ?? [];
  if (!name || evaluation.items('PackageReference').some(({ include }) => include === name)) return undefined;
  const imported = evaluation.imports.find((each) => each.toLowerCase().includes(`/${name.toLowerCase()}.`));
  // The older MSTest adapters keep their assemblies beside the folder of their imports.
  if (imported)
    return /MSTest\.TestAdapter\.[12]\./i.test(imported)
      ? imported.replace(/\/build\/.*/i, '/build/_common')
      : path.posix.dirname(imported);
  const folders = ancestors(path.posix.dirname(file));
  const configured = folders.flatMap((folder) => {
    const home = new Project(repository, folder);
    const settings = elementsIn(home, home.find(/^nuget\.config$/i) ?? '');
    const given = settings.find(({ attributes }) => attributes.key?.toLowerCase() === 'repositorypath')?.attributes
      .value;
    return given ? path.posix.join(folder, toPosix(given)) : [];
  });
  const root =
    configured[0] ??
    path.posix.join(path.posix.dirname(solutionOf(repository, file) ?? path.posix.dirname(file)), 'packages');
  return `${root}/${name}.${version}/build`;
}

function mstestWords(assembly: string, { classes, texts, traits }: Wanted): string[] {
  const names = texts.length > 0 ? texts : classes.map(({ fullName }) => `${fullName}.`);
  const categories = traits.length > 0 ? [`/category:${traits.map(({ value }) => value).join('|')}`] : [];
  return ['MSTest.exe', `/testcontainer:${assembly}`, ...names.map((name) => `/test:${name}`), ...categories];
}

/** Restore, build and test with Visual Studio's tools, from the project's folder. `dotnet test` would run nothing. */
export function classicSteps(repository: Repository, project: TestProject, wanted: Wanted, request: Request): Steps {
  const { file, evaluation, packages } = project;
  const local = (target: string): string => path.relative(path.dirname(file), target) || '.';
  const known = (name: string, fallback: string): string =>
    evaluation.property(name).replaceAll(UNKNOWN, '') || fallback;
  const configuration = known('Configuration', 'Debug');
  const output = evaluation.resolve(known('OutputPath', `bin/${configuration}`)) ?? '.';
  const assembly = path.posix.join(output, `${known('AssemblyName', path.posix.parse(file).name)}.dll`);
  const solution = solutionOf(repository, file);
  const [adapter, expression] = [adapterFolder(repository, project), filterExpression(wanted, project.framework)];
  const usesMstest =
    packages.has(/.*QualityTools\.UnitTestFramework/) && !findOnPath('vstest.console.exe') && findOnPath('MSTest.exe');
  const test = usesMstest
    ? mstestWords(local(assembly), wanted)
    : [
        'vstest.console.exe',
        local(assembly),
        ...(adapter ? [`/TestAdapterPath:${local(adapter)}`] : []),
        ...(expression ? [`/TestCaseFilter:${expression}`] : []),
      ];
  const isBuildFlag = (word: string): boolean => /^[-/]p(roperty)?:/i.test(word);
  const command = shellLine([...test, ...request.args.filter((word) => !isBuildFlag(word))]);
  const imported = evaluation.imports.filter((each) => /(^|\/)packages\//i.test(each));
  const isRestored = imported.length > 0 && imported.every((each) => repository.exists(each));
  const restore = ['nuget', 'restore', local(solution ?? file), ...(solution ? [] : ['-SolutionDirectory', '..'])];
  const platform = evaluation.property('Platform');
  const build = [
    'MSBuild.exe',
    local(file),
    '/t:Build',
    `/p:Configuration=${configuration}`,
    ...(platform ? [`/p:Platform=${platform}`] : []),
    ...request.args.filter(isBuildFlag),
  ];
  const steps = request.noBuild ? { test } : { ...(!isRestored && { restore }), build, test };
  const absent = Object.values(steps)
    .map(([program = '']) => program)
    .filter((program) => !findOnPath(program));
  const lines = Object.values(steps).map((words) => shellLine(words));
  let blocker: Problem | undefined;
  if (request.noBuild && !repository.exists(assembly))
    blocker = error(
      'build-failed',
      `\`no-build\` is set, but ${assembly} has not been built.`,
      `Run "${shellLine(build)}" in ${path.posix.dirname(file)} first, or remove \`no-build\`.`,
    );
  else if (absent.length > 0) {
    const suggestion = `Use Windows with Visual Studio's tools on PATH. In ${path.posix.dirname(file)}, the tests run with: ${lines.join(' && ')}`;
    blocker = error('program-not-found', `${file} is a classic project, and needs ${absent.join(', ')}.`, suggestion);
  }
  return {
    command,
    blocker,
    ...('build' in steps && { build: shellLine(build) }),
    ...('restore' in steps && { restore: shellLine(restore) }),
  };
}
