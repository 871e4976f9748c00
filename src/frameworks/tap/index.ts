import type { ReportedTest } from '../../model/reported-test.js';
import { escapeRegExp } from '../../support/text.js';
import type { Framework } from '../framework.js';
import { runProgram } from '../javascript/language.js';
import { ABOUT, afterProgram, fromLibrary } from '../javascript/libraries.js';
import { keptFlags } from '../words.js';

const RUNS_NO_TESTS = /^(help|versions?|debug|repl|replay|node-options|build|report|config|dump-config|plugin|list)$/;

/** A selector marks the assertions of a file that are in no subtest. */
const selectingTitles = ({ titles, selector }: ReportedTest): string[] => (selector ? [] : titles);

export const tap: Framework = {
  ...fromLibrary({ words: ['tap'], configIn: (project) => project.first('.taprc') }),
  about: {
    ...ABOUT,
    evidence: ['package.json', '.taprc'],
    testTimeout: undefined,
    coverage: 'Built in from version 18',
    versionsRun: '16, 21',
  },
  recognise(words) {
    const args = afterProgram(words, 'tap');
    // With `-`, it only formats what another program has run.
    return args?.includes('-') || RUNS_NO_TESTS.test(args?.[0] ?? '') ? undefined : args;
  },
  selects: { nameFlag: /^(-g|--grep)$/ },
  reruns: {
    updateFlag: '--snapshot',
    command(test, file, project, args) {
      const flags = keptFlags(
        args,
        ['--node-arg', '--test-env', '--rcfile', '--timeout', '-t'],
        /^--(ts|jsx|[\w-]+-coverage)$/,
      );
      const names = selectingTitles(test).map((title) => `--grep=/^${escapeRegExp(title)}$/`);
      return runProgram(project, 'tap', flags, names, file);
    },
  },
};
