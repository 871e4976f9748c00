import { BY_FILE, type Framework } from '../framework.js';
import { stopsBySetting } from '../messages.js';
import { attachPreload, bundled, namesGem, ruby } from '../ruby/language.js';
import { after } from '../words.js';

const FAILS_FAST = /^[^#\n]*(--fail-fast|\.fail_fast\s*=(?!\s*false))/m;

const isTestFile = (file: string): boolean => file.endsWith('_spec.rb');

export const rspec: Framework = {
  id: 'rspec',
  language: ruby,
  about: {
    evidence: ['Gemfile', '.rspec'],
    testFiles: 'spec/**/*_spec.rb',
    tag: 'A metadata key',
    testTimeout: 'Fails the test',
    coverage: 'SimpleCov if the project has it, else built in',
    versions: '3.12',
  },
  isTestFile,
  recognise: (words) => after(words, 'rspec'),
  detect(project) {
    const reason = project.has('.rspec')
      ? '.rspec is there'
      : namesGem(project, 'rspec')
        ? 'the gems include rspec'
        : undefined;
    if (!reason) return undefined;
    return project.ownFiles().some(isTestFile)
      ? { words: bundled(project, 'rspec'), reason }
      : { dropped: `${reason}, but there is no test file` };
  },
  attach: attachPreload,
  selects: {
    // An example without a title is named after its matcher, once it has run.
    titles: ({ titles }) => (/^(is expected|should) /.test(titles.at(-1) ?? '') ? titles.slice(0, -1) : titles),
  },
  shards: BY_FILE,
  explains: {
    stopFlag: /^--fail-fast$/,
    stopsEarly: (_args, project) =>
      stopsBySetting(project, ['.rspec', 'spec/spec_helper.rb'], (file) => FAILS_FAST.test(project.read(file) ?? '')),
  },
  reruns: {
    command({ selector, line }, file, project) {
      const address = selector ?? (file && line ? `${file}:${line}` : file);
      return address ? bundled(project, 'rspec', address) : undefined;
    },
  },
};
