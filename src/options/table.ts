import { FRAMEWORK_IDS } from '../frameworks/index.js';
import { type OptionRule, optionTable } from '../model/option-table.js';
import type { OptionKey } from '../model/options.js';

const DESCRIPTIONS: Record<OptionKey, string> = {
  mode: '`full-suite` runs every suite. `targeted`, which `files` implies, runs the given files or else the most recently changed test file. `e2e` runs the browser tests alone. `affected` runs what the change since `base` can affect. `hunt` runs the tests many times, to find flaky ones. `report` runs nothing and reads `reports`. `merge` joins the results of several jobs.',
  workingDirectory: 'The folder to test. Other paths are relative to it, and `.test-gate.md` is written there.',
  framework: 'Run only this framework, whatever else is detected.',
  command: 'The command that runs the tests. It replaces detection.',
  shell: "The shell that runs `command` and other commands that you give. On Windows, `bash` is Git's.",
  args: 'More arguments for the test framework. With several frameworks, they go to the one that has these flags; if that is unclear, it is an error.',
  files: 'Run only these test files, or those in these folders. Each must hold a test that runs.',
  filter: 'Run only the tests whose full name contains this plain text. Each line must match a test that runs.',
  tag: 'Run only the tests that have one of these tags, markers or categories.',
  timeout:
    'The time limit of each suite. Without it a targeted run gets 60 s, and any other suite is ended after 300 s of silence or 30 minutes in all.',
  testTimeout: 'The time limit of each test.',
  retries:
    'How many times to rerun a failed test, with the rest of its file or package. If it then passes, it is reported as flaky and does not fail the run.',
  rerun: 'With `failed`, running again on unchanged code runs only the test files that failed.',
  parallel: 'How many suites run at once.',
  repeat: 'For `hunt`: how many times to run the tests.',
  seed: 'For `hunt`: the seed that shuffles the tests. Give an earlier one to repeat its orders. The default is random.',
  reports:
    'Result files to read, such as JUnit XML. Each pattern must match a file; if tests are run, one that they wrote. Without it, the usual places are searched.',
  coverageFiles: 'Coverage files to read, under the same rule as `reports`.',
  outcome: 'The outcome of the step that wrote the reports. Anything but `success` fails the run.',
  coverage: 'Whether to measure coverage. `auto` does so if the project already does, or a threshold is set.',
  coverageThreshold: 'The least coverage that passes. A threshold with no data fails.',
  ifNoTests:
    'A repository with no framework or no test files fails. With `warn` it does not, and its status is `NOT_CONFIGURED`.',
  minTests: 'Fail unless at least this many tests were executed. Skipped tests do not count.',
  failOn: 'With `new`, tests that already fail on the base branch are shown, but do not fail the run.',
  expect:
    '`red`: the targeted tests must fail, on an assertion or a missing function. `green`: they and all others must pass.',
  guard:
    'Fail if the change removes or skips tests, changes source without a test that proves it, or adds an unstable test.',
  base: "The branch, tag or commit to compare with. The default is the base of a pull request or merge group, a push's previous commit, or else the default branch.",
  affectedIgnore: "For `mode: affected`: globs, from the repository's root, of files that no test depends on.",
  browserTests:
    'With `auto`, browser tests run if there are any, and a web project without them gets a warning. With `required` it fails.',
  server: 'Starts the dev server for the browser tests, unless one is running. It is stopped after them.',
  serverUrl: "Where the dev server listens. The default is Playwright's `baseURL`, if that is on this machine.",
  container: 'Run each suite, and its build step, in this image through `docker run`, with the checkout mounted.',
  project: '.NET: run only the test projects that these project files, solutions or folders hold.',
  targetFramework: '.NET: run only this target framework.',
  noBuild: '.NET: test what an earlier step has built.',
  diagnostics: '.NET: what to collect for the artifact. Dumps hold memory, with any secrets in it.',
  feature: 'Test this feature: run each type of its tests, in order.',
  testTypes: 'With `feature`: the types of tests to run. The default is all of them.',
  requireTests: 'With `feature`: whether a type without tests fails the run. It does by default.',
  generateCommand:
    'With `feature`: a command that writes missing tests. It gets their types as JSON on standard input.',
  autoFix: 'After a failed run, try to fix simple failures, and offer the patch. Your files are restored.',
  fixCommand: 'For `fix` and `auto-fix`: a command that fixes a failure, which it gets as JSON on standard input.',
  shard: 'Run only this part of the tests. The report action, or `test-runner merge`, joins the parts.',
  history:
    "Where to keep test durations and results between runs. By default the action uses GitHub's cache, and the CLI keeps none.",
  needs: 'The jobs to report on. Required, unless `results` is set or the event is `workflow_run`.',
  allowedSkips: 'The ids of the jobs that may be skipped.',
  results: 'Folders to read in place of the artifacts: each an `output-dir`, or a folder of them.',
  outputDir: 'Where to write the result files. The action uses a temporary folder by default; the CLI writes none.',
  name: 'A label for this job, shown in the summary and in the name of the artifact.',
  artifact: 'Whether to upload `.test-gate.md` and the result files as an artifact.',
  retentionDays: "How many days the artifact is kept. The default is the repository's setting.",
  checkName: 'Create a Check Run of this name, with all annotations. Needs `checks: write`.',
  comment: 'When to comment on the pull request. The one comment is edited in place. Needs `pull-requests: write`.',
  githubToken:
    "The token for the Check Run, the comment and another run's artifacts. It is kept from the tests, and redacted from all that is published or stored.",
  matrix: 'Tells the jobs of a matrix apart. Leave it unset.',
  jobTotal: 'Tells the report action how many jobs the matrix has. Leave it unset.',
};

export interface NamedOption extends OptionRule {
  key: OptionKey;
  /** As users write it: `working-directory`. */
  name: string;
  description: string;
}

export const OPTIONS: readonly NamedOption[] = Object.entries(optionTable(FRAMEWORK_IDS)).map(([key, rule]) => ({
  ...rule,
  key: key as OptionKey,
  name: key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
  description: DESCRIPTIONS[key as OptionKey],
}));

export const optionsNamed = (...names: string[]): NamedOption[] => OPTIONS.filter(({ name }) => names.includes(name));
