import { asFields, asText, type Fields, tryJson } from '../../support/values.js';
import type { Project } from '../project.js';

export const manifestOf = (project: Project): Fields => asFields(tryJson(project.read('package.json') ?? ''));

export const scriptOf = (project: Project, name: string): string | undefined =>
  asText(asFields(manifestOf(project).scripts)[name]);

export function dependenciesOf(project: Project): string[] {
  const { dependencies, devDependencies } = manifestOf(project);
  return Object.keys({ ...asFields(dependencies), ...asFields(devDependencies) });
}
