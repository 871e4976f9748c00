"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.testsIn = testsIn;
const source_text_cjs_1 = require("../../hooks/source-text.cjs");
const QUOTING = /(#*)"""[\s\S]*?"""\1|"(?:[^"\\\n]|\\.)*"|\/\/.*|\/\*[\s\S]*?\*\//g;
const PART = /"(?:[^"\\\n]|\\.)*"|[{}]|\b(class|extension|struct|enum|actor|protocol)\s+(?!func\b|var\b)([\w.]+)|@Test\b|\b(private\s+|static\s+|class\s+)?func\s+(\w+|`[^`]+`)\s*(\(\s*\))?/g;
function testsIn(source) {
    const code = (0, source_text_cjs_1.codeOf)(source, QUOTING);
    const [lineAt, usesXctest] = [(0, source_text_cjs_1.lineCounter)(code), /\bimport\s+XCTest\b/.test(code)];
    const tests = [];
    const blocks = [];
    let [opening, isMarked] = [undefined, false];
    for (const { 0: part, 1: kind, 2: typeName, 3: modifier, 4: name, 5: takesNothing, index } of code.matchAll(PART)) {
        const type = blocks.at(-1);
        if (part === '{')
            blocks.push(opening);
        else if (part === '}')
            blocks.pop();
        else if (name && isMarked)
            tests.push({ name, line: lineAt(index) });
        else if (name?.startsWith('test') && usesXctest && type && takesNothing && !modifier)
            tests.push({ type, name, line: lineAt(index) });
        if (!part.startsWith('"'))
            opening = kind === 'class' || kind === 'extension' ? typeName?.replace(/.*\./, '') : undefined;
        isMarked = part === '@Test' || (isMarked && !name);
    }
    return tests;
}
