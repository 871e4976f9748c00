import path from 'node:path';
import { textChunksOf } from '../../support/files.js';
import { findOnPath } from '../../support/paths.js';
import { asTexts, dig } from '../../support/values.js';
import type { Language } from '../framework.js';
import { dependenciesMissing } from '../messages.js';
import { dataOf, textsIn } from '../parsers.js';
import type { Project } from '../project.js';
import { programName } from '../words.js';
import { inventory } from './inventory.js';

const IN_VENV = process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python';
const MARKS_PROJECT =
  /(^|\/)(pyproject\.toml|setup\.(py|cfg)|pytest\.ini|tox\.ini|manage\.py|requirements\.txt|Pipfile)$/;
const REQUIREMENTS = /^(requirements\/.*|[^/]*requirements[^/]*)\.(txt|in)$/;

/** The words that start Python: the project's own environment, else the one on PATH that `tool` was installed for. */
export function python(project: Project, tool?: string): string[] {
  for (const folder of project.upwards()) {
    const venv = folder.first(`.venv/${IN_VENV}`, `venv/${IN_VENV}`);
    if (venv) return [path.relative(project.absolute('.'), folder.absolute(venv))];
  }
  // Poetry keeps its environments elsewhere. uv makes `.venv`, so without one it has installed nothing.
  if (project.has('poetry.lock') && findOnPath('poetry')) return ['poetry', 'run', 'python'];
  const name = findOnPath('python') || !findOnPath('python3') ? 'python' : 'python3';
  const script = tool && findOnPath(tool);
  const isBeside = script && path.dirname(script) === path.dirname(findOnPath(name) ?? '');
  const [start = ''] = script && !isBeside ? textChunksOf(script) : [];
  return [/^#! ?(\/\S*python[\d.]*)\s/.exec(start)?.[1] ?? name];
}

/** The words after `-m module`, if these words run that module. */
export function afterModule(words: readonly string[], module: string): string[] | undefined {
  const at = words.findIndex((word, index) => word === module && words[index - 1] === '-m');
  return at > 0 && /^(python[\d.]*|py|pypy3?|coverage)$/.test(programName(words[0])) ? words.slice(at + 1) : undefined;
}

const requirementFiles = (project: Project): string[] => project.files().filter((file) => REQUIREMENTS.test(file));

function installCommand(project: Project): string {
  if (project.upwards().some((folder) => folder.has('uv.lock'))) return 'uv sync';
  if (project.has('poetry.lock')) return 'poetry install';
  const lists = requirementFiles(project).filter((file) => /^requirements\.txt$|(test|dev)[^/]*\.txt$/.test(file));
  return `python -m pip install ${lists.length > 0 ? lists.map((file) => `-r ${file}`).join(' ') : '-e .'}`;
}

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

export const pythonLanguage: Language = {
  manifests: /^(pyproject\.toml|setup\.(py|cfg)|requirements\.txt|Pipfile)$/,
  marksProject: (file) => MARKS_PROJECT.test(file) && !/(^|\/)(tests?|docs?)\/[^/]+$/.test(file),
  members(project) {
    const workspace = dig(dataOf(project, 'pyproject.toml'), 'tool', 'uv', 'workspace');
    const excluded = asTexts(dig(workspace, 'exclude')).map((glob) => `!${glob}`);
    return project.foldersMatching([...asTexts(dig(workspace, 'members')), ...excluded], 'pyproject.toml');
  },
  parses: { toml: /(pyproject|pytest)\.toml$|Pipfile$/ },
  inventory,
  namesErrors: true,
  isSource: (file) => file.endsWith('.py'),
  addCommand: (project, tool) => (project.has('uv.lock') ? `uv add --dev ${tool}` : `python -m pip install ${tool}`),
  missingDependencies(project, output) {
    const module = /No module named '?(\w+)/.exec(output)?.[1] ?? /\b(pytest): (command )?not found/.exec(output)?.[1];
    if (!module) return undefined;
    const requirement = new RegExp(`(^|["'\\s])${module.replaceAll('_', '[-_]')}\\s*(["'<>=~![;]|$)`, 'i');
    const install = fileNaming(project, requirement) ? installCommand(project) : undefined;
    if (module !== 'pytest') return install ? dependenciesMissing(`${module} not found`, install) : undefined;
    const command = install && !install.endsWith('-e .') ? install : 'python -m pip install pytest';
    return dependenciesMissing('Test framework "pytest" not found', command);
  },
};
