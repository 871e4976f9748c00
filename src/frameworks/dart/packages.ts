import picomatch from 'picomatch';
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
export const membersOf = (project: Project): string[] =>
  project.foldersMatching(
    [pubspecOf(project).workspace, dig(melosSettings(project), 'packages')].flatMap(asTexts),
    'pubspec.yaml',
  );

export interface Melos {
  root: Project;
  /** The words that run one of its scripts, if it has one of these names. */
  script(...names: string[]): string[] | undefined;
  ignores(project: Project): boolean;
}

/** The workspace around a package. */
export function melosAround(project: Project): Melos | undefined {
  const root = project.upwards().find((folder) => isFields(melosSettings(folder)));
  if (!root) return undefined;
  const { scripts, ignore } = asFields(melosSettings(root));
  return {
    root,
    script(...names) {
      const name = names.find((each) => each in asFields(scripts));
      return name
        ? [...(dependsOn(root, 'melos') ? ['dart', 'run'] : []), 'melos', 'run', name, '--no-select']
        : undefined;
    },
    ignores: (member) => asTexts(ignore).some((glob) => glob && picomatch.isMatch(root.nameOf(member.directory), glob)),
  };
}
