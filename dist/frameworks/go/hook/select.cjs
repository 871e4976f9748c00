"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.narrow = narrow;
exports.inShard = inShard;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const programs_cjs_1 = require("../../hooks/programs.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const shard_cjs_1 = require("../../hooks/shard.cjs");
const turns_cjs_1 = require("../../hooks/turns.cjs");
/** The flags of `go test` that take no value. Any other flag takes the next word, unless it has an `=`. */
const SWITCH = /^--?(a|asan|benchmem|buildvcs|cover|failfast|fullpath|json|linkshared|modcacherw|msan|race|short|trimpath|v|work|x|artifacts)$/;
/** The packages that these patterns name, with their test files. Undefined if Go cannot list them. */
function listPackages(patterns, tagFlags) {
    const template = '{{.ImportPath}}\t{{.Dir}}{{range .TestGoFiles}}\t{{.}}{{end}}{{range .XTestGoFiles}}\t{{.}}{{end}}';
    const listed = (0, programs_cjs_1.ask)('go', ['list', '-e', '-f', template, ...tagFlags, ...patterns])?.trim();
    return listed?.split(/\r?\n/).map((row) => {
        const [importPath = '', folder = '', ...names] = row.split('\t');
        return { importPath, folder, files: names.map((name) => node_path_1.default.join(folder, name)) };
    });
}
function hasRequestedTag(source) {
    const tags = /^\/\/go:build (.*)/m.exec(source)?.[1]?.match(/!?[\w.]+/g) ?? [];
    return settings_cjs_1.settings.tags.length === 0 || tags.some((tag) => settings_cjs_1.settings.tags.includes(tag));
}
/** Go selects by package and by name, so files and build tags are turned into the test functions that they hold. */
function requestedFunctions({ importPath, files }) {
    const requested = settings_cjs_1.settings.files.map(selection_cjs_1.realPath);
    const chosen = files.filter((file) => requested.length === 0 || requested.includes((0, selection_cjs_1.realPath)(file)));
    const sources = chosen.map((file) => (0, node_fs_1.readFileSync)(file, 'utf8')).filter(hasRequestedTag);
    const found = sources.flatMap((source) => [...source.matchAll(/^func ((?:Test|Example|Fuzz)[^\s(]*)\(/gm)]);
    // A requested file with no test in sight may be one that does not compile, which only building its package tells.
    if (found.length === 0 && sources.length > 0 && requested.length > 0)
        return [{ name: '', importPath }];
    return found.map(([, name = '']) => ({ name, importPath }));
}
/** `-run` matches level by level, and Go writes a space in a subtest's name as `_`. */
const levelsOf = (filter) => (0, selection_cjs_1.titlesOf)(filter)
    .flatMap((title) => title.split('/'))
    .map((level) => (0, selection_cjs_1.escapeRegExp)(level.replaceAll(' ', '_')))
    .map((level) => (settings_cjs_1.settings.order?.isExact ? `^${level}$` : level));
const runPattern = (first, rest) => [first, ...rest.map((level) => `(?i)${level}`)].join('/');
/** The calls of `go test` that run what was asked for. It reads no list, so a long one takes several. */
function narrow(words) {
    const filters = settings_cjs_1.settings.filters.map(levelsOf);
    if (settings_cjs_1.settings.files.length + settings_cjs_1.settings.tags.length === 0) {
        const patterns = filters.map(([first, ...rest]) => runPattern(`(?i)${first}`, rest));
        const [packages, flags] = (0, arguments_cjs_1.splitOperands)(words, SWITCH);
        const parts = (0, turns_cjs_1.partsFor)('go', packages);
        return (parts.length > 1 ? parts.map((part) => [...flags, ...part]) : [words]).map((call) => patterns.length > 0 ? [...(0, arguments_cjs_1.withoutOptions)(call, '-run', '--run'), `-run=${patterns.join('|')}`] : [...call]);
    }
    const tags = [...(0, arguments_cjs_1.flagValues)(words, '-tags', '--tags').flatMap((list) => list.split(/[, ]/)), ...settings_cjs_1.settings.tags];
    const tagFlags = tags.length > 0 ? [`-tags=${tags.join(',')}`] : [];
    const functions = listPackages((0, arguments_cjs_1.splitOperands)(words, SWITCH)[0], tagFlags)?.flatMap(requestedFunctions) ?? [];
    const [, flags] = (0, arguments_cjs_1.splitOperands)((0, arguments_cjs_1.withoutOptions)(words, '-run', '--run', '-tags', '--tags'), SWITCH);
    const callFor = (some) => {
        const packages = new Set();
        const patterns = (filters.length > 0 ? filters : [['']]).flatMap(([first = '', ...rest]) => {
            const matching = some.filter(({ name }) => new RegExp(first, 'i').test(name));
            for (const { importPath } of matching)
                packages.add(importPath);
            return matching.length > 0 ? runPattern(`^(${matching.map(({ name }) => name).join('|')})$`, rest) : [];
        });
        return patterns.length > 0 ? [[...flags, ...tagFlags, `-run=${patterns.join('|')}`, ...packages]] : [];
    };
    const sized = functions.map(({ name, importPath }, at) => importPath === functions[at - 1]?.importPath ? name : name + importPath);
    return (0, turns_cjs_1.partsFor)('go', sized).flatMap(({ length }) => callFor(functions.splice(0, length)));
}
/** The arguments with only this shard's packages. Undefined if it has none. */
function inShard(words) {
    if (!settings_cjs_1.settings.shard)
        return [...words];
    const [patterns, flags] = (0, arguments_cjs_1.splitOperands)(words, SWITCH);
    const tags = (0, arguments_cjs_1.flagValues)(words, '-tags', '--tags').map((list) => `-tags=${list}`);
    const packages = listPackages(patterns, tags)?.filter(({ folder }) => (0, shard_cjs_1.isInShard)((0, selection_cjs_1.realPath)(folder)));
    // What keeps Go from listing them fails the run too, with its reason.
    if (!packages)
        return [...words];
    return packages.length > 0 ? [...flags, ...packages.map(({ importPath }) => importPath)] : undefined;
}
