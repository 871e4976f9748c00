"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.Sources = void 0;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const settings_cjs_1 = require("../../hooks/settings.cjs");
const cases_cjs_1 = require("./cases.cjs");
const LARGEST_PROGRAM = 1 << 30;
const ENDING = /^(\.c(?:c|pp|xx|u)?)\0/;
function read(file) {
    const text = (0, node_fs_1.existsSync)(file) ? (0, node_fs_1.readFileSync)(file, 'utf8') : '';
    const main = text.search(/^(int[ \t]+)?main\s*\(/m);
    return { file, cases: (0, cases_cjs_1.casesIn)(text), line: main < 0 ? undefined : text.slice(0, main).split('\n').length };
}
/** The paths of sources among a program's strings. Each test's macro leaves one there, and so does the symbol table. */
function* pathsIn(program) {
    const stat = (0, node_fs_1.statSync)(program, { throwIfNoEntry: false });
    if (!stat?.isFile() || stat.size > LARGEST_PROGRAM)
        return;
    const bytes = (0, node_fs_1.readFileSync)(program);
    for (let at = bytes.indexOf('.c'); at >= 0; at = bytes.indexOf('.c', at + 2)) {
        const ending = ENDING.exec(bytes.toString('latin1', at, at + 5))?.[1];
        if (!ending)
            continue;
        let start = at;
        while (start > at - 1000 && (bytes[start - 1] ?? 0) >= 32)
            start -= 1;
        yield bytes.toString('utf8', start, at + ending.length).replaceAll('\\', '/');
    }
}
/** The repository's sources of tests. Neither CTest nor Meson knows which of them a test comes from. */
class Sources {
    buildFolder;
    byName = new Map();
    byProgram = new Map();
    constructor(buildFolder) {
        this.buildFolder = buildFolder;
        const files = JSON.parse((0, node_fs_1.readFileSync)(node_path_1.default.join(settings_cjs_1.HOOKS_DIRECTORY, 'native-sources.json'), 'utf8'));
        for (const file of files)
            this.byName.set(node_path_1.default.basename(file), [...(this.byName.get(node_path_1.default.basename(file)) ?? []), file]);
    }
    /** Those that the programs among these words were compiled from. */
    of(command) {
        const isBuilt = (word, place) => node_path_1.default.isAbsolute(word) && (place === 0 || word.startsWith(this.buildFolder.replaceAll('\\', '/')));
        return command.filter(isBuilt).flatMap((program) => {
            const sources = this.byProgram.get(program) ?? this.inProgram(program);
            this.byProgram.set(program, sources);
            return sources;
        });
    }
    inProgram(program) {
        const files = [...new Set(pathsIn(program))].flatMap((written) => {
            const ending = `/${written.replace(/^(\.{0,2}\/)+/, '')}`;
            const named = this.byName.get(node_path_1.default.posix.basename(written)) ?? [];
            const [file, another] = named.filter((each) => `/${each.replaceAll('\\', '/')}`.endsWith(ending));
            return file && !another ? file : [];
        });
        return [...new Set(files)].sort().map(read);
    }
}
exports.Sources = Sources;
