import type { Framework } from '../framework.js';
import { DEFAULTS } from '../ruby/language.js';
import { narrowedRake } from '../ruby/rake.js';
import { isUnitTestFile } from '../ruby/runners.js';
import { detectUnit, rubyFor } from '../ruby/unit.js';
import { after, afterTest } from '../words.js';

export const minitest: Framework = {
  ...DEFAULTS,
  id: 'minitest',
  about: {
    evidence: ['Gemfile', 'Rakefile', 'test files that require minitest'],
    testFiles: 'test/**/*_test.rb',
    tag: '`_tag` or `@tag` in the name',
    testTimeout: 'Fails the test',
    coverage: 'SimpleCov if the project has it, else built in',
    versionsRun: '5',
  },
  isTestFile: isUnitTestFile,
  recognise: (words) => afterTest(words, 'rails') ?? after(words, 'minitest'),
  detect: (project) => detectUnit(project, 'minitest'),
  selects: {
    nameFlag: /^(-n|--(name|exclude))$/,
    variable: 'TESTOPTS',
    command: narrowedRake('minitest'),
    isByHook: true,
  },
  explains: { stopFlag: /^(-f|--fail-fast)$/ },
  shuffles: { flags: (seed) => ['--seed', String(seed)] },
  reruns: {
    command: ({ titles, selector }, file, project) =>
      file ? [...rubyFor(project, 'minitest', [file]), file, `--name=${selector ?? titles.at(-1)}`] : undefined,
  },
};
