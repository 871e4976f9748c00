import path from 'node:path';
import type { Candidate, Detection } from '../../model/plan.js';
import { error, isError, warning } from '../../model/problem.js';
import type { Repository } from '../../model/repository.js';
import { unique } from '../../support/collections.js';
import { isWithin, toPosix } from '../../support/paths.js';
import { shellLine } from '../../support/quote.js';
import type { ProjectOptions } from '../framework.js';
import type { Project } from '../project.js';
import { BrokenDocument } from '../xml.js';
import { sourcesOf } from './classes.js';
import { scriptFor } from './classic.js';
import { Evaluation } from './msbuild/evaluate.js';
import { UNKNOWN } from './msbuild/expand.js';
import { isProjectFile, isSolution, projectsOf, solutionOf } from './solutions.js';
import { readTestProject, type TestProject } from './test-project.js';

type Notes = Pick<Detection, 'dropped' | 'problems'>;

const MAY_BE_A_TEST = /Test|Fact|Theory|Property|Spec|Scenario/;

/** The properties that these arguments set, by lower-case name. */
function globalsOf(args: readonly string[]): Record<string, string> {
  const pairs = args.flatMap((word, index) => {
    if (/^(-c|--configuration)$/.test(word)) return `configuration=${args[index + 1]}`;
    return /^(?:--?|\/)p(?:roperty)?:(.*)/i.exec(word)?.[1]?.split(';') ?? [];
  });
  return Object.fromEntries(
    pairs.map((pair) => pair.split(/=(.*)/s)).map(([name = '', value = '']) => [name.toLowerCase(), value]),
  );
}

/** A classic project that has settings for only one platform is built for that one. */
export function testProjectFor(
  repository: Repository,
  file: string,
  target: string | undefined,
  args: readonly string[],
): TestProject | undefined {
  const globals = { ...globalsOf(args), ...(target && { targetframework: target }) };
  const project = readTestProject(repository, file, globals);
  if (project?.mode !== 'classic' || project.evaluation.property('OutputPath')) return project;
  const platform = /'Debug\|([^']+)'/.exec(project.evaluation.written().join('\n'))?.[1] ?? 'AnyCPU';
  return readTestProject(repository, file, { configuration: 'Debug', platform, ...globals });
}

/** The files that `project` names, directly or through a solution or a folder. */
function askedProjects({ repository, directory }: Project, asked: readonly string[], notes: Notes): string[] {
  return asked.flatMap((given) => {
    const target = path.posix.join(directory, toPosix(given)).replace(/(.)\/$/, '$1');
    const listed =
      /\.sln[xf]?$/i.test(target) && repository.exists(target)
        ? projectsOf(repository, target).map((file) => file.toLowerCase())
        : [];
    const files = repository
      .files()
      .filter((file) => isProjectFile(file) && (isWithin(target, file) || listed.includes(file.toLowerCase())));
    if (files.length === 0)
      notes.problems.push(
        error(
          'file-not-found',
          `The \`project\` "${given}" leads to no project file.`,
          `Name a project, a solution or a folder, relative to the working directory.${repository.exists(`${target}x`) ? ` Did you mean ${given}x?` : ''}`,
        ),
      );
    return files;
  });
}

/** Why a project that nobody has named is left out, if it is. */
function whyLeftOut(top: Project, file: string, options: ProjectOptions): string | undefined {
  if (options.isExcluded?.(path.posix.dirname(file))) return 'the config file excludes it';
  if (!top.isOwn(top.nameOf(file))) return 'it is foreign code, which no solution of the repository lists';
  return undefined;
}

function whyUnlisted({ repository }: Project, file: string): string | undefined {
  const above = repository.files().find((other) => isSolution(other) && isWithin(path.posix.dirname(other), file));
  return above && !solutionOf(repository, file) ? `neither ${above} nor another solution lists it` : undefined;
}

function hasTests(repository: Repository, { file, evaluation }: TestProject): boolean {
  const isElsewhere = ({ include }: { include: string }): boolean => /^\.\.|^\/|^\w:/.test(include);
  const folder = path.posix.dirname(file);
  return (
    sourcesOf(repository, file).some((source) => MAY_BE_A_TEST.test(repository.read(source) ?? '')) ||
    evaluation.items('Compile').some(isElsewhere) ||
    [...repository.files().filter((other) => isWithin(folder, other)), ...evaluation.imports].some((other) =>
      /\.(feature|projitems|razor)$/.test(other),
    )
  );
}

/** Each target framework is a suite. If only MSBuild could list them, one suite runs them all. */
function targetsOf(
  repository: Repository,
  file: string,
  { args, targetFramework: chosen }: ProjectOptions,
): (string | undefined)[] {
  const outer = new Evaluation(repository, file, globalsOf(args));
  const list = (outer.property('TargetFramework') || outer.property('TargetFrameworks')).toLowerCase();
  const targets = unique(
    list
      .split(';')
      .map((name) => name.trim())
      .filter(Boolean),
  );
  if (chosen) return list.includes(UNKNOWN) || targets.includes(chosen.toLowerCase()) ? [chosen] : [];
  return list.includes(UNKNOWN) || outer.property('TargetFramework') || targets.length === 0 ? [undefined] : targets;
}

