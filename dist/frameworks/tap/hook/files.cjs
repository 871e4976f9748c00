"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.followFile = followFile;
const node_path_1 = __importDefault(require("node:path"));
const source_cjs_1 = require("../../javascript/hook/source.cjs");
const points_cjs_1 = require("./points.cjs");
/** Records one file, whose assertions outside of any subtest make one test. Gives what to call when it has ended. */
function followFile(test, file, events) {
    const whole = { titles: [node_path_1.default.basename(file)], file, selector: 'file' };
    const level = new points_cjs_1.Level(test.parser, whole, events);
    return () => {
        level.close();
        const [{ exitCode, signal }, { ok, bailout, plan } = {}] = [test.options, test.results];
        if (bailout)
            events.write({ event: 'stops-early' });
        if (level.hasFailed && !signal)
            return;
        if (exitCode || signal || !ok) {
            const how = signal
                ? `was ended by ${signal}`
                : exitCode
                    ? `exited with code ${exitCode}`
                    : 'did not keep to its plan';
            const message = typeof bailout === 'string' ? `Bail out! ${bailout}` : `${whole.titles[0]} ${how}.`;
            if (level.hasPoints || signal || bailout)
                events.error('aborted', { message }, file);
            else
                events.error('load', (0, source_cjs_1.syntaxErrorIn)(file) ?? { message }, file);
        }
        else if (level.hasPoints)
            return;
        else if (plan?.skipReason && plan.skipReason !== 'no tests found')
            events.finish(undefined, { ...whole, status: 'skipped' });
        else if ((0, source_cjs_1.onlyAsserts)(file))
            events.finish(undefined, { ...whole, status: 'passed' });
    };
}
