import { BY_FILE, type Framework, type Match } from '../framework.js';
import * as js from '../javascript/language.js';
import { dependenciesMissing } from '../messages.js';
import type { Project } from '../project.js';
import { browserTestFolder } from '../pytest/index.js';
import { python } from '../python/language.js';
import { after, keptFlags } from '../words.js';

const CONFIG = /(^|\/)playwright\.config\.[cm]?[jt]s$/;
const LOCAL_URL = /\b(?:baseURL|base[-_]url)\b.*?(https?:\/\/(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?)/;

const isTestFile = (file: string): boolean =>
  js.isNamedLikeATest(file) || /\.e2e\.[cm]?[jt]s$|(^|\/)e2e\/test_[^/]*\.py$/.test(file);
const withoutComments = (text: string): string =>
  text.replace(/^\s*(\/\/|#).*/gm, '').replace(/^\s*\/\*[\s\S]*?\*\//gm, '');

function inPython(project: Project): Match | undefined {
  const folder = browserTestFolder(project);
  if (!folder) return undefined;
  return {
    words: [...python(project, 'pytest'), '-m', 'pytest', folder],
    reason: `the tests in ${folder} use Playwright`,
    runner: 'pytest',
  };
}

export const playwright: Framework = {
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
    coverage: 'None',
    versions: '1.66; 1.60 for Python',
  },
  isTestFile,
  recognise: (words) => (words[1] === 'test' ? after(words, 'playwright')?.slice(1) : undefined),
  detect(project) {
    const config = project.find(CONFIG);
    if (!config) return inPython(project);
    if (!project.files().some(isTestFile)) return { dropped: `${config} is there, but no test file` };
    return { words: js.runProgram(project, 'playwright', 'test'), reason: `${config} is there` };
  },
  attach: js.attachPreload,
  shards: BY_FILE,
  explains: {
    notInstalled: (project) =>
      project.find(CONFIG)
        ? js.packageNotInstalled(project, 'playwright') && js.packageNotInstalled(project, '@playwright/test')
        : undefined,
  },
  reruns: {
    updateFlag: '--update-snapshots',
    command: ({ line, selector }, file, project, args) =>
      js.runProgram(
        project,
        'playwright',
        'test',
        `${file}:${line}`,
        ...keptFlags(args, ['--config', '-c']),
        ...(selector ? [`--project=${selector}`] : []),
      ),
  },
  browser: {
    isBrowserTest: (source) => /@playwright\/test|playwright\/test|playwright\.sync_api|\(page\b/.test(source),
    serverNeededBy(project) {
      const config = project.find(CONFIG);
      const files = config ? [config] : ['pytest.ini', 'pyproject.toml', 'setup.cfg', 'tox.ini'];
      const text = withoutComments(files.map((file) => project.read(file) ?? '').join('\n'));
      return { startsItself: /\bwebServer\b/.test(text), url: LOCAL_URL.exec(text)?.[1] };
    },
  },
};
