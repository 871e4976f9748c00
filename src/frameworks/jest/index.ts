import { escapeRegExp } from '../../support/text.js';
import { BY_FILE, type Framework } from '../framework.js';
import { importsShowAll } from '../javascript/imports.js';
import * as js from '../javascript/language.js';
import { dependenciesOf } from '../javascript/manifest.js';
import { textsOf } from '../javascript/settings.js';
import { SOURCE } from '../javascript/syntax.js';
import type { Project } from '../project.js';
import { after, afterTest, keptFlags } from '../words.js';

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

/** Jest knows nothing of the files outside its roots, nor of those whose extension is not among its own. */
function knowsEverySource(project: Project): boolean {
  const settings = js.runnerSettings(project, runner);
  const has = (...keys: string[]): boolean => settings.some(({ key }) => keys.includes(key));
  const isWrapped = WRAPPERS.some((name) => dependenciesOf(project).includes(name));
  const usual = ['js', 'jsx', 'ts', 'tsx', ...(isWrapped ? [] : ['cjs', 'mjs'])];
  const extensions = has('moduleFileExtensions') ? textsOf(settings, 'moduleFileExtensions') : usual;
  const isKnown = (file: string): boolean => extensions.includes(file.slice(file.lastIndexOf('.') + 1));
  return (
    !has('roots', 'rootDir', 'modulePathIgnorePatterns') &&
    project.files().every((file) => !SOURCE.test(file) || /\.config\.|(^|\/)\.\w+rc\./.test(file) || isKnown(file))
  );
}

export const jest: Framework = {
  id: 'jest',
  language: js.javascript,
  about: {
    evidence: ['package.json', 'jest.config.*'],
    testFiles: js.JS_TEST_PATTERN,
    tag: '`@tag` in the name',
    testTimeout: 'Fails the test',
    coverage: 'Built in',
    versions: '29, 30',
  },
  isTestFile,
  recognise: (words) => afterTest(words, ...WRAPPERS) ?? after(words, 'jest'),
  detect: (project) => js.detectPackage(project, runner),
  attach: js.attachPreload,
  subprojects: { reaches: (project, args, folder) => js.packageReaches(project, runner, args, folder) },
  selects: { findsRelated: (project, changed) => knowsEverySource(project) && importsShowAll(project, changed, true) },
  shards: BY_FILE,
  explains: {
    ...js.explainsOf(runner),
    // Jest catches this itself, and tells no reporter.
    secondCause: (output) =>
      output.includes('Got error running globalTeardown') ? 'the runner has also failed after its tests' : undefined,
  },
  reruns: {
    updateFlag: '--updateSnapshot',
    command(test, file, project, args) {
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
  },
};
