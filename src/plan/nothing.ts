import { frameworkNamed } from '../frameworks/index.js';
import type { Project } from '../frameworks/project.js';
import type { Options } from '../model/options.js';
import type { Detection } from '../model/plan.js';
import { error, type Problem } from '../model/problem.js';
import { WORKFLOW } from '../model/repository.js';
import { unique } from '../support/collections.js';
import { quote } from '../support/quote.js';
import { listOf } from '../support/text.js';
import { CHECK_FOLDER } from './files.js';

/** Files of build tools for which nothing was detected, and how each is usually asked to test. */
const USUAL_COMMANDS: [RegExp, string][] = [
  [/^CMakeLists\.txt$/, 'cmake -B build && cmake --build build && ctest --test-dir build --no-tests=error'],
  [/^meson\.build$/, 'meson setup build && meson test -C build'],
  [/^(MODULE\.bazel|WORKSPACE(\.bazel)?)$/, 'bazel test //...'],
  [/^configure\.ac$/, 'autoreconf -i && ./configure && make check'],
  [/^build\.zig$/, 'zig build test'],
  [/^dune-project$/, 'dune test'],
  [/^stack\.yaml$/, 'stack test'],
  [/\.cabal$/, 'cabal test'],
  [/^project\.clj$/, 'lein test'],
  [/^rebar\.config$/, 'rebar3 eunit'],
  [/^gleam\.toml$/, 'gleam test'],
  [/^(Makefile\.PL|cpanfile)$/, 'prove -lr t'],
  [/^\.busted$|\.rockspec$/, 'busted'],
  [/^(GNUm|M|m)akefile$/, 'make check'],
];
const TEST_FOLDER = /^(tests?|specs?|t|__tests__)\//;

/** What the folder has that points to tests, and the command that would most likely run them. */
function signsIn(top: Project): { found: string[]; command: string } {
  const tools = USUAL_COMMANDS.flatMap(([name, command]) => {
    const file = top.ownEntries().find((each) => name.test(each));
    return file ? { file, command } : [];
  });
  const tests = top.files().filter((file) => TEST_FOLDER.test(file));
  const scripts = tests.filter((file) => /^[^/]+\/[^/]+\.sh$/.test(file));
  const script = scripts.find((file) => /run|all/.test(file)) ?? scripts[0];
  return {
    found: [...tools.map(({ file }) => file), ...tests.slice(0, 1).map((file) => `a ${file.split('/')[0]} folder`)],
    command: tools[0]?.command ?? (script ? `bash ${quote(script)}` : '<the line that runs the tests>'),
  };
}

/** Why a plan has no suite, and what would give it one. */
export function nothingToRun({ dropped, checked }: Detection, options: Options, top: Project): Problem {
  const idle = dropped.map(({ framework }) => frameworkNamed(framework)).findLast(Boolean);
  const details = [
    ...dropped.map(({ directory, reason }) => (directory === '.' ? reason : `${directory}: ${reason}`)),
    `Checked: ${checked.join(', ')}`,
  ].join('\n');
  const orAllow =
    options.ifNoTests === 'fail'
      ? ' To allow a repository without tests, set `if-no-tests: warn` (CLI: `--if-no-tests warn`).'
      : '';
  const kind = options.framework ?? (options.mode === 'e2e' && 'browser');
  const { found, command } = signsIn(top);
  const hasWorkflows = top.repository.files().some((file) => WORKFLOW.test(file));
  const orInit = hasWorkflows ? ' `test-runner init` takes the command from your workflows.' : '';
  const config = `To run its tests, add \`command: ${command}\` to .github/test-runner.yml. To see each test's result, also add \`reports: <the JUnit files that it writes>\`.${orInit}`;
  if (idle) {
    const message = `No test files found matching pattern "${idle.about.testFiles}".`;
    return error(
      'no-test-files',
      message,
      `${found.length > 0 ? `There is ${listOf(found)}. ${config}` : CHECK_FOLDER}${orAllow}`,
      { details },
    );
  }
  const hasSigns = found.length > 0 && !kind;
  const entries = unique(top.files().map((file) => file.replace(/\/.*/s, '/'))).filter((name) => !name.startsWith('.'));
  const seen = hasSigns
    ? `There is ${listOf(found)}.`
    : entries.length > 0
      ? `The folder has ${listOf(entries, 5)}.`
      : 'The folder is empty.';
  const elsewhere = 'If the project is in another folder, set `working-directory`.';
  const remedy =
    entries.length === 0
      ? `Check out the repository first (in a workflow, with actions/checkout). ${elsewhere}`
      : kind
        ? `Check \`${options.framework ? 'framework' : 'mode'}\`, or remove it to run whatever tests are found. ${elsewhere}`
        : `${config}${hasSigns ? '' : ` ${elsewhere}`}`;
  return error(
    'no-framework',
    `No ${kind ? `${kind} tests` : 'test framework'} detected. Cannot run tests. ${seen} Checked: ${listOf(checked)}.`,
    `${remedy}${orAllow}`,
    { details: dropped.length > 0 || checked.length > 3 ? details : undefined },
  );
}
