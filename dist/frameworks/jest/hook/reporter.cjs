"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
const node_path_1 = __importDefault(require("node:path"));
const errors_cjs_1 = require("../../hooks/errors.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const place_cjs_1 = require("./place.cjs");
const shared_cjs_1 = require("./shared.cjs");
const [script = ''] = process.argv.slice(1);
const nodeFlags = process.execArgv.filter((word) => /^--(experimental-(?!loader$)|expose-gc)/.test(word));
/** The words that start Jest, if a script gives flags to Node itself, as ES modules need. */
const THROUGH_NODE = nodeFlags.length > 0 && node_path_1.default.parse(script).name === 'jest'
    ? ['node', ...nodeFlags, node_path_1.default.relative('.', script).replaceAll('\\', '/')]
    : undefined;
const titlesOf = ({ ancestorTitles, title }) => [...ancestorTitles, title];
const keyOf = (file) => `${file.context?.config?.id}:${file.path}`;
const idOf = (file, test) => [keyOf(file), ...titlesOf(test)].join('\n');
function errorOf({ failureMessages: [text] = [], failureDetails, testRunner, }) {
    if (text === undefined)
        return undefined;
    const [details] = (failureDetails ?? []);
    const { message, stack } = (0, errors_cjs_1.splitStack)(text);
    const { output, causes = (0, errors_cjs_1.causesOf)(details) } = testRunner ?? {};
    // Jest makes up a cause for what is no error, to show where the test is declared.
    const isMadeUp = message.startsWith('Error: thrown: ');
    return { message: isMadeUp ? message : message + causes, stack, output, ...(0, errors_cjs_1.comparison)(details?.matcherResult ?? {}) };
}
function testOf(file, result) {
    const isSkipped = ['pending', 'skipped', 'todo', 'disabled'].includes(result.status);
    const error = errorOf(result);
    const needsPlace = error && !error.stack?.includes(`${file.path}:`);
    return {
        titles: titlesOf(result),
        status: result.status === 'passed' ? 'passed' : isSkipped ? 'skipped' : 'failed',
        file: file.path,
        line: result.location?.line ?? (needsPlace ? (0, place_cjs_1.declaredLine)(file.path, titlesOf(result)) : undefined),
        durationMs: result.duration ?? undefined,
        error,
        rerun: error && THROUGH_NODE,
    };
}
/** Jest tells no reporter of a missed threshold, and a long list of failures may follow its words about it. */
function listenForThresholds() {
    const { stderr } = process;
    const { write } = stderr;
    stderr.write = (...args) => {
        if (/^\S*Jest: .*(threshold|Coverage data for)/.test(String(args[0])))
            (0, events_cjs_1.announce)({ event: 'inexcusable', why: "the project's own coverage minimum has failed too" });
        return Reflect.apply(write, stderr, args) === true;
    };
}
module.exports = class EventReporter {
    events = shared_cjs_1.state.events ?? new events_cjs_1.EventStream('jest');
    running = new Map();
    onTestCaseStart(file, test) {
        this.progressOf(file).focused ||= test.mode === 'only';
        this.events.start(idOf(file, test), { titles: titlesOf(test), file: file.path });
    }
    onTestCaseResult(file, result) {
        const [id, test] = [idOf(file, result), testOf(file, result)];
        const { passes, firstErrors, heard } = this.progressOf(file);
        if ((result.invocations ?? 1) > 1)
            heard.get(id)?.shift();
        if (test.status === 'failed')
            heard.set(id, [...(heard.get(id) ?? []), result.testRunner]);
        if (test.status === 'passed') {
            passes.set(id, (passes.get(id) ?? 0) + 1);
            const flaky = (result.invocations ?? 1) > 1;
            this.events.finish(id, { ...test, flaky, error: flaky ? firstErrors.get(id) : undefined });
        }
        else {
            // It may yet be retried, so its result stands only if the file never ends.
            if (!firstErrors.has(id))
                firstErrors.set(id, test.error);
            this.events.start(id, test);
        }
    }
    onTestResult(file, { testResults, testExecError, failureMessage }) {
        const { passes, focused, heard } = this.progressOf(file);
        this.running.delete(keyOf(file));
        for (const result of testResults) {
            const id = idOf(file, result);
            const test = testOf(file, result.status === 'failed' ? { ...result, testRunner: heard.get(id)?.shift() } : result);
            const written = passes.get(id) ?? 0;
            if (test.status === 'passed' && written > 0)
                passes.set(id, written - 1);
            else
                this.events.finish(id, test.status === 'skipped' && (0, selection_cjs_1.isFilteredOut)(test.titles) ? undefined : test);
        }
        const hidSome = testResults.some(({ status }) => status === 'pending');
        if (hidSome && (focused ?? (0, shared_cjs_1.mentionsOnly)(file.path)))
            this.events.write({ event: 'only', file: file.path });
        if (testExecError) {
            const text = (failureMessage ?? (0, errors_cjs_1.show)(testExecError)).replace(/^\s*.*Test suite failed to run.*\s*/, '');
            this.events.error(testResults.length > 0 ? 'setup' : 'load', (0, errors_cjs_1.splitStack)(text.replace(/^ {4}/gm, '')), file.path);
        }
    }
    onRunComplete(_contexts, results) {
        this.events.end();
        shared_cjs_1.state.events = undefined;
        listenForThresholds();
        if (settings_cjs_1.settings.coverage === 'off')
            return;
        // Jest's own coverage reporter fills this in after us.
        process.on('exit', () => results.coverageMap && (0, events_cjs_1.announceCoverage)(JSON.stringify(results.coverageMap), '.json'));
    }
    progressOf(file) {
        const progress = this.running.get(keyOf(file)) ?? { passes: new Map(), firstErrors: new Map(), heard: new Map() };
        this.running.set(keyOf(file), progress);
        return progress;
    }
};
