"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.restoreReporters = restoreReporters;
exports.applySettings = applySettings;
exports.deferThresholds = deferThresholds;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const node_url_1 = require("node:url");
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const shard_cjs_1 = require("../../hooks/shard.cjs");
/** An export of Vitest's own, from whichever of these entries has it. */
async function fromVitest(name, ...entries) {
    const dist = node_path_1.default.join(node_path_1.default.dirname((0, node_fs_1.realpathSync)(process.argv[1] ?? '')), 'dist');
    for (const file of entries.map((entry) => node_path_1.default.join(dist, entry)).filter(node_fs_1.existsSync)) {
        const value = (await import((0, node_url_1.pathToFileURL)(file).href))[name];
        if (value)
            return value;
    }
    return undefined;
}
async function configuredReporters(vitest) {
    const { root, configFile, test } = (vitest.vite ?? vitest.server).config;
    const reporters = [test?.reporters ?? []].flat();
    if (!reporters.some((reference) => Array.isArray(reference) && String(reference[0]).includes(node_path_1.default.basename(node_path_1.default.join(__dirname, '../..')))))
        return reporters;
    // From version 5 the flag overwrites the configuration itself, so that is read once more.
    const resolveConfig = await fromVitest('resolveConfig', 'node.js');
    return configFile ? [(await resolveConfig?.({ root, config: configFile }))?.test?.reporters ?? []].flat() : [];
}
async function createReporter(vitest, reference) {
    const [name, options = {}] = Array.isArray(reference) ? reference : [reference];
    if (typeof name !== 'string')
        return name;
    const id = name === 'html' ? '@vitest/ui/reporter' : name;
    const Class = (await fromVitest('ReportersMap', 'node.js', 'reporters.js'))?.[name] ??
        (await (vitest.import?.(id) ?? vitest.runner.executeId(id))).default;
    return new Class(options);
}
/** A `--reporter` flag displaces the configured reporters, so where ours is the only one, they are put back. */
async function restoreReporters(vitest) {
    if ((0, arguments_cjs_1.flagValues)(process.argv, '--reporter').length > 1)
        return;
    const configured = await configuredReporters(vitest);
    for (const reference of configured.length > 0 ? configured : ['default']) {
        const reporter = await createReporter(vitest, reference);
        vitest.reporters.push(reporter);
        await reporter.onInit?.(vitest);
    }
}
function keepRequestedFiles(project) {
    const glob = project.globTestFiles.bind(project);
    const narrow = (found) => Array.isArray(found)
        ? found.filter(selection_cjs_1.isRequested)
        : Object.fromEntries(Object.entries(found).map(([kind, files]) => [kind, files.filter(selection_cjs_1.isRequested)]));
    project.globTestFiles = async (...args) => narrow(await glob(...args));
}
/** From version 4.1 a project can declare tags of its own; those win over `@tag` in a name. */
const usesDeclaredTags = (vitest) => vitest.projects.some(({ config }) => config.tags?.some(({ name }) => settings_cjs_1.settings.tags.includes(name)));
function applySettings(vitest) {
    const declared = usesDeclaredTags(vitest);
    const pattern = (0, selection_cjs_1.namePattern)(vitest.config.testNamePattern?.source, declared ? { tags: [] } : {});
    if (pattern)
        vitest.configOverride.testNamePattern = pattern;
    for (const config of new Set([vitest.config, ...vitest.projects.map((project) => project.config)])) {
        config.includeTaskLocation = true;
        if (!settings_cjs_1.isNarrowed)
            config.allowOnly = false;
        if (pattern)
            config.testNamePattern = pattern;
        if (settings_cjs_1.settings.testTimeoutMs)
            config.testTimeout = settings_cjs_1.settings.testTimeoutMs;
        if (declared)
            config.tagsFilter = [...(config.tagsFilter ?? []), settings_cjs_1.settings.tags.join(' || ')];
    }
    if (settings_cjs_1.settings.coverage !== 'off')
        vitest.config.coverage.reportOnFailure = true;
    const related = (0, settings_cjs_1.relatedTo)();
    if (related)
        vitest.config.related = related.map((file) => file.replaceAll('\\', '/'));
    if (!settings_cjs_1.selectsFiles)
        return;
    vitest.config.passWithNoTests = true;
    vitest.projects.forEach(keepRequestedFiles);
}
/** Call it once the coverage provider is up, which keeps options of its own. */
function deferThresholds(vitest) {
    const options = vitest.coverageProvider?.options;
    if (!settings_cjs_1.isPartial || !options?.thresholds)
        return;
    const { thresholds } = options;
    const hasMore = Boolean(thresholds.perFile) || Object.values(thresholds).some((rule) => rule && typeof rule === 'object');
    (0, shard_cjs_1.handOverMinimum)(thresholds[100] ? shard_cjs_1.ALL_COVERED : thresholds, hasMore);
    options.thresholds = undefined;
}
