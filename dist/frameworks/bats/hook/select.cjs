"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.pathsAndFlags = void 0;
exports.narrow = narrow;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const walk_cjs_1 = require("../../hooks/walk.cjs");
const SWITCH = /^(-[cprtTx]|--(abort|no-.*|parallel-preserve-environment|pretty|recursive|tap|timing|trace|verbose-run|print-output-on-failure|show-output-of-passing-tests))$/;
const pathsAndFlags = (words) => (0, arguments_cjs_1.splitOperands)(words, SWITCH);
exports.pathsAndFlags = pathsAndFlags;
const isFolder = (name) => (0, node_fs_1.statSync)(name, { throwIfNoEntry: false })?.isDirectory() ?? false;
function filesAt(given, isRecursive) {
    if (!isFolder(given))
        return [given];
    const files = isRecursive ? (0, walk_cjs_1.filesBelow)(given) : (0, node_fs_1.readdirSync)(given).map((name) => node_path_1.default.join(given, name));
    return files.filter((file) => file.endsWith(`.${process.env.BATS_FILE_EXTENSION ?? 'bats'}`)).sort();
}
/** Undefined if none of the chosen files is this call's. */
function withChosenFiles(words) {
    const [paths, flags] = (0, exports.pathsAndFlags)(words);
    const isRecursive = (0, arguments_cjs_1.hasFlag)(flags, '-r', '--recursive');
    const found = settings_cjs_1.settings.files.length > 0 ? (0, selection_cjs_1.filesWithin)(paths) : paths.flatMap((given) => filesAt(given, isRecursive));
    const files = found.filter(selection_cjs_1.isRequested);
    if (files.length === 0)
        return undefined;
    // Bats looks for this beside the paths that it is given.
    const setUp = paths
        .map((given) => node_path_1.default.join(isFolder(given) ? given : node_path_1.default.dirname(given), 'setup_suite.bash'))
        .find(node_fs_1.existsSync);
    const keepsSetUp = setUp && !(0, arguments_cjs_1.hasFlag)(flags, '--setup-suite-file');
    return [...flags, ...(keepsSetUp ? ['--setup-suite-file', node_path_1.default.resolve(setUp)] : []), ...files];
}
/** A pattern takes no flags, so each letter is given in both cases. */
const inAnyCase = (text) => (0, selection_cjs_1.escapeRegExp)(text).replace(/[a-z]/gi, (letter) => `[${letter.toLowerCase()}${letter.toUpperCase()}]`);
/** The words with the run's selection. Undefined if that leaves this call no file. */
function narrow(given) {
    const { filters, tags } = settings_cjs_1.settings;
    let words = settings_cjs_1.keepsSelectionByChange ? [...given] : (0, arguments_cjs_1.withoutOptions)(given, '--filter-status');
    if (filters.length > 0) {
        const pattern = filters.map((filter) => inAnyCase((0, selection_cjs_1.titlesOf)(filter).join(' '))).join('|');
        words = ['--filter', pattern, ...(0, arguments_cjs_1.withoutOptions)(words, '-f', '--filter')];
    }
    if (tags.length > 0) {
        // A test must have all the tags of one list.
        const own = (0, arguments_cjs_1.flagValues)(words, '--filter-tags');
        const lists = own.length > 0 ? own.flatMap((list) => tags.map((tag) => `${list},${tag}`)) : tags;
        words = [...lists.flatMap((list) => ['--filter-tags', list]), ...(0, arguments_cjs_1.withoutOptions)(words, '--filter-tags')];
    }
    return settings_cjs_1.selectsFiles ? withChosenFiles(words) : words;
}