function candidateOf(
  repository: Repository,
  project: TestProject,
  variant: string | undefined,
  options: ProjectOptions,
): Candidate {
  const { file, mode, reason } = project;
  const script = mode === 'classic' && !options.needsOurCommand ? scriptFor(repository, file) : undefined;
  const common = { framework: 'dotnet', dotnetMode: mode };
  if (script) {
    const { directory, words } = script;
    const invocations = [{ framework: 'dotnet', directory, args: [], env: {}, conditional: true }];
    return {
      ...common,
      directory,
      command: shellLine(words),
      reason: `${words.at(-1)} runs the tests of classic projects`,
      origin: 'script',
      invocations,
    };
  }
  const directory = path.posix.dirname(file);
  return {
    ...common,
    name: `${path.posix.parse(file).name}${variant ? ` (${variant})` : ''}`,
    unit: file,
    variant,
    directory,
    command: '',
    reason: `${file} runs as ${mode}: ${reason}`,
    origin: 'detected',
    invocations: [
      { framework: 'dotnet', directory, args: [file, variant ?? '', ...options.args], env: {}, conditional: false },
    ],
  };
}

function candidatesOf(top: Project, file: string, options: ProjectOptions, notes: Notes): Candidate[] {
  const { repository } = top;
  const variants = (targets: (string | undefined)[]): [TestProject, string | undefined][] =>
    targets.flatMap((target) => {
      const project = testProjectFor(repository, file, target, options.args);
      return project && !target?.startsWith('netstandard')
        ? [[project, target] as [TestProject, string | undefined]]
        : [];
    });
  const found = variants(targetsOf(repository, file, options));
  const [project] =
    found[0] ?? variants(targetsOf(repository, file, { ...options, targetFramework: undefined }))[0] ?? [];
  if (!project) return [];
  const isNamed = options.projects.length > 0;
  const meant =
    (isNamed ? undefined : whyLeftOut(top, file, options)) ??
    (found.length === 0 ? `it does not target ${options.targetFramework}` : undefined) ??
    (hasTests(repository, project) ? undefined : 'it has no source file with a test');
  const reason = meant ?? (isNamed ? undefined : whyUnlisted(top, file));
  if (reason && !meant)
    notes.problems.push(
      warning(
        'suite-left-out',
        `The tests of ${file} do not run: ${reason}.`,
        'Add it to the solution, or list its folder under `exclude` in .github/test-runner.yml.',
      ),
    );
  if (reason)
    notes.dropped.push({
      directory: path.posix.dirname(file),
      framework: 'dotnet',
      reason: `${path.posix.basename(file)} is a test project, but ${reason}`,
    });
  return reason ? [] : found.map(([each, target]) => candidateOf(repository, each, target, options));
}

/** A suite for each test project and target framework below `top`. */
export function detectProjects(top: Project, options: ProjectOptions, notes: Notes): Candidate[] {
  function guarded<T>(work: () => T[]): T[] {
    try {
      return work();
    } catch (cause) {
      if (!(cause instanceof BrokenDocument)) throw cause;
      const { file, line, message } = cause;
      const isNews =
        top.isOwn(top.nameOf(file)) &&
        !options.isExcluded?.(path.posix.dirname(file)) &&
        !notes.problems.some((problem) => problem.file_path === file);
      if (isNews)
        notes.problems.push(
          error(
            'load-error',
            `${file} cannot be read, so its tests cannot be found: ${message}`,
            'Mend the file, or set `command`.',
            { file, line },
          ),
        );
      return [];
    }
  }
  const files =
    options.projects.length > 0
      ? guarded(() => askedProjects(top, options.projects, notes))
      : top
          .files()
          .filter(isProjectFile)
          .map((file) => top.path(file));
  const all = unique(files).flatMap((file) => guarded(() => candidatesOf(top, file, options, notes)));
  if (options.targetFramework && all.length === 0 && !notes.problems.some(isError))
    notes.problems.push(
      error(
        'no-match',
        `No test project targets ${options.targetFramework}.`,
        "Give `target-framework` as a project's TargetFrameworks spell it.",
      ),
    );
  const count = (name: string | undefined): number => all.filter((other) => other.name === name).length;
  return all
    .filter(
      (each, index) =>
        each.unit ||
        all.findIndex(({ command, directory }) => command === each.command && directory === each.directory) === index,
    )
    .map((each) => (each.name && count(each.name) > 1 ? { ...each, name: `${each.directory}/${each.name}` } : each));
}
