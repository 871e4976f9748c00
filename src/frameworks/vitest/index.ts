import { BY_FILE, type Framework } from '../framework.js';
import { importsShowAll } from '../javascript/imports.js';
import * as js from '../javascript/language.js';
import { isOn, settingsOf } from '../javascript/settings.js';
import { after, keptFlags } from '../words.js';

const isTestFile = (file: string): boolean => /\.(test|spec)(-d)?\.[cm]?[jt]sx?$/.test(file);

const runner: js.Package = {
  words: ['vitest', 'run'],
  configIn(project) {
    const vite = project.find(/^vite\.config\./);
    return (
      project.find(/^vitest\.(config|workspace)\./) ??
      (vite && isOn(settingsOf(project, vite), 'test') ? vite : undefined)
    );
  },
  isTestFile,
  ignoring: (folder) => `--exclude=${folder}/**`,
};

export const vitest: Framework = {
  id: 'vitest',
  language: js.javascript,
  about: {
    evidence: ['package.json', 'vitest.config.*'],
    testFiles: js.JS_TEST_PATTERN,
    tag: 'A declared tag, or `@tag` in the name',
    testTimeout: 'Fails the test',
    coverage: '`@vitest/coverage-v8` or `-istanbul`',
    versions: '2, 3, 4, 5',
  },
  isTestFile,
  recognise(words) {
    const args = after(words, 'vitest');
    return ['bench', 'list', 'init'].includes(args?.[0] ?? '') ? undefined : args;
  },
  detect: (project) => js.detectPackage(project, runner),
  attach: js.attachPreload,
  subprojects: { reaches: (project, args, folder) => js.packageReaches(project, runner, args, folder) },
  selects: { findsRelated: (project, changed) => importsShowAll(project, changed, false) },
  shards: BY_FILE,
  explains: js.explainsOf(runner),
  reruns: {
    updateFlag: '--update',
    command(test, file, project, args) {
      const flags = keptFlags(
        args,
        ['--config', '-c', '--root', '-r', '--dir', '--environment'],
        /^--(globals|dom|typecheck)$/,
      );
      const inProject = test.selector ? ['--project', test.selector] : [];
      // Version 5 joins a test's titles with " > ", where earlier ones use a space.
      const name = js.exactName(test, '( >)? ');
      return js.runProgram(project, 'vitest', 'run', ...flags, ...inProject, ...(file ? [file] : []), '-t', name);
    },
  },
};
