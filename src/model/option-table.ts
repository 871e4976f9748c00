// biome-ignore-all lint/suspicious/noTemplateCurlyInString: workflow expressions look like template literals
import * as types from './value-types.js';

export interface OptionRule {
  type: types.ValueType<unknown>;
  /** As it would be typed. */
  default?: string;
  /** A workflow expression: the only kind of default that `action.yml` holds. */
  contextDefault?: string;
  /** What `action.yml` gives an input that is left out, so that an empty one can be told from it. */
  unsetMark?: string;
  actionOnly?: boolean;
  /** `action.yml` leaves it out, to stay short. It is for the config file and the CLI. */
  isRare?: boolean;
  /** It says how to run tests, so it has no meaning in report mode. */
  runsTests?: boolean;
  /** Whether the reporter takes it too, or the reporter alone. */
  reporter?: 'too' | 'only';
}

export const MODES = ['full-suite', 'targeted', 'e2e', 'affected', 'hunt', 'report', 'merge'] as const;
const FRAMEWORK_ALIASES = { 'node:test': 'node-test', node: 'node-test', 'go-test': 'go', 'cargo-test': 'cargo' };
const COMMENT_ALIASES = { false: 'never', true: 'always' } as const;

/** The one table behind the type `Options`, the action's inputs, the CLI's flags and the options page of the docs. */
export const optionTable = (frameworks: readonly string[]) =>
  ({
    mode: { type: types.choice(MODES, { full: 'full-suite' }), default: 'full-suite' },
    /** Absolute. */
    workingDirectory: { type: types.text('a folder'), default: '.' },
    framework: { type: types.choice(frameworks, FRAMEWORK_ALIASES) },
    command: { type: types.text('a shell line'), runsTests: true },
    shell: { type: types.choice(['bash', 'pwsh', 'cmd']), default: 'bash', runsTests: true },
    args: { type: types.words, runsTests: true },
    files: { type: types.paths, runsTests: true },
    filter: { type: types.lines, runsTests: true },
    tag: { type: types.names, runsTests: true },
    timeout: { type: types.duration, runsTests: true },
    testTimeout: { type: types.duration, isRare: true },
    retries: { type: types.countFromZero, default: '0', runsTests: true },
    rerun: { type: types.choice(['all', 'failed']), default: 'all', runsTests: true },
    parallel: { type: types.count, default: '1', runsTests: true },
    repeat: { type: types.count, default: '10', runsTests: true },
    seed: { type: types.countFromZero, runsTests: true },
    reports: { type: types.paths },
    coverageFiles: { type: types.paths },
    outcome: {
      type: types.choice(['success', 'failure', 'cancelled', 'skipped'], { canceled: 'cancelled' }),
      unsetMark: 'not-given',
    },
    coverage: { type: types.choice(['auto', 'true', 'false'], types.YES_AND_NO), default: 'auto' },
    coverageThreshold: { type: types.thresholds, reporter: 'too' },
    ifNoTests: { type: types.choice(['fail', 'warn']), default: 'fail' },
    minTests: { type: types.count, reporter: 'too' },
    failOn: { type: types.choice(['any', 'new']), default: 'any' },
    expect: { type: types.choice(['red', 'green']), runsTests: true, isRare: true },
    guard: { type: types.guards, runsTests: true, reporter: 'too' },
    base: { type: types.ref },
    affectedIgnore: { type: types.paths, runsTests: true, isRare: true },
    browserTests: { type: types.choice(['auto', 'required', 'off'], { false: 'off' }), default: 'auto' },
    server: { type: types.text('a shell line'), runsTests: true, isRare: true },
    serverUrl: { type: types.url, runsTests: true, isRare: true },
    container: { type: types.image, runsTests: true },
    project: { type: types.paths, runsTests: true },
    targetFramework: { type: types.text('a name such as `net10.0`'), runsTests: true },
    noBuild: { type: types.flag, default: 'false', runsTests: true },
    diagnostics: { type: types.diagnostics, default: 'false', runsTests: true },
    feature: { type: types.identifier, runsTests: true },
    testTypes: { type: types.names, runsTests: true, isRare: true },
    requireTests: { type: types.flag, runsTests: true, isRare: true },
    generateCommand: { type: types.text('a shell line'), runsTests: true, isRare: true },
    autoFix: { type: types.flag, default: 'false', actionOnly: true, runsTests: true },
    fixCommand: { type: types.text('a shell line'), runsTests: true, isRare: true },
    shard: { type: types.shard, runsTests: true },
    /** A folder, or whether to use the cache. */
    history: { type: types.history, reporter: 'too' },
    /** The result of each job that the reporter needs, by its id. */
    needs: { type: types.needs, reporter: 'only' },
    allowedSkips: { type: types.names, reporter: 'only' },
    results: { type: types.paths, reporter: 'only' },
    outputDir: { type: types.text('a folder'), reporter: 'too' },
    name: { type: types.text('text'), reporter: 'too' },
    artifact: { type: types.flag, default: 'true', actionOnly: true, reporter: 'too' },
    retentionDays: { type: types.count, actionOnly: true, reporter: 'too' },
    checkName: { type: types.text('text'), actionOnly: true, reporter: 'too' },
    comment: {
      type: types.choice(['never', 'failures', 'always'], COMMENT_ALIASES),
      default: 'never',
      actionOnly: true,
      reporter: 'too',
    },
    githubToken: {
      type: types.text('a token'),
      contextDefault: '${{ github.token }}',
      actionOnly: true,
      reporter: 'too',
    },
    matrix: { type: types.text('JSON'), contextDefault: '${{ toJSON(matrix) }}', actionOnly: true },
    jobTotal: { type: types.count, contextDefault: '${{ strategy.job-total }}', actionOnly: true },
  }) satisfies Record<string, OptionRule>;
