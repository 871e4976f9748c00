import type { Framework } from '../framework.js';
import { importsShowAll } from '../javascript/imports.js';
import * as js from '../javascript/language.js';
import { isOn, settingsOf } from '../javascript/settings.js';
import { after, keptFlags } from '../words.js';

const SET_UP = ['--config', '-c', '--root', '-r', '--dir', '--environment'];

const setUpIn = (args: string[]): string[] => keptFlags(args, SET_UP, /^--(globals|dom|typecheck)$/);

export const vitest: Framework = {
  ...js.fromPackage({
    words: ['vitest', 'run'],
    configIn(project) {
      const [own, vite] = [project.find(/^vitest\.(config|workspace)\./), project.find(/^vite\.config\./)];
      return own ?? (vite && isOn(settingsOf(project, vite), 'test') ? vite : undefined);
    },
    isTestFile: (file) => /\.(test|spec)(-d)?\.[cm]?[jt]sx?$/.test(file),
    ignoring: (folder) => `--exclude=${folder}/**`,
  }),
  about: {
    evidence: ['package.json', 'vitest.config.*'],
    testFiles: js.TEST_FILES,
    tag: 'A declared tag, or `@tag` in the name',
    testTimeout: 'Fails the test',
    coverage: '`@vitest/coverage-v8` or `-istanbul`',
    versionsRun: '2, 3, 4, 5',
  },
  recognise: (words) => (/^(bench|list|init)$/.test(words[1] ?? '') ? undefined : after(words, 'vitest')),
  selects: {
    nameFlag: /^(-t|--testNamePattern)$/,
    findsRelated: (project, changed) => importsShowAll(project, changed, false),
  },
  shuffles: {
    command(tests, seed, project, args) {
      const [[{ file }, second], order] = [
        tests,
        seed !== undefined && ['--sequence.shuffle', `--sequence.seed=${seed}`],
      ];
      const names = ['-t', js.exactNames(tests, '( >)? ')];
      return file === second.file
        ? js.runProgram(project, 'vitest', 'run', setUpIn(args), file, names, order)
        : undefined;
    },
  },
  reruns: {
    updateFlag: '--update',
    command(test, file, project, args) {
      const inProject = test.selector && ['--project', test.selector];
      // Version 5 joins a test's titles with " > ", where earlier ones use a space.
      return js.runProgram(
        project,
        'vitest',
        'run',
        setUpIn(args),
        inProject,
        file,
        '-t',
        js.exactName(test, '( >)? '),
      );
    },
  },
};
