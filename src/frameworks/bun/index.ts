import { dig } from '../../support/values.js';
import { BY_FILE, type Framework } from '../framework.js';
import * as js from '../javascript/language.js';
import { usesModule } from '../javascript/outline.js';
import { stopsBySetting } from '../messages.js';
import { dataOf } from '../parsers.js';
import { afterTest, keptFlags, pathsAmong, pathsReach } from '../words.js';

const isTestFile = (file: string): boolean => /[._](test|spec)\.[cm]?[jt]sx?$/.test(file);

export const bun: Framework = {
  id: 'bun',
  language: js.javascript,
  about: {
    evidence: ['bunfig.toml', 'bun.lock'],
    testFiles: js.JS_TEST_PATTERN,
    tag: '`@tag` in the name',
    testTimeout: 'Fails the test',
    coverage: 'Built in',
    versions: '1.3',
  },
  isTestFile,
  recognise: (words) => afterTest(words, 'bun'),
  detect(project) {
    const tests = project.ownFiles().filter(isTestFile);
    const importing = tests.slice(0, 50).find((file) => usesModule(project, file, 'bun:test'));
    const file = importing ?? project.first('bunfig.toml', 'bun.lock', 'bun.lockb');
    if (!file || tests.length === 0) return undefined;
    // As a package manager, Bun comes after every other runner.
    return {
      words: ['bun', 'test'],
      reason: importing ? `${file} imports bun:test` : `${file} is there, with test files`,
      strength: importing ? 0.6 : 0.1,
    };
  },
  attach: ({ invocations }) => ({ wrapped: invocations.length > 0 ? ['bun'] : [] }),
  subprojects: { reaches: (project, args, folder) => pathsReach(pathsAmong(args, project), folder) },
  shards: BY_FILE,
  explains: {
    stopFlag: /^--bail$/,
    stopsEarly: (_args, project) =>
      stopsBySetting(project, ['bunfig.toml'], (file) => Boolean(dig(dataOf(project, file), 'test', 'bail'))),
    // That is how it reports a failed `beforeAll` or `afterAll`.
    cutsShort: ({ test_name: name }) => name.endsWith('(unnamed)'),
  },
  reruns: {
    updateFlag: '--update-snapshots',
    command: (test, file, _project, args) => [
      'bun',
      'test',
      ...keptFlags(args, ['--preload']),
      ...(file ? [`./${file}`] : []),
      '-t',
      js.exactName(test),
    ],
  },
};
