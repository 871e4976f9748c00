"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.attach = attach;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const checks_cjs_1 = require("../../hooks/checks.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const programs_cjs_1 = require("../../hooks/programs.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const shard_cjs_1 = require("../../hooks/shard.cjs");
const output_cjs_1 = require("./output.cjs");
const shared_cjs_1 = require("./shared.cjs");
const checks = new checks_cjs_1.Checks('Jest');
const wrapped = new WeakSet();
const OVERRIDES = {
    watch: false,
    watchAll: false,
    // What a test that timed out was waiting for would keep Jest alive.
    ...(settings_cjs_1.settings.testTimeoutMs && { testTimeout: settings_cjs_1.settings.testTimeoutMs, forceExit: true }),
    ...(settings_cjs_1.selectsFiles && { passWithNoTests: true }),
    ...(settings_cjs_1.settings.order?.seed !== undefined && { randomize: true, seed: settings_cjs_1.settings.order.seed }),
    ...(!settings_cjs_1.keepsSelectionByChange && {
        onlyChanged: false,
        onlyFailures: false,
        lastCommit: false,
        changedSince: undefined,
    }),
};
function withHooks(config) {
    shared_cjs_1.state.projectSequencer = config.testSequencer;
    checks.has(config, 'testSequencer', settings_cjs_1.selectsFiles ? 'verdict' : 'extra');
    const { global: overall, ...others } = { ...config.coverageThreshold };
    if (settings_cjs_1.settings.shard && config.collectCoverage)
        (0, shard_cjs_1.handOverMinimum)((metric) => overall?.[metric], Object.keys(others).length > 0);
    return Object.freeze({
        ...config,
        ...(settings_cjs_1.isPartial && { coverageThreshold: undefined }),
        reporters: [...(config.reporters ?? [['default', {}]]), [node_path_1.default.join(__dirname, 'reporter.cjs'), {}]],
        testSequencer: node_path_1.default.join(__dirname, 'sequencer.cjs'),
        testNamePattern: (0, selection_cjs_1.namePattern)(config.testNamePattern)?.source ?? config.testNamePattern,
    });
}
/** Takes the results from the report of `--json`, and gives the path that it must be written to: the project's own, if any. */
function expectBuiltInReport(own) {
    const file = node_path_1.default.resolve(own ?? (0, settings_cjs_1.outputPath)('.json'));
    // One that is left from an earlier run must not pass for this run's.
    const before = (0, node_fs_1.statSync)(file, { throwIfNoEntry: false })?.mtimeMs;
    const events = new events_cjs_1.EventStream('jest');
    events.builtInReport(file, (0, selection_cjs_1.namePattern)());
    process.on('exit', () => {
        if ((0, node_fs_1.statSync)(file, { throwIfNoEntry: false })?.mtimeMs === before)
            return;
        const { testResults } = JSON.parse((0, node_fs_1.readFileSync)(file, 'utf8'));
        for (const { name, assertionResults } of testResults) {
            if (assertionResults.some(({ status }) => status === 'pending') && (0, shared_cjs_1.mentionsOnly)(name))
                events.write({ event: 'only', file: name });
        }
        events.end();
    });
    return file;
}
/** Reads `args` with Jest's own parser, since a tool that wraps Jest has parsed its command line by now. */
async function extraArguments() {
    if (settings_cjs_1.settings.args.length === 0)
        return {};
    const cli = Object.keys(require.cache).find((file) => /[\\/]jest-cli[\\/]build[\\/]index\.js$/.test(file));
    if (!cli)
        throw new Error('test-runner cannot pass `args` to this tool. Put them in the script, or use `command`.');
    const parser = require(cli);
    if (!checks.has(parser, 'buildArgv', 'verdict'))
        return {};
    const { _: paths, ...flags } = await parser.buildArgv(settings_cjs_1.settings.args);
    const given = Object.entries(flags).filter(([, value]) => value !== undefined);
    return { ...Object.fromEntries(given), ...(paths.length > 0 && { _: paths }) };
}
const withOurReporter = (readConfigs) => async (given, ...rest) => {
    // A test may run Jest inside the process that runs it.
    if (shared_cjs_1.state.events)
        return readConfigs(given, ...rest);
    (0, settings_cjs_1.detach)();
    const argv = { ...given, ...(await extraArguments()), ...OVERRIDES };
    // Paths that the script gives would be taken for changed files, so then all of its tests run.
    const related = argv._?.length ? undefined : (0, settings_cjs_1.relatedTo)();
    let configs = await readConfigs(argv, ...rest);
    // Jest knows nothing of the files outside its `roots`.
    if (related && configs.configs.every(({ roots }) => roots.includes(process.cwd())))
        configs = await readConfigs(Object.assign(argv, { findRelatedTests: true, _: related }), ...rest);
    if (settings_cjs_1.settings.coverage === 'on' && !configs.globalConfig.collectCoverage) {
        const output = { coverageDirectory: (0, settings_cjs_1.outputPath)('.coverage'), coverageReporters: ['text-summary'] };
        configs = await readConfigs({ ...argv, coverage: true, ...output }, ...rest);
    }
    if (!checks.has(configs.globalConfig, 'reporters', checks_cjs_1.ATTACHING))
        return readConfigs({ ...argv, json: true, outputFile: expectBuiltInReport(argv.outputFile) }, ...rest);
    shared_cjs_1.state.events = new events_cjs_1.EventStream('jest');
    (0, output_cjs_1.listen)();
    (0, output_cjs_1.preloadInWorkers)(node_path_1.default.join(__dirname, 'worker.cjs'));
    if (checks.has(configs.globalConfig, 'bail', 'excuses') && configs.globalConfig.bail > 0)
        shared_cjs_1.state.events.write({ event: 'stops-early' });
    for (const setting of ['testPathIgnorePatterns', 'modulePathIgnorePatterns']) {
        const patterns = configs.configs
            .flatMap((config) => config[setting] ?? [])
            .map((text) => text.replaceAll('\\\\', '/'));
        shared_cjs_1.state.events.write({ event: 'excludes', setting: `Jest's \`${setting}\``, patterns });
    }
    return { ...configs, globalConfig: withHooks(configs.globalConfig) };
};
/** Adds our reporter and sequencer to the configuration that Jest has resolved, beside the project's own. */
function attach(jestConfig) {
    if (wrapped.has(jestConfig) || (0, arguments_cjs_1.hasFlag)(process.argv, '--listTests', '--showConfig', '--clearCache'))
        return;
    wrapped.add(jestConfig);
    if (checks.patch(jestConfig, 'readConfigs', checks_cjs_1.ATTACHING, withOurReporter))
        return;
    // Only Jest's own program is known to take Jest's flags.
    if (node_path_1.default.parse(process.argv[1] ?? '').name !== 'jest')
        return;
    (0, settings_cjs_1.detach)();
    const words = (0, arguments_cjs_1.withoutSwitches)([...process.argv.slice(2), ...settings_cjs_1.settings.args], '--json', '--watch', '--watchAll');
    const report = expectBuiltInReport((0, arguments_cjs_1.flagValues)(words, '--outputFile').at(-1));
    (0, programs_cjs_1.restartWith)([...(0, arguments_cjs_1.withoutOptions)(words, '--outputFile'), '--json', `--outputFile=${report}`]);
}
