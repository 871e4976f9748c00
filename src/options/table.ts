// biome-ignore-all lint/suspicious/noTemplateCurlyInString: workflow expressions look like template literals
import { FRAMEWORK_IDS } from '../frameworks/index.js';
import { MODES, type Options } from '../model/options.js';
import * as types from './value-types.js';

interface Option<T = unknown> {
  type: types.ValueType<T>;
  description: string;
  /** As it would be typed. */
  default?: string;
  /** A workflow expression: the only kind of default that `action.yml` holds. */
  contextDefault?: string;
  actionOnly?: boolean;
  /** `action.yml` leaves it out, to stay short. It is for the config file and the CLI. */
  isRare?: boolean;
  /** It says how to run tests, so it has no meaning in report mode. */
  runsTests?: boolean;
  /** Whether the reporter takes it too, or the reporter alone. */
  reporter?: 'too' | 'only';
}

/** The one table behind the action's inputs, the CLI's flags and the options page of the docs. */
const TABLE: { [Key in keyof Options]-?: Option<Options[Key]> } = {
  mode: {
    type: types.choice(MODES, { full: 'full-suite' }),
    description:
      "`full-suite` runs every suite. `targeted`, which `files` implies, runs the given files or else the most recently changed test file. `e2e` runs the browser tests alone. `affected` runs what the change since `base` can affect. `report` runs nothing and judges `reports`. `merge` is the reporter's.",
    default: 'full-suite',
  },
  workingDirectory: {
    type: types.text('a folder'),
    description: 'The folder to test. Other paths are relative to it, and the gate file is written there.',
    default: '.',
  },
  framework: {
    type: types.choice(FRAMEWORK_IDS, {
      'node:test': 'node-test',
      node: 'node-test',
      'go-test': 'go',
      'cargo-test': 'cargo',
    }),
    description: 'Run only this framework, whatever else is detected.',
  },
  command: {
    type: types.text('a shell line'),
    description: 'Run this in place of what would be detected.',
    runsTests: true,
  },
  args: {
    type: types.words,
    description: 'More arguments for the test runner.',
    runsTests: true,
  },
  files: {
    type: types.paths,
    description: 'Run only these test files, or those in these folders. Each must hold a test that runs.',
    runsTests: true,
  },
  filter: {
    type: types.lines,
    description: 'Run only the tests whose full name contains this plain text. Each line must match a test that runs.',
    runsTests: true,
  },
  tag: {
    type: types.names,
    description: 'Run only the tests that have one of these tags, markers or categories.',
    runsTests: true,
  },
  timeout: {
    type: types.duration,
    description:
      'The time limit of each suite. Without it a targeted run gets 60 s, and any other suite is ended after 300 s of silence or 30 minutes in all.',
    runsTests: true,
  },
  testTimeout: {
    type: types.duration,
    description: 'The time limit of each test.',
    isRare: true,
  },
  retries: {
    type: types.countFromZero,
    description: 'How often to rerun the tests that failed. One that then passes is flaky.',
    default: '0',
    runsTests: true,
  },
  reports: {
    type: types.paths,
    description:
      'Result files to read. Each line must match a report, and after a run, one that the run wrote. Without it, the usual places are searched.',
  },
  coverageFiles: {
    type: types.paths,
    description: 'Coverage files to read, under the same rule as `reports`.',
  },
  outcome: {
    type: types.choice(['success', 'failure', 'cancelled', 'skipped'], { canceled: 'cancelled' }),
    description: 'The outcome of the step that wrote the reports. Anything but `success` fails the run.',
  },
  coverage: {
    type: types.choice(['auto', 'true', 'false'], types.YES_AND_NO),
    description: 'Whether to measure coverage. `auto` does so if the project already does, or a threshold is set.',
    default: 'auto',
  },
  coverageThreshold: {
    type: types.thresholds,
    description: 'The least coverage that passes. A threshold with no data fails.',
    reporter: 'too',
  },
  ifNoTests: {
    type: types.choice(['fail', 'warn']),
    description: 'What a repository with no framework or no test files gets: `FAIL`, or with `warn`, `NOT_CONFIGURED`.',
    default: 'fail',
  },
  minTests: {
    type: types.count,
    description: 'Fail unless at least this many tests were executed. Skipped tests do not count.',
    reporter: 'too',
  },
  failOn: {
    type: types.choice(['any', 'new']),
    description: 'With `new`, failures that the baseline has too are shown but do not block.',
    default: 'any',
  },
  expect: {
    type: types.choice(['red', 'green']),
    description:
      '`red`: the targeted tests must fail, on an assertion or a missing function. `green`: they and all others must pass.',
    runsTests: true,
    isRare: true,
  },
  base: {
    type: types.ref,
    description:
      "What to compare with. The default is the base of a pull request or merge group, a push's previous commit, or else the default branch.",
  },
  browserTests: {
    type: types.choice(['auto', 'required', 'off'], { false: 'off' }),
    description:
      'With `auto`, browser tests run if there are any, and a web project without them gets a warning. With `required` it fails.',
    default: 'auto',
  },
  server: {
    type: types.text('a shell line'),
    description: 'Starts the dev server for the browser tests, unless one is running. It is stopped after them.',
    runsTests: true,
    isRare: true,
  },
  serverUrl: {
    type: types.url,
    description: "Where the dev server listens. The default is Playwright's `baseURL`, if that is on this machine.",
    runsTests: true,
    isRare: true,
  },
  container: {
    type: types.image,
    description: 'Run each suite, and its build step, in this image through `docker run`, with the checkout mounted.',
    runsTests: true,
  },
  project: {
    type: types.paths,
    description: '.NET: run only the test projects that these project files, solutions or folders hold.',
    runsTests: true,
  },
  targetFramework: {
    type: types.text('a name such as `net10.0`'),
    description: '.NET: run only this target framework.',
    runsTests: true,
  },
  noBuild: {
    type: types.flag,
    description: '.NET: test what an earlier step has built.',
    default: 'false',
    runsTests: true,
  },
  diagnostics: {
    type: types.diagnostics,
    description: '.NET: what to collect for the artifact. Dumps hold memory, with any secrets in it.',
    default: 'false',
    runsTests: true,
  },
  feature: {
    type: types.identifier,
    description: 'Run the gate of this feature: each type of its tests, in order.',
    runsTests: true,
  },
  testTypes: {
    type: types.names,
    description: 'The types of tests to run. The default is all of them.',
    runsTests: true,
    isRare: true,
  },
  requireTests: {
    type: types.flag,
    description: 'Whether a type without tests blocks the gate. It does by default.',
    runsTests: true,
    isRare: true,
  },
  generateCommand: {
    type: types.text('a shell line'),
    description: 'Gets the types without tests as JSON on standard input, to write them.',
    runsTests: true,
    isRare: true,
  },
  autoFix: {
    type: types.flag,
    description: 'After the verdict, try to mend fixable failures, and offer the patch. The checkout is restored.',
    default: 'false',
    actionOnly: true,
    runsTests: true,
  },
  fixCommand: {
    type: types.text('a shell line'),
    description: 'For `fix` and `auto-fix`: gets each fixable failure as JSON on standard input, to mend it.',
    runsTests: true,
    isRare: true,
  },
  shard: {
    type: types.shard,
    description: 'Run only this part of the tests. The reporter, or `merge`, judges the parts together.',
    runsTests: true,
  },
  history: {
    type: types.history,
    description: 'Where durations and outcomes are remembered. The action uses the cache by default; the CLI nothing.',
    reporter: 'too',
  },
  needs: {
    type: types.needs,
    description: 'The jobs to report on. Required, unless `results` is set or the event is `workflow_run`.',
    reporter: 'only',
  },
  allowedSkips: { type: types.names, description: 'The ids of the jobs that may be skipped.', reporter: 'only' },
  results: {
    type: types.paths,
    description: 'Folders to read in place of the artifacts: each an `output-dir`, or a folder of them.',
    reporter: 'only',
  },
  outputDir: {
    type: types.text('a folder'),
    description: 'Where to write the result files. The action uses a temporary folder by default; the CLI writes none.',
    reporter: 'too',
  },
  name: {
    type: types.text('text'),
    description: 'A label for this job, shown in the summary and in the name of the artifact.',
    reporter: 'too',
  },
  artifact: {
    type: types.flag,
    description: 'Whether to upload the gate file and the result files as an artifact.',
    default: 'true',
    actionOnly: true,
    reporter: 'too',
  },
  checkName: {
    type: types.text('text'),
    description: 'Create a Check Run of this name, with all annotations. Needs `checks: write`.',
    actionOnly: true,
    reporter: 'too',
  },
  comment: {
    type: types.choice(['never', 'failures', 'always'], { false: 'never', true: 'always' }),
    description:
      'When to comment on the pull request. The one comment is edited in place. Needs `pull-requests: write`.',
    default: 'never',
    actionOnly: true,
    reporter: 'too',
  },
  githubToken: {
    type: types.text('a token'),
    description:
      "The token for the Check Run, the comment and another run's artifacts. It is kept from the tests, and redacted from all that is published or stored.",
    contextDefault: '${{ github.token }}',
    actionOnly: true,
    reporter: 'too',
  },
  matrix: {
    type: types.text('JSON'),
    description: 'Tells the legs of a matrix apart. Leave it unset.',
    contextDefault: '${{ toJSON(matrix) }}',
    actionOnly: true,
  },
  jobTotal: {
    type: types.count,
    description: 'Tells the reporter how many legs the matrix has. Leave it unset.',
    contextDefault: '${{ strategy.job-total }}',
    actionOnly: true,
  },
};

export interface NamedOption extends Option {
  key: keyof Options;
  /** As users write it: `working-directory`. */
  name: string;
}

export const OPTIONS: readonly NamedOption[] = Object.entries(TABLE).map(([key, option]) => ({
  ...option,
  key: key as keyof Options,
  name: key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
}));
