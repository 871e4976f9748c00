import type { Framework } from '../framework.js';
import { DEFAULTS } from '../ruby/language.js';
import { narrowedRake } from '../ruby/rake.js';
import { isUnitTestFile } from '../ruby/runners.js';
import { detectUnit, rubyFor } from '../ruby/unit.js';
import { after } from '../words.js';

export const testUnit: Framework = {
  ...DEFAULTS,
  id: 'test-unit',
  about: {
    evidence: ['Gemfile', 'Rakefile', 'test files that require test/unit'],
    testFiles: 'test/**/*_test.rb',
    tag: 'An attribute, or `_tag` or `@tag` in the name',
    testTimeout: 'Fails the test',
    coverage: 'SimpleCov if the project has it, else built in',
    versionsRun: '3.5',
  },
  isTestFile: isUnitTestFile,
  recognise: (words) => after(words, 'test-unit', 'testrb'),
  detect: (project) => detectUnit(project, 'test-unit'),
  selects: {
    nameFlag: /^(-[nt]|--((ignore-)?(name|testcase)|location|attribute))$/,
    variable: 'TESTOPTS',
    command: narrowedRake('test-unit'),
    isByHook: true,
  },
  explains: { stopFlag: /^--stop-on-failure$/ },
  reruns: {
    command: ({ titles, selector }, file, project) =>
      file
        ? [...rubyFor(project, 'test-unit', [file]), file, `--testcase=${titles[0]}`, `--name=${selector}`]
        : undefined,
  },
};
