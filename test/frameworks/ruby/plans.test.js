import { expect, test } from 'vitest';
import { planOf } from '../../helpers/memory.js';

const MINITEST = {
  'test/a_test.rb': "require 'minitest/autorun'\nclass ATest < Minitest::Test\n  def test_a; end\nend\n",
};
const RSPEC = { 'spec/a_spec.rb': "RSpec.describe('a') do\n  it('holds') {}\nend\n" };
const [UNIT, SPEC] = ['Rake::TestTask.new\n', 'RSpec::Core::RakeTask.new(:spec)\n'];
const rake = (Rakefile, files = MINITEST) => ({ Rakefile, ...files });
const LOADER = `-e 'require "./#{ARGV.shift}" while ARGV.first&.end_with?(".rb")'`;

test.for([
  ['a default that runs the tests', rake(`${UNIT}task :default => [:test]`), 'minitest: rake'],
  ['no default', rake(UNIT), 'minitest: rake test'],
  ['a default that runs none', rake(`${UNIT}task default: :build`), 'minitest: rake test'],
  ['a default in a comment', rake(`${UNIT}# task default: :test`), 'minitest: rake test'],
  ['a name set in the block', rake('Rake::TestTask.new do |t|\n  t.name = "units"\nend'), 'minitest: rake units'],
  [
    'a namespace',
    rake('namespace :test do\n  Rake::TestTask.new(:fast)\n  Rake::TestTask.new(:live)\nend\ntask :fast'),
    'minitest: rake test:fast',
  ],
  ['a task in rakelib', rake('task default: "test"', { ...MINITEST, 'rakelib/test.rake': UNIT }), 'minitest: rake'],
  ['a task written by hand', rake('task :test do\n  ruby "test/a_test.rb"\nend'), 'minitest: rake test'],
  [
    'tasks made in a loop',
    rake('DBS.each do |db|\n  Rake::TestTask.new("test_#{db}")\nend\ntask test: DBS.map { "test_#{_1}" }'),
    'minitest: rake test',
  ],
  ['a default that lints', rake(`${SPEC}task default: %i[spec rubocop]`, RSPEC), 'rspec: rake spec'],
  [
    'a linter of any name, after a build',
    rake(`${SPEC}RuboCop::RakeTask.new(:tidy)\ntask default: [\n  :compile,\n  :tidy,\n  :spec,\n  :yard\n]`, RSPEC),
    'rspec: rake compile spec',
  ],
  [
    'a default that installs by way of another task',
    rake(`${UNIT}task :deps do\n  sh "bundle install"\nend\ntask ci: [:deps, :test]\ntask default: :ci`),
    'minitest: rake test',
  ],
  [
    'a test task that needs the linter',
    rake('RSpec::Core::RakeTask.new(spec: :standard) { |t| t.rspec_opts = "--tag ~live" }', RSPEC),
    "rspec: rspec --tag '~live'",
  ],
  [
    'a bundle without Rake',
    rake('Rake::TestTask.new do |t|\n  t.libs << "support"\n  t.pattern = "test/a_*.rb"\nend', {
      ...MINITEST,
      Gemfile: "gem 'minitest'",
    }),
    `minitest: bundle exec ruby -Ilib -Itest -Isupport ${LOADER} test/a_test.rb`,
  ],
  [
    'a default for both runners',
    rake(`${UNIT + SPEC}task default: [:spec, :test]`, { ...MINITEST, ...RSPEC }),
    'rspec: rake',
  ],
  [
    'a default for one of two runners',
    rake(`${UNIT + SPEC}task default: :spec`, { ...MINITEST, ...RSPEC }),
    'rspec: rake, minitest: rake test',
  ],
  [
    'a linter that the Rakefile requires, and no bundle installs',
    rake(`require 'rubocop/rake_task'\n${SPEC}task default: %i[spec rubocop]`, RSPEC),
    'rspec: rspec',
  ],
  [
    'a linter in the bundle',
    rake(`require 'standard/rake'\n${SPEC}task default: %i[spec standard]`, {
      ...RSPEC,
      Gemfile: "gem 'rake'\ngem 'standard'",
    }),
    'rspec: bundle exec rake spec',
  ],
  [
    'test-unit by its gem alone',
    rake(UNIT, { 'test/a_test.rb': '', Gemfile: "gem 'rake'\ngem 'test-unit'" }),
    'test-unit: bundle exec rake test',
  ],
  [
    'two runners under one task',
    rake(UNIT, { ...MINITEST, 'test/b_test.rb': "require 'test/unit'" }),
    'minitest: rake test',
  ],
  ['RSpec with no manifest', RSPEC, 'rspec: rspec'],
  [
    "Minitest's specs, by their helper",
    {
      'spec/spec_helper.rb': "require 'minitest/autorun'",
      'spec/a_spec.rb': "require 'spec_helper'\ndescribe('a') do\n  it('holds') {}\nend\n",
    },
    `minitest: ruby -Ilib -Itest -Ispec ${LOADER} spec/a_spec.rb`,
  ],
  [
    'a file that loads the others',
    { ...MINITEST, 'test/runner.rb': "Dir[File.join(__dir__, '*_test.rb')].each { require _1 }" },
    'minitest: ruby test/runner.rb',
  ],
  [
    'test-unit in a bundle that has Minitest too',
    rake(UNIT, { 'test/tc_a.rb': "require 'test/unit'", Gemfile: "gem 'rake'\ngem 'minitest'" }),
    'test-unit: bundle exec rake test',
  ],
])('%s', ([, files, expected]) => {
  const { suites } = planOf(files);
  const quoting = (text) => text.replace(/["'\\]/g, '');
  expect(quoting(suites.map(({ framework, command }) => `${framework}: ${command}`).join(', '))).toBe(
    quoting(expected),
  );
});

test('only a narrowed run leaves out what follows the tests', () => {
  const files = rake(`${SPEC}Cucumber::Rake::Task.new(:features)\ntask default: %i[compile spec features]`, RSPEC);
  expect(planOf(files).suites[0].command).toBe('rake');
  expect(planOf(files, { filter: 'holds' }).suites[0].command).toBe('rake compile spec');
});
