import { escapeRegExp } from '../../support/text.js';
import type { Framework } from '../framework.js';
import { after, keptFlags } from '../words.js';
import * as js from './ecosystem.js';
import { importsShowAll } from './imports.js';
import { dependenciesOf } from './manifest.js';

/** Tools whose `test` command configures Jest and runs it. */
const WRAPPERS = ['react-scripts', 'craco', 'react-app-rewired', 'tsdx', 'dts', 'kcd-scripts'];

const isTestFile = (file: string): boolean => js.isNamedLikeATest(file) || js.isInTestFolder(file, /(^|\/)__tests__\//);

const runner: js.Package = {
  words: ['jest'],
  configIn: (project) => project.find(/^jest\.config\./),
  isTestFile,
  ignoring: (folder) => `--testPathIgnorePatterns=<rootDir>/${escapeRegExp(folder)}/`,
  tieBreak: 0.5,
};

export const jest: Framework = {
  id: 'jest',
  ecosystem: js.javascript,
  evidence: ['package.json', 'jest.config.*'],
  testFilePattern: js.JS_TEST_PATTERN,
  support: { tag: '`@tag` in the name', testTimeout: 'Fails the test', coverage: 'Built in', versions: '29, 30' },
  isTestFile,
  recognise(words) {
    const wrapped = after(words, ...WRAPPERS);
    return wrapped?.[0] === 'test' ? wrapped.slice(1) : after(words, 'jest');
  },
  detect: (project) => js.detectPackage(project, runner),
  reaches: (project, args, folder) => js.packageReaches(project, runner, args, folder),
  notInstalled: (project) => js.packageNotInstalled(project, 'jest'),
  // Jest knows nothing of the files outside its roots.
  findsRelated: (project, changed) =>
    !/\b(roots|rootDir|modulePathIgnorePatterns)["']?\s*:/.test(js.configurationOf(project, runner)?.text ?? '') &&
    importsShowAll(project, changed, true),
  attach: js.attachPreload,
  updateFlag: '--updateSnapshot',
  rerun(test, file, project, args) {
    const wrapper = WRAPPERS.find((name) => dependenciesOf(project).includes(name));
    const program = wrapper ? [wrapper, 'test', '--watchAll=false'] : ['jest'];
    const flags = keptFlags(args, ['--config', '-c', '--rootDir', '--env', '--testEnvironment']);
    return js.runProgram(
      project,
      ...program,
      ...flags,
      ...(file ? ['--runTestsByPath', file] : []),
      '-t',
      js.exactName(test),
    );
  },
};
