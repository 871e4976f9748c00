import { asFields } from '../../support/values.js';
import { dataOf, textsIn } from '../parsers.js';
import type { Project } from '../project.js';

// The settings of a Django library, which has no manage.py to name them.

interface Settings {
  module: string;
  /** The folder that it is imported from. */
  root: string;
  /** For a reason, in words. */
  evidence: string;
}

const VARIABLE = 'DJANGO_SETTINGS_MODULE';
const NAMING = /(?:\bDJANGO_SETTINGS_MODULE["']?\s*[?:]?[=:]\s*|--(?:settings|ds)[= ])["']?([\w.]+)/g;
const CONFIGS = [
  'tox.ini',
  'tox.toml',
  'pyproject.toml',
  'setup.cfg',
  'pytest.ini',
  'noxfile.py',
  'Makefile',
  'justfile',
];
const USUAL = ['tests.settings', 'tests.test_settings', 'test_settings', 'testsettings'];
const NEEDS_A_SERVER = /postgres|mysql|maria|oracle/;

const inText = (text: string): string[] =>
  [...text.replace(/^\s*#.*/gm, '').matchAll(NAMING)].map(([, name = '']) => name);

const underKey = (data: unknown): string[] =>
  Object.entries(asFields(data)).flatMap(([key, value]) => (key === VARIABLE ? textsIn(value) : underKey(value)));

function namesIn(project: Project, file: string): string[] {
  if (!file.endsWith('.toml')) return inText(project.read(file) ?? '');
  const data = dataOf(project, file);
  return [...underKey(data), ...textsIn(data).flatMap(inText)];
}

function located(project: Project, module: string, evidence: string): Settings[] {
  const stem = module.replaceAll('.', '/');
  const root = ['.', 'src', 'tests'].find((each) => project.at(each).first(`${stem}.py`, `${stem}/__init__.py`));
  return root ? [{ module, root, evidence }] : [];
}

/** Those that the project's configuration names. Of several, the first that needs no database server. */
export function namedSettings(project: Project): Settings | undefined {
  const named = CONFIGS.flatMap((file) =>
    namesIn(project, file).flatMap((module) => located(project, module, `${file} names Django's settings`)),
  );
  return named.find(({ module }) => !NEEDS_A_SERVER.test(module)) ?? named[0];
}

export function djangoSettings(project: Project): Settings | undefined {
  // Django takes those of the job by itself, and they are meant to win.
  const given = process.env[VARIABLE];
  if (given)
    return (
      located(project, given, `${VARIABLE} is set`)[0] ?? { module: given, root: '.', evidence: `${VARIABLE} is set` }
    );
  const usual = USUAL.filter((module) => project.says(`${module.replaceAll('.', '/')}.py`, /^INSTALLED_APPS\b/m));
  return (
    namedSettings(project) ?? usual.flatMap((module) => located(project, module, `${module} has Django's settings`))[0]
  );
}
