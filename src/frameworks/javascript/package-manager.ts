import { asText, dig } from '../../support/values.js';
import type { Project } from '../project.js';
import { manifestOf } from './manifest.js';

export interface PackageManager {
  name: string;
  lockFiles: string[];
  test: string[];
  /** Runs an installed program, and never installs one. */
  exec: string[];
  install: string;
  add: string;
}

const NPM: PackageManager = {
  name: 'npm',
  lockFiles: ['package-lock.json', 'npm-shrinkwrap.json'],
  test: ['npm', 'test'],
  exec: ['npm', 'exec', '--no', '--'],
  install: 'npm install',
  add: 'npm install --save-dev',
};

const PACKAGE_MANAGERS: readonly PackageManager[] = [
  {
    name: 'pnpm',
    lockFiles: ['pnpm-lock.yaml', 'pnpm-workspace.yaml'],
    test: ['pnpm', 'test'],
    exec: ['pnpm', 'exec'],
    install: 'pnpm install',
    add: 'pnpm add --save-dev',
  },
  {
    name: 'yarn',
    lockFiles: ['yarn.lock'],
    test: ['yarn', 'test'],
    exec: ['yarn', 'run'],
    install: 'yarn install',
    add: 'yarn add --dev',
  },
  {
    name: 'bun',
    lockFiles: ['bun.lock', 'bun.lockb'],
    // `bun test` is Bun's own runner, not the script.
    test: ['bun', 'run', 'test'],
    exec: ['bun', 'run'],
    install: 'bun install',
    add: 'bun add --dev',
  },
  NPM,
];

/** The one that the nearest manifest declares, or whose lock file is nearest. */
export function packageManagerOf(project: Project): PackageManager {
  for (const folder of project.upwards()) {
    const manifest = manifestOf(folder);
    const declared = asText(manifest.packageManager ?? dig(manifest, 'devEngines', 'packageManager', 'name'))?.split(
      '@',
    )[0];
    const found =
      PACKAGE_MANAGERS.find(({ name }) => name === declared) ??
      PACKAGE_MANAGERS.find(({ lockFiles }) => folder.first(...lockFiles));
    if (found) return found;
  }
  return NPM;
}
