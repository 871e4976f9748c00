import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import type { FormattedTestResults } from '@jest/test-result';
import type { Config } from '@jest/types';
import { flagValues, hasFlag, withoutOptions, withoutSwitches } from '../../hooks/arguments.cjs';
import { ATTACHING, Checks } from '../../hooks/checks.cjs';
import { EventStream } from '../../hooks/events.cjs';
import { restartWith } from '../../hooks/programs.cjs';
import { namePattern } from '../../hooks/selection.cjs';
import {
  detach,
  isPartial,
  keepsSelectionByChange,
  outputPath,
  relatedTo,
  selectsFiles,
  settings,
} from '../../hooks/settings.cjs';
import { handOverMinimum } from '../../hooks/shard.cjs';
import { listen, preloadInWorkers } from './output.cjs';
import { mentionsOnly, state } from './shared.cjs';

type Argv = Record<string, unknown>;
type Configs = { globalConfig: Config.GlobalConfig; configs: Config.ProjectConfig[] };
type JestConfig = { readConfigs(argv: Argv, ...rest: unknown[]): Promise<Configs> };

const checks = new Checks('Jest');
const wrapped = new WeakSet<JestConfig>();

const OVERRIDES = {
  watch: false,
  watchAll: false,
  // What a test that timed out was waiting for would keep Jest alive.
  ...(settings.testTimeoutMs && { testTimeout: settings.testTimeoutMs, forceExit: true }),
  ...(selectsFiles && { passWithNoTests: true }),
  ...(settings.order?.seed !== undefined && { randomize: true, seed: settings.order.seed }),
  ...(!keepsSelectionByChange && {
    onlyChanged: false,
    onlyFailures: false,
    lastCommit: false,
    changedSince: undefined,
  }),
};

function withHooks(config: Config.GlobalConfig): Config.GlobalConfig {
  state.projectSequencer = config.testSequencer;
  checks.has(config, 'testSequencer', selectsFiles ? 'verdict' : 'extra');
  const { global: overall, ...others } = { ...config.coverageThreshold };
  if (settings.shard && config.collectCoverage)
    handOverMinimum((metric) => overall?.[metric], Object.keys(others).length > 0);
  return Object.freeze<Config.GlobalConfig>({
    ...config,
    ...(isPartial && { coverageThreshold: undefined }),
    reporters: [...(config.reporters ?? [['default', {}]]), [path.join(__dirname, 'reporter.cjs'), {}]],
    testSequencer: path.join(__dirname, 'sequencer.cjs'),
    testNamePattern: namePattern(config.testNamePattern)?.source ?? config.testNamePattern,
  });
}

/** Takes the results from the report of `--json`, and gives the path that it must be written to: the project's own, if any. */
function expectBuiltInReport(own: string | undefined): string {
  const file = path.resolve(own ?? outputPath('.json'));
  // One that is left from an earlier run must not pass for this run's.
  const before = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  const events = new EventStream('jest');
  events.builtInReport(file, namePattern());
  process.on('exit', () => {
    if (statSync(file, { throwIfNoEntry: false })?.mtimeMs === before) return;
    const { testResults }: FormattedTestResults = JSON.parse(readFileSync(file, 'utf8'));
    for (const { name, assertionResults } of testResults) {
      if (assertionResults.some(({ status }) => status === 'pending') && mentionsOnly(name))
        events.write({ event: 'only', file: name });
    }
    events.end();
  });
  return file;
}

/** Reads `args` with Jest's own parser, since a tool that wraps Jest has parsed its command line by now. */
async function extraArguments(): Promise<Argv> {
  if (settings.args.length === 0) return {};
  const cli = Object.keys(require.cache).find((file) => /[\\/]jest-cli[\\/]build[\\/]index\.js$/.test(file));
  if (!cli) throw new Error('test-runner cannot pass `args` to this tool. Put them in the script, or use `command`.');
  const parser = require(cli);
  if (!checks.has(parser, 'buildArgv', 'verdict')) return {};
  const { _: paths, ...flags } = await parser.buildArgv(settings.args);
  const given = Object.entries(flags).filter(([, value]) => value !== undefined);
  return { ...Object.fromEntries(given), ...(paths.length > 0 && { _: paths }) };
}

const withOurReporter =
  (readConfigs: JestConfig['readConfigs']): JestConfig['readConfigs'] =>
  async (given, ...rest) => {
    // A test may run Jest inside the process that runs it.
    if (state.events) return readConfigs(given, ...rest);
    detach();
    const argv: Argv = { ...given, ...(await extraArguments()), ...OVERRIDES };
    // Paths that the script gives would be taken for changed files, so then all of its tests run.
    const related = (argv._ as unknown[] | undefined)?.length ? undefined : relatedTo();
    let configs = await readConfigs(argv, ...rest);
    // Jest knows nothing of the files outside its `roots`.
    if (related && configs.configs.every(({ roots }) => roots.includes(process.cwd())))
      configs = await readConfigs(Object.assign(argv, { findRelatedTests: true, _: related }), ...rest);
    if (settings.coverage === 'on' && !configs.globalConfig.collectCoverage) {
      const output = { coverageDirectory: outputPath('.coverage'), coverageReporters: ['text-summary'] };
      configs = await readConfigs({ ...argv, coverage: true, ...output }, ...rest);
    }
    if (!checks.has(configs.globalConfig, 'reporters', ATTACHING))
      return readConfigs({ ...argv, json: true, outputFile: expectBuiltInReport(argv.outputFile as string) }, ...rest);
    state.events = new EventStream('jest');
    listen();
    preloadInWorkers(path.join(__dirname, 'worker.cjs'));
    if (checks.has(configs.globalConfig, 'bail', 'excuses') && configs.globalConfig.bail > 0)
      state.events.write({ event: 'stops-early' });
    for (const setting of ['testPathIgnorePatterns', 'modulePathIgnorePatterns'] as const) {
      const patterns = configs.configs
        .flatMap((config) => config[setting] ?? [])
        .map((text) => text.replaceAll('\\\\', '/'));
      state.events.write({ event: 'excludes', setting: `Jest's \`${setting}\``, patterns });
    }
    return { ...configs, globalConfig: withHooks(configs.globalConfig) };
  };

/** Adds our reporter and sequencer to the configuration that Jest has resolved, beside the project's own. */
export function attach(jestConfig: JestConfig): void {
  if (wrapped.has(jestConfig) || hasFlag(process.argv, '--listTests', '--showConfig', '--clearCache')) return;
  wrapped.add(jestConfig);
  if (checks.patch(jestConfig, 'readConfigs', ATTACHING, withOurReporter)) return;
  // Only Jest's own program is known to take Jest's flags.
  if (path.parse(process.argv[1] ?? '').name !== 'jest') return;
  detach();
  const words = withoutSwitches([...process.argv.slice(2), ...settings.args], '--json', '--watch', '--watchAll');
  const report = expectBuiltInReport(flagValues(words, '--outputFile').at(-1));
  restartWith([...withoutOptions(words, '--outputFile'), '--json', `--outputFile=${report}`]);
}
