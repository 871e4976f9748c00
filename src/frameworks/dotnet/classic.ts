import path from 'node:path';
import { error } from '../../model/problem.js';
import { toPosix } from '../../support/paths.js';
import { findOnPath } from '../../support/programs.js';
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
const LAUNCHERS: Record<string, string[]> = { '.ps1': ['powershell', '-NoProfile', '-File'], '.sh': ['bash'] };
const ADAPTER = /MSTest\.TestAdapter|NUnit3?TestAdapter|xunit\.runner\.visualstudio/;

/** The script with which the repository runs a classic project's tests, and the folder to start it in. */
export function scriptFor({ repository, evaluation }: TestProject) {
  const fitness = (file: string): number =>
    2 * Number(file.endsWith('.sh') !== (process.platform === 'win32')) + Number(/test/i.test(file));
  for (const folder of new Project(repository, evaluation.folder).upwards()) {
    const scripts = folder.files().filter((file) => SCRIPT.test(file) && CALLS_RUNNER.test(folder.read(file) ?? ''));
    const [script] = scripts.sort((a, b) => fitness(b) - fitness(a)).map(path.normalize);
    if (!script) continue;
    const command = shellLine([...(LAUNCHERS[path.extname(script)] ?? ['cmd.exe', '/d', '/c']), script]);
    return { directory: folder.directory, command, reason: `${script} runs the tests of classic projects` };
  }
  return undefined;
}

/** Where the project imports its adapter from, else where NuGet restores that package. */
function adapterFolder({ repository, file, evaluation, packages }: TestProject): string | undefined {
  const [name, version = ''] = packages.find(ADAPTER) ?? [];
  if (!name || evaluation.includes('PackageReference').includes(name)) return undefined;
  const imported = evaluation.imports.find((each) => each.toLowerCase().includes(`/${name.toLowerCase()}.`));
  // The older MSTest adapters keep their assemblies beside the folder of their imports.
  if (imported?.match(/MSTest\.TestAdapter\.[12]\./i)) return imported.replace(/\/build\/.*/i, '/build/_common');
  if (imported) return path.posix.dirname(imported);
  for (const folder of new Project(repository, evaluation.folder).upwards()) {
    const settings = elementsIn(folder, folder.find(/^nuget\.config$/i) ?? '').map(({ attributes }) => attributes);
    const given = settings.find(({ key }) => key?.toLowerCase() === 'repositorypath')?.value;
    if (given) return `${folder.path(toPosix(given))}/${name}.${version}/build`;
  }
  return path.posix.join(solutionOf(repository, file) ?? evaluation.folder, `../packages/${name}.${version}/build`);
}

const local = ({ evaluation }: TestProject, target: string): string => path.relative(evaluation.folder, target) || '.';

function testWords(project: TestProject, assembly: string, wanted: Wanted): string[] {
  const isMstest = project.packages.has(/.*QualityTools\.UnitTestFramework/);
  if (isMstest && !findOnPath('vstest.console.exe') && findOnPath('MSTest.exe')) {
    const { classes, texts, traits } = wanted;
    const names = texts.length > 0 ? texts : classes.map(({ fullName }) => `${fullName}.`);
    const categories = traits.length > 0 ? [`/category:${traits.map(([, value]) => value).join('|')}`] : [];
    return ['MSTest.exe', `/testcontainer:${assembly}`, ...names.map((name) => `/test:${name}`), ...categories];
  }
  const [adapter, expression] = [adapterFolder(project), filterExpression(project, wanted)];
  const words = ['vstest.console.exe', assembly];
  if (adapter) words.push(`/TestAdapterPath:${local(project, adapter)}`);
  if (expression) words.push(`/TestCaseFilter:${expression}`);
  return words;
}

/** Restore, build and test with Visual Studio's tools, from the project's folder. `dotnet test` would run nothing. */
export function classicSteps(project: TestProject, wanted: Wanted, { args, noBuild }: Request): Steps {
  const { repository, file, evaluation } = project;
  const known = (name: string): string => evaluation.property(name).replaceAll(UNKNOWN, '');
  const [configuration, platform] = [known('Configuration') || 'Debug', evaluation.property('Platform')];
  const output = evaluation.resolve(known('OutputPath') || `bin/${configuration}`) ?? '.';
  const assembly = path.posix.join(output, `${known('AssemblyName') || path.posix.parse(file).name}.dll`);
  const solution = solutionOf(repository, file);
  const isBuildFlag = (word: string): boolean => /^[-/]p(roperty)?:/i.test(word);
  const restore = [
    'nuget',
    'restore',
    local(project, solution ?? file),
    ...(solution ? [] : ['-SolutionDirectory', '..']),
  ];
  const build = ['MSBuild.exe', local(project, file), '/t:Build', `/p:Configuration=${configuration}`];
  build.push(...(platform ? [`/p:Platform=${platform}`] : []), ...args.filter(isBuildFlag));
  const test = testWords(project, local(project, assembly), wanted);
  const imported = evaluation.imports.filter((each) => /(^|\/)packages\//i.test(each));
  const isRestored = imported.length > 0 && imported.every((each) => repository.exists(each));
  const calls = noBuild ? [test] : isRestored ? [build, test] : [restore, build, test];
  const steps: Steps = { command: shellLine([...test, ...args.filter((word) => !isBuildFlag(word))]) };
  if (calls.includes(build)) steps.build = shellLine(build);
  if (calls.includes(restore)) steps.restore = shellLine(restore);
  const absent = calls.flatMap(([program = '']) => (findOnPath(program) ? [] : program)).join(', ');
  if (noBuild && !repository.exists(assembly)) {
    const suggestion = `Run "${shellLine(build)}" in ${evaluation.folder} first, or remove \`no-build\`.`;
    steps.blocker = error('build-failed', `\`no-build\` is set, but ${assembly} has not been built.`, suggestion);
  } else if (absent) {
    const line = calls.map((words) => shellLine(words)).join(' && ');
    const suggestion = `Use Windows with Visual Studio's tools on PATH. In ${evaluation.folder}, the tests run with: ${line}`;
    steps.blocker = error(
      'program-not-found',
      `${file} is a classic (not SDK-style) project, and needs ${absent}.`,
      suggestion,
    );
  }
  return steps;
}
