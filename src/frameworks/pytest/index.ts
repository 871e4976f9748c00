import path from 'node:path';
import { isHidden, isWithin } from '../../support/paths.js';
import { quote } from '../../support/quote.js';
import { type Attachment, BY_FILE, type Framework } from '../framework.js';
import { stopsBySetting } from '../messages.js';
import { type Project, sampleOf } from '../project.js';
import { namedSettings } from '../python/django.js';
import { afterModule, fileNaming, python, pythonLanguage } from '../python/language.js';
import { afterScript, NEEDS_PYTEST, scriptCommand, scriptFor } from '../python/scripts.js';
import { after, flagAmong, keptFlags, type Part, pathsAmong, pathsReach, wordsFrom } from '../words.js';
import { isTestFile, pytestSetting, SETTINGS_FILES, settingIn } from './settings.js';

const CONFIG_FILES = ['pytest.ini', 'pytest.toml', '.pytest.ini', '.pytest.toml'];
/** A file that has other code, and none of this, is only named like a test. */
const MAY_HOLD_TESTS = /\bdef test|^class \w+\(.*Test|^from .*test.* import/m;
const STOP_FLAG = /^(-[vqs]*x[vqs]*|--(exitfirst|maxfail|sw|stepwise))$/;

export const runPytest = (project: Project, ...args: Part[]) =>
  wordsFrom(python(project, 'pytest'), '-m', 'pytest', ...args);

/** Playwright's tests are a suite of their own. */
export function browserTestFolder(project: Project): string | undefined {
  const tests = project.files().filter((file) => /^(tests\/)?e2e\//.test(file) && isTestFile(file));
  const inBrowser = tests.filter((file) => project.says(file, /\bplaywright\b|\(page\b/));
  return ['tests/e2e', 'e2e'].find((folder) => inBrowser.some((file) => isWithin(folder, file)));
}

function evidenceIn(project: Project, tests: readonly string[]): string | undefined {
  const own = project.first(...CONFIG_FILES, 'conftest.py', 'tests/conftest.py');
  if (own) return `${own} configures pytest`;
  const naming = fileNaming(project, /\bpytest\b/);
  if (naming) return `${naming} names pytest`;
  const test = sampleOf(tests).find((file) => project.says(file, NEEDS_PYTEST));
  if (test) return `${test} is written for pytest`;
  const manifest = project.first('pyproject.toml', 'setup.cfg');
  const usesUnittest = sampleOf(tests).some((file) => project.says(file, /\bTestCase\b/));
  const hasTests = sampleOf(tests).some((file) => project.says(file, MAY_HOLD_TESTS) || !project.read(file)?.trim());
  return manifest && hasTests && !usesUnittest ? `${manifest} is there, beside test files` : undefined;
}

/** pytest-django does not read settings that are named for tox or make. */
function djangoFlags(project: Project): string[] {
  const knowsThem =
    process.env.DJANGO_SETTINGS_MODULE ||
    pytestSetting(project, 'DJANGO_SETTINGS_MODULE').length > 0 ||
    pytestSetting(project, 'addopts').some((word) => word.startsWith('--ds')) ||
    ['conftest.py', 'tests/conftest.py'].some((file) => project.says(file, /\.configure\(|DJANGO_SETTINGS_MODULE/));
  const settings = !knowsThem && fileNaming(project, /\bpytest[-_]django\b/) && namedSettings(project);
  return settings && settings.root === '.' ? [`--ds=${settings.module}`] : [];
}

const setUpIn = (args: string[]): string[] =>
  keptFlags(
    args,
    ['-c', '-p', '-o', '-m', '-W', '--rootdir', '--import-mode', '--ds', '--doctest-glob', '--timeout'],
    /^(--doctest-modules$|-W.)/,
  );

export const pytest: Framework = {
  id: 'pytest',
  language: pythonLanguage,
  about: {
    evidence: ['pytest.ini', 'pyproject.toml', 'setup.cfg', 'tox.ini', 'conftest.py'],
    testFiles: '**/test_*.py',
    tag: 'A marker',
    testTimeout: 'Fails the test; on Windows it ends the run',
    coverage: '`pytest-cov`, or `coverage run`',
    versionsRun: '9',
  },
  isTestFile,
  recognise: (words, project) =>
    after(words, 'pytest', 'py.test', 'pytest-3') ??
    afterModule(words, 'pytest') ??
    afterScript(words, 'pytest', project),
  detect(project) {
    const scripted = scriptFor('pytest', project);
    if (scripted) return scripted;
    const inBrowser = browserTestFolder(project);
    const own = project.ownFiles().filter(isTestFile);
    // pytest does not enter a hidden folder, so it would find no test there.
    const tests = own.filter((file) => !isHidden(file) && !(inBrowser && isWithin(inBrowser, file)));
    const reason = evidenceIn(project, tests);
    if (!reason) return undefined;
    const paths = pytestSetting(project, 'testpaths');
    const movesTests =
      pytestSetting(project, 'python_files').length > 0 ||
      pytestSetting(project, 'addopts').some((word) => word.startsWith('--doctest')) ||
      (paths.length > 0 && !inBrowser && project.files().some(isTestFile));
    if (tests.length === 0 && !movesTests) return { dropped: `${reason}, but there is no test file` };
    const keepsApart = paths.length === 0;
    const leftOut = wordsFrom(keepsApart && project.foldersToSkip(isTestFile), inBrowser);
    const ignoring = leftOut.map((folder) => `--ignore=${folder}`);
    return { command: runPytest(project, djangoFlags(project), ignoring), reason, keepsApart };
  },
  attach({ hooksDirectory, eventsDirectory, env, invocations, isOurCommand }): Attachment {
    const PYTHONPATH = wordsFrom(env.PYTHONPATH, path.join(hooksDirectory, 'python')).join(path.delimiter);
    const PYTEST_PLUGINS = wordsFrom(env.PYTEST_PLUGINS, 'test_runner_pytest').join(',');
    // Naming the plugin gets it past a disabled autoload, but fails if it cannot be imported.
    if (isOurCommand) return { folder: 'python', env: { PYTHONPATH, PYTEST_PLUGINS } };
    const [call, second] = invocations;
    const attachment = { folder: 'python', env: { PYTHONPATH }, restored: call && ['python', 'python3', 'pytest'] };
    const mayMissHook = call && ['PYTHONPATH', 'PYTEST_DISABLE_PLUGIN_AUTOLOAD'].some((name) => name in call.env);
    if (!call || second || !(mayMissHook || env.PYTEST_DISABLE_PLUGIN_AUTOLOAD)) return attachment;
    const report = path.join(eventsDirectory, 'pytest.xml');
    const PYTEST_ADDOPTS = `${env.PYTEST_ADDOPTS ?? ''} ${quote(`--junitxml=${report}`)}`;
    return { ...attachment, env: { PYTHONPATH, PYTEST_ADDOPTS }, fallbackReports: [report] };
  },
  subprojects: {
    reaches(project, args, folder) {
      const given = pathsAmong(args, project);
      return pathsReach(given.length > 0 ? given : pytestSetting(project, 'testpaths'), folder);
    },
  },
  selects: { command: scriptCommand, isByHook: true, nameFlag: /^(-[km].*|--deselect)$/, variable: 'PYTEST_ADDOPTS' },
  shards: BY_FILE,
  explains: {
    stopFlag: STOP_FLAG,
    stopsEarly: (_args, project) =>
      stopsBySetting(project, SETTINGS_FILES, (file) => flagAmong(settingIn(project, file, 'addopts'), STOP_FLAG)),
  },
  reruns: {
    updateFlag: '--snapshot-update',
    command({ titles, runner, className }, file, project, args) {
      if (!file) return undefined;
      // A report gives the module and the classes as one dotted name.
      const module = path.posix.basename(file, '.py');
      const dotted = className?.split('.') ?? [];
      const address = runner ? titles : [...dotted.slice(dotted.lastIndexOf(module) + 1), ...titles.slice(-1)];
      return runPytest(project, setUpIn(args), [file, ...address].join('::'));
    },
  },
  shuffles: {
    command: (tests, _seed, project, args) =>
      runPytest(
        project,
        setUpIn(args),
        ['-p', 'no:randomly'],
        tests.map(({ file, titles }) => [file, ...titles].join('::')),
      ),
  },
};
