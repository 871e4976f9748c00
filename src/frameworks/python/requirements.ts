import { dig } from '../../support/values.js';
import { dataOf, textsIn } from '../parsers.js';
import type { Project } from '../project.js';

const REQUIREMENTS = /^(requirements\/.*|[^/]*requirements[^/]*)\.(txt|in)$/;

export const requirementFiles = (project: Project): string[] =>
  project.files().filter((file) => REQUIREMENTS.test(file));

const DECLARING = ['pyproject.toml', 'setup.cfg', 'tox.ini', 'setup.py', 'Pipfile'];

/** The first of the files that declare dependencies to have such a line, or in TOML such a key or string. */
export function fileNaming(project: Project, pattern: RegExp): string | undefined {
  const textsOf = (file: string): string[] => {
    const text = project.read(file) ?? '';
    if (!/\.toml$|Pipfile/.test(file)) return text.replace(/#.*|^\s*name\s*=.*/gm, '').split('\n');
    const data = dataOf(project, file);
    const ownName = dig(data, 'project', 'name') ?? dig(data, 'tool', 'poetry', 'name');
    return textsIn(data).filter((each) => each !== ownName);
  };
  return [...DECLARING, ...requirementFiles(project)].find((file) => textsOf(file).some((text) => pattern.test(text)));
}
