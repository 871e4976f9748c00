"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.attach = attach;
const node_child_process_1 = __importDefault(require("node:child_process"));
const node_fs_1 = require("node:fs");
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const checks_cjs_1 = require("../../hooks/checks.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const walk_cjs_1 = require("../../hooks/walk.cjs");
const results_cjs_1 = require("./results.cjs");
const specs_cjs_1 = require("./specs.cjs");
const checks = new checks_cjs_1.Checks('Cypress');
/** Cypress cannot choose among the tests of a file, so a filter or a tag chooses the files that have its words. */
function mayHaveTest(file) {
    const { filters, tags } = settings_cjs_1.settings;
    const text = (0, node_fs_1.readFileSync)(file, 'utf8')
        .replace(/\\(?=['"`])/g, '')
        .toLowerCase();
    const hasTitles = (filter) => (0, selection_cjs_1.titlesOf)(filter).every((title) => text.includes(title.toLowerCase()));
    const hasTag = (tag) => text.split(/[^@\w-]+/).includes(`@${tag.toLowerCase()}`);
    return (filters.length === 0 || filters.some(hasTitles)) && (tags.length === 0 || tags.some(hasTag));
}
function chosenSpecs(words) {
    const own = (0, arguments_cjs_1.flagValues)(words, '--spec', '-s').flatMap((list) => list.split(/,(?![^{]*\})/));
    const isSpec = (file) => specs_cjs_1.SPEC.test(file.replaceAll('\\', '/'));
    const isOwn = (file) => own.length === 0 || own.some((pattern) => (0, selection_cjs_1.covers)(pattern, file));
    if (settings_cjs_1.settings.files.length > 0)
        return (0, selection_cjs_1.filesWithin)(own).filter((file) => (0, selection_cjs_1.isRequested)(file) && (settings_cjs_1.settings.soleRunner || isSpec(file)));
    return (0, walk_cjs_1.filesBelow)(process.cwd()).filter((file) => isSpec(file) && isOwn(file) && (0, selection_cjs_1.isRequested)(file));
}
/** Cypress's own API for Node has the binary write its results in this way, beside any reporter. */
function askForResults(file) {
    const more = ['--output-path', file, ...(settings_cjs_1.isPartial ? ['--pass-with-no-tests'] : [])];
    const starts = node_child_process_1.default;
    checks.patch(starts, 'spawn', 'verdict', (spawn) => (program, args, ...rest) => {
        const isRun = Array.isArray(args) && args.includes('--run-project');
        return spawn(program, isRun ? [...args, ...more] : args, ...rest);
    });
}
/** `cypress open` waits for a person, so it is made to run once. */
function attach() {
    const [subcommand = '', ...given] = process.argv.slice(2);
    if (!['run', 'open'].includes(subcommand) || (0, arguments_cjs_1.hasFlag)(given, '--help', '-h'))
        return;
    (0, settings_cjs_1.detach)();
    const [events, results] = [new events_cjs_1.EventStream('cypress'), (0, settings_cjs_1.outputPath)('.json')];
    let words = (0, arguments_cjs_1.withoutSwitches)([...given, ...settings_cjs_1.settings.args], '--no-exit', '--detached', '-d', '--global');
    const specs = settings_cjs_1.isPartial ? chosenSpecs(words).filter(mayHaveTest) : undefined;
    if (specs?.length === 0) {
        events.end();
        process.exit(0);
    }
    if (specs)
        words = [...(0, arguments_cjs_1.withoutOptions)(words, '--spec', '-s'), '--spec', specs.join(',')];
    (0, arguments_cjs_1.setArguments)(['run', ...words]);
    askForResults(results);
    process.on('exit', (code) => {
        if ((0, results_cjs_1.recordResults)(results, events))
            events.end();
        else if (code === 0)
            checks.missing('`--output-path`', 'verdict');
    });
}
