import path from 'node:path';
import { isWithin } from '../../support/paths.js';
import { Project } from '../project.js';
import { writtenCommands } from '../written-commands.js';
import { type Build, buildsOf, isVendored, SYSTEMS } from './builds.js';
import { configuredFolders } from './folders.js';

// Which builds are suites. Many a CMakeLists.txt serves a package of another kind, which has tests of its own.

const RUNS_TESTS = {
  ctest: /\bctest\b|\bcmake --build\b.*(--target|-t)[ =](test|check)\b|\bcmake --workflow\b/,
  meson: /\bmeson test\b|\bmeson-build@/,
};
const BUILDS_NATIVE_CODE = /cmake|scikit[-_]build|meson-python|mesonpy|node-gyp|ext_modules|externalNativeBuild/i;
const ALWAYS_BUILDS_IT = ['Package.swift', 'pubspec.yaml', 'binding.gyp', 'build.rs'];
const MAY_BUILD_IT = ['package.json', 'setup.py', 'Cargo.toml', 'build.gradle', 'build.gradle.kts'];
const PACKAGES = [...MAY_BUILD_IT, 'pyproject.toml', 'go.mod', 'mix.exs'];
const INSIDE_A_PACKAGE = /^(src\/|(c_?src|ext|android|ios)(\/|$))/;

/** The manifest in `folder`, if its package builds the code in `project` as a part of itself. */
function ownerIn(folder: Project, project: Project): string | undefined {
  if (folder.says('pyproject.toml', /^build-backend\b.*(scikit|meson|cmake)/m)) return 'pyproject.toml';
  if (INSIDE_A_PACKAGE.test(folder.nameOf(project.directory)) && folder.first(...PACKAGES))
    return folder.first(...PACKAGES);
  return folder.first(...ALWAYS_BUILDS_IT) ?? MAY_BUILD_IT.find((each) => folder.says(each, BUILDS_NATIVE_CODE));
}

const ownerOf = (project: Project): string | undefined =>
  project.upwards().flatMap((folder) => [ownerIn(folder, project) ?? []].flat().map((name) => folder.path(name)))[0];

/** Whether the project's own commands run its tests. */
function isInUse({ system, project }: Build, root: Project): boolean {
  const name = path.posix.basename(project.directory);
  const namesIt = (text: string): boolean => name === '.' || text.split(/[^\w.-]+/).includes(name);
  return root.once(writtenCommands).some((text) => RUNS_TESTS[system].test(text) && namesIt(text));
}

const ranks = new WeakMap<Build, number>();

/** Of two builds of one folder, the one that the job has configured, else that the project's commands use, else CMake's. */
function rankOf(build: Build, root: Project): number {
  const { system, project } = build;
  const isReady = (): boolean => configuredFolders(system, project).length > 0;
  const rank =
    ranks.get(build) ?? 4 * Number(isReady()) + 2 * Number(isInUse(build, root)) + Number(system === 'ctest');
  ranks.set(build, rank);
  return rank;
}

/** Why a build with tests is not a suite, if it is not. `top` is where the run looks, which is nobody's part. */
export function whyLeftOut(build: Build, top: Project): string | undefined {
  const { project } = build;
  const root = new Project(project.repository, '.');
  const others = root.once(buildsOf).filter((other) => other !== build && other.hasTests);
  const manifestOf = (other: Build): string => other.project.path(SYSTEMS[other.system].manifest);
  const twin = others.find((other) => other.project.directory === project.directory);
  if (twin && rankOf(twin, root) > rankOf(build, root)) return `${manifestOf(twin)} builds the same tests`;
  if (project.directory === top.directory && top.directory !== '.') return undefined;
  const isAbove = ({ project: { directory } }: Build): boolean =>
    directory !== project.directory && isWithin(directory, project.directory) && isWithin(top.directory, directory);
  const outer = others.find(isAbove);
  if (outer) return `it is a project of its own, which ${manifestOf(outer)} does not add to the build`;
  const owner = ownerOf(project);
  const isForeign = isVendored(top, project.directory);
  if ((!owner && !isForeign) || rankOf(build, root) > 1) return undefined;
  return owner ? `it builds a part of ${owner}, and no workflow runs its tests` : 'it is vendored code';
}
