import path from 'node:path';
import { shellLine } from '../../support/quote.js';
import { BY_FILE, type Framework } from '../framework.js';
import type { Project } from '../project.js';
import { afterModule, python, pythonLanguage } from '../python/language.js';
import { programName } from '../words.js';

const isTestFile = (file: string): boolean => /(^|\/)test[^/]*\.py$/.test(file);
const isDjango = (project: Project): boolean => /\bdjango\b/i.test(project.read('manage.py') ?? '');

const hasTestCase = (project: Project, file: string): boolean =>
  /^class \w+\(.*TestCase\b/m.test(project.read(file) ?? '');

/** A class may inherit from the project's own base class, and its tests with it. */
function mayHoldTests(project: Project, file: string): boolean {
  const source = project.read(file) ?? '';
  return /^class \w+\(/m.test(source) && (/\bdef test/.test(source) || path.posix.basename(file).startsWith('test_'));
}

/** Discovery enters only packages, so it has to start at the innermost folder above a file that is none. */
function startFolder(project: Project, file: string): string {
  const parts = file.split('/').slice(0, -1);
  const depth = parts.findLastIndex(
    (_, index) => !project.has([...parts.slice(0, index + 1), '__init__.py'].join('/')),
  );
  return parts.slice(0, depth + 1).join('/');
}

function discoveries(project: Project, tests: readonly string[]): string[][] {
  const folders = new Set<string>();
  for (const file of tests) {
    const folder = startFolder(project, file);
    if (!folders.has(folder) && mayHoldTests(project, file)) folders.add(folder);
  }
  if (folders.size === 0) folders.add('');
  return [...folders].map((folder) => [
    ...python(project),
    '-m',
    'unittest',
    'discover',
    ...(folder ? ['-s', folder] : []),
  ]);
}

export const unittest: Framework = {
  id: 'unittest',
  language: pythonLanguage,
  about: {
    evidence: ['manage.py', 'test files that use unittest'],
    testFiles: '**/test*.py',
    tag: "Django's `@tag`",
    testTimeout: 'Fails the test; on Windows it ends the run',
    coverage: '`coverage`',
    versions: 'Python 3.13, with Django',
  },
  isTestFile,
  recognise(words) {
    const at = words.findIndex((word) => programName(word) === 'manage.py');
    return at >= 0 && at <= 2 && words[at + 1] === 'test' ? words.slice(at + 2) : afterModule(words, 'unittest');
  },
  detect(project) {
    const tests = project.ownFiles().filter(isTestFile);
    const file = tests.slice(0, 50).find((name) => hasTestCase(project, name));
    if (!file) return undefined;
    // Any sign of pytest, which runs these tests too, outweighs this.
    if (isDjango(project))
      return {
        words: [...python(project), 'manage.py', 'test', '--noinput'],
        reason: `manage.py is Django's, and ${file} has tests`,
        strength: 0.5,
      };
    const [words = [], ...more] = discoveries(project, tests);
    return {
      ...(more.length > 0 ? { line: [words, ...more].map((call) => shellLine(call)).join(' && ') } : { words }),
      reason: `${file} is written for unittest`,
      strength: 0.5,
    };
  },
  attach({ hooksDirectory, env, invocations }) {
    if (invocations.length === 0) return {};
    const folders = [
      path.join(hooksDirectory, 'python', 'unittest_site'),
      env.PYTHONPATH,
      path.join(hooksDirectory, 'python'),
    ];
    return { folder: 'python', env: { PYTHONPATH: folders.filter(Boolean).join(path.delimiter) } };
  },
  shards: BY_FILE,
  explains: { stopFlag: /^(-[bcvq]*f[bcvq]*|--failfast)$/ },
  reruns: {
    command({ selector }, _file, project, args) {
      if (!selector) return undefined;
      if (isDjango(project)) return [...python(project), 'manage.py', 'test', selector];
      return [
        ...python(project),
        '-m',
        'unittest',
        ...(args.includes('discover') ? [...args, '-k', `*${selector}`] : [selector]),
      ];
    },
  },
};
