import path from 'node:path';
import { ancestors } from '../../support/paths.js';
import { shellLine } from '../../support/quote.js';
import { BY_FILE, type Framework } from '../framework.js';
import { type Project, sampleOf } from '../project.js';
import { djangoSettings } from '../python/django.js';
import { afterModule, python, pythonLanguage } from '../python/language.js';
import { afterProgram, afterScript, scriptCommand, scriptFor } from '../python/scripts.js';
import { wordsFrom } from '../words.js';

const USES_DJANGO = /^(from|import) (django|rest_framework)\b/m;

const isDjango = (project: Project): boolean => project.says('manage.py', /\bdjango\b/i);

/** A class may inherit from the project's own base class, and its tests with it. */
const mayHoldTests = (project: Project, file: string): boolean =>
  project.says(file, /^class \w+\(/m) &&
  project.says(
    file,
    /(^|\/)test_[^/]*$/.test(file) ? /\bdef test|^class \w+\(.*(Test|Case|Base|Mixin|Contract)/m : /\bdef test/,
  );

/** Discovery enters only packages, so it has to start at the innermost folder above a file that is none. */
function discoveries(project: Project, tests: readonly string[]): string[][] {
  const folders = new Set<string>();
  for (const file of tests) {
    const folder = ancestors(path.posix.dirname(file)).find((each) => !project.has(`${each}/__init__.py`)) ?? '.';
    if (!folders.has(folder) && mayHoldTests(project, file)) folders.add(folder);
  }
  if (folders.size === 0) folders.add('.');
  const discover = [...python(project), '-m', 'unittest', 'discover'];
  return [...folders].map((folder) => (folder === '.' ? discover : [...discover, '-s', folder]));
}

/** A line that makes every call, and fails if any does. */
const allOf = (calls: readonly string[]): string =>
  `code=0; ${calls.map((call) => `${call} || code=$?; `).join('')}exit $code`;

export const unittest: Framework = {
  id: 'unittest',
  language: pythonLanguage,
  about: {
    evidence: ['manage.py', 'runtests.py', 'test files that use unittest'],
    testFiles: '**/test*.py',
    tag: "Django's `@tag`",
    testTimeout: 'Fails the test; on Windows it ends the run',
    coverage: '`coverage`',
    versionsRun: 'Python 3.13, with Django',
  },
  isTestFile: (file) => /(^|\/)test[^/]*\.py$/.test(file),
  recognise(words, project) {
    const ofDjango = afterProgram(words, /^(manage\.py|django-admin(\.py)?)$/) ?? afterModule(words, 'django');
    if (ofDjango) return ofDjango[0] === 'test' ? ofDjango.slice(1) : undefined;
    return afterModule(words, 'unittest') ?? afterScript(words, 'unittest', project);
  },
  detect(project) {
    const scripted = scriptFor('unittest', project);
    if (scripted) return scripted;
    const tests = project.ownFiles().filter(this.isTestFile);
    const file = sampleOf(tests).find((name) => project.says(name, /^class \w+\(.*TestCase\b/m));
    if (!file) return undefined;
    // Any sign of pytest, which runs these tests too, outweighs this.
    const strength = 0.5;
    if (isDjango(project)) {
      const command = [...python(project), 'manage.py', 'test', '--noinput'];
      return { command, reason: `manage.py is Django's, and ${file} has tests`, strength };
    }
    const settings = sampleOf(tests).some((name) => project.says(name, USES_DJANGO)) && djangoSettings(project);
    if (settings) {
      const flags = wordsFrom(
        `--settings=${settings.module}`,
        settings.root !== '.' && `--pythonpath=${settings.root}`,
      );
      const command = [...python(project), '-m', 'django', 'test', '--noinput', ...flags];
      return { command, reason: `${file} has tests, and ${settings.evidence}`, strength };
    }
    const [first = [], ...more] = discoveries(project, tests);
    const command = more.length > 0 ? allOf([first, ...more].map((call) => shellLine(call))) : first;
    return { command, reason: `${file} is written for unittest`, strength };
  },
  attach({ hooksDirectory, env, mayBeCalled, suite, isOurCommand }) {
    // A script may give its tests any name.
    if (!mayBeCalled && !suite.work?.length && suite.framework !== 'unittest') return {};
    const hooks = path.join(hooksDirectory, 'python');
    const PYTHONPATH = wordsFrom(path.join(hooks, 'unittest_site'), env.PYTHONPATH, hooks).join(path.delimiter);
    const restored = mayBeCalled && !isOurCommand ? ['python', 'python3', 'coverage', 'django-admin'] : [];
    return { folder: 'python', env: { PYTHONPATH }, restored };
  },
  shards: BY_FILE,
  selects: { command: scriptCommand, isByHook: true, nameFlag: /^(-k|--(exclude-)?tag)$/ },
  explains: { stopFlag: /^(-[bcvq]*f[bcvq]*|--failfast)$/ },
  reruns: {
    command({ selector, rerun }, _file, project, args) {
      if (!selector) return undefined;
      if (args.includes('discover')) return [...python(project), '-m', 'unittest', ...args, '-k', `*${selector}`];
      const usual = isDjango(project) ? ['manage.py', 'test', selector] : ['-m', 'unittest', selector];
      return [...python(project), ...(rerun ?? usual)];
    },
  },
};
