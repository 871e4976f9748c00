import { unique } from '../../support/collections.js';
import type { Match } from '../framework.js';
import type { Project } from '../project.js';
import { bundled, namesGem } from './gems.js';
import { mainRunnerOf, patternedIn, taskSetting, testTasksOf, throughRake, unitTestsOf } from './rake.js';
import { type Runner, runnerOf } from './runners.js';

// What Minitest and test-unit have in common: each runs the test files that have been loaded.

type UnitRunner = Exclude<Runner, 'rspec'>;

const REQUIRE_EACH = 'require "./#{ARGV.shift}" while ARGV.first&.end_with?(".rb")';
const ENTRY = /^tests?\/(runner|run([_-]tests?)?|all|suite)\.rb$/;
const LOADS_OTHERS = /\bDir(\[|\.glob)|AutoRunner\.run/;
const LINE_OF_A_SKELETON =
  /^(#.*|require \S+|module \S+|class \S+ < ((Minitest|Active\w+|Action\w+)::\S+|ApplicationSystemTestCase)|end|)$/;

/** Rails generates test files that hold none, also in projects that go on to use RSpec. */
const isSkeleton = (source: string): boolean =>
  source.split('\n').every((line) => LINE_OF_A_SKELETON.test(line.trim()));

const wordsOf = (project: Project, runner: UnitRunner, setting: string): string[] =>
  taskSetting(project, runner, setting).join(' ').match(/\S+/g) ?? [];

/** `ruby`, with the load path and the options that these test files have under Rake. */
export function rubyFor(project: Project, runner: UnitRunner, files: readonly string[]): string[] {
  const homes = files.flatMap((file) => /^(test|spec)s?(?=\/)/.exec(file)?.[0] ?? []);
  const folders = unique(['lib', 'test', ...homes, ...taskSetting(project, runner, 'libs')]);
  return bundled(project, 'ruby', ...folders.map((folder) => `-I${folder}`), ...wordsOf(project, runner, 'ruby_opts'));
}

function withoutRake(project: Project, runner: UnitRunner, tests: readonly string[]): string[] {
  const patterned = patternedIn(project);
  const entry = project.ownFiles().find((file) => ENTRY.test(file) && project.says(file, LOADS_OTHERS));
  if (entry && patterned.length === 0) return bundled(project, 'ruby', ...(project.has('lib') ? ['-Ilib'] : []), entry);
  const files = patterned.length > 0 ? patterned : tests;
  return [...rubyFor(project, runner, files), '-e', REQUIRE_EACH, ...files, ...wordsOf(project, runner, 'options')];
}

export function detectUnit(project: Project, runner: UnitRunner): Match | undefined {
  const named = unitTestsOf(project);
  const sure = named.filter((file) => runnerOf(project, file) === runner);
  // A file that names no runner gets it from a gem or from Rake. In spec/, that is RSpec as a rule.
  const isRspecs = (file: string): boolean =>
    !/(^|\/)tests?\//.test(file) && (project.has('.rspec') || namesGem(project, 'rspec') || sure.length === 0);
  const main = mainRunnerOf(project);
  const isMain = main === runner;
  const hasTask = testTasksOf(project, runner).some(({ code }) => code.includes('Minitest::TestTask'));
  if (sure.length === 0 && !(isMain && (hasTask || namesGem(project, runner)))) return undefined;
  const tests = named.filter((file) => (runnerOf(project, file) ?? (isRspecs(file) ? 'rspec' : main)) === runner);
  if (tests.length === 0) return { dropped: `the gems include ${runner}, but there is no test file` };
  const runsBeside = sure.length > 0 && !tests.every((file) => isSkeleton(project.read(file) ?? ''));
  const found = { reason: `${tests[0]} is written for ${runner}`, strength: 0.5, runsBeside };
  if (project.has('bin/rails') && project.has('config/application.rb'))
    return { ...found, command: ['ruby', 'bin/rails', 'test'] };
  const task = throughRake(project, runner);
  if (task && !isMain) return { dropped: `${found.reason}, and the Rakefile's task loads it with the others` };
  return { ...found, ...(task ?? { command: withoutRake(project, runner, tests) }) };
}
