"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.attachToKarma = attachToKarma;
const node_fs_1 = require("node:fs");
const checks_cjs_1 = require("../../hooks/checks.cjs");
const errors_cjs_1 = require("../../hooks/errors.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const packages_cjs_1 = require("../../javascript/hook/packages.cjs");
const checks = new checks_cjs_1.Checks('Karma');
const requested = settings_cjs_1.settings.files.map((file) => ({ file, source: (0, node_fs_1.readFileSync)(file, 'utf8') }));
/** Karma does not know a test's file. Among the files that were asked for, it is the one that spells out its titles. */
const requestedFileOf = (titles) => requested.find(({ source }) => requested.length === 1 || titles.every((title) => source.includes(title)))?.file;
/** `formatError` applies the source maps. */
function createReporter(formatError, watchesForOnly) {
    const events = new events_cjs_1.EventStream('angular');
    let saidOnly = false;
    return {
        onSpecComplete(_browser, result) {
            const { suite, description, success, skipped, log, time } = result;
            const titles = [...suite, description];
            if (skipped && watchesForOnly && !saidOnly && checks.has(result, 'disabled', 'verdict') && result.disabled) {
                saidOnly = true;
                events.write({ event: 'only' });
            }
            if (skipped && (0, selection_cjs_1.isFilteredOut)(titles))
                return;
            const status = skipped ? 'skipped' : success ? 'passed' : 'failed';
            const error = log.length > 0 ? (0, errors_cjs_1.splitStack)(formatError(log[0])) : undefined;
            events.finish(undefined, { titles, status, durationMs: time, error, file: requestedFileOf(titles) });
        },
        onBrowserError(_browser, error) {
            const text = formatError(typeof error === 'string' ? error : (error.message ?? error));
            events.error(/Disconnected|full page reload/.test(text) ? 'aborted' : 'unhandled', (0, errors_cjs_1.splitStack)(text));
        },
        onRunComplete: () => events.end(),
    };
}
function configure(config) {
    const { args = [] } = config.client;
    const hasOwnPattern = args.some((word) => word.startsWith('--grep'));
    const watchesForOnly = !settings_cjs_1.isNarrowed && !hasOwnPattern && config.frameworks?.includes('jasmine') === true;
    const create = (formatError) => createReporter(formatError, watchesForOnly);
    const factory = Object.assign(create, { $inject: ['formatError'] });
    config.plugins = [...(config.plugins ?? []), { 'reporter:test-runner': ['factory', factory] }];
    config.reporters = [...(config.reporters ?? []), 'test-runner'];
    if (settings_cjs_1.isNarrowed || settings_cjs_1.settings.shard)
        config.failOnEmptyTestSuite = false;
    const pattern = (0, selection_cjs_1.namePattern)();
    if (pattern)
        config.client.args = ['--grep', String(pattern), ...args];
    if (settings_cjs_1.settings.testTimeoutMs)
        config.client.jasmine = { ...config.client.jasmine, timeoutInterval: settings_cjs_1.settings.testTimeoutMs };
    if (settings_cjs_1.settings.coverage === 'off' || !config.reporters.includes('coverage'))
        return;
    const [dir, given = {}] = [(0, settings_cjs_1.outputPath)('.coverage'), config.coverageReporter];
    const reporters = [...(given.reporters ?? [given]), { type: 'json', dir, subdir: '.', file: 'coverage.json' }];
    config.coverageReporter = { ...given, reporters };
    (0, events_cjs_1.announce)({ event: 'report', holds: 'coverage', path: `${dir}/coverage.json` });
}
/** Angular's builders finish Karma's configuration and then make a server of it. */
function attachToKarma() {
    const entry = (0, packages_cjs_1.findInProject)('karma');
    if (!entry)
        return;
    checks.patch(require(entry), 'Server', 'verdict', (Server) => {
        return class extends Server {
            constructor(config, done) {
                configure(config);
                super(config, done);
            }
        };
    });
}
