import path from 'node:path';
import { isHidden } from '../../support/paths.js';
import { quote } from '../../support/quote.js';
import { type Attachment, BY_FILE, type Framework } from '../framework.js';
import { stopsBySetting } from '../messages.js';
import type { Project } from '../project.js';
import { afterModule, fileNaming, python, pythonLanguage } from '../python/language.js';
import { after, flagAmong, keptFlags, pathsAmong, pathsReach } from '../words.js';
import { pytestSetting, SETTINGS_FILES, settingIn } from './settings.js';

const CONFIG_FILES = ['pytest.ini', 'pytest.toml', '.pytest.ini', '.pytest.toml'];
const STOP_FLAG = /^(-[vqs]*x[vqs]*|--(exitfirst|maxfail|sw|stepwise))$/;
const MOST_FILES_READ = 50;

const isTestFile = (file: string): boolean => /(^|\/)test_[^/]*\.py$|_test\.py$/.test(file);

/** Playwright's tests are a suite of their own. */
export function browserTestFolder(project: Project): string | undefined {
  const usesPlaywright = (file: string): boolean => /\bplaywright\b|\(page\b/.test(project.read(file) ?? '');
  return ['tests/e2e', 'e2e'].find((folder) =>
    project.files().some((file) => file.startsWith(`${folder}/`) && isTestFile(file) && usesPlaywright(file)),
  );
}

function evidenceIn(project: Project, tests: readonly string[]): string | undefined {
  const own = project.first(...CONFIG_FILES, 'conftest.py', 'tests/conftest.py');
  if (own) return `${own} configures pytest`;
  const naming = fileNaming(project, /\bpytest\b/);
  if (naming) return `${naming} names pytest`;
  const needsPytest = /^(import pytest|from pytest|(async )?def test|class Test\w*(\(\))?:)/m;
  const test = tests.slice(0, MOST_FILES_READ).find((file) => needsPytest.test(project.read(file) ?? ''));
  if (test) return `${test} is written for pytest`;
  const manifest = project.first('pyproject.toml', 'setup.cfg');
  const usesUnittest = tests.slice(0, MOST_FILES_READ).some((file) => /\bTestCase\b/.test(project.read(file) ?? ''));
  return manifest && tests.length > 0 && !usesUnittest ? `${manifest} is there, beside test files` : undefined;
}

export const pytest: Framework = {
  id: 'pytest',
  language: pythonLanguage,
  about: {
    evidence: ['pytest.ini', 'pyproject.toml', 'setup.cfg', 'tox.ini', 'conftest.py'],
    testFiles: '**/test_*.py',
    tag: 'A marker',
    testTimeout: 'Fails the test; on Windows it ends the run',
    coverage: '`pytest-cov`, or `coverage run`',
    versions: '9',
  },
  isTestFile,
  recognise: (words) => after(words, 'pytest', 'py.test', 'pytest-3') ?? afterModule(words, 'pytest'),
  detect(project) {
    const inBrowser = browserTestFolder(project);
    // pytest does not enter a hidden folder, so it would find no test there.
    const tests = project
      .ownFiles()
      .filter((file) => isTestFile(file) && !isHidden(file) && !(inBrowser && file.startsWith(`${inBrowser}/`)));
    const reason = evidenceIn(project, tests);
    if (!reason) return undefined;
    const paths = pytestSetting(project, 'testpaths');
    const movesTests =
      pytestSetting(project, 'python_files').length > 0 ||
      pytestSetting(project, 'addopts').some((word) => word.startsWith('--doctest')) ||
      (paths.length > 0 && !inBrowser && project.files().some(isTestFile));
    if (tests.length === 0 && !movesTests) return { dropped: `${reason}, but there is no test file` };
    const apart = [...(paths.length > 0 ? [] : project.foldersToSkip(isTestFile)), ...(inBrowser ? [inBrowser] : [])];
    const leftOut = apart.map((folder) => `--ignore=${folder}`);
    return {
      words: [...python(project, 'pytest'), '-m', 'pytest', ...leftOut],
      reason,
      keepsApart: paths.length === 0,
    };
  },
  attach({ hooksDirectory, eventsDirectory, env, invocations, isOurCommand }) {
    const attachment: Attachment & { env: Record<string, string> } = {
      folder: 'python',
      env: { PYTHONPATH: [env.PYTHONPATH, path.join(hooksDirectory, 'python')].filter(Boolean).join(path.delimiter) },
    };
    // Naming the plugin gets it past a disabled autoload, but fails if it cannot be imported.
    if (isOurCommand)
      attachment.env.PYTEST_PLUGINS = [env.PYTEST_PLUGINS, 'test_runner_pytest'].filter(Boolean).join(',');
    else if (invocations.length > 0) attachment.restored = ['python', 'python3', 'pytest'];
    const [only, second] = invocations;
    const mayMissHook = only && ['PYTHONPATH', 'PYTEST_DISABLE_PLUGIN_AUTOLOAD'].some((name) => name in only.env);
    if (!isOurCommand && only && !second && (mayMissHook || env.PYTEST_DISABLE_PLUGIN_AUTOLOAD)) {
      const report = path.join(eventsDirectory, 'pytest.xml');
      attachment.env.PYTEST_ADDOPTS = `${env.PYTEST_ADDOPTS ?? ''} ${quote(`--junitxml=${report}`, 'linux')}`;
      attachment.fallbackReports = [report];
    }
    return attachment;
  },
  subprojects: {
    reaches(project, args, folder) {
      const given = pathsAmong(args, project);
      return pathsReach(given.length > 0 ? given : pytestSetting(project, 'testpaths'), folder);
    },
  },
  shards: BY_FILE,
  explains: {
    stopFlag: STOP_FLAG,
    stopsEarly: (_args, project) =>
      stopsBySetting(project, SETTINGS_FILES, (file) =>
        Boolean(flagAmong(settingIn(project, file, 'addopts'), STOP_FLAG)),
      ),
  },
  reruns: {
    updateFlag: '--snapshot-update',
    command({ titles, runner, className }, file, project, args) {
      if (!file) return undefined;
      // A report gives the module and the classes as one dotted name.
      const module = path.posix.basename(file, '.py');
      const dotted = className?.split('.') ?? [];
      const address = runner ? titles : [...dotted.slice(dotted.lastIndexOf(module) + 1), ...titles.slice(-1)];
      const flags = keptFlags(args, ['-c', '-p', '--rootdir', '--import-mode', '--ds'], /^--doctest-modules$/);
      return [...python(project, 'pytest'), '-m', 'pytest', ...flags, [file, ...address].join('::')];
    },
  },
};
