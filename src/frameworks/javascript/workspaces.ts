import { parse } from 'jsonc-parser';
import picomatch from 'picomatch';
import { asText, asTexts, dig, tryJson } from '../../support/values.js';
import { Project } from '../project.js';
import { manifestOf } from './manifest.js';

/** The strings under `packages:`, in either of YAML's list styles. A YAML parser would double the time to start. */
function pnpmPatterns(project: Project): string[] {
  const list = /^packages:(.*(?:\r?\n(?:[ \t#-].*|))*)/m.exec(project.read('pnpm-workspace.yaml') ?? '')?.[1] ?? '';
  const items = list.replace(/(^|\s)#.*/gm, '').matchAll(/"([^"]+)"|'([^']+)'|([^\s,[\]-][^\s,\]]*)/g);
  return [...items].map(([, ...forms]) => forms.find(Boolean) ?? '');
}

/** The packages of the workspace that has its root in this folder, for npm, pnpm, yarn, bun and Lerna. */
export function membersOf(project: Project): Project[] {
  const { workspaces } = manifestOf(project);
  const lerna = dig(tryJson(project.read('lerna.json') ?? ''), 'packages');
  const given = [...[workspaces, dig(workspaces, 'packages'), lerna].flatMap(asTexts), ...pnpmPatterns(project)];
  return project.foldersMatching(given, 'package.json').map((folder) => new Project(project.repository, folder));
}

/** With those of Deno, and the projects of Nx, which takes in every project.json. */
export function declaredFolders(project: Project): string[] {
  const deno = dig(parse(project.read('deno.json') ?? project.read('deno.jsonc') ?? ''), 'workspace');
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
