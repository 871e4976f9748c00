import path from 'node:path';
import type { ReportedTest } from '../../model/reported-test.js';
import type { Failure } from '../../record/schema.js';
import type { Language } from '../framework.js';
import type { Project } from '../project.js';
import { elementsIn } from '../xml.js';
import { inventory, isAndroidShell } from './inventory.js';
import { isInnerBuild } from './scala.js';
import { isOnDevice } from './source-sets.js';

const SOURCE = /\.(java|kt|groovy|scala)$/;
const MARKS_BUILD = /(^|\/)(pom\.xml|settings\.gradle(\.kts)?|gradlew|build\.sbt)$/;

export const mavenModules = (project: Project): string[] =>
  elementsIn(project, 'pom.xml').flatMap(({ name, text }) =>
    name === 'module' ? text.replace(/\/(pom\.xml)?$/, '') : [],
  );

/** The settings are a program, so each string in them is taken for a project's path, as `:shop:cart`, or its folder. */
function gradleProjects(project: Project): string[] {
  const settings = project.read('settings.gradle') ?? project.read('settings.gradle.kts') ?? '';
  const strings = settings.replace(/^\s*\/\/.*/gm, '').matchAll(/["']:?([\w.:/-]+)["']/g);
  return [...strings].map(([, name = '']) => name.replaceAll(':', '/'));
}

export const language: Language = {
  manifests: /^(pom\.xml|(build|settings)\.gradle(\.kts)?|build\.sbt)$/,
  marksProject: (file, top) =>
    MARKS_BUILD.test(file) && !isInnerBuild(file) && !isAndroidShell(top.at(path.posix.dirname(file))),
  members: (project) => [...mavenModules(project), ...gradleProjects(project)].map((name) => project.path(name)),
  inventory,
  namesErrors: true,
  isSource: (file) => SOURCE.test(file),
  leavesCoverage: true,
};

export const isTestFile = (file: string): boolean =>
  SOURCE.test(file) && /(^|\/)src\/(test|\w+Test)\//.test(file) && !isOnDevice(file);

/** The project's wrapper script, from this folder or one above it, else the program on PATH. */
export function programOf(project: Project, wrapper: string, windowsEnding: string, program: string): string {
  const name = process.platform === 'win32' ? wrapper + windowsEnding : wrapper;
  const owner = project.upwards().find((folder) => folder.has(name));
  if (!owner) return program;
  const relative = path.normalize(project.nameOf(owner.path(name)));
  return relative.startsWith('.') ? relative : `.${path.sep}${relative}`;
}

/** `adds(int)[1]` is the method `adds`. */
export const methodOf = (test: ReportedTest): string => test.titles.at(-1)?.replace(/[([].*/s, '') ?? '';

/** A build knows a test by its class file, which is the same for namesakes in two modules. */
export const classFileOf = (file: string): string =>
  file.replace(/^(.*?\/)?src\/\w+\/\w+\//, '').replace(/\.\w+$/, '.class');

/** A class that cannot be set up is reported as one test: under a name such as `classMethod`, under its own, or under none. */
export function isOfWholeClass({ test_name: name }: Failure): boolean {
  const [className = '', method = ''] = name.split(/ ›(?: |$)/);
  return /^(classMethod|(initialization|execution)Error|)$/.test(method) || className.endsWith(`.${method}`);
}

export const skipsDependants = (build: string): string | undefined =>
  /testng/i.test(build) ? 'TestNG skips the tests that depend on a failed method' : undefined;
