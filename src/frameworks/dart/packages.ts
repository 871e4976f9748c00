import picomatch from 'picomatch';
import type { BuildStep } from '../../model/feature.js';
import { asFields, asText, asTexts, dig, type Fields, isFields } from '../../support/values.js';
import { dataOf } from '../parsers.js';
import type { Project } from '../project.js';

const pubspecOf = (project: Project): Fields => dataOf(project, 'pubspec.yaml');

function dependenciesOf(project: Project): Fields {
  const { dependencies, dev_dependencies } = pubspecOf(project);
  return { ...asFields(dependencies), ...asFields(dev_dependencies) };
}

export const nameOf = (project: Project): string | undefined => asText(pubspecOf(project).name);
export const dependsOn = (project: Project, name: string): boolean => name in dependenciesOf(project);
export const usesFlutter = (project: Project): boolean =>
  Object.values(dependenciesOf(project)).some((source) => dig(source, 'sdk') === 'flutter');

/** They are in melos.yaml, or from version 7 in the root's pubspec. */
const melosSettings = (root: Project): unknown =>
  root.has('melos.yaml') ? dataOf(root, 'melos.yaml') : pubspecOf(root).melos;

/** The packages of a pub or melos workspace. */
export function membersOf(project: Project): string[] {
  const globs = [pubspecOf(project).workspace, dig(melosSettings(project), 'packages')].flatMap(asTexts);
  return project.foldersMatching(globs, 'pubspec.yaml');
}

/** The root of the melos workspace around a package. */
export const melosAround = (project: Project) => project.upwards().find((folder) => isFields(melosSettings(folder)));

export function melosIgnores(project: Project): boolean {
  const root = melosAround(project);
  if (!root) return false;
  const globs = asTexts(dig(melosSettings(root), 'ignore'));
  return globs.some((glob) => glob && picomatch.isMatch(root.nameOf(project.directory), glob));
}

/** The step that runs a script of that workspace, if it has one of these names. */
export function melosScript(project: Project, ...names: string[]): BuildStep | undefined {
  const root = melosAround(project);
  const name = root && names.find((each) => each in asFields(dig(melosSettings(root), 'scripts')));
  if (!root || !name) return undefined;
  const melos = dependsOn(root, 'melos') ? 'dart run melos' : 'melos';
  return { directory: root.directory, command: `${melos} run ${name} --no-select` };
}
