import type { Framework } from '../framework.js';
import type { Project } from '../project.js';
import { bundled, DEFAULTS, namesGem } from '../ruby/language.js';
import { afterTest } from '../words.js';

const LOAD_PATH = ['-Ilib', '-Itest'];
const REQUIRE_EACH = 'require "./#{ARGV.shift}" while ARGV.first&.end_with?(".rb")';
const LINE_OF_A_SKELETON =
  /^(#.*|require \S+|module \S+|class \S+ < ((Minitest|Active\w+|Action\w+)::\S+|ApplicationSystemTestCase)|end|)$/;

/** Rails generates test files that hold none, also in projects that go on to use RSpec. */
const isSkeleton = (source: string): boolean =>
  source.split('\n').every((line) => LINE_OF_A_SKELETON.test(line.trim()));

function commandOf(project: Project, tests: readonly string[]): string[] {
  if (project.has('bin/rails') && project.has('config/application.rb')) return ['ruby', 'bin/rails', 'test'];
  if (project.says('Rakefile', /TestTask/)) return bundled(project, 'rake', 'test');
  return bundled(project, 'ruby', ...LOAD_PATH, '-e', REQUIRE_EACH, ...tests);
}

export const minitest: Framework = {
  ...DEFAULTS,
  id: 'minitest',
  about: {
    evidence: ['Gemfile', '*.gemspec'],
    testFiles: 'test/**/*_test.rb',
    tag: '`_tag` or `@tag` in the name',
    testTimeout: 'Fails the test',
    coverage: 'SimpleCov if the project has it, else built in',
    versionsRun: '5',
  },
  isTestFile: (file) => /(^|\/)test\/(.*\/)?((test|spec)_(?!helper)[^/]*|[^/]*_(test|spec))\.rb$/.test(file),
  recognise: (words) => afterTest(words, 'rails'),
  detect(project) {
    const tests = project.ownFiles().filter(this.isTestFile);
    const files = ['test/test_helper.rb', 'test/helper.rb', ...tests.slice(0, 1)];
    const isUsed = files.some((file) => project.says(file, /minitest|rails\/test_help/));
    if (!isUsed && !namesGem(project, 'minitest')) return undefined;
    if (tests.length === 0) return { dropped: 'the gems include minitest, but there is no test file' };
    const runsBeside = isUsed && !tests.every((file) => isSkeleton(project.read(file) ?? ''));
    const reason = `${tests[0]} is written for minitest`;
    return { command: commandOf(project, tests), reason, strength: 0.5, runsBeside };
  },
  selects: { nameFlag: /^(-n|--(name|exclude))$/, variable: 'TESTOPTS' },
  explains: { stopFlag: /^(-f|--fail-fast)$/ },
  reruns: {
    command: ({ titles, selector }, file, project) =>
      file ? bundled(project, 'ruby', ...LOAD_PATH, file, `--name=${selector ?? titles.at(-1)}`) : undefined,
  },
};
