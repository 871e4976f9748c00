"use strict";
// Loaded into Playwright's workers. It listens in every browser context that they open, with no change to the tests.
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
const node_module_1 = __importDefault(require("node:module"));
const checks_cjs_1 = require("../../hooks/checks.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const checks = new checks_cjs_1.Checks('Playwright');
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
    if (wrapped.has(prototype))
        return;
    wrapped.add(prototype);
    for (const name of methods) {
        checks.patch(prototype, name, 'extra', (original) => {
            return async function (...args) {
                const result = await original.apply(this, args);
                then(result, name);
                return result;
            };
        });
    }
}
function listenInBrowser(opened, method) {
    if (method === 'launchPersistentContext')
        listen(opened);
    else
        after(opened, ['newContext', '_newContextForReuse'], listen);
}
const loader = node_module_1.default;
checks.patch(loader, '_load', 'extra', (load) => (request, ...rest) => {
    const exports = load.call(loader, request, ...rest);
    if (!/^(playwright(-core|\/test)?|@playwright\/test)$/.test(request) || !exports?.chromium)
        return exports;
    test ??= exports.test;
    after(exports.chromium, ['launch', 'connect', 'connectOverCDP', 'launchPersistentContext'], listenInBrowser);
    return exports;
});
