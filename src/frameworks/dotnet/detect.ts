import path from 'node:path';
import type { Candidate, Detection, Dropped } from '../../model/plan.js';
import { error, isError } from '../../model/problem.js';
import { groupBy, unique } from '../../support/collections.js';
import { isWithin, toPosix } from '../../support/paths.js';
import type { ProjectOptions } from '../framework.js';
import type { Project } from '../project.js';
import type { BrokenDocument } from '../xml.js';
import { sourcesOf } from './classes.js';
import { scriptFor } from './classic.js';
import { Evaluation, splitList } from './msbuild/evaluate.js';
import { UNKNOWN } from './msbuild/expand.js';
import { isAbove, isProjectFile, isSolution, projectsOf, solutionOf, unlessBroken } from './solutions.js';
import { globalsOf, readTestProject, type TestProject } from './test-project.js';

type Notes = Pick<Detection, 'dropped' | 'problems'>;

const MAY_BE_A_TEST = /Test|Fact|Theory|Property|Spec|Scenario/;

/** The files that one value of `project` names, directly or through a solution or a folder. */
function askedProjects(top: Project, given: string, { problems }: Notes): string[] {
  const [{ repository }, target] = [top, top.path(toPosix(given))];
  const listed = /\.sln[xf]?$/i.test(target) && repository.exists(target) ? projectsOf(repository, target) : [];
  const isAsked = (file: string): boolean => isWithin(target, file) || listed.includes(file.toLowerCase());
  const files = repository.files().filter((file) => isProjectFile(file) && isAsked(file));
  if (files.length > 0) return files;
  const guess = repository.exists(`${target}x`) ? ` Did you mean ${given}x?` : '';
  const suggestion = `Name a project, a solution or a folder, relative to the working directory.${guess}`;
  problems.push(error('file-not-found', `The \`project\` "${given}" matches no project file.`, suggestion));
  return [];
}

/** Why a project that nobody has named is left out, if it is. */
function whyLeftOut(top: Project, file: string, options: ProjectOptions): string | undefined {
  if (options.isExcluded?.(path.posix.dirname(file))) return 'the config file excludes it';
  return top.isOwn(top.nameOf(file))
    ? undefined
    : 'it is a fixture, an example or vendored code, which no solution of the repository lists';
}

function hasTests(project: TestProject): boolean {
  const { repository, evaluation } = project;
  const mayBringTests = (file: string): boolean => /\.(feature|projitems|razor)$/.test(file);
  return (
    sourcesOf(project).some((source) => MAY_BE_A_TEST.test(repository.read(source) ?? '')) ||
    evaluation.includes('Compile').some((source) => /^\.\.|^\/|^\w:/.test(source)) ||
    evaluation.imports.some(mayBringTests) ||
    repository.files().some((file) => mayBringTests(file) && isWithin(evaluation.folder, file))
  );
}

/** Each target framework is a suite. If only MSBuild could list them, one suite runs them all. */
function targetsOf(outer: Evaluation, chosen: string | undefined): (string | undefined)[] {
  const list = (outer.property('TargetFramework') || outer.property('TargetFrameworks')).toLowerCase();
  const targets = unique(splitList(list));
  if (chosen) return list.includes(UNKNOWN) || targets.includes(chosen.toLowerCase()) ? [chosen] : [];
  return list.includes(UNKNOWN) || outer.property('TargetFramework') || targets.length === 0 ? [undefined] : targets;
}

function candidateOf(project: TestProject, { args, needsOurCommand }: ProjectOptions): Candidate {
  const { file, target, mode, evaluation } = project;
  const script = mode === 'classic' && !needsOurCommand ? scriptFor(project) : undefined;
  const place = { framework: 'dotnet', directory: script?.directory ?? evaluation.folder };
  const invocation = { ...place, args: script ? [] : [file, target ?? '', ...args], env: {}, conditional: !!script };
  const common = { ...place, dotnetMode: mode, invocations: [invocation] };
  if (script) return { ...common, ...script, origin: 'script' };
  const name = `${path.posix.parse(file).name}${target ? ` (${target})` : ''}`;
  const reason = `${file} runs as ${mode}: ${project.reason}`;
  return { ...common, name, unit: file, variant: target, command: '', reason, origin: 'detected' };
}

function candidatesOf(top: Project, file: string, options: ProjectOptions, notes: Notes): Candidate[] {
  const { repository } = top;
  const outer = new Evaluation(repository, file, globalsOf(options.args));
  const projectsFor = (chosen?: string): TestProject[] =>
    targetsOf(outer, chosen)
      .flatMap((target) => readTestProject(repository, file, options.args, target) ?? [])
      .filter(({ target }) => !target?.startsWith('netstandard'));
  const drop = (why: string, kind?: Partial<Dropped>): Candidate[] => {
    const reason = `${path.posix.basename(file)} is a test project, but ${why}`;
    notes.dropped.push({ directory: outer.folder, framework: 'dotnet', reason, ...kind });
    return [];
  };
  const found = projectsFor(options.targetFramework);
  const project = found[0] ?? projectsFor()[0];
  if (!project) return [];
  const isNamed = options.projects.length > 0;
  const leftOut = !isNamed && whyLeftOut(top, file, options);
  if (leftOut) return drop(leftOut, { isOnPurpose: true });
  if (found.length === 0) return drop(`it does not target ${options.targetFramework}`, { isOnPurpose: true });
  if (!hasTests(project)) return drop('it has no source file with a test');
  const above = !isNamed && repository.files().find((other) => isSolution(other) && isAbove(other, file));
  if (!above || solutionOf(repository, file)) return found.map((each) => candidateOf(each, options));
  return drop(`neither ${above} nor another solution lists it`, { isSlip: true });
}

/** A suite for each test project and target framework below `top`. */
export function detectProjects(top: Project, options: ProjectOptions, notes: Notes): Candidate[] {
  const { projects, targetFramework } = options;
  function report({ file, line, message }: BrokenDocument): never[] {
    if (whyLeftOut(top, file, options) || notes.problems.some((problem) => problem.file_path === file)) return [];
    const text = `${file} cannot be read, so its tests cannot be found: ${message}`;
    notes.problems.push(error('load-error', text, 'Fix the file, or set `command`.', { file, line }));
    return [];
  }
  const files =
    projects.length > 0
      ? unlessBroken(() => projects.flatMap((given) => askedProjects(top, given, notes)), report)
      : top.files().flatMap((file) => (isProjectFile(file) ? top.path(file) : []));
  const all = unique(files).flatMap((file) => unlessBroken(() => candidatesOf(top, file, options, notes), report));
  if (targetFramework && all.length === 0 && !notes.problems.some(isError)) {
    const suggestion = "Set `target-framework` to one of the `TargetFrameworks` in a test project's file.";
    notes.problems.push(error('no-match', `No test project targets ${targetFramework}.`, suggestion));
  }
  const isAmbiguous = (each: Candidate): boolean => all.some((other) => other !== each && other.name === each.name);
  // One script may run several projects.
  return groupBy(all, ({ unit, variant, directory, command }) => [unit, variant, directory, command].join('\n')).map(
    ([each]) => (each.name && isAmbiguous(each) ? { ...each, name: `${each.directory}/${each.name}` } : each),
  );
}
