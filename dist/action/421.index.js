export const id = 421;
export const ids = [421,98];
export const modules = {

/***/ 77421:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   featurePlan: () => (/* binding */ featurePlan)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(14006);
/* harmony import */ var _frameworks_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95413);
/* harmony import */ var _frameworks_project_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90880);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51246);
/* harmony import */ var _support_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24627);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6832);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61610);
/* harmony import */ var _shards_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50098);








const GATE_MS = 10 * 60_000;
const TEST_MS = 30_000;
const matching = (patterns) => {
    const fits = picomatch__WEBPACK_IMPORTED_MODULE_7__([...patterns], { dot: true });
    return (file) => (0,_support_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ancestors */ .T1)(file).some((each) => patterns.includes(each) || fits(each));
};
/** The config file's types, else those of the framework that knows the feature. */
function typesFor({ feature, testTypes }, configured, top) {
    const named = (text) => text.replaceAll('{feature}', feature ?? '*');
    const filled = configured.map((type) => ({
        ...type,
        paths: type.paths.map(named),
        expected: type.expected.map(named),
        when: type.when.map(named),
    }));
    const all = filled.length > 0
        ? filled
        : _frameworks_index_js__WEBPACK_IMPORTED_MODULE_0__/* .FRAMEWORKS */ .i.map((framework) => (feature ? framework.features?.typesOf?.(top, feature) : undefined)).find(Boolean);
    if (!all) {
        const message = feature
            ? `There is no package for the feature "${feature}".`
            : '`test-types` needs a `feature`, or types of your own.';
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(message, 'A Dart feature has a package named feature_<name>. For any other project, list `types` in .github/test-runner.yml.');
    }
    const unknown = testTypes.find((name) => !all.some((type) => type.name === name));
    if (unknown)
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`There is no type of tests "${unknown}" here.`, `Allowed: ${all.map(({ name }) => name).join(', ')}.`);
    // A type that is asked for by name runs whatever has changed.
    return testTypes.length > 0
        ? all.filter(({ name }) => testTypes.includes(name)).map((type) => ({ ...type, when: [] }))
        : all;
}
const suiteName = (type, { name, directory, framework }, among) => among > 1 ? `${type.name} (${name ?? `${directory}, ${framework}`})` : type.name;
function missing({ name, paths, expected }, isRequired) {
    const message = `There are no ${name} tests in ${paths.join(', ')}.${expected.length > 0 ? ` Expected: ${expected.join(', ')}.` : ''}`;
    return (isRequired ? _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .error */ .z3 : _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e)('tests-missing', message, 'Write them, set `generate-command`, or leave the type out of `test-types`.');
}
const EXISTING = {
    name: 'existing',
    title: 'Existing Tests',
    paths: [],
    expected: [],
    when: [],
    isRest: true,
    build: [],
};
/** A change can break the other tests of the suites that hold the feature's. */
function existingTests(candidates, typed, isTyped, options, repository) {
    const related = candidates.filter((candidate) => typed.some(({ invocations }) => invocations === candidate.invocations));
    return related.flatMap((candidate) => {
        const suite = {
            ...(0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .suiteOf */ .Ee)(candidate, [], options, repository),
            type: EXISTING,
            name: suiteName(EXISTING, candidate, related.length),
        };
        const files = repository
            .files()
            .filter((file) => (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isTestFileOf */ .S5)(candidate, file) && (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .owns */ .S4)(candidate, (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .ownerOf */ .bf)(file, candidates, repository)));
        const others = new Set(files.filter((file) => !isTyped(file)).map((file) => (0,_shards_js__WEBPACK_IMPORTED_MODULE_6__.unitOf)(file, suite, repository)));
        return others.size > 0
            ? (0,_shards_js__WEBPACK_IMPORTED_MODULE_6__.without)(suite, files.filter((file) => !others.has((0,_shards_js__WEBPACK_IMPORTED_MODULE_6__.unitOf)(file, suite, repository))), repository)
            : [];
    });
}
/** A slip in `when` would keep a type from ever running. */
const idleTriggers = ({ name, when }, repository) => when
    .filter((pattern) => !repository.files().some(matching([pattern])))
    .map((pattern) => (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e)('option-not-applied', `The \`when\` "${pattern}" of ${name} matches no file.`, "Give a folder or a glob, from the repository's root."));
/** A suite for each type of a feature's tests, in their order. `changed` is absent if it is not known. */
function featurePlan(detection, options, configured, changed, top) {
    const { repository } = top;
    const { candidates } = detection;
    const all = typesFor(options, configured, new _frameworks_project_js__WEBPACK_IMPORTED_MODULE_1__/* .Project */ .M(repository, top.directory, new Set(detection.foreign)));
    const types = all.filter(({ when, paths }) => when.length === 0 || !changed?.length || changed.some(matching([...when, ...paths])));
    const limited = { ...options, testTimeout: options.testTimeout ?? TEST_MS };
    const problems = [...detection.problems, ...all.flatMap((type) => idleTriggers(type, repository))];
    const suitesOf = (type) => {
        const files = repository.files().filter(matching(type.paths));
        const owners = new Map(files.map((file) => [file, (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .ownerOf */ .bf)(file, candidates, repository)]));
        const found = candidates.flatMap((candidate) => {
            const own = files.filter((file) => (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isTestFileOf */ .S5)(candidate, file) && (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .owns */ .S4)(candidate, owners.get(file)));
            return own.length > 0 ? (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .suiteOf */ .Ee)(candidate, own, limited, repository) : [];
        });
        return found.map(({ problems: more = [], ...suite }) => {
            problems.push(...more);
            return { ...suite, type, name: suiteName(type, suite, found.length) };
        });
    };
    const suites = types.flatMap(suitesOf);
    const missingTypes = types.filter((type) => !suites.some((suite) => suite.type === type));
    const unchanged = all.filter((type) => !types.includes(type));
    const isTyped = matching(all.flatMap(({ paths }) => paths));
    return {
        suites: [
            ...suites,
            ...(options.testTypes.length > 0 ? [] : existingTests(candidates, suites, isTyped, limited, repository)),
        ],
        missingTypes,
        totalMs: options.timeout === undefined ? GATE_MS : undefined,
        isWebProject: false,
        selection: { files: [], filters: options.filter, tags: options.tag },
        dropped: unchanged.map(({ name, paths: [directory = '.'], when }) => ({
            directory,
            reason: `${name} runs only when ${when.join(' or ')} has changed`,
        })),
        problems: [
            ...problems,
            ...missingTypes.map((type) => missing(type, options.requireTests !== false || suites.length === 0)),
        ],
    };
}


/***/ }),

/***/ 50098:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./lib/frameworks/index.js + 40 modules
var frameworks = __webpack_require__(95413);
// EXTERNAL MODULE: ./lib/frameworks/project.js
var project = __webpack_require__(90880);
// EXTERNAL MODULE: ./lib/model/plan.js
var plan = __webpack_require__(62774);
// EXTERNAL MODULE: ./lib/model/problem.js
var problem = __webpack_require__(51246);
// EXTERNAL MODULE: ./lib/support/collections.js
var collections = __webpack_require__(92238);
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
var plan_files = __webpack_require__(6832);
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
