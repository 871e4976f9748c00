import path from 'node:path';
import type { Candidate, Detection } from '../../model/plan.js';
import { indexBy, unique } from '../../support/collections.js';
import { ancestors } from '../../support/paths.js';
import type { ProjectOptions } from '../framework.js';
import { scriptOf } from '../javascript/packages.js';
import { detected } from '../own-detection.js';
import type { Project } from '../project.js';
import { writtenCommands } from '../written-commands.js';
import { isOwnTest, isTestFile, suiteSetUpOf } from './files.js';

const { dirname } = path.posix;

const COPIES = ['test', 'tests', 'vendor', '.'].flatMap((folder) =>
  ['bats', 'bats-core', 'libs/bats', 'libs/bats-core', 'lib/bats', 'lib/bats-core', 'test_helper/bats-core'].map(
    (name) => path.posix.join(folder, name, 'bin/bats'),
  ),
);
const OF_ANOTHER_LANGUAGE =
  /^(go\.mod|Cargo\.toml|pyproject\.toml|setup\.py|pom\.xml|build\.gradle(\.kts)?|.*\.gemspec|CMakeLists\.txt|meson\.build)$/;

/** The project's own Bats, from a copy, a submodule or npm, else the one on PATH. */
export function programOf(project: Project): string {
  for (const folder of project.upwards()) {
    const held = folder.files().find((file) => /(^|\/)bats(-core)?\/bin\/bats$/.test(file));
    const own = folder.first(...COPIES, 'node_modules/.bin/bats') ?? held;
    if (own) return project.nameOf(folder.path(own));
  }
  return 'bats';
}

/** In a project of another language, Bats tests the built program, which only the project's own command sets up. */
function isSecondary(project: Project): boolean {
  const root = project.upwards().at(-1) ?? project;
  const hasAnother = project.ownEntries().some((name) => OF_ANOTHER_LANGUAGE.test(name));
  if (!hasAnother && scriptOf(project, 'test') === undefined) return false;
  const builds = project.files().filter((file) => /(^|\/)(CMakeLists\.txt|meson\.build|main_test\.go)$/.test(file));
  return [...root.once(writtenCommands), ...builds.map((file) => project.read(file) ?? '')].some((text) =>
    /\bbats\b/.test(text),
  );
}

/** Bats takes the files directly in a folder, so no library below it is run. */
function pathsOf(project: Project, tests: readonly string[]): string[] {
  const wanted = new Set(tests);
  const others = new Set(
    project.files().flatMap((file) => (file.endsWith('.bats') && !wanted.has(file) ? dirname(file) : [])),
  );
  const paths = unique(tests.map((file) => (others.has(dirname(file)) ? file : dirname(file))));
  const [setUp, another] = unique(tests.map((file) => suiteSetUpOf(project, file)));
  const isFound = !setUp || another !== undefined || tests.some((file) => dirname(file) === dirname(setUp));
  return isFound ? paths : ['--setup-suite-file', setUp, ...paths];
}

/** Bats has no manifest. Its tests run from the top, or from the npm package that they lie in. */
export function detect(top: Project, options: ProjectOptions, { dropped }: Pick<Detection, 'dropped'>): Candidate[] {
  const tests = top
    .files()
    .filter((file) => isTestFile(file) && top.isOwn(file) && isOwnTest(top, file))
    .filter((file) => !options.isExcluded?.(top.path(file)));
  const homeOf = (file: string): string =>
    ancestors(dirname(file)).find((folder) => top.at(folder).holds('package.json') && !/(^|\/)tests?$/.test(folder)) ??
    '.';
  return [...indexBy(tests, homeOf)].flatMap(([home, files]) => {
    const project = top.at(home);
    const { directory } = project;
    if (options.framework !== 'bats' && isSecondary(project)) {
      const reason = "its Bats tests are left to the project's own command, which may prepare for them";
      dropped.push({ directory, framework: 'bats', reason, isOnPurpose: true });
      return [];
    }
    const paths = pathsOf(
      project,
      files.map((file) => path.posix.relative(home, file)),
    );
    return detected('bats', directory, [programOf(project)], paths, `${top.path(files[0])} is there`);
  });
}
