import { escapeRegExp } from '../../support/text.js';
import type { Framework } from '../framework.js';
import { importsShowAll } from '../javascript/imports.js';
import * as js from '../javascript/language.js';
import { dependenciesOf } from '../javascript/packages.js';
import { textsOf } from '../javascript/settings.js';
import { SOURCE } from '../javascript/syntax.js';
import type { Project } from '../project.js';
import { after, afterTest, keptFlags, wordsFrom } from '../words.js';

/** Tools whose `test` command configures Jest and runs it. */
const WRAPPERS = ['react-scripts', 'craco', 'react-app-rewired', 'tsdx', 'dts', 'kcd-scripts'];

const FINDS = ['--config', '-c', '--rootDir', '--roots', '--testMatch', '--testRegex', '--preset'];
const SET_UP = [...FINDS, '--env', '--testEnvironment', '--setupFiles', '--setupFilesAfterEnv', '--testTimeout'];

const wrapperOf = (project: Project) => WRAPPERS.find((name) => dependenciesOf(project).includes(name));

const runner: js.Package = {
  words: ['jest'],
  configIn: (project) => project.find(/^jest\.config\./),
  isTestFile: (file) => js.isNamedLikeATest(file) || js.isInTestFolder(file, /(^|\/)__tests__\//),
  ignoring: (folder) => `--testPathIgnorePatterns=<rootDir>/${escapeRegExp(folder)}/`,
  tieBreak: 0.5,
  explains: {
    // Jest catches this itself, and tells no reporter.
    secondCause: (output) =>
      output.includes('Got error running globalTeardown') ? 'the runner has also failed after its tests' : undefined,
  },
};

/** Jest knows nothing of the files outside its roots, nor of those whose extension is not among its own. */
function knowsEverySource(project: Project): boolean {
  const settings = js.runnerSettings(project, runner);
  const has = (...keys: string[]): boolean => settings.some(({ key }) => keys.includes(key));
  const usual = ['js', 'jsx', 'ts', 'tsx', ...(wrapperOf(project) ? [] : ['cjs', 'mjs'])];
  const extensions = has('moduleFileExtensions') ? textsOf(settings, 'moduleFileExtensions') : usual;
  const isKnown = (file: string): boolean => extensions.includes(file.slice(file.lastIndexOf('.') + 1));
  return (
    !has('roots', 'rootDir', 'modulePathIgnorePatterns') &&
    project.files().every((file) => !SOURCE.test(file) || /\.config\.|(^|\/)\.\w+rc\./.test(file) || isKnown(file))
  );
}

function runOf(project: Project, args: string[], file: string | undefined, start?: string[]): string[] {
  const wrapper = wrapperOf(project);
  const program = wrapper ? [wrapper, 'test', '--watchAll=false'] : 'jest';
  const flags = keptFlags(args, SET_UP, /^--(ci|(clear|reset|restore)Mocks|resetModules)$/);
  const words = wordsFrom(flags, file && ['--runTestsByPath', file]);
  return start ? [...start, ...words] : js.runProgram(project, program, words);
}

export const jest: Framework = {
  ...js.fromPackage(runner),
  about: {
    evidence: ['package.json', 'jest.config.*'],
    testFiles: js.TEST_FILES,
    tag: '`@tag` in the name',
    testTimeout: 'Fails the test',
    coverage: 'Built in',
    versionsRun: '29, 30',
  },
  recognise: (words) => afterTest(words, ...WRAPPERS) ?? after(words, 'jest'),
  selects: {
    nameFlag: /^(-t|--testNamePattern)$/,
    findsRelated: (project, changed) => knowsEverySource(project) && importsShowAll(project, changed, true),
  },
  shuffles: {
    command(tests, seed, project, args) {
      const order = seed === undefined ? [] : ['--randomize', `--seed=${seed}`];
      const [{ file }, second] = tests;
      return file === second.file ? [...runOf(project, args, file), '-t', js.exactNames(tests), ...order] : undefined;
    },
  },
  reruns: {
    updateFlag: '--updateSnapshot',
    command: (test, file, project, args) => [...runOf(project, args, file, test.rerun), '-t', js.exactName(test)],
  },
};
