import type { Framework } from '../framework.js';
import { stopsBySetting } from '../messages.js';
import { bundled, DEFAULTS, namesGem } from '../ruby/language.js';
import { after } from '../words.js';

const FAILS_FAST = /^[^#\n]*(--fail-fast|\.fail_fast\s*=(?!\s*false))/m;

export const rspec: Framework = {
  ...DEFAULTS,
  id: 'rspec',
  about: {
    evidence: ['Gemfile', '.rspec'],
    testFiles: 'spec/**/*_spec.rb',
    tag: 'A metadata key',
    testTimeout: 'Fails the test',
    coverage: 'SimpleCov if the project has it, else built in',
    versionsRun: '3.12',
  },
  isTestFile: (file) => file.endsWith('_spec.rb'),
  recognise: (words) => after(words, 'rspec'),
  detect(project) {
    const reason = project.has('.rspec') ? '.rspec is there' : namesGem(project, 'rspec') && 'the gems include rspec';
    if (!reason) return undefined;
    return project.ownFiles().some(this.isTestFile)
      ? { command: bundled(project, 'rspec'), reason }
      : { dropped: `${reason}, but there is no test file` };
  },
  selects: {
    nameFlag: /^(-[etE]|--(example(-matches)?|tag))$/,
    variable: 'SPEC_OPTS',
  },
  explains: {
    stopFlag: /^--fail-fast$/,
    stopsEarly: (_args, project) =>
      stopsBySetting(project, ['.rspec', 'spec/spec_helper.rb'], (file) => project.says(file, FAILS_FAST)),
  },
  reruns: {
    command({ selector, line }, file, project) {
      const address = selector ?? (file && line ? `${file}:${line}` : file);
      return address ? bundled(project, 'rspec', address) : undefined;
    },
  },
};
