"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.toolchainOf = exports.usesNextest = exports.TARGET_FLAGS = void 0;
exports.forCargoTest = forCargoTest;
exports.narrow = narrow;
exports.inShard = inShard;
const node_child_process_1 = require("node:child_process");
const node_fs_1 = require("node:fs");
const node_util_1 = require("node:util");
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const programs_cjs_1 = require("../../hooks/programs.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const shard_cjs_1 = require("../../hooks/shard.cjs");
const targets_cjs_1 = require("./targets.cjs");
const transcript_cjs_1 = require("./transcript.cjs");
exports.TARGET_FLAGS = [
    '--lib',
    '--bin',
    '--bins',
    '--test',
    '--tests',
    '--example',
    '--examples',
    '--bench',
    '--benches',
    '--all-targets',
    '--doc',
];
/** The flags that nextest shares with `cargo test`. */
const BUILD_SWITCH = /^(-r|--(workspace|all|lib|bins|tests|examples|benches|all-targets|all-features|no-default-features|release|locked|frozen|offline))$/;
const BUILD_OPTIONS = '-p --package --exclude -F --features --bin --test --example --bench --target --target-dir --manifest-path'.split(' ');
/** Rust has no tags, so a module of that name stands for one. */
function isWanted(name, target) {
    const { filters, tags, files } = settings_cjs_1.settings;
    const groups = [...name.split('::').slice(0, -1), target?.kind === 'test' && target.name];
    return ((filters.length === 0 ||
        filters.some((filter) => name.toLowerCase().includes((0, selection_cjs_1.titlesOf)(filter).join('::').toLowerCase()))) &&
        (tags.length === 0 || tags.some((tag) => groups.includes(tag))) &&
        (files.length === 0 || (target !== undefined && files.map(selection_cjs_1.realPath).includes((0, selection_cjs_1.realPath)((0, targets_cjs_1.sourceOf)(target, name))))));
}
/** Builds the tests and lists them. Undefined if the build fails. */
function list(command) {
    const file = (0, settings_cjs_1.outputPath)('.log');
    const descriptor = (0, node_fs_1.openSync)(file, 'a');
    const { status } = (0, node_child_process_1.spawnSync)('cargo', [...command, '--list'], { stdio: ['inherit', descriptor, descriptor] });
    (0, node_fs_1.closeSync)(descriptor);
    return status === 0 ? (0, node_util_1.stripVTControlCharacters)((0, node_fs_1.readFileSync)(file, 'utf8')).split(/\r?\n/) : undefined;
}
const usesNextest = ({ command }) => command.includes('nextest');
exports.usesNextest = usesNextest;
const toolchainOf = ({ command }) => command.filter((word) => word.startsWith('+'));
exports.toolchainOf = toolchainOf;
/** The call of `cargo test` that builds the same tests. */
function forCargoTest(given) {
    if (!(0, exports.usesNextest)(given))
        return given;
    const cargo = [
        ...given.cargo.filter((word) => BUILD_SWITCH.test(word)),
        ...BUILD_OPTIONS.flatMap((flag) => (0, arguments_cjs_1.flagValues)(given.cargo, flag).flatMap((value) => [flag, value])),
    ];
    return { command: [...(0, exports.toolchainOf)(given), 'test'], cargo, harness: [] };
}
/** Narrows to the exact names of the tests that were asked for. Undefined if there are none. */
function narrow(given, workspace) {
    const choosesTargets = (0, arguments_cjs_1.hasFlag)(given.cargo, ...exports.TARGET_FLAGS);
    const { command, cargo } = forCargoTest(given);
    const listed = list([...command, ...cargo, ...(choosesTargets ? [] : ['--tests']), '--', ...given.harness]);
    // The real run will show the same build error, and report it.
    if (!listed)
        return given;
    const [names, targets] = [new Set(), new Set()];
    let target;
    for (const line of listed) {
        const binary = (0, transcript_cjs_1.announced)(workspace, line);
        if (binary)
            target = binary.target;
        const name = (0, transcript_cjs_1.listedTest)(line);
        if (name === undefined || !isWanted(name, target))
            continue;
        names.add(name);
        targets.add(target);
    }
    if (names.size === 0)
        return undefined;
    const flags = [...targets].map((each) => (each ? (0, targets_cjs_1.targetFlags)(each).slice(2) : ['--tests']).join('\n'));
    const chosen = choosesTargets ? [] : [...new Set(flags)].flatMap((flag) => flag.split('\n'));
    return { ...given, cargo: [...given.cargo, ...chosen], harness: [...given.harness, '--exact', ...names] };
}
/** Each feature that is on in a package, as `package/feature`. Undefined if Cargo rejects the flags. */
function featuresOn(given, more) {
    const flags = [
        ...given.cargo.filter((word) => /^--(all-features|no-default-features|locked|frozen|offline)$/.test(word)),
        ...['--exclude', '-F', '--features', '--target', '--manifest-path'].flatMap((flag) => (0, arguments_cjs_1.flagValues)(given.cargo, flag).flatMap((value) => [flag, value])),
    ];
    const shape = ['--workspace', '--depth=0', '--prefix=none', '--color=never', '--format={f} {p}'];
    const lines = (0, programs_cjs_1.ask)('cargo', [...(0, exports.toolchainOf)(given), 'tree', ...shape, ...flags, ...more])?.split('\n');
    return lines?.flatMap((line) => {
        const [features = '', name = ''] = line.split(' ');
        return features ? features.split(',').map((each) => `${name}/${each}`) : [];
    });
}
/** In a whole workspace, one package turns on features of another, and with them the tests that need those. */
function lostFeatures(given, packages, excluded) {
    const kept = featuresOn(given, excluded) ?? [];
    return (featuresOn(given, []) ?? []).flatMap((qualified) => {
        const [name = '', feature] = qualified.split('/');
        if (!packages.includes(name) || kept.includes(qualified))
            return [];
        // Resolver 1 knows a feature of the root package only by its bare name.
        return `--features=${featuresOn(given, [...excluded, `--features=${qualified}`]) ? qualified : feature}`;
    });
}
/** The arguments with only this shard's packages. Undefined if it has none. A call for less than the workspace is not split. */
function inShard(given, { targets }) {
    if (!settings_cjs_1.settings.shard)
        return given;
    if (!(0, arguments_cjs_1.hasFlag)(given.cargo, '--workspace', '--all'))
        return settings_cjs_1.settings.shard.sharers[0] === settings_cjs_1.settings.shard.index ? given : undefined;
    const others = targets.filter(({ packageFolder }) => !(0, shard_cjs_1.isInShard)((0, selection_cjs_1.realPath)(packageFolder)));
    const excluded = [...new Set(others.map(({ packageName }) => `--exclude=${packageName}`))];
    if (others.length === 0)
        return given;
    const own = targets.filter((target) => !others.includes(target)).map(({ packageName }) => packageName);
    return own.length > 0
        ? { ...given, cargo: [...given.cargo, ...excluded, ...lostFeatures(given, own, excluded)] }
        : undefined;
}
