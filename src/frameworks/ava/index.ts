import type { Framework } from '../framework.js';
import { runProgram } from '../javascript/language.js';
import { ABOUT, fromLibrary } from '../javascript/libraries.js';
import { keptFlags } from '../words.js';

export const ava: Framework = {
  ...fromLibrary({
    words: ['ava'],
    configIn: (project) => project.find(/^ava\.config\./),
    explains: { stopFlag: /^--fail-fast$/ },
  }),
  about: { ...ABOUT, evidence: ['package.json', 'ava.config.*'], versionsRun: '6, 8' },
  selects: { nameFlag: /^(-m|--match)$/ },
  reruns: {
    updateFlag: '--update-snapshots',
    command({ titles }, file, project, args) {
      const flags = keptFlags(args, ['--config', '--node-arguments', '--timeout', '-T'], /^--no-worker-threads$/);
      // A leading `!` would turn the pattern round, and versions differ on what a backslash means.
      const title = titles
        .join(' ')
        .replaceAll('*', '\\*')
        .replace(/^!|\\(?!\*)/g, '*');
      return runProgram(project, 'ava', flags, file, `--match=${title}`);
    },
  },
};
