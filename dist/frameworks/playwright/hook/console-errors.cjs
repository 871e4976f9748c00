"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
// Loaded into Playwright's workers. It listens in every browser context that they open, with no change to the tests.
const node_module_1 = __importDefault(require("node:module"));
const events_cjs_1 = require("../../hooks/events.cjs");
const wrapped = new WeakSet();
let test;
function report(message) {
    try {
        const { titlePath = [], file, line } = test?.info?.() ?? {};
        (0, events_cjs_1.announce)({ event: 'console-error', titles: titlePath.slice(1), file, line, message });
    }
    catch {
        // Between two tests there is none to name.
        (0, events_cjs_1.announce)({ event: 'console-error', titles: [], message });
    }
}
function listen(context) {
    if (wrapped.has(context))
        return;
    wrapped.add(context);
    context.on('console', (message) => message.type() === 'error' && report(message.text()));
    context.on('weberror', (error) => report(`Uncaught ${error.error()}`));
}
/** Calls `then` with whatever these methods of the object's class come to return. */
function after(instance, methods, then) {
    const prototype = Object.getPrototypeOf(instance);
    for (const name of methods) {
        const original = prototype[name];
        if (!original || wrapped.has(original))
            continue;
        const method = async function (...args) {
            const result = await original.apply(this, args);
            then(result);
            return result;
        };
        wrapped.add(method);
        prototype[name] = method;
    }
}
const loader = node_module_1.default;
const load = loader._load;
loader._load = function (request, ...rest) {
    const exports = load.call(this, request, ...rest);
    if (!/^(playwright(-core|\/test)?|@playwright\/test)$/.test(request) || !exports?.chromium)
        return exports;
    test ??= exports.test;
    after(exports.chromium, ['launch', 'connect', 'connectOverCDP'], (browser) => after(browser, ['newContext', '_newContextForReuse'], listen));
    after(exports.chromium, ['launchPersistentContext'], listen);
    return exports;
};
