import path from 'node:path';
import { isWithin } from '../support/paths.js';
import { escapeRegExp } from '../support/text.js';
import type { Framework } from './framework.js';
import { dependenciesMissing } from './messages.js';
import { after, keptFlags } from './words.js';

/** Go itself passes over `testdata`, `vendor`, and names that start with a dot or an underscore. */
const isTestFile = (file: string): boolean =>
  file.endsWith('_test.go') && !/(^|\/)(testdata\/|vendor\/|[._])/.test(file);

export const go: Framework = {
  id: 'go',
  ecosystem: {
    isManifest: (file) => /(^|\/)go\.mod$/.test(file),
    isSource: (file) => file.endsWith('.go'),
    missingDependencies(_project, output) {
      const cause = /missing go\.sum entry|no required module provides package \S+[^;:\s]|inconsistent vendoring/.exec(
        output,
      )?.[0];
      return cause
        ? dependenciesMissing(cause, cause.includes('vendoring') ? 'go mod vendor' : 'go mod tidy')
        : undefined;
    },
  },
  evidence: ['go.mod'],
  testFilePattern: '**/*_test.go',
  support: { tag: 'A build tag of the test file', testTimeout: 'Ends the run', coverage: 'Built in', versions: '1.26' },
  isTestFile,
  recognise(words) {
    const args = after(words, 'go');
    const runsTests = args?.[0] === 'test' && !args.some((word) => /^-(c|list|bench|fuzz)(=|$)/.test(word));
    return runsTests ? args.slice(1) : after(words, 'gotestsum');
  },
  detect(project) {
    if (!project.has('go.mod')) return undefined;
    // `./...` takes in a folder of examples, but stops at another module.
    const modules = project.files().flatMap((file) => (file.endsWith('/go.mod') ? path.posix.dirname(file) : []));
    const isOwnTest = (file: string): boolean => isTestFile(file) && !modules.some((folder) => isWithin(folder, file));
    if (!project.files().some(isOwnTest)) return { dropped: 'go.mod is there, but no *_test.go file' };
    // Without -count, Go would replay the results of an earlier run.
    return { words: ['go', 'test', '-count=1', './...'], reason: 'go.mod is there, with *_test.go files' };
  },
  shardUnit: (file) => path.posix.dirname(file),
  attach: () => ({ wrapped: ['go'] }),
  rerun({ titles, goPackage }, file, _project, args) {
    const name = goPackage ? titles.join('/') : (titles.at(-1) ?? '');
    const pattern = name.split('/').map((level) => `^${escapeRegExp(level)}$`);
    const folder = file && path.posix.dirname(file);
    const where = folder ? (folder.startsWith('.') ? folder : `./${folder}`) : (goPackage ?? './...');
    return ['go', 'test', ...keptFlags(args, ['-tags'], /^-(race|short)$/), where, '-run', pattern.join('/')];
  },
};
