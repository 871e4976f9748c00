import path from 'node:path';
import picomatch from 'picomatch';
import type { Project } from '../project.js';

// A YAML parser would double the time to start, and these files are plain enough for patterns.

const pubspecOf = (project: Project): string => (project.read('pubspec.yaml') ?? '').replace(/(^|\s)#.*/gm, '$1');
export const nameOf = (project: Project): string | undefined => /^name:\s*["']?(\w+)/m.exec(pubspecOf(project))?.[1];
export const usesFlutter = (project: Project): boolean => /\bsdk:\s*["']?flutter\b/.test(pubspecOf(project));
export const dependsOn = (project: Project, name: string): boolean =>
  new RegExp(`^[ \\t]+${name}:`, 'm').test(pubspecOf(project));

export const packagesBelow = (top: Project): Project[] =>
  top
    .ownFiles()
    .filter((file) => /(^|\/)pubspec\.yaml$/.test(file))
    .map((file) => top.at(path.posix.dirname(file)));

/** What stands under a key at the left margin, moved to that margin. */
function section(text: string, key: string): string {
  const body = new RegExp(`^${key}:(.*(?:\\r?\\n(?:[ \\t-].*|(?=\\r?\\n)))*)`, 'm').exec(text)?.[1] ?? '';
  const indent = /\n([ \t]*)\S/.exec(body)?.[1] ?? '';
  return body.replaceAll(`\n${indent}`, '\n');
}

const itemsOf = (list: string): string[] => list.match(/[^\s"',[\]-][^\s"',\]]*/g) ?? [];

/** The packages of a pub or melos workspace. */
export const membersOf = (project: Project): string[] =>
  project.foldersMatching(
    [section(pubspecOf(project), 'workspace'), section(project.read('melos.yaml') ?? '', 'packages')].flatMap(itemsOf),
    'pubspec.yaml',
  );

export interface Melos {
  root: Project;
  /** The words that run one of its scripts, if it has one of these names. */
  script(...names: string[]): string[] | undefined;
  ignores(project: Project): boolean;
}

/** The workspace around a package. Its settings are in melos.yaml, or from version 7 in the root's pubspec. */
export function melosAround(project: Project): Melos | undefined {
  const settingsIn = (folder: Project): string =>
    folder.read('melos.yaml')?.replace(/(^|\s)#.*/gm, '$1') ?? section(pubspecOf(folder), 'melos');
  const root = project.upwards().find((folder) => settingsIn(folder).trim());
  if (!root) return undefined;
  const ignored = itemsOf(section(settingsIn(root), 'ignore'));
  return {
    root,
    script(...names) {
      const name = names.find((each) =>
        new RegExp(`^["']?${each}["']?:(\\s|$)`, 'm').test(section(settingsIn(root), 'scripts')),
      );
      return name
        ? [...(dependsOn(root, 'melos') ? ['dart', 'run'] : []), 'melos', 'run', name, '--no-select']
        : undefined;
    },
    ignores: (member) => ignored.length > 0 && picomatch.isMatch(root.nameOf(member.directory), ignored),
  };
}
