"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.buildFilesOf = void 0;
exports.takesPatterns = takesPatterns;
exports.testsOf = testsOf;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const sources_cjs_1 = require("../../native/hook/sources.cjs");
function info(buildFolder, name) {
    const file = node_path_1.default.join(buildFolder, 'meson-info', `${name}.json`);
    return (0, node_fs_1.existsSync)(file) ? JSON.parse((0, node_fs_1.readFileSync)(file, 'utf8')) : undefined;
}
/** The build files that Meson has read. */
const buildFilesOf = (buildFolder) => (info(buildFolder, 'intro-buildsystem_files') ?? []).filter((file) => file.endsWith('meson.build') && (0, node_fs_1.existsSync)(file));
exports.buildFilesOf = buildFilesOf;
/** From 1.2 on, a test's name on the command line is a pattern. */
function takesPatterns(buildFolder) {
    const { major = 0, minor = 0 } = info(buildFolder, 'meson-info')?.meson_version ?? {};
    return major > 1 || (major === 1 && minor >= 2);
}
/** Where each test with a plain name is defined. */
function originsIn(files) {
    const origins = new Map();
    for (const file of files) {
        const text = (0, node_fs_1.readFileSync)(file, 'utf8');
        for (const { 1: name = '', index } of text.matchAll(/^[ \t]*test\s*\(\s*'([^'\n]*)'\s*,/gm))
            origins.set(name, { file, line: text.slice(0, index).split('\n').length });
    }
    return origins;
}
/** The tests of a build, by each of the names that a version of Meson shows them under. */
function testsOf(buildFolder) {
    const [sources, origins] = [new sources_cjs_1.Sources(buildFolder), originsIn((0, exports.buildFilesOf)(buildFolder))];
    const subprojects = info(buildFolder, 'intro-projectinfo')?.subprojects ?? [];
    const entries = (info(buildFolder, 'intro-tests') ?? []).flatMap(({ name, cmd, suite }) => {
        const [project = ''] = suite[0]?.split(':') ?? [];
        const tags = suite.flatMap((each) => each.split(/:(.*)/)[1] || []);
        const group = tags.join('+');
        const titles = [subprojects.some((each) => each.name === project) ? project : '', group, name].filter(Boolean);
        const test = { name, titles, command: cmd, tags, sources: sources.of(cmd), origin: origins.get(name) ?? {} };
        const shown = group
            ? [`${group} - ${project}:${name}`, `${project}:${group} / ${name}`]
            : [`${project}:${name}`, `${project} / ${name}`];
        return [name, ...shown].map((each) => [each, test]);
    });
    return new Map(entries);
}
