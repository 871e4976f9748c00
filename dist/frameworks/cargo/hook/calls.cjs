"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.usesNextest = void 0;
exports.callsFor = callsFor;
const node_child_process_1 = require("node:child_process");
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const node_util_1 = require("node:util");
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const programs_cjs_1 = require("../../hooks/programs.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const shard_cjs_1 = require("../../hooks/shard.cjs");
const results_cjs_1 = require("./results.cjs");
const workspace_cjs_1 = require("./workspace.cjs");
const TARGET_FLAG = /^--(lib|bins?|tests?|examples?|bench(es)?|all-targets|doc)(=|$)/;
/** The flags that `cargo tree` shares with `cargo test`. */
const TREE_SWITCH = /^--(all-features|no-default-features|locked|frozen|offline)$/;
const TREE_OPTIONS = ['--exclude', '-F', '--features', '--target', '--manifest-path'];
/** Those that nextest shares with it, beyond the above. */
const BUILD_SWITCH = /^(-r|--(workspace|all|lib|bins|tests|examples|benches|all-targets|release))$/;
const BUILD_OPTIONS = ['-p', '--package', '--bin', '--test', '--example', '--bench', '--target-dir'];
/** Tarpaulin gives up on a test binary after a minute. The suite's own limit should be the one that counts. */
const TARPAULIN_SECONDS = 24 * 3600;
const usesNextest = ({ command }) => command.includes('nextest');
exports.usesNextest = usesNextest;
const toolchainOf = ({ command }) => command.filter((word) => word.startsWith('+'));
const choosesTargets = ({ cargo }) => cargo.some((word) => TARGET_FLAG.test(word));
const flagsAmong = ({ cargo }, switches, options) => [
    ...cargo.filter((word) => switches.test(word)),
    ...options.flatMap((flag) => (0, arguments_cjs_1.flagValues)(cargo, flag).flatMap((value) => [flag, value])),
];
/** The call of `cargo test` that builds the same tests. */
function forCargoTest(given) {
    if (!(0, exports.usesNextest)(given))
        return given;
    const cargo = [...flagsAmong(given, BUILD_SWITCH, BUILD_OPTIONS), ...flagsAmong(given, TREE_SWITCH, TREE_OPTIONS)];
    return { command: [...toolchainOf(given), 'test'], cargo, harness: [] };
}
/** Rust has no tags, so a module of that name stands for one. */
function isWanted(name, target) {
    const { filters, tags, files } = settings_cjs_1.settings;
    const groups = [...name.split('::').slice(0, -1), target?.kind === 'test' && target.name];
    const isInName = (filter) => name.toLowerCase().includes((0, selection_cjs_1.titlesOf)(filter).join('::').toLowerCase());
    return ((filters.length === 0 || filters.some(isInName)) &&
        (tags.length === 0 || tags.some((tag) => groups.includes(tag))) &&
        (files.length === 0 || (target !== undefined && files.map(selection_cjs_1.realPath).includes((0, selection_cjs_1.realPath)((0, workspace_cjs_1.sourceOf)(target, name))))));
}
/** Builds and lists the tests, and narrows to the exact names of those that were asked for. Undefined if there are none. */
function narrow(given) {
    const { command, cargo } = forCargoTest(given);
    const words = [...command, ...cargo, ...(choosesTargets(given) ? [] : ['--tests']), '--', ...given.harness, '--list'];
    const log = (0, settings_cjs_1.outputPath)('.log');
    const output = (0, node_fs_1.openSync)(log, 'a');
    // The real run will show the same build error, and report it.
    if ((0, node_child_process_1.spawnSync)('cargo', words, { stdio: ['inherit', output, output] }).status !== 0)
        return given;
    const [names, flags] = [new Set(), new Set()];
    let binary;
    for (const line of (0, node_util_1.stripVTControlCharacters)((0, node_fs_1.readFileSync)(log, 'utf8')).split(/\r?\n/)) {
        binary = (0, workspace_cjs_1.announced)(line) ?? binary;
        const [name, target] = [(0, results_cjs_1.listedTest)(line), binary?.target];
        if (!name || !isWanted(name, target))
            continue;
        names.add(name);
        flags.add(!target ? '--tests' : target.kind === 'lib' ? '--lib' : `--${target.kind}=${target.name}`);
    }
    if (names.size === 0)
        return undefined;
    const harness = [...given.harness, '--exact', ...names];
    return { ...given, cargo: choosesTargets(given) ? given.cargo : [...given.cargo, ...flags], harness };
}
/** Each feature that is on in a package, as `package/feature`. Undefined if Cargo rejects the flags. */
function featuresOn(given, ...more) {
    const shape = ['--workspace', '--depth=0', '--prefix=none', '--color=never', '--format={f} {p}'];
    const flags = [...shape, ...flagsAmong(given, TREE_SWITCH, TREE_OPTIONS), ...more];
    const lines = (0, programs_cjs_1.ask)('cargo', [...toolchainOf(given), 'tree', ...flags])?.split('\n');
    return lines?.flatMap((line) => {
        const [features = '', name = ''] = line.split(' ');
        return features ? features.split(',').map((each) => `${name}/${each}`) : [];
    });
}
/** The call with only this shard's packages. Undefined if it has none. A call for less than the workspace is not split. */
function inShard(given) {
    const { shard } = settings_cjs_1.settings;
    if (!shard)
        return given;
    if (!(0, arguments_cjs_1.hasFlag)(given.cargo, '--workspace', '--all'))
        return shard.sharers[0] === shard.index ? given : undefined;
    const isOwn = new Map(workspace_cjs_1.workspace.targets.map((each) => [each.packageName, (0, shard_cjs_1.isInShard)((0, selection_cjs_1.realPath)(each.packageFolder))]));
    const excluded = [...isOwn].flatMap(([name, own]) => (own ? [] : `--exclude=${name}`));
    if (excluded.length === 0)
        return given;
    if (excluded.length === isOwn.size)
        return undefined;
    // In a whole workspace, one package turns on features of another, and with them the tests that need those.
    const kept = featuresOn(given, ...excluded) ?? [];
    const lost = (featuresOn(given) ?? []).flatMap((qualified) => {
        const [name = '', feature] = qualified.split('/');
        if (!isOwn.get(name) || kept.includes(qualified))
            return [];
        // Resolver 1 knows a feature of the root package only by its bare name.
        return `--features=${featuresOn(given, ...excluded, `--features=${qualified}`) ? qualified : feature}`;
    });
    return { ...given, cargo: [...given.cargo, ...excluded, ...lost] };
}
/** The call that runs the same tests under a coverage tool, if one is installed. */
function measured(given, events) {
    const has = (tool) => (0, programs_cjs_1.ask)('cargo', [...toolchainOf(given), tool, '--version']) !== undefined;
    const call = (command, flags, report) => {
        events.write({ event: 'report', holds: 'coverage', path: report });
        // With `--no-fail-fast` a failing run writes no report. The failures still fail the run, through their results.
        const cargo = [...(0, arguments_cjs_1.withoutSwitches)(given.cargo, '--no-fail-fast'), ...flags];
        return { ...given, command: [...toolchainOf(given), ...command], cargo };
    };
    const output = (0, settings_cjs_1.outputPath)('.lcov');
    const llvmCov = (0, exports.usesNextest)(given) ? ['llvm-cov', 'nextest'] : ['llvm-cov'];
    if (has('llvm-cov'))
        return call(llvmCov, ['--ignore-run-fail', '--lcov', `--output-path=${output}`], output);
    if (!(0, exports.usesNextest)(given) && has('tarpaulin')) {
        const flags = ['--engine=llvm', '--skip-clean', '--no-fail-fast', `--timeout=${TARPAULIN_SECONDS}`, '--out=Lcov'];
        return call(['tarpaulin'], [...flags, `--output-dir=${output}`], node_path_1.default.join(output, 'lcov.info'));
    }
    events.write({ event: 'coverage-tool-missing', tool: 'cargo-llvm-cov' });
    return given;
}
/** What to run in place of the call that was made. */
function callsFor(given, events) {
    const share = inShard(given);
    const chosen = share && settings_cjs_1.isNarrowed ? narrow(share) : share;
    if (!chosen)
        return [];
    const call = settings_cjs_1.settings.coverage === 'on' ? measured(chosen, events) : chosen;
    // Coverage tools and nextest leave out the documentation tests, so those get a call of their own.
    // A script that calls nextest has made its own choice.
    const leavesThemOut = (0, exports.usesNextest)(chosen) ? process.env.TEST_RUNNER_CARGO_DOC_TESTS : call !== chosen;
    const hasThem = !choosesTargets(chosen) && workspace_cjs_1.workspace.targets.some(({ kind }) => kind === 'lib');
    const plain = forCargoTest(chosen);
    return leavesThemOut && hasThem ? [call, { ...plain, cargo: [...plain.cargo, '--doc'] }] : [call];
}
