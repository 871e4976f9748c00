import path from 'node:path';
import { indexBy } from '../../support/collections.js';
import type { Project } from '../project.js';

// All three runners read `describe` or `def test_`, in either folder. What a file requires tells whose it is.

export type Runner = 'rspec' | 'minitest' | 'test-unit';

const AMONG_TESTS = /(^|\/)(test|spec)s?\/.*\.rb$/;
const SIGNS: [Runner, RegExp][] = [
  ['rspec', /^\s*(RSpec\.(describe|configure|feature|shared_)|require\b.*["']rspec(\/(core|rails|autorun))?["'])/m],
  [
    'test-unit',
    /^[^#\n]*(require\b.*["']test[/-]unit(["']|\/(testcase|rr|rails|active_support|ui)\b)|< *(::)?Test::Unit::TestCase)/m,
  ],
  [
    'minitest',
    /^[^#\n]*(require\b.*["'](m[ia][nx]itest(?!\/(mock|assertions))|rails\/test_help)\b|< *(::)?Mini[tT]est::)/m,
  ],
];

/** Named like a test of Minitest or test-unit. */
export const isUnitTestFile = (file: string): boolean =>
  /(^|\/)(test|spec)s?\/(.*\/)?((test|spec|tc)[_-](?!helper)[^/]*|[^/]*[_-](test|spec))\.rb$/.test(file);

const helpersByName = (project: Project): Map<string, string[]> =>
  indexBy(
    project.files().filter((file) => AMONG_TESTS.test(file)),
    (file) => path.posix.basename(file, '.rb'),
  );

const answersIn = (): Map<string, Runner | undefined> => new Map();

/** The runner that a file names, or else one of the helpers that it requires. */
export function runnerOf(project: Project, file: string): Runner | undefined {
  const answers = project.once(answersIn);
  if (answers.has(file)) return answers.get(file);
  const source = project.read(file) ?? '';
  let runner = SIGNS.find(([, sign]) => sign.test(source))?.[0];
  // A helper may require itself by way of another.
  answers.set(file, runner);
  for (const [, name = ''] of runner ? [] : source.matchAll(/^\s*require.*?([\w-]+)(?:\.rb)?["']/gm)) {
    const namesakes = project.once(helpersByName).get(name) ?? [];
    const around = namesakes.findLast((helper) => file.startsWith(`${path.posix.dirname(helper)}/`));
    const helper = around ?? namesakes[0];
    runner ??= helper ? runnerOf(project, helper) : undefined;
  }
  // In test/, the usual helper may be loaded by an option, and Minitest by a gem or a plugin.
  const usual = file.startsWith('test/') ? project.first('test/test_helper.rb', 'test/helper.rb') : undefined;
  runner ??= usual ? runnerOf(project, usual) : undefined;
  runner ??= file.startsWith('test/') && /^[^#\n]*\bminitest\b/m.test(source) ? 'minitest' : undefined;
  answers.set(file, runner);
  return runner;
}
