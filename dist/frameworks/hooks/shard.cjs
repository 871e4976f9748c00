"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.ALL_COVERED = void 0;
exports.isInShard = isInShard;
exports.chosenFiles = chosenFiles;
exports.handOverMinimum = handOverMinimum;
const node_crypto_1 = require("node:crypto");
const node_path_1 = __importDefault(require("node:path"));
const events_cjs_1 = require("./events.cjs");
const settings_cjs_1 = require("./settings.cjs");
const walk_cjs_1 = require("./walk.cjs");
const { shard } = settings_cjs_1.settings;
/** Whether this shard runs a file or a package, given by its real path. */
function isInShard(file) {
    if (!shard)
        return true;
    const unit = node_path_1.default.relative(shard.root, file).replaceAll('\\', '/') || '.';
    const byHash = () => shard.sharers[(0, node_crypto_1.createHash)('sha256').update(unit).digest().readUInt32BE() % shard.sharers.length];
    return (shard.owners[unit] ?? byHash()) === shard.index;
}
/** For a runner that has to be given its files: those that were asked for, else the shard's among those that it would find. */
function chosenFiles(isTestFile) {
    const isFound = (file) => isTestFile(file) && !/(^|[\\/])\./.test(node_path_1.default.relative('.', file));
    return (settings_cjs_1.settings.files.length > 0 || !shard ? settings_cjs_1.settings.files : (0, walk_cjs_1.filesBelow)(process.cwd()).filter(isFound)).filter(isInShard);
}
/** A shard covers only a part, so the project's own minimum is left to the merge. Anything but a percentage is lost. */
function handOverMinimum(given, hasMore = false) {
    const thresholds = {};
    const metrics = ['lines', 'branches', 'functions', 'statements'];
    for (const metric of metrics)
        if (Number(given[metric]) > 0)
            thresholds[metric] = Number(given[metric]);
    const isPartial = hasMore || metrics.some((metric) => Number(given[metric]) < 0);
    if (isPartial || Object.keys(thresholds).length > 0)
        (0, events_cjs_1.announce)({ event: 'coverage-gate', cwd: process.cwd(), thresholds, isPartial });
}
exports.ALL_COVERED = { lines: 100, branches: 100, functions: 100, statements: 100 };
