"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.casesIn = casesIn;
exports.declaredName = declaredName;
const source_text_cjs_1 = require("../../hooks/source-text.cjs");
const QUOTING = /R"(\w*)\([\s\S]*?\)\1"|'\\?"'|"(?:[^"\\\n]|\\.)*"|\/\/.*|\/\*[\s\S]*?\*\/|^[ \t]*#[ \t]*define(?:.*\\\r?\n)*.*/gm;
const CASE = /^[ \t]*(?:(?:GTEST_|TYPED_)?TEST(?:_[FP])?\s*\(\s*(\w+)\s*,\s*(\w+)|(?:CATCH_|DOCTEST_)?(SCENARIO|(?:TEMPLATE_)?TEST_CASE)(?:_METHOD|_FIXTURE)?\s*\((?:[^,")]*,)?\s*"((?:[^"\\\n]|\\.)*)")/gm;
/** Those of GoogleTest, Catch2 and doctest. */
function casesIn(source) {
    const code = (0, source_text_cjs_1.codeOf)(source, QUOTING);
    const lineAt = (0, source_text_cjs_1.lineCounter)(code);
    return [...code.matchAll(CASE)].map(({ 1: suite, 2: name, 3: macro, 4: title = '', index }) => ({
        name: suite ? `${suite}.${name}` : `${macro === 'SCENARIO' ? 'Scenario: ' : ''}${title.replace(/\\(.)/g, '$1')}`,
        line: lineAt(index),
        isGoogleTest: suite !== undefined,
    }));
}
/** `Small/Sum.Adds/1` and `Sum/0.Adds` are both declared as `Sum.Adds`. */
function declaredName(name) {
    const [suite = '', test = ''] = name.split(/\.(.*)/s);
    return `${suite.replace(/\/\d+$/, '').replace(/.*\//, '')}.${test.replace(/[/<].*/s, '')}`;
}
