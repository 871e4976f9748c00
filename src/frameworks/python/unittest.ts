import path from 'node:path';
import type { Framework } from '../framework.js';
import type { Project } from '../project.js';
import { programName } from '../words.js';
import { afterModule, python, pythonEcosystem } from './ecosystem.js';

const isTestFile = (file: string): boolean => /(^|\/)test[^/]*\.py$/.test(file);
const isDjango = (project: Project): boolean => /\bdjango\b/i.test(project.read('manage.py') ?? '');

/** Discovery enters only packages, so a folder of tests that is none has to be where it starts. */
function startFolder(project: Project, tests: readonly string[]): string[] {
  const [first = ''] = tests;
  const parts = first.split('/').slice(0, -1);
  const depth = parts.findLastIndex(
    (_, index) => !project.has([...parts.slice(0, index + 1), '__init__.py'].join('/')),
  );
  const folder = parts.slice(0, depth + 1).join('/');
  return folder && tests.every((file) => file.startsWith(`${folder}/`)) ? ['-s', folder] : [];
}

export const unittest: Framework = {
  id: 'unittest',
  ecosystem: pythonEcosystem,
  evidence: ['manage.py', 'test files that use unittest'],
  testFilePattern: '**/test*.py',
  support: {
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
    const file = tests.slice(0, 50).find((name) => /^class \w+\(.*TestCase\b/m.test(project.read(name) ?? ''));
    if (!file) return undefined;
    // Any sign of pytest, which runs these tests too, outweighs this.
    if (isDjango(project))
      return {
        words: [...python(project), 'manage.py', 'test', '--noinput'],
        reason: `manage.py is Django's, and ${file} has tests`,
        strength: 0.5,
      };
    return {
      words: [...python(project), '-m', 'unittest', 'discover', ...startFolder(project, tests)],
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
  rerun({ selector }, _file, project, args) {
    if (!selector) return undefined;
    if (isDjango(project)) return [...python(project), 'manage.py', 'test', selector];
    return [
      ...python(project),
      '-m',
      'unittest',
      ...(args.includes('discover') ? [...args, '-k', `*${selector}`] : [selector]),
    ];
  },
};
