"use strict";
exports.id = 880;
exports.ids = [880,295];
exports.modules = {

/***/ 5880:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   affectedPart: () => (/* binding */ affectedPart)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _frameworks_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4564);
/* harmony import */ var _frameworks_project_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1405);
/* harmony import */ var _support_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2869);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4016);
/* harmony import */ var _support_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3357);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3197);
/* harmony import */ var _shards_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1295);








/** Written in a language, but read by a tool. */
const IS_CONFIG = /(^|\/)(\.[^/]+|[^/]*\.(config|conf|workspace)\.[^/]*|conftest\.py|setup\.py|[^/]*\.gradle\.kts)$/;
const frameworksOf = ({ invocations }) => (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)(invocations.flatMap(({ framework }) => (0,_frameworks_index_js__WEBPACK_IMPORTED_MODULE_1__/* .frameworkNamed */ .WE)(framework) ?? []));
/** The packages that use any of these, directly or not, with themselves. */
function withDependants(changed, { dependencies }) {
    const affected = new Set(changed);
    for (const each of affected)
        for (const [folder, used] of dependencies)
            if (used.includes(each))
                affected.add(folder);
    return affected;
}
class Selector {
    suites;
    changed;
    repository;
    graphs = new Map();
    constructor(suites, changed, repository) {
        this.suites = suites;
        this.changed = changed;
        this.repository = repository;
    }
    choose(suite) {
        const frameworks = frameworksOf(suite);
        const [language, another] = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)(frameworks.map((framework) => framework.language));
        const tests = this.repository.files().filter((file) => (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isTestFileOf */ .S5)(suite, file));
        if (frameworks.some(({ browser }) => browser))
            return this.inBrowser(suite, tests);
        const isOwn = (file) => Boolean(language?.graph && !another && language.isSource(file));
        const stranger = this.changed.find((file) => !isOwn(file) && !this.isApart(file, suite));
        const own = this.changed.filter(isOwn);
        if (stranger)
            return { suite, why: `all of it, since ${stranger} changed` };
        const graph = language && own.length > 0 ? this.graphOf(language) : undefined;
        if (!graph)
            return { why: 'none of it, since only other projects changed' };
        const shared = own.find((file) => graph.packageOf(file) === undefined);
        if (shared)
            return { suite, why: `all of it, since any test may depend on ${shared}` };
        const packages = (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)(own.flatMap((file) => graph.packageOf(file) ?? []));
        const affected = withDependants(packages, graph);
        const isAffected = (file) => affected.has(graph.packageOf(file) ?? '') || graph.packageOf(file) === undefined;
        const spared = tests.filter((file) => !isAffected(file));
        const reached = [...affected].filter((folder) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(suite.directory, folder));
        // A runner that finds files by its own patterns may have tests in an affected package that are not known here.
        const mayHaveMore = !frameworks[0]?.shards?.unitOf && reached.length > 0;
        if (spared.length === tests.length && tests.length > 0 && !mayHaveMore)
            return { why: `none of it, since no test uses ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(packages)}` };
        const chosen = (0,_shards_js__WEBPACK_IMPORTED_MODULE_6__.without)(suite, spared, this.repository);
        const related = this.relatedIn(suite, packages, own, graph);
        if (related)
            return { suite: { ...chosen, related }, why: `the tests that import ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(own)}` };
        return {
            suite: chosen,
            why: `${chosen.split ? `the tests of ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(reached, 10)}` : 'all of it'}, since ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(own)} changed`,
        };
    }
    /** Browser tests see the whole product, so only a change of nothing but specs spares any. */
    inBrowser(suite, tests) {
        const isSpec = (file) => tests.includes(file) &&
            (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .ownerOf */ .bf)(file, this.suites, this.repository) === suite &&
            /[._](spec|test|e2e)\.|(^|\/)test_/.test(file);
        const other = this.changed.find((file) => !isSpec(file));
        if (other || suite.invocations.length > 1)
            return { suite, why: `all of it, since ${other ?? (0,_support_text_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(this.changed)} changed` };
        return {
            suite: (0,_shards_js__WEBPACK_IMPORTED_MODULE_6__.without)(suite, tests.filter((file) => !this.changed.includes(file)), this.repository),
            why: `the ${(0,_support_text_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(this.changed.length, 'changed spec')}`,
        };
    }
    /** Whether a file belongs to another suite in a folder beside this one, to which nothing here has a path. */
    isApart(file, suite) {
        const home = this.suites.find(({ directory }) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(directory, file) && !(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(directory, suite.directory) && !(0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(suite.directory, directory));
        if (!home || (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(suite.directory, file))
            return false;
        const project = new _frameworks_project_js__WEBPACK_IMPORTED_MODULE_2__/* .Project */ .M(this.repository, suite.directory);
        const name = (0,_support_text_js__WEBPACK_IMPORTED_MODULE_4__/* .escapeRegExp */ .Nt)(node_path__WEBPACK_IMPORTED_MODULE_0___default().posix.basename(home.directory));
        const mention = new RegExp(String.raw `["'/\\]${name}["'/\\]|\b(import|from) ${name}\b`);
        // Without a graph, a project may use another of its language through the environment.
        const isKin = frameworksOf(suite).some(({ language }) => language.isSource(file)) || suite.invocations.length === 0;
        return !isKin && !project.files().some((each) => mention.test(project.read(each) ?? ''));
    }
    relatedIn(suite, [directory, other], files, graph) {
        if (!directory ||
            other ||
            [...graph.dependencies.keys()].some((folder) => folder !== directory && (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(directory, folder)))
            return undefined;
        const project = new _frameworks_project_js__WEBPACK_IMPORTED_MODULE_2__/* .Project */ .M(this.repository, directory);
        const calls = suite.invocations.filter((invocation) => invocation.directory === directory);
        const isInCycle = graph.dependencies
            .get(directory)
            ?.some((used) => used !== directory && withDependants([directory], graph).has(used));
        const canFind = calls.length > 0 &&
            !isInCycle &&
            calls.every(({ framework }) => (0,_frameworks_index_js__WEBPACK_IMPORTED_MODULE_1__/* .frameworkNamed */ .WE)(framework)?.selects?.findsRelated?.(project, files));
        return canFind ? { directory, files } : undefined;
    }
    graphOf(language) {
        const folders = this.suites.flatMap(({ invocations }) => invocations
            .filter(({ framework }) => (0,_frameworks_index_js__WEBPACK_IMPORTED_MODULE_1__/* .frameworkNamed */ .WE)(framework)?.language.graph === language.graph)
            .map(({ directory }) => directory));
        if (!this.graphs.has(language))
            this.graphs.set(language, language.graph?.(this.repository, (0,_support_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)(folders)));
        return this.graphs.get(language);
    }
}
/** The part of a plan that a change can affect. `changed` is absent if it is not known. */
function affectedPart(plan, changed, repository, base) {
    const unknown = changed?.find((file) => IS_CONFIG.test(file) || !_frameworks_index_js__WEBPACK_IMPORTED_MODULE_1__/* .FRAMEWORKS */ .i.some(({ language }) => language.isSource(file)));
    if (!changed?.length || unknown) {
        const why = unknown
            ? `${unknown} changed, which is no source file`
            : changed
                ? 'nothing has changed'
                : base
                    ? `the \`base\` "${base}" was not found`
                    : 'the change is not known';
        return { ...plan, choices: [`Everything runs, since ${why}.`] };
    }
    const selector = new Selector(plan.suites, changed, repository);
    const choices = plan.suites.map((planned) => ({ planned, ...selector.choose(planned) }));
    const dropped = choices.flatMap(({ planned: { directory, framework }, suite }) => suite ? [] : [{ directory, framework, reason: 'the change does not affect it' }]);
    return {
        ...plan,
        suites: choices.flatMap(({ suite }) => suite ?? []),
        dropped: [...plan.dropped, ...dropped],
        choices: choices.map(({ planned, why }) => `${planned.name}: ${why}.`),
    };
}


/***/ }),

/***/ 1295:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  canBeSplit: () => (/* binding */ canBeSplit),
  shardOf: () => (/* binding */ shardOf),
  unitOf: () => (/* binding */ unitOf),
  without: () => (/* binding */ without)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./lib/frameworks/index.js + 40 modules
var frameworks = __webpack_require__(4564);
// EXTERNAL MODULE: ./lib/frameworks/project.js
var project = __webpack_require__(1405);
// EXTERNAL MODULE: ./lib/model/plan.js
var plan = __webpack_require__(3115);
// EXTERNAL MODULE: ./lib/model/problem.js
var problem = __webpack_require__(1061);
// EXTERNAL MODULE: ./lib/support/collections.js
var collections = __webpack_require__(2869);
;// CONCATENATED MODULE: ./lib/plan/balance.js
/**
 * Gives each item, the heaviest first, to the shard that has the least so far. The answer depends on nothing but the
 * weights and their order, so every shard works out the same one. Shards count from 1.
 */
function balance(weights, total) {
    const loads = Array.from({ length: total }, () => 0);
    const owners = weights.map(() => 0);
    for (const [item, weight] of [...weights.entries()].sort(([a, x], [b, y]) => y - x || a - b)) {
        const lightest = loads.indexOf(Math.min(...loads));
        loads[lightest] = (loads[lightest] ?? 0) + weight;
        owners[item] = lightest + 1;
    }
    return owners;
}

// EXTERNAL MODULE: ./lib/plan/files.js
var plan_files = __webpack_require__(3197);
;// CONCATENATED MODULE: ./lib/plan/shards.js








/** Starting a file takes about as long as this many bytes of tests. */
const BYTES_OF_OVERHEAD = 500;
const canBeSplit = ({ invocations, origin }) => invocations.some(({ framework }) => {
    const shards = (0,frameworks/* frameworkNamed */.WE)(framework)?.shards;
    return shards && (origin === 'detected' || !shards.needsOurCommand);
});
/** What a test file is given to a shard as. */
function unitOf(file, { invocations, directory }, repository) {
    const framework = invocations
        .map((each) => (0,frameworks/* frameworkNamed */.WE)(each.framework))
        .find((each) => each?.language.isSource(file));
    return framework?.shards?.unitOf?.(file, new project/* Project */.M(repository, directory)) ?? file;
}
/** Keeps these test files from running. A test file that is not known here still runs. */
function without(suite, files, repository) {
    const owners = Object.fromEntries(files.map((file) => [unitOf(file, suite, repository), 0]));
    return files.length > 0 && canBeSplit(suite) ? { ...suite, split: { index: 1, sharers: [1], owners } } : suite;
}
function refuseUnlessShardable(suite) {
    const { invocations, command } = suite;
    if (canBeSplit(suite))
        return;
    throw new problem/* UsageError */.eb(`\`shard\` cannot be applied to "${command}", which ${invocations.length > 0 ? 'runs as it is written' : 'calls no runner that is known'}.`, 'Let the suite be detected, or split it with its own flag in each job and leave `shard` out. The reporter merges those jobs too.');
}
function filesOf(suite, all, recorded, repository) {
    const isOwn = (file) => all.length === 1 || (0,plan_files/* owns */.S4)(suite, (0,plan_files/* ownerOf */.bf)(file, all, repository));
    const files = suite.files ??
        repository.files().filter((file) => Object.hasOwn(recorded, file) || ((0,plan_files/* isTestFileOf */.S5)(suite, file) && isOwn(file)));
    return files
        .map((file) => ({
        suite,
        unit: unitOf(file, suite, repository),
        size: (repository.read(file)?.length ?? 0) + BYTES_OF_OVERHEAD,
        ms: recorded[file],
    }))
        .filter(({ unit }) => suite.split?.owners[unit] !== 0);
}
/** A file without a recorded time is taken to need as long, for its size, as the others. */
function weighedUnits(files) {
    const sum = (key) => files.reduce((total, file) => total + (file.ms === undefined ? 0 : (file[key] ?? 0)), 0);
    const msPerByte = sum('ms') / sum('size') || 1;
    const units = new Map();
    for (const { suite, unit, size, ms } of files) {
        const key = `${suite.name}\0${unit}`;
        units.set(key, { suite, unit, weight: (units.get(key)?.weight ?? 0) + Math.max(1, ms ?? size * msPerByte) });
    }
    return [...units.values()];
}
function shareOf(suite, split) {
    const hash = (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(split.owners)).digest('hex').slice(0, 16);
    return { suite, units: (0,plan/* unitsOf */.$)(split), of: Object.values(split.owners).filter(Boolean).length, split: hash };
}
/** One shard's part of a plan. */
function shardOf(plan, { index, total }, timings, repository) {
    plan.suites.forEach(refuseUnlessShardable);
    const units = weighedUnits(plan.suites.flatMap((suite) => filesOf(suite, plan.suites, timings[suite.name] ?? {}, repository)));
    const owners = balance(units.map(({ weight }) => weight), total);
    const suites = plan.suites.map((suite) => {
        const own = units.flatMap((each, place) => each.suite === suite ? [[each.unit, owners[place] ?? 1]] : []);
        const sharers = own.length > 0 ? (0,collections/* unique */.Am)(own.map(([, owner]) => owner)).sort((a, b) => a - b) : [1];
        return { ...suite, split: { index, owners: { ...suite.split?.owners, ...Object.fromEntries(own) }, sharers } };
    });
    const message = `There are more shards (${total}) than test files or packages (${units.length}).`;
    const isUneven = index === 1 && suites.length > 0 && units.length < total;
    return {
        ...plan,
        suites: suites.filter(({ split }) => split.sharers.includes(index)),
        shares: suites.map(({ name, split }) => shareOf(name, split)),
        problems: [
            ...plan.problems,
            ...(isUneven
                ? [(0,problem/* warning */.$e)('shard-uneven', message, 'Use fewer shards, or split the tests into more files or packages.')]
                : []),
        ],
    };
}


/***/ })

};
;