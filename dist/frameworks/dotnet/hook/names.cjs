"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.targetIn = void 0;
exports.testNamed = testNamed;
/** A test under the titles that it has in a TRX report. `name` may start with its class. */
function testNamed(name, knownClass) {
    const className = knownClass ?? /^[^\s(]+(?=\.[^.(]+(\(|$))/.exec(name)?.[0];
    if (!className)
        return { titles: [name] };
    return { className, titles: [className, name.startsWith(`${className}.`) ? name.slice(className.length + 1) : name] };
}
/** The target framework that a path of the build's output names. */
const targetIn = (file) => [...file.matchAll(/[\\/_](net(?:coreapp)?\d[\d.]*\d(?:-[a-z]+[\d.]*)?)(?=[\\/_])/g)].at(-1)?.[1];
exports.targetIn = targetIn;
