"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.PRELOAD_OPTION = exports.keepsSelectionByChange = exports.relatedTo = exports.isPartial = exports.selectsFiles = exports.isNarrowed = exports.settings = exports.HOOKS_DIRECTORY = void 0;
exports.outputPath = outputPath;
exports.detach = detach;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
/** The settings lie beside this copy of the hooks, not in a variable, so they survive a filtered environment. */
exports.HOOKS_DIRECTORY = node_path_1.default.join(__dirname, '..', '..');
exports.settings = JSON.parse((0, node_fs_1.readFileSync)(node_path_1.default.join(exports.HOOKS_DIRECTORY, 'settings.json'), 'utf8'));
exports.isNarrowed = exports.settings.files.length + exports.settings.filters.length + exports.settings.tags.length > 0;
/** Some files are left out, so a runner may rightly be left with none. */
exports.selectsFiles = exports.settings.files.length > 0 || exports.settings.shard !== undefined || exports.settings.related !== undefined;
/** Not every test runs, so the project's own coverage minimum says nothing. */
exports.isPartial = exports.isNarrowed || exports.selectsFiles;
/** The changed files, if this process is to run only the tests related to them. */
const relatedTo = () => exports.settings.related?.directory === process.cwd() ? exports.settings.related.files : undefined;
exports.relatedTo = relatedTo;
/** A selection by change or by cache is for a developer's loop, and is turned off unless the run's `args` ask for one. */
exports.keepsSelectionByChange = exports.settings.askedArgs.some((word) => /changed|fail|commit|^-[of]$/i.test(word));
let made = 0;
/** A new path for a file that this process hands back. */
function outputPath(ending) {
    const unique = `${Date.now()}-${process.pid}-${++made}-${Math.random().toString(36).slice(2, 8)}`;
    return node_path_1.default.join(exports.settings.eventsDirectory, unique + ending);
}
exports.PRELOAD_OPTION = `--require ${JSON.stringify(node_path_1.default.join(exports.HOOKS_DIRECTORY, 'preload.cjs'))}`;
function assign(name, value) {
    if (value)
        process.env[name] = value;
    else
        delete process.env[name];
}
/**
 * Takes the hooks out of this process's environment, once it has turned out to be a runner. Tests then see what they
 * would see without us, and a runner that a test starts, perhaps to watch it fail, is not recorded.
 */
function detach() {
    assign('NODE_OPTIONS', (process.env.NODE_OPTIONS ?? '').replaceAll(exports.PRELOAD_OPTION, '').trim());
    for (const name of ['PATH', 'PYTHONPATH']) {
        const entries = process.env[name]?.split(node_path_1.default.delimiter);
        if (entries)
            assign(name, entries.filter((entry) => !entry.startsWith(exports.HOOKS_DIRECTORY)).join(node_path_1.default.delimiter));
    }
}
