"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.hasWantedName = exports.caseNamed = void 0;
exports.soleCaseOf = soleCaseOf;
exports.placeOf = placeOf;
exports.requestedFileOf = requestedFileOf;
exports.chosenAmong = chosenAmong;
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const shard_cjs_1 = require("../../hooks/shard.cjs");
const cases_cjs_1 = require("./cases.cjs");
const indexes = new WeakMap();
function casesOf(source) {
    const known = indexes.get(source) ?? new Map(source.cases.map((each) => [each.name, { ...each, file: source.file }]));
    indexes.set(source, known);
    return known;
}
const caseNamed = ({ sources }, name) => sources.map((source) => casesOf(source).get(name) ?? casesOf(source).get((0, cases_cjs_1.declaredName)(name))).find(Boolean);
exports.caseNamed = caseNamed;
/** The one case that it runs, if the build has registered each by itself. */
function soleCaseOf(test) {
    const names = test.command
        .slice(1)
        .map((word) => word.replace(/^--(gtest_filter|test-case)=/, '').replace(/\\(.)/g, '$1'));
    return names.map((name) => (name.includes('*') ? undefined : (0, exports.caseNamed)(test, name))).find(Boolean);
}
/** Its source, if it has only one with tests, else its line in the build. */
function placeOf(test) {
    const withCases = test.sources.filter(({ cases }) => cases.length > 0);
    const [source, another] = withCases.length > 0 ? withCases : test.sources.filter(({ line }) => line);
    const { file, line } = soleCaseOf(test) ?? (source && !another ? source : test.origin);
    return { file, line };
}
const wantedName = (0, selection_cjs_1.namePattern)(undefined, { tags: [] });
const requested = new Set(settings_cjs_1.settings.files.map(selection_cjs_1.realPath));
const hasWantedName = (titles) => wantedName?.test(titles.join(' ')) !== false;
exports.hasWantedName = hasWantedName;
/** The file by which `files` asks for it. */
function requestedFileOf(test) {
    const own = soleCaseOf(test) ? [] : test.sources.map(({ file }) => file);
    return [placeOf(test).file, test.origin.file, ...own, ...test.command].find((file) => file && requested.has((0, selection_cjs_1.realPath)(file)));
}
/**
 * The tests that the run asks for. Of a GoogleTest program that is registered whole, it may ask for a part: the variable
 * for that is set here.
 */
function chosenAmong(tests) {
    const patterns = [];
    let isAnyPart = false;
    const chosen = tests.filter((test) => {
        if (settings_cjs_1.settings.tags.length > 0 && !settings_cjs_1.settings.tags.some((tag) => test.tags.includes(tag)))
            return false;
        if (settings_cjs_1.settings.shard && !(0, shard_cjs_1.isInShard)((0, selection_cjs_1.realPath)(placeOf(test).file ?? '.')))
            return false;
        if (requested.size > 0 && !requestedFileOf(test))
            return false;
        const inner = soleCaseOf(test)
            ? []
            : test.sources.flatMap((source) => [...casesOf(source).values()]).filter((each) => each.isGoogleTest);
        const isWhole = requested.size === 0 || requested.has((0, selection_cjs_1.realPath)(test.origin.file ?? '.'));
        const wanted = inner.filter(({ name, file }) => (0, exports.hasWantedName)([...test.titles, name]) && (isWhole || requested.has((0, selection_cjs_1.realPath)(file))));
        if (wanted.length === 0)
            return (0, exports.hasWantedName)(test.titles) && (inner.length === 0 || isWhole);
        isAnyPart ||= wanted.length < inner.length;
        patterns.push(...wanted.flatMap(({ name }) => [name, `*/${name}/*`, name.replace('.', '/*.')]));
        return true;
    });
    if (isAnyPart)
        process.env.GTEST_FILTER = patterns.join(':');
    return chosen;
}
