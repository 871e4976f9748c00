"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.workspace = void 0;
exports.readWorkspace = readWorkspace;
exports.announced = announced;
exports.sourceOf = sourceOf;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const programs_cjs_1 = require("../../hooks/programs.cjs");
const RUNNING = /^\s+Running (?:unittests )?(.+?) \((.+)\)$/;
const RUNNING_UNDER_TARPAULIN = /\bcargo_tarpaulin::process_handling: running ()(.+)$/;
/** That of the call which this process wraps, once `readWorkspace` has filled it in. */
exports.workspace = { directory: process.cwd(), targets: [] };
function readWorkspace(words) {
    const manifest = (0, arguments_cjs_1.flagValues)(words, '--manifest-path').map((file) => `--manifest-path=${file}`);
    const text = (0, programs_cjs_1.ask)('cargo', ['metadata', '--no-deps', '--format-version=1', '--offline', ...manifest]);
    if (!text)
        return;
    const metadata = JSON.parse(text);
    exports.workspace.directory = metadata.workspace_root;
    for (const { name: packageName, manifest_path, targets } of metadata.packages)
        for (const { name, kind: kinds, src_path: root } of targets) {
            const kind = ['bin', 'test', 'bench', 'example', 'custom-build'].find((each) => each === kinds[0]) ?? 'lib';
            exports.workspace.targets.push({ packageName, packageFolder: node_path_1.default.dirname(manifest_path), name, kind, root });
        }
}
/** The binary of a line such as `Running unittests src/lib.rs (target/debug/deps/calc-1a2b)`, with its target if only one fits. */
function announced(line) {
    const [, source, binary] = RUNNING.exec(line) ?? RUNNING_UNDER_TARPAULIN.exec(line) ?? [];
    if (!binary)
        return undefined;
    const crate = node_path_1.default.basename(binary).replace(/-[0-9a-f]+(\.exe)?$/, '');
    const fitting = exports.workspace.targets.filter(({ name, root }) => name.replaceAll('-', '_') === crate && (!source || root.endsWith(node_path_1.default.normalize(source))));
    return { file: node_path_1.default.resolve(binary), target: fitting.length === 1 ? fitting[0] : undefined };
}
/** The file of the innermost module in a test's path that has one. */
function sourceOf(target, testName) {
    for (const modules = testName.split('::').slice(0, -1); modules.length > 0; modules.pop()) {
        const stem = node_path_1.default.join(node_path_1.default.dirname(target.root), ...modules);
        const file = [`${stem}.rs`, node_path_1.default.join(stem, 'mod.rs')].find((candidate) => (0, node_fs_1.existsSync)(candidate));
        if (file)
            return file;
    }
    return target.root;
}
