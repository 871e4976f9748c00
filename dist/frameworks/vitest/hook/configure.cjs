"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.applySettings = applySettings;
exports.deferThresholds = deferThresholds;
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const shard_cjs_1 = require("../../hooks/shard.cjs");
const installed_cjs_1 = require("./installed.cjs");
function keepRequestedFiles(project) {
    const narrow = (found) => Array.isArray(found)
        ? found.filter(selection_cjs_1.isRequested)
        : Object.fromEntries(Object.entries(found).map(([kind, files]) => [kind, files.filter(selection_cjs_1.isRequested)]));
    installed_cjs_1.checks.patch(project, 'globTestFiles', 'verdict', (glob) => async (...args) => narrow(await glob.apply(project, args)));
}
/** From version 4.1 a project can declare tags of its own; those win over `@tag` in a name. */
const usesDeclaredTags = (vitest) => vitest.projects.some(({ config }) => config.tags?.some(({ name }) => settings_cjs_1.settings.tags.includes(name)));
function applySettings(vitest) {
    const declared = usesDeclaredTags(vitest);
    const pattern = (0, selection_cjs_1.namePattern)(vitest.config.testNamePattern?.source, declared ? { tags: [] } : {});
    if (pattern)
        vitest.setGlobalTestNamePattern?.(pattern);
    for (const config of new Set([vitest.config, ...vitest.projects.map((project) => project.config)])) {
        config.includeTaskLocation = true;
        if (!settings_cjs_1.isNarrowed && installed_cjs_1.checks.has(config, 'allowOnly', 'verdict'))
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
    if (!settings_cjs_1.isPartial || !installed_cjs_1.checks.has(vitest.coverageProvider, 'options', 'extra'))
        return;
    const options = vitest.coverageProvider?.options;
    if (!options?.thresholds)
        return;
    const { thresholds } = options;
    const hasMore = Boolean(thresholds.perFile) || Object.values(thresholds).some((rule) => rule && typeof rule === 'object');
    (0, shard_cjs_1.handOverMinimum)(thresholds[100] ? shard_cjs_1.ALL_COVERED : thresholds, hasMore);
    options.thresholds = undefined;
}
