import { asTexts, dig } from '../../support/values.js';
import { dataOf } from '../parsers.js';
import type { Project } from '../project.js';

/** The files that pytest reads its settings from, in its order, each with the name of its section. */
const SECTIONS: Record<string, string> = {
  'pytest.toml': 'pytest',
  '.pytest.toml': 'pytest',
  'pytest.ini': 'pytest',
  '.pytest.ini': 'pytest',
  'pyproject.toml': 'tool.pytest',
  'tox.ini': 'pytest',
  'setup.cfg': 'tool:pytest',
};

export const isTestFile = (file: string): boolean => /(^|\/)test_[^/]*\.py$|_test\.py$/.test(file);

export const SETTINGS_FILES = Object.keys(SECTIONS);

/** A value goes on over the indented lines that follow it. */
function inIni(text: string, section: string, key: string): string | undefined {
  const sections = text.replace(/^\s*[#;].*\n?/gm, '').split(/^\[/m);
  const own = sections.find((part) => part.startsWith(`${section}]`));
  return new RegExp(String.raw`^${key}\s*[=:](.*(\s*\n[ \t].*)*)`, 'm').exec(own ?? '')?.[1];
}

/** The words of a setting in one of those files. */
export function settingIn(project: Project, file: string, key: string): string[] {
  const section = SECTIONS[file] ?? '';
  const inToml = (...keys: string[]): unknown => dig(dataOf(project, file), ...section.split('.'), ...keys);
  const value = file.endsWith('.toml')
    ? (inToml('ini_options', key) ?? inToml(key))
    : inIni(project.read(file) ?? '', section, key);
  return asTexts([value].flat()).flatMap((text) => text.match(/[^\s"']+/g) ?? []);
}

/** Whether a file has a section for pytest, or is there for nothing else. */
export const configuresPytest = (project: Project): boolean =>
  SETTINGS_FILES.some((file) => {
    if (file.includes('pytest.')) return project.has(file);
    if (file.endsWith('.toml')) return dig(dataOf(project, file), 'tool', 'pytest') !== undefined;
    return project.read(file)?.includes(`[${SECTIONS[file]}]`);
  });

export const pytestSetting = (project: Project, key: string): string[] =>
  SETTINGS_FILES.map((file) => settingIn(project, file, key)).find((words) => words.length > 0) ?? [];
