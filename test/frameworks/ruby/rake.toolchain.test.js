import { describe, test } from 'vitest';
import { cli, shell } from '../../helpers/product.js';
import { EVERYTHING, read, repositoryWith } from '../../helpers/project.js';

const minitest = (name, body = '') =>
  `require 'minitest/autorun'\nclass ${name}Test < Minitest::Test\n  def test_${name.toLowerCase()}; ${body}; end\nend\n`;
const rspec = (name, mark = '', value = 1) =>
  `RSpec.describe('${name}') do\n  it('holds'${mark}) { expect(${value}).to eq(1) }\nend\n`;
const unitTask = (settings) => `require 'rake/testtask'\nRake::TestTask.new(:unit) do |t|\n  ${settings}\nend\n`;
const specTask = (settings = '') =>
  `require 'rspec/core/rake_task'\nRSpec::Core::RakeTask.new(:spec) do |t|\n  ${settings}\nend\n`;
const passes = (passed) => ({ status: 'PASS', problems: [], summary: { total: passed, passed } });

test("a test task's libs hold for the run, a narrowed one and a rerun, and its linter never starts", async ({
  expect,
}) => {
  const folder = repositoryWith({
    Rakefile: `${unitTask("t.libs << 'support'\n  t.pattern = 'checks/*.rb'")}task(:lint) { File.write('out.txt', '') }\ntask default: %i[lint unit]`,
    'support/price.rb': 'PRICE = 4',
    'checks/cart.rb': minitest('Cart'),
    'checks/tax.rb': minitest('Tax', "require 'price'; assert_equal 5, PRICE"),
  });
  const result = await cli(folder);
  expect(result).toMatchObject({
    problems: [],
    summary: { passed: 1 },
    failures: [{ file_path: 'checks/tax.rb', line: 3 }],
  });
  expect((await shell(folder, result.failures[0].reproduce)).stdout).toContain('Actual: 4');
  expect(await cli(folder, ['run', 'checks/cart.rb'])).toMatchObject(passes(1));
  expect(await cli(folder, ['run', '--filter', 'cart'])).toMatchObject(passes(1));
  expect(read(folder, 'out.txt')).toBeUndefined();
});

describe.runIf(EVERYTHING).concurrent('behind Rake', () => {
  test("RSpec has its task's options, and takes `args`", async ({ expect }) => {
    const folder = repositoryWith({
      Rakefile: `${specTask("t.rspec_opts = '--tag ~live'")}task default: :spec`,
      'spec/a_spec.rb': rspec('a'),
      'spec/b_spec.rb': rspec('b'),
      'spec/c_spec.rb': rspec('c', ', :live', 2),
    });
    expect(await cli(folder)).toMatchObject({
      ...passes(2),
      not_run: [{ file_path: 'spec/c_spec.rb', on_purpose: true }],
    });
    expect(await cli(folder, ['run', '--args=--example=b'])).toMatchObject(passes(1));
  });

  test('a default with two runners counts each test once', async ({ expect }) => {
    const folder = repositoryWith({
      Rakefile: `${specTask()}${unitTask("t.pattern = 'test/*_test.rb'")}task default: %i[spec unit]`,
      'spec/a_spec.rb': rspec('a'),
      'test/b_test.rb': minitest('B'),
    });
    expect(await cli(folder)).toMatchObject(passes(2));
    expect(await cli(folder, ['run', 'test/b_test.rb'])).toMatchObject(passes(1));
  });

  test('a file that the pattern misses is a slip, and one that the task excludes is not', async ({ expect }) => {
    const folder = repositoryWith({
      Rakefile: unitTask("t.test_files = FileList['test/*_test.rb'].exclude('test/live_*')"),
      'test/a_test.rb': minitest('A'),
      'test/live_test.rb': minitest('Live'),
      'test/deep/b_test.rb': minitest('B'),
    });
    expect(await cli(folder)).toMatchObject({
      errors: ['tests-not-run'],
      problems: [{ file_path: 'test/deep/b_test.rb' }],
    });
  });

  test('a pattern that matches nothing does not pass', async ({ expect }) => {
    const files = { Rakefile: unitTask("t.pattern = 'tests/*.rb'"), 'test/a_test.rb': minitest('A') };
    expect(await cli(repositoryWith(files))).toMatchObject({
      status: 'FAIL',
      errors: expect.arrayContaining(['no-results']),
    });
  });

  test('a Rakefile may overwrite RUBYOPT', async ({ expect }) => {
    const files = { Rakefile: `ENV['RUBYOPT'] = '-W0'\n${specTask()}`, 'spec/a_spec.rb': rspec('a') };
    expect(await cli(repositoryWith(files))).toMatchObject(passes(1));
  });

  test('an old failure is excused after a step that builds, and not before a further step', async ({ expect }) => {
    const errorsWith = async (steps) => {
      const Rakefile = `${unitTask("t.pattern = 'test/*_test.rb'")}task(:other) { puts 1 }\ntask default: %i[${steps}]`;
      const flaky = "File.exist?('out') or (File.write('out', ''); flunk)";
      return (await cli(repositoryWith({ Rakefile, 'test/a_test.rb': minitest('A', flaky) }), ['--retries', '1']))
        .errors;
    };
    expect([await errorsWith('other unit'), await errorsWith('unit other')]).toEqual([[], ['not-excused']]);
  });

  test.for([
    ['rspec', { 'spec/a_spec.rb': rspec('a') }],
    ['ruby test/a_test.rb', { 'test/a_test.rb': minitest('A') }],
  ])('with no Gemfile, "%s" is heard behind a script', async ([line, files], { expect }) => {
    const folder = repositoryWith({ ...files, 'check.sh': line });
    expect(await cli(folder, ['run', '--command', 'sh check.sh'])).toMatchObject(passes(1));
  });
});
