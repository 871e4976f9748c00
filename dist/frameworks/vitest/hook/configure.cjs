"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.excludedIn = void 0;
exports.applySettings = applySettings;
exports.deferThresholds = deferThresholds;
exports.addReporter = addReporter;
exports.restoreReporters = restoreReporters;
const node_path_1 = __importDefault(require("node:path"));
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const shard_cjs_1 = require("../../hooks/shard.cjs");
const api_cjs_1 = require("./api.cjs");
function keepRequestedFiles(project) {
    api_cjs_1.checks.patch(project, 'globTestFiles', 'verdict', (glob) => async (...args) => {
        const found = await glob.apply(project, args);
        if (Array.isArray(found))
            return found.filter(selection_cjs_1.isRequested);
        return Object.fromEntries(Object.entries(found).map(([kind, files]) => [kind, files.filter(selection_cjs_1.isRequested)]));
    });
}
function applySettings(vitest) {
    // From version 4.1 a project can declare tags of its own; those win over `@tag` in a name.
    const declared = vitest.projects.some(({ config }) => config.tags?.some(({ name }) => settings_cjs_1.settings.tags.includes(name)));
    const pattern = (0, selection_cjs_1.namePattern)(vitest.config.testNamePattern?.source, declared ? { tags: [] } : {});
    if (pattern)
        vitest.setGlobalTestNamePattern?.(pattern);
    for (const config of new Set([vitest.config, ...vitest.projects.map((project) => project.config)])) {
        config.includeTaskLocation = true;
        if (!settings_cjs_1.isNarrowed && api_cjs_1.checks.has(config, 'allowOnly', 'verdict'))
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
    if (!settings_cjs_1.keepsSelectionByChange)
        vitest.config.changed = false;
    const related = (0, settings_cjs_1.relatedTo)();
    if (related)
        vitest.config.related = related.map((file) => file.replaceAll('\\', '/'));
    if (!settings_cjs_1.selectsFiles)
        return;
    vitest.config.passWithNoTests = true;
    vitest.projects.forEach(keepRequestedFiles);
}
/** Vitest's own, up to version 3. To miss them is no purpose. */
const USUALLY_EXCLUDED = /^\*\*\/(node_modules|dist|cypress|\.\{?(git|idea)[^/]*|\{karma.*)(\/\*\*)?$/;
/** As absolute globs. */
const excludedIn = (vitest) => vitest.projects.flatMap(({ config: { root, dir, exclude = [] } }) => exclude.flatMap((glob) => USUALLY_EXCLUDED.test(glob) ? [] : node_path_1.default.resolve(root, dir ?? '.', glob).replaceAll('\\', '/')));
exports.excludedIn = excludedIn;
/** Call it once the coverage provider is up, which keeps options of its own. */
function deferThresholds(vitest) {
    if (!settings_cjs_1.isPartial || !api_cjs_1.checks.has(vitest.coverageProvider, 'options', 'extra'))
        return;
    const options = vitest.coverageProvider?.options;
    if (!options?.thresholds)
        return;
    const { thresholds } = options;
    const hasGlobs = Object.values(thresholds).some((rule) => rule && typeof rule === 'object');
    (0, shard_cjs_1.handOverMinimum)((metric) => (thresholds[100] ? 100 : thresholds[metric]), hasGlobs || Boolean(thresholds.perFile));
    options.thresholds = undefined;
}
const HOOKS_COPY = node_path_1.default.basename(node_path_1.default.join(__dirname, '../..'));
async function configuredReporters(vitest) {
    const { root, configFile, test } = (vitest.vite ?? vitest.server).config;
    const reporters = [test?.reporters ?? []].flat();
    if (!reporters.some((reference) => Array.isArray(reference) && String(reference[0]).includes(HOOKS_COPY)))
        return reporters;
    // From version 5 the flag overwrites the configuration itself, so that is read once more.
    const resolveConfig = configFile ? await (0, api_cjs_1.fromVitest)('resolveConfig') : undefined;
    return [(await resolveConfig?.({ root, config: configFile }))?.test?.reporters ?? []].flat();
}
async function createReporter(vitest, reference) {
    const [name, options = {}] = Array.isArray(reference) ? reference : [reference];
    if (typeof name !== 'string')
        return name;
    const builtIn = await (0, api_cjs_1.fromVitest)('ReportersMap');
    if (!builtIn)
        return undefined;
    const id = name === 'html' ? '@vitest/ui/reporter' : name;
    const load = () => vitest.import?.(id) ?? vitest.runner.executeId(id);
    const Class = builtIn[name] ?? (await load()).default;
    return new Class(options);
}
async function addReporter(vitest, reference) {
    const reporter = api_cjs_1.checks.has(vitest, 'reporters', 'extra') ? await createReporter(vitest, reference) : undefined;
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
