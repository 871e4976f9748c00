import path from 'node:path';
import type { Candidate, Detection } from '../../model/plan.js';
import type { Repository } from '../../model/repository.js';
import { isWithin } from '../../support/paths.js';
import { shellLine } from '../../support/quote.js';
import type { AttachContext, Attachment, Framework, Language, ProjectOptions, Request, Steps } from '../framework.js';
import { Project } from '../project.js';
import { type Build, buildsOf, SYSTEMS, type System } from './builds.js';
import { inventory, isTestSource } from './inventory.js';
import { whyLeftOut } from './standing.js';

const BUILD_FILE = /(^|\/)(CMakeLists\.txt|meson\.build)$/;

/** C and C++, as CMake and Meson build them. */
export const language: Language = {
  manifests: /^(CMakeLists\.txt|meson\.build)$/,
  // Only a build's own reading tells a project from one of its folders.
  marksProject: () => false,
  inventory,
  isSource: (file) => /\.([ch](c|h|pp|xx)?|cu)$/.test(file) || BUILD_FILE.test(file),
};

/** A build file mostly has no tests but those of its sources, so it goes with the first of them. */
export const shards: Framework['shards'] = {
  unitOf(file, project) {
    const folder = project.at(project.nameOf(path.posix.dirname(file)));
    const source = BUILD_FILE.test(file) && folder.files().find(isTestSource);
    return source ? folder.path(source) : file;
  },
};

/** The suites of one system below `top`. */
export function detectBuilds(
  system: System,
  top: Project,
  { framework, isExcluded }: ProjectOptions,
  { dropped }: Pick<Detection, 'dropped'>,
  candidateOf: (build: Build, reason: string) => Candidate,
): Candidate[] {
  const { manifest } = SYSTEMS[system];
  if (!top.files().some((file) => file.endsWith(manifest))) return [];
  const isOurs = ({ project: { directory }, system: its }: Build): boolean =>
    its === system && isWithin(top.directory, directory) && top.isOwn(top.nameOf(directory));
  return new Project(top.repository, '.')
    .once(buildsOf)
    .filter(isOurs)
    .flatMap((build) => {
      const { directory } = build.project;
      if (directory !== top.directory && isExcluded?.(directory)) return [];
      const isAskedFor = framework === system && directory === top.directory;
      const reason = build.hasTests
        ? !isAskedFor && whyLeftOut(build, top)
        : `${manifest} is there, but registers no test`;
      if (reason) dropped.push({ directory, framework: system, reason });
      return reason ? [] : candidateOf(build, `${manifest} registers tests`);
    });
}

export function attach(program: System, { project, hooksDirectory }: AttachContext): Attachment {
  const root = new Project(project.repository, '.');
  const sources = root.files().flatMap((file) => (isTestSource(file) ? root.absolute(file) : []));
  return { wrapped: [program], files: { [path.join(hooksDirectory, 'native-sources.json')]: JSON.stringify(sources) } };
}

/** An option that turns a project's tests on, and not those of one kind or feature. */
export function isTestOption(option: string, projectName: string): boolean {
  const squashed = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');
  const name = squashed(option.replace(/\$\{\w*NAME\w*\}/, ''));
  const isPlain = (text: string): boolean => /^(build|enable|with)?(unit)?test(s|ing)?$/.test(text);
  const hasPrefix = /^(?!(no|dont|skip|disable)_)[a-z\d]+_(build|enable|with)_?(unit_?)?test(s|ing)?$/i.test(option);
  return (
    isPlain(name) ||
    hasPrefix ||
    (name.startsWith(squashed(projectName)) && isPlain(name.slice(squashed(projectName).length)))
  );
}

/** Shell lines that make a build folder, and that configure and build in it. */
export interface BuildSteps {
  restore?: string;
  build: string[];
}

/** Our command with the build before it. */
export function withBuild(
  system: System,
  { origin, command, directory }: Candidate,
  { args, noBuild }: Request,
  repository: Repository,
  stepsOf: (build: Build) => BuildSteps,
): Steps | undefined {
  const builds = origin === 'detected' ? new Project(repository, '.').once(buildsOf) : [];
  const build = builds.find((each) => each.system === system && each.project.directory === directory);
  if (!build) return undefined;
  const steps = noBuild ? { build: [] } : stepsOf(build);
  return {
    command: `${command} ${shellLine(args)}`.trimEnd(),
    restore: steps.restore,
    build: steps.build.join(' && ') || undefined,
  };
}
