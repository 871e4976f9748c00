export const id = 98;
export const ids = [98];
export const modules = {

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
