"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
const node_path_1 = __importDefault(require("node:path"));
const node_url_1 = require("node:url");
const order_cjs_1 = require("../../hooks/order.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const shared_cjs_1 = require("./shared.cjs");
async function load(file, options) {
    const { default: exported } = await import((0, node_url_1.pathToFileURL)(file).href);
    return new (exported.default ?? exported)(options);
}
module.exports = class SelectingSequencer {
    loading;
    loaded;
    constructor(options) {
        this.loading = load(shared_cjs_1.state.projectSequencer ?? '', options);
    }
    async sort(tests) {
        const kept = tests.filter((test) => (0, selection_cjs_1.isRequested)(test.path));
        // With no test to run, Jest may exit without a word to any reporter.
        if (kept.length === 0)
            shared_cjs_1.state.events?.end();
        this.loaded = await this.loading;
        // The project's sequencer goes by the last run, so it would give one seed several orders.
        if (settings_cjs_1.settings.order?.seed !== undefined)
            return (0, order_cjs_1.shuffled)(kept, (test) => node_path_1.default.relative('.', test.path));
        return this.loaded.sort(kept);
    }
    async shard(tests, options) {
        return (await this.loading).shard?.(tests, options) ?? tests;
    }
    allFailedTests(tests) {
        return this.loaded?.allFailedTests?.(tests) ?? tests;
    }
    cacheResults(tests, results) {
        this.loaded?.cacheResults?.(tests, results);
    }
};
