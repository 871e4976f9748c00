import { dig } from '../../support/values.js';
import type { Framework } from '../framework.js';
import * as js from '../javascript/language.js';
import { usesModule } from '../javascript/outline.js';
import { stopsBySetting } from '../messages.js';
import { dataOf } from '../parsers.js';
import { sampleOf } from '../project.js';
import { afterTest, argsReach, keptFlags, wordsFrom } from '../words.js';

export const bun: Framework = {
  ...js.DEFAULTS,
  id: 'bun',
  about: {
    evidence: ['bunfig.toml', 'bun.lock'],
    testFiles: js.TEST_FILES,
    tag: '`@tag` in the name',
    testTimeout: 'Fails the test',
    coverage: 'Built in',
    versionsRun: '1.3',
  },
  isTestFile: (file) => /[._](test|spec)\.[cm]?[jt]sx?$/.test(file),
  recognise: (words) => afterTest(words, 'bun'),
  detect(project) {
    const tests = project.ownFiles().filter(this.isTestFile);
    const importing = sampleOf(tests).find((file) => usesModule(project, file, 'bun:test'));
    const file = importing ?? project.first('bunfig.toml', 'bun.lock', 'bun.lockb');
    if (!file || tests.length === 0) return undefined;
    const reason = importing ? `${file} imports bun:test` : `${file} is there, with test files`;
    // As a package manager, Bun comes after every other runner.
    return { command: ['bun', 'test'], reason, strength: importing ? 0.6 : 0.1 };
  },
  attach: ({ mayBeCalled }) => ({ wrapped: mayBeCalled ? ['bun'] : [] }),
  subprojects: { reaches: argsReach },
  selects: { nameFlag: /^(-t|--test-name-pattern)$/ },
  explains: {
    stopFlag: /^--bail$/,
    stopsEarly: (_args, project) =>
      stopsBySetting(project, ['bunfig.toml'], (file) => dig(dataOf(project, file), 'test', 'bail')),
    // That is how it reports a failed `beforeAll` or `afterAll`.
    cutsShort: ({ test_name: name }) => name.endsWith('(unnamed)'),
  },
  shuffles: { flags: (seed) => ['--randomize', `--seed=${seed}`] },
  reruns: {
    updateFlag: '--update-snapshots',
    command: (test, file, _project, args) =>
      wordsFrom('bun', 'test', keptFlags(args, ['--preload']), file && `./${file}`, '-t', js.exactName(test)),
  },
};
