import { dependenciesOf } from '../frameworks/javascript/manifest.js';
import type { Project } from '../frameworks/project.js';

const FRONT_END_PACKAGE = /^(react|vue|svelte|angular|@angular\/core|next|nuxt|remix|@remix-run\/react)$/;
const FRONT_END_FILE = /^(app\/views\/|(vite|webpack)\.config\.[^/]*$|src\/.*\.(jsx|tsx|vue|svelte)$)/;

/** What shows that a project has a web front end, if anything does. */
export function webEvidence(project: Project): string | undefined {
  const dependency = dependenciesOf(project).find((name) => FRONT_END_PACKAGE.test(name));
  const file = project.files().find((name) => FRONT_END_FILE.test(name));
  return dependency
    ? `${project.path('package.json')} depends on ${dependency}`
    : file && `${project.path(file)} is there`;
}
