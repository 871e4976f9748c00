import picomatch from 'picomatch';
import { asText, asTexts, dig } from '../../support/values.js';
import { dataOf } from '../parsers.js';
import { Project } from '../project.js';
import { manifestOf } from './manifest.js';

/** The packages of the workspace that has its root in this folder, for npm, pnpm, yarn, bun and Lerna. */
export function membersOf(project: Project): Project[] {
  const { workspaces } = manifestOf(project);
  const listed = ['lerna.json', 'pnpm-workspace.yaml'].map((file) => dataOf(project, file).packages);
  const given = [workspaces, dig(workspaces, 'packages'), ...listed].flatMap(asTexts);
  return project.foldersMatching(given, 'package.json').map((folder) => new Project(project.repository, folder));
}

/** With those of Deno, and the projects of Nx, which takes in every project.json. */
export function declaredFolders(project: Project): string[] {
  const deno = dataOf(project, project.first('deno.jsonc') ?? 'deno.json').workspace;
  const globs = [deno, dig(deno, 'members')].flatMap(asTexts);
  return [
    ...membersOf(project).map(({ directory }) => directory),
    ...['deno.json', 'deno.jsonc', 'package.json'].flatMap((manifest) => project.foldersMatching(globs, manifest)),
    ...(project.has('nx.json') ? project.foldersMatching(['**'], 'project.json') : []),
  ];
}

/** The members that a selector such as `@shop/*` or `./packages/api` names. */
export function membersNamed(project: Project, selector: string): Project[] {
  const fits = picomatch(selector.replace(/^\.\//, '').replace(/\/$/, '') || '.', { bash: true });
  const names = (member: Project): string[] => [
    asText(manifestOf(member).name) ?? '',
    project.nameOf(member.directory),
  ];
  return membersOf(project).filter((member) => names(member).some((name) => name && fits(name)));
}
