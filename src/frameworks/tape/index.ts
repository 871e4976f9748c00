import type { Framework } from '../framework.js';
import { runProgram } from '../javascript/language.js';
import { ABOUT, BY_GLOBS, fromLibrary } from '../javascript/libraries.js';
import { keptFlags } from '../words.js';

export const tape: Framework = {
  ...fromLibrary({ words: ['tape'], configIn: () => undefined, needsFiles: true }),
  about: { ...ABOUT, evidence: ['package.json'], versionsRun: '4, 5' },
  subprojects: BY_GLOBS,
  // tape cannot be told which test to run.
  reruns: {
    command: (_test, file, project, args) =>
      file ? runProgram(project, 'tape', keptFlags(args, ['--require', '-r', '--import']), file) : undefined,
  },
};
