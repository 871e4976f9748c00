"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.restoreReporters = restoreReporters;
exports.addJsonReporter = addJsonReporter;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const installed_cjs_1 = require("./installed.cjs");
const HOOKS_COPY = node_path_1.default.basename(node_path_1.default.join(__dirname, '../..'));
async function configuredReporters(vitest) {
    const { root, configFile, test } = (vitest.vite ?? vitest.server).config;
    const reporters = [test?.reporters ?? []].flat();
    if (!reporters.some((reference) => Array.isArray(reference) && String(reference[0]).includes(HOOKS_COPY)))
        return reporters;
    // From version 5 the flag overwrites the configuration itself, so that is read once more.
    const resolveConfig = configFile ? await (0, installed_cjs_1.fromVitest)('resolveConfig') : undefined;
    return [(await resolveConfig?.({ root, config: configFile }))?.test?.reporters ?? []].flat();
}
async function createReporter(vitest, reference) {
    const [name, options = {}] = Array.isArray(reference) ? reference : [reference];
    if (typeof name !== 'string')
        return name;
    const builtIn = await (0, installed_cjs_1.fromVitest)('ReportersMap');
    if (!builtIn)
        return undefined;
    const id = name === 'html' ? '@vitest/ui/reporter' : name;
    const Class = builtIn[name] ?? (await (vitest.import?.(id) ?? vitest.runner.executeId(id))).default;
    return new Class(options);
}
async function addReporter(vitest, reference) {
    const reporter = installed_cjs_1.checks.has(vitest, 'reporters', 'extra') ? await createReporter(vitest, reference) : undefined;
    if (reporter)
        vitest.reporters.push(reporter);
    await reporter?.onInit?.(vitest);
    return reporter;
}
/** A `--reporter` flag displaces the configured reporters, so where ours is the only one, they are put back. */
async function restoreReporters(vitest) {
    if ((0, arguments_cjs_1.flagValues)(process.argv, '--reporter').length > 1)
        return;
    const configured = await configuredReporters(vitest);
    for (const reference of configured.length > 0 ? configured : ['default'])
        await addReporter(vitest, reference);
}
/** Has Vitest write its JSON report to `file`, whatever `outputFile` the project has set for its own. */
async function addJsonReporter(vitest, file) {
    installed_cjs_1.checks.patch(await addReporter(vitest, 'json'), 'writeReport', 'verdict', () => (text) => (0, node_fs_1.writeFileSync)(file, text));
}
