import path from 'node:path';
import { escapeRegExp } from '../../support/text.js';
import type { Framework } from '../framework.js';
import { runProgram } from '../javascript/language.js';
import { ABOUT, fromLibrary } from '../javascript/libraries.js';
import { keptFlags } from '../words.js';

export const uvu: Framework = {
  ...fromLibrary({
    words: ['uvu'],
    configIn: () => undefined,
    ignoring: (folder) => `--ignore=^${escapeRegExp(folder).replaceAll('/', '.')}$`,
  }),
  about: { ...ABOUT, evidence: ['package.json'], versionsRun: '0.5' },
  // uvu cannot be told which test to run.
  reruns: {
    command(_test, file, project, args) {
      if (!file) return undefined;
      const { dir, base } = path.posix.parse(file);
      return runProgram(project, 'uvu', keptFlags(args, ['--require', '-r']), dir || '.', `^${escapeRegExp(base)}$`);
    },
  },
};
