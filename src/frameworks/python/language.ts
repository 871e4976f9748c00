import path from 'node:path';
import { textChunksOf } from '../../support/files.js';
import { findOnPath } from '../../support/programs.js';
import { asTexts, dig } from '../../support/values.js';
import type { Language } from '../framework.js';
import { dependenciesMissing } from '../messages.js';
import { dataOf } from '../parsers.js';
import type { Project } from '../project.js';
import { programName } from '../words.js';
import { inventory } from './inventory.js';
import { belongsAbove } from './nested.js';
import { fileNaming, requirementFiles } from './requirements.js';

export { fileNaming };

const IN_VENV = process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python';
const MARKS_PROJECT =
  /(^|\/)(pyproject\.toml|setup\.(py|cfg)|pytest\.ini|tox\.ini|manage\.py|requirements\.txt|Pipfile)$/;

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

export const isPython = (word: string | undefined): boolean =>
  /^(python[\d.]*|py|pypy3?|coverage)$/.test(programName(word));

/** The words after `-m module`, if these words run that module. */
export function afterModule(words: readonly string[], module: string): string[] | undefined {
  const at = words.findIndex((word, index) => word === module && words[index - 1] === '-m');
  return at > 0 && isPython(words[0]) ? words.slice(at + 1) : undefined;
}

function installCommand(project: Project): string {
  if (project.upwards().some((folder) => folder.has('uv.lock'))) return 'uv sync';
  if (project.has('poetry.lock')) return 'poetry install';
  const lists = requirementFiles(project).filter((file) => /^requirements\.txt$|(test|dev)[^/]*\.txt$/.test(file));
  return `python -m pip install ${lists.length > 0 ? lists.map((file) => `-r ${file}`).join(' ') : '-e .'}`;
}

export const pythonLanguage: Language = {
  testScope: 'file',
  manifests: /^(pyproject\.toml|setup\.(py|cfg)|requirements\.txt|Pipfile)$/,
  marksProject: (file, top) =>
    MARKS_PROJECT.test(file) &&
    !/(^|\/)(tests?|docs?)\/[^/]+$/.test(file) &&
    !(file.endsWith('/requirements.txt') && belongsAbove(top.at(path.posix.dirname(file)), top)),
  members(project) {
    const workspace = dig(dataOf(project, 'pyproject.toml'), 'tool', 'uv', 'workspace');
    const excluded = asTexts(dig(workspace, 'exclude')).map((glob) => `!${glob}`);
    return project.foldersMatching([...asTexts(dig(workspace, 'members')), ...excluded], 'pyproject.toml');
  },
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
