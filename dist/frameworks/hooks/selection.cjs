"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.isFilteredOut = exports.titlesOf = exports.isRequested = exports.escapeRegExp = void 0;
exports.realPath = realPath;
exports.isInside = isInside;
exports.covers = covers;
exports.filesWithin = filesWithin;
exports.chosenFiles = chosenFiles;
exports.namePattern = namePattern;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const settings_cjs_1 = require("./settings.cjs");
const shard_cjs_1 = require("./shard.cjs");
const walk_cjs_1 = require("./walk.cjs");
const escapeRegExp = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
exports.escapeRegExp = escapeRegExp;
function realPath(file) {
    try {
        return node_fs_1.realpathSync.native(file);
    }
    catch {
        return node_path_1.default.resolve(file);
    }
}
const requested = new Set(settings_cjs_1.settings.files.map(realPath));
const isRequested = (file) => (requested.size === 0 || requested.has(realPath(file))) && (!settings_cjs_1.settings.shard || (0, shard_cjs_1.isInShard)(realPath(file)));
exports.isRequested = isRequested;
function isInside(folder, file) {
    const relative = node_path_1.default.relative(realPath(folder), file);
    return relative.split(node_path_1.default.sep)[0] !== '..' && !node_path_1.default.isAbsolute(relative);
}
function covers(pattern, file) {
    const [fixedPart = ''] = pattern.split(/[^/\\]*[*?{[]/);
    const { matchesGlob } = node_path_1.default;
    if (fixedPart === pattern || !matchesGlob)
        return isInside(fixedPart || '.', file);
    return matchesGlob(node_path_1.default.relative('.', file), node_path_1.default.normalize(pattern));
}
/** Of the files asked for, those for the call with these paths to run. A suite's only call runs them all. */
function filesWithin(patterns) {
    const scope = settings_cjs_1.settings.soleRunner || patterns.length === 0 ? ['.'] : patterns;
    return settings_cjs_1.settings.files.filter((file) => scope.some((pattern) => covers(pattern, realPath(file))));
}
/** For a runner that has to be given its files: those that were asked for, else the shard's among those that it would find. */
function chosenFiles(testFile) {
    if (settings_cjs_1.settings.files.length > 0 || !settings_cjs_1.settings.shard)
        return settings_cjs_1.settings.files.filter(shard_cjs_1.isInShard);
    const isHidden = (file) => /(^|[\\/])\./.test(node_path_1.default.relative('.', file));
    return (0, walk_cjs_1.filesBelow)(process.cwd()).filter((file) => testFile.test(file) && !isHidden(file) && (0, shard_cjs_1.isInShard)(file));
}
/** The parts of a filter, which may name a test through its groups: `cart › totals`. */
const titlesOf = (filter) => filter.split(/ [›>] |::/);
exports.titlesOf = titlesOf;
const sourceOf = (titles) => titles.map(exports.escapeRegExp).join('(?: [›>] | |::)');
/**
 * A pattern for the full names that the filters and tags ask for, and that the project's own pattern allows.
 * A JavaScript test has a tag when its name holds `@tag`.
 */
function namePattern(own, { tags = settings_cjs_1.settings.tags, filters = settings_cjs_1.settings.filters, toSource = sourceOf } = {}) {
    const whole = (source) => (settings_cjs_1.settings.order?.isExact ? `^\\s*${source}$` : source);
    const names = filters.map((filter) => whole(toSource((0, exports.titlesOf)(filter))));
    const demands = [names, tags.map((tag) => `@${(0, exports.escapeRegExp)(tag)}(?![\\w-])`)].filter((any) => any.length > 0);
    if (demands.length === 0)
        return undefined;
    if (own)
        demands.push([own]);
    return new RegExp(`^${demands.map((any) => `(?=[\\s\\S]*(?:${any.join('|')}))`).join('')}`, 'i');
}
const wanted = namePattern();
/** Some runners report the tests that a filter leaves out as skipped. Those are not counted. */
const isFilteredOut = (titles) => wanted?.test(titles.join(' ')) === false;
exports.isFilteredOut = isFilteredOut;
