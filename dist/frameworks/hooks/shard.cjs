"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.isInShard = isInShard;
exports.handOverMinimum = handOverMinimum;
const node_crypto_1 = require("node:crypto");
const node_path_1 = __importDefault(require("node:path"));
const events_cjs_1 = require("./events.cjs");
const settings_cjs_1 = require("./settings.cjs");
/** Whether this shard runs a file or a package, given by its real path. */
function isInShard(file) {
    const { shard } = settings_cjs_1.settings;
    if (!shard)
        return true;
    const unit = node_path_1.default.relative(shard.root, file).replaceAll('\\', '/') || '.';
    const byHash = () => shard.sharers[(0, node_crypto_1.createHash)('sha256').update(unit).digest().readUInt32BE() % shard.sharers.length];
    return (shard.owners[unit] ?? byHash()) === shard.index;
}
/** A shard covers only a part, so the project's own minimum is left to the merge. Anything but a percentage is lost. */
function handOverMinimum(minimumOf, hasMore = false) {
    const metrics = ['lines', 'branches', 'functions', 'statements'];
    const given = metrics.map((metric) => [metric, Number(minimumOf(metric))]);
    const thresholds = Object.fromEntries(given.filter(([, minimum]) => minimum > 0));
    const isPartial = hasMore || given.some(([, minimum]) => minimum < 0);
    if (isPartial || Object.keys(thresholds).length > 0)
        (0, events_cjs_1.announce)({ event: 'coverage-gate', cwd: process.cwd(), thresholds, isPartial });
}
