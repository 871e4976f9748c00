"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.readWorkspace = readWorkspace;
exports.findTarget = findTarget;
exports.targetFlags = targetFlags;
exports.sourceOf = sourceOf;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const programs_cjs_1 = require("../../hooks/programs.cjs");
function readWorkspace(words) {
    const manifest = (0, arguments_cjs_1.flagValues)(words, '--manifest-path').map((file) => `--manifest-path=${file}`);
    const text = (0, programs_cjs_1.ask)('cargo', ['metadata', '--no-deps', '--format-version=1', '--offline', ...manifest]);
    const metadata = text ? JSON.parse(text) : { workspace_root: process.cwd(), packages: [] };
    const targets = metadata.packages.flatMap((member) => member.targets.map(({ name, kind: [kind = ''], src_path: root }) => {
        const isLibrary = !['bin', 'test', 'bench', 'example', 'custom-build'].includes(kind);
        return {
            packageName: member.name,
            packageFolder: node_path_1.default.dirname(member.manifest_path),
            name,
            kind: isLibrary ? 'lib' : kind,
            root,
        };
    }));
    return { directory: metadata.workspace_root, targets };
}
/** The target behind a line such as `Running unittests src/lib.rs (target/debug/deps/calc-1a2b)`, if only one fits. */
function findTarget({ targets }, source, binary) {
    const crate = node_path_1.default.basename(binary).replace(/-[0-9a-f]+(\.exe)?$/, '');
    const fitting = targets.filter(({ name, root }) => name.replaceAll('-', '_') === crate && (!source || root.endsWith(node_path_1.default.normalize(source))));
    return fitting.length === 1 ? fitting[0] : undefined;
}
/** The words that make `cargo test` run only this target. */
function targetFlags({ packageName, kind, name }) {
    return ['-p', packageName, `--${kind}`, ...(kind === 'lib' ? [] : [name])];
}
/** The file of the innermost module in a test's path that has one. */
function sourceOf(target, testName) {
    const modules = testName.split('::').slice(0, -1);
    for (; modules.length > 0; modules.pop()) {
        const stem = node_path_1.default.join(node_path_1.default.dirname(target.root), ...modules);
        const file = [`${stem}.rs`, node_path_1.default.join(stem, 'mod.rs')].find((candidate) => (0, node_fs_1.existsSync)(candidate));
        if (file)
            return file;
    }
    return target.root;
}
