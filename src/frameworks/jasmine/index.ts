import type { Framework } from '../framework.js';
import * as js from '../javascript/language.js';
import { ABOUT, afterProgram, BY_GLOBS } from '../javascript/libraries.js';
import { dependenciesOf } from '../javascript/packages.js';
import { keptFlags } from '../words.js';

/** With one of these, the specs are for a browser, or for a tool that brings its own Jasmine. */
const RUNS_THEM = /^(karma|protractor|jasmine-browser-runner|jest|@wdio\/cli|@angular\/core)$/;
const RUNS_NO_TESTS = /^(init|examples|enumerate|help|version|-v)$/;

const isTestFile = (file: string): boolean => js.isNamedLikeATest(file) || /[a-z]Spec\.[cm]?[jt]s$/.test(file);

const fromPackage = js.fromPackage({
  words: ['jasmine'],
  configIn: (project) => project.first(...['mjs', 'json', 'js'].map((ending) => `spec/support/jasmine.${ending}`)),
  isTestFile,
  tieBreak: -0.5,
  explains: { stopFlag: /^--fail-fast$/ },
});

export const jasmine: Framework = {
  ...fromPackage,
  about: {
    ...ABOUT,
    evidence: ['package.json', 'spec/support/jasmine.*'],
    testFiles: 'spec/**/*[sS]pec.js',
    versionsRun: '5, 7',
  },
  recognise(words) {
    const args = afterProgram(words, 'jasmine');
    return RUNS_NO_TESTS.test(args?.[0] ?? '') ? undefined : args;
  },
  detect(project, workflowCalls) {
    const match = fromPackage.detect(project, workflowCalls);
    if (!match || !('command' in match) || !match.keepsApart) return match;
    if (dependenciesOf(project).some((name) => RUNS_THEM.test(name))) return undefined;
    // Without a configuration, it finds no file by itself.
    return { ...match, command: js.runProgram(project, 'jasmine', project.ownFiles().filter(isTestFile)) };
  },
  subprojects: BY_GLOBS,
  selects: { nameFlag: /^--filter$/ },
  shuffles: { flags: (seed) => ['--random=true', `--seed=${seed}`] },
  reruns: {
    command(test, file, project, args) {
      const flags = keptFlags(args, ['--config', '--require', '--helper']);
      return js.runProgram(project, 'jasmine', flags, file, `--filter=${js.exactName(test)}`);
    },
  },
};
