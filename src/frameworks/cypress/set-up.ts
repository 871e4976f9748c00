import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { asFields } from '../../support/values.js';
import { manifestOf } from '../javascript/packages.js';
import { isOn, type Setting, settingsOf } from '../javascript/settings.js';
import { dataOf, textsIn } from '../parsers.js';
import { Project } from '../project.js';
import { SPEC } from './hook/specs.cjs';

// What a run of Cypress needs, and whether this job has it.

export const CONFIG = /(^|\/)cypress\.config\.[cm]?[jt]s$/;
export const LOCAL_URL = /https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?/;
const CI_FILE =
  /^(\.(github|gitea|forgejo|circleci|buildkite)\/.*|\.(gitlab-ci|travis)|azure-pipelines|bitbucket-pipelines)\.ya?ml$/;
const CALL = /cypress-io\/|\bcypress run\b/;

export function settingsIn(project: Project): Setting[] {
  const config = project.find(CONFIG);
  return config ? settingsOf(project, config) : [];
}

function cacheFolder({ env, platform } = process): string {
  if (env.CYPRESS_CACHE_FOLDER) return env.CYPRESS_CACHE_FOLDER.replace(/^~/, homedir());
  if (platform === 'win32') return path.join(env.LOCALAPPDATA ?? '', 'Cypress', 'Cache');
  const caches = platform === 'darwin' ? path.join(homedir(), 'Library', 'Caches') : env.XDG_CACHE_HOME;
  return path.join(caches || path.join(homedir(), '.cache'), 'Cypress');
}

/** The package holds only a launcher, and a job can install it without the binary. */
function hasBinary(project: Project): boolean {
  if (process.env.CYPRESS_RUN_BINARY) return true;
  const folders = project.upwards().map((folder) => folder.at('node_modules/cypress'));
  const version = folders.map((folder) => manifestOf(folder).version).find(Boolean);
  return typeof version === 'string' && existsSync(path.resolve(project.absolute('.'), cacheFolder(), version));
}

/** A CI's file that runs Cypress, by its action, its program or a script of the package. */
function ciFileOf(project: Project): string | undefined {
  const top = new Project(project.repository, '.');
  const scripts = Object.entries(asFields(manifestOf(project).scripts));
  const names = scripts.flatMap(([name, line]) => (CALL.test(String(line)) ? name : []));
  const runsIt = (text: string): boolean =>
    CALL.test(text) || (/\b(p?npm|yarn|bun)\b/.test(text) && text.split(/\s+/).some((word) => names.includes(word)));
  return top.files().find((file) => CI_FILE.test(file) && textsIn(dataOf(top, file)).some(runsIt));
}

export function staysOut(project: Project): string | undefined {
  if (!project.has('package.json')) return `${project.path(project.find(CONFIG) ?? '')} is a second configuration`;
  const ciFile = ciFileOf(project);
  if (ciFile) return `${ciFile} runs Cypress separately`;
  if (!hasBinary(project)) return 'Cypress runs separately, and this job has not installed its binary';
  const visitsServer = (file: string): boolean =>
    (SPEC.test(file) || CONFIG.test(file)) && project.says(file, LOCAL_URL);
  const needsServer = isOn(settingsIn(project), 'baseUrl') || project.files().some(visitsServer);
  return needsServer
    ? 'Cypress runs separately, against a server that only `server` or `server-url` can name'
    : undefined;
}
