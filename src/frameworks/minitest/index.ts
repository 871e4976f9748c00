import { BY_FILE, type Framework } from '../framework.js';
import type { Project } from '../project.js';
import { attachPreload, bundled, namesGem, ruby } from '../ruby/language.js';
import { afterTest } from '../words.js';

const LOAD_PATH = ['-Ilib', '-Itest'];
const LINE_OF_A_SKELETON =
  /^(#.*|require \S+|module \S+|class \S+ < ((Minitest|Active\w+|Action\w+)::\S+|ApplicationSystemTestCase)|end|)$/;

/** Rails generates test files that hold none, also in projects that go on to use RSpec. */
const isSkeleton = (source: string): boolean =>
  source.split('\n').every((line) => LINE_OF_A_SKELETON.test(line.trim()));

const isTestFile = (file: string): boolean =>
  /(^|\/)test\/(.*\/)?((test|spec)_(?!helper)[^/]*|[^/]*_(test|spec))\.rb$/.test(file);

function commandOf(project: Project, tests: readonly string[]): string[] {
  if (project.has('bin/rails') && project.has('config/application.rb')) return ['ruby', 'bin/rails', 'test'];
  if (/TestTask/.test(project.read('Rakefile') ?? '')) return bundled(project, 'rake', 'test');
  return bundled(
    project,
    'ruby',
    ...LOAD_PATH,
    '-e',
    'require "./#{ARGV.shift}" while ARGV.first&.end_with?(".rb")',
    ...tests,
  );
}

export const minitest: Framework = {
  id: 'minitest',
  language: ruby,
  about: {
    evidence: ['Gemfile', '*.gemspec'],
    testFiles: 'test/**/*_test.rb',
    tag: '`_tag` or `@tag` in the name',
    testTimeout: 'Fails the test',
    coverage: 'SimpleCov if the project has it, else built in',
    versions: '5',
  },
  isTestFile,
  recognise: (words) => afterTest(words, 'rails'),
  detect(project) {
    const tests = project.ownFiles().filter(isTestFile);
    const isUsed = /minitest|rails\/test_help/.test(
      ['test/test_helper.rb', 'test/helper.rb', ...tests.slice(0, 1)].map((file) => project.read(file)).join(),
    );
    if (!isUsed && !namesGem(project, 'minitest')) return undefined;
    if (tests.length === 0) return { dropped: 'the gems include minitest, but there is no test file' };
    return {
      words: commandOf(project, tests),
      reason: `${tests[0]} is written for minitest`,
      strength: 0.5,
      runsBeside: isUsed && !tests.every((file) => isSkeleton(project.read(file) ?? '')),
    };
  },
  attach: attachPreload,
  shards: BY_FILE,
  explains: { stopFlag: /^(-f|--fail-fast)$/ },
  reruns: {
    command: ({ titles, selector }, file, project) =>
      file ? bundled(project, 'ruby', ...LOAD_PATH, file, `--name=${selector ?? titles.at(-1)}`) : undefined,
  },
};
