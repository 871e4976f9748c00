import picomatch from 'picomatch';
import { asFields, asText, asTexts, dig, type Fields, tryJson } from '../../support/values.js';
import { dataOf } from '../parsers.js';
import { Project } from '../project.js';

export const manifestOf = (project: Project): Fields => asFields(tryJson(project.read('package.json') ?? ''));

export const scriptOf = (project: Project, name: string): string | undefined =>
  asText(asFields(manifestOf(project).scripts)[name]);

export function dependenciesOf(project: Project): string[] {
  const { dependencies, devDependencies } = manifestOf(project);
  return Object.keys({ ...asFields(dependencies), ...asFields(devDependencies) });
}

const NPM = {
  name: 'npm',
  lockFiles: ['package-lock.json', 'npm-shrinkwrap.json'],
  test: 'npm test',
  /** Runs an installed program, and never installs one. */
  exec: ['npm', 'exec', '--no', '--'],
  add: 'npm install --save-dev',
};

function likeYarn(name: string, ...lockFiles: string[]): typeof NPM {
  return { name, lockFiles, test: `${name} test`, exec: [name, 'run'], add: `${name} add --dev` };
}

const PACKAGE_MANAGERS = [
  { ...likeYarn('pnpm', 'pnpm-lock.yaml', 'pnpm-workspace.yaml'), exec: ['pnpm', 'exec'], add: 'pnpm add --save-dev' },
  likeYarn('yarn', 'yarn.lock'),
  // `bun test` is Bun's own runner, not the script.
  { ...likeYarn('bun', 'bun.lock', 'bun.lockb'), test: 'bun run test' },
  NPM,
];

/** The one whose lock file is nearest. Among several, or without any, the one that the manifest declares. */
export function packageManagerOf(project: Project): typeof NPM {
  for (const folder of project.upwards()) {
    const { packageManager, devEngines } = manifestOf(folder);
    const declared = asText(packageManager ?? dig(devEngines, 'packageManager', 'name'))?.split('@')[0];
    const named = PACKAGE_MANAGERS.find(({ name }) => name === declared);
    const locking = PACKAGE_MANAGERS.filter(({ lockFiles }) => folder.first(...lockFiles));
    // Only a lock file shows what the dependencies were installed with.
    const found = named && (locking.length === 0 || locking.includes(named)) ? named : locking[0];
    if (found) return found;
  }
  return NPM;
}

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
  const names = (member: Project) => [asText(manifestOf(member).name), project.nameOf(member.directory)];
  return membersOf(project).filter((member) => names(member).some((name) => name && fits(name)));
}
