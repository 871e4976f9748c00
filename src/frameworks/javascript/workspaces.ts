import path from 'node:path';
import picomatch from 'picomatch';
import { asText, asTexts, dig, tryJson } from '../../support/values.js';
import type { Project } from '../project.js';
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
  const patterns = given.map((pattern) => pattern.replace(/^(!?)\.\//, '$1').replace(/\/$/, '')).filter(Boolean);
  const wanted = patterns.filter((pattern) => !pattern.startsWith('!'));
  if (wanted.length === 0) return [];
  const ignore = patterns.flatMap((pattern) => (pattern.length > 1 && pattern.startsWith('!') ? pattern.slice(1) : []));
  const isMember = picomatch(wanted, { ignore });
  const folders = project.files().flatMap((file) => (file.endsWith('/package.json') ? path.posix.dirname(file) : []));
  return folders.filter((folder) => isMember(folder)).map((folder) => project.at(folder));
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
