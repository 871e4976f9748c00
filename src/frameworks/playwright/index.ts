import type { Node } from '@babel/types';
import type { Framework } from '../framework.js';
import { nameOf } from '../javascript/hook/nodes.cjs';
import * as js from '../javascript/language.js';
import { usesModule } from '../javascript/outline.js';
import { isOn, settingsOf, textsOf } from '../javascript/settings.js';
import { parseProgram, SOURCE } from '../javascript/syntax.js';
import { dependenciesMissing, stopsBySetting } from '../messages.js';
import type { Project } from '../project.js';
import { browserTestFolder, runPytest } from '../pytest/index.js';
import { pytestSetting } from '../pytest/settings.js';
import { afterTest, keptFlags, wordsFrom } from '../words.js';

const CONFIG = /(^|\/)playwright\.config\.[cm]?[jt]s$/;
const LOCAL_URL = /https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?/;

/** Where it takes `test` from a file of its own, the `page` that its tests ask for shows what it is. */
function isBrowserTest(project: Project, file: string): boolean {
  if (file.endsWith('.py')) return project.says(file, /playwright\.sync_api|\(page\b/);
  const asksForPage = (node: Node): boolean =>
    node.type === 'ObjectPattern' && node.properties.some((each) => 'key' in each && nameOf(each.key) === 'page');
  if (!SOURCE.test(file)) return false;
  if (usesModule(project, file, '@playwright/test', 'playwright/test')) return true;
  const nodes = parseProgram(project.read(file) ?? '') ?? [];
  return nodes.some((node) => 'params' in node && (node.params as Node[]).some(asksForPage));
}

function serverNeededBy(project: Project): { startsItself: boolean; url?: string } {
  const config = project.find(CONFIG);
  const settings = config ? settingsOf(project, config) : [];
  const options = config ? [] : pytestSetting(project, 'addopts').flatMap((word) => word.split('='));
  const byFlag = options.filter((_, at) => options[at - 1] === '--base-url');
  const urls = config ? textsOf(settings, 'baseURL') : [...byFlag, ...pytestSetting(project, 'base_url')];
  return { startsItself: isOn(settings, 'webServer'), url: LOCAL_URL.exec(urls.join(' '))?.[0] };
}

export const playwright: Framework = {
  ...js.DEFAULTS,
  id: 'playwright',
  // Browser tests run beside a package's other tests, and so are no rival of them.
  language: {
    ...js.javascript,
    marksProject: (file) => CONFIG.test(file),
    isSource: (file) => js.javascript.isSource(file) || file.endsWith('.py'),
    missingDependencies: (project, output) =>
      output.includes("Executable doesn't exist at")
        ? dependenciesMissing("Playwright's browser not found", 'npx playwright install --with-deps')
        : js.javascript.missingDependencies?.(project, output),
  },
  about: {
    evidence: ['playwright.config.*', 'tests/e2e'],
    testFiles: '**/*.spec.{js,ts}',
    tag: 'A tag, or `@tag` in the name',
    testTimeout: 'Fails the test',
    versionsRun: '1.66; 1.60 for Python',
  },
  isTestFile: (file) => js.isNamedLikeATest(file) || /\.e2e\.[cm]?[jt]s$|(^|\/)e2e\/test_[^/]*\.py$/.test(file),
  recognise: (words) => afterTest(words, 'playwright'),
  detect(project) {
    const config = project.find(CONFIG);
    const folder = !config && browserTestFolder(project);
    if (folder)
      return { command: runPytest(project, folder), reason: `the tests in ${folder} use Playwright`, runner: 'pytest' };
    if (!config) return undefined;
    if (!project.files().some(this.isTestFile)) return { dropped: `${config} is there, but no test file` };
    return { command: js.runProgram(project, 'playwright', 'test'), reason: `${config} is there` };
  },
  selects: { nameFlag: /^(-g|--grep(-invert)?)$/ },
  explains: {
    stopFlag: /^(-x|--max-failures)$/,
    stopsEarly(_args, project) {
      const configs = project.files().filter((file) => !file.includes('/') && CONFIG.test(file));
      return stopsBySetting(project, configs, (file) => isOn(settingsOf(project, file), 'maxFailures'));
    },
    notInstalled: (project) =>
      project.find(CONFIG)
        ? js.packageNotInstalled(project, 'playwright') && js.packageNotInstalled(project, '@playwright/test')
        : undefined,
  },
  reruns: {
    updateFlag: '--update-snapshots',
    command({ line, selector }, file, project, args) {
      const flags = wordsFrom(keptFlags(args, ['--config', '-c', '--timeout']), selector && `--project=${selector}`);
      // Playwright takes the path for a pattern, in which a dot does no harm.
      const pattern = file?.replace(/[$^*+?()[\]{}|]/g, '\\$&');
      return js.runProgram(project, 'playwright', 'test', `${pattern}:${line}`, flags);
    },
  },
  browser: { isBrowserTest, serverNeededBy },
};
