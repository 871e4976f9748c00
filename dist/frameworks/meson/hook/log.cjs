"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.loggedSince = loggedSince;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const xml_cjs_1 = require("../../hooks/xml.cjs");
const HOW = {
    TIMEOUT: 'Test timed out',
    UNEXPECTEDPASS: 'The test was meant to fail, and has passed.',
    INTERRUPT: '',
};
/** The clock that stamps files is coarser than ours. */
const SLACK_MS = 2000;
function outcomeOf({ result, stdout = '', stderr = '', duration, returncode = 0 }) {
    const ending = returncode < 0 ? `Killed by signal ${-returncode}` : result === 'FAIL' ? '' : result;
    return {
        status: /^(OK|EXPECTEDFAIL)$/.test(result) ? 'passed' : /^(SKIP|IGNORED)$/.test(result) ? 'skipped' : 'failed',
        durationMs: duration * 1000,
        how: HOW[result] ?? ending,
        output: [stdout, stderr].filter(Boolean).join('\n'),
        unfinished: result === 'INTERRUPT' || undefined,
        isJudgedOtherwise: result.includes('EXPECTED'),
    };
}
function parsed(line) {
    try {
        return JSON.parse(line);
    }
    catch {
        return undefined;
    }
}
/**
 * The results of the tests that have started since then, from Meson's log in JSON, whatever the project has named it.
 * The JUnit report of an older Meson has a test that timed out as passed.
 */
async function* loggedSince(buildFolder, since) {
    const folder = node_path_1.default.join(buildFolder, 'meson-logs');
    const files = ((0, node_fs_1.existsSync)(folder) ? (0, node_fs_1.readdirSync)(folder) : []).map((name) => node_path_1.default.join(folder, name));
    for (const file of files.filter((each) => each.endsWith('.json') && (0, node_fs_1.statSync)(each).mtimeMs >= since - SLACK_MS))
        for await (const line of (0, xml_cjs_1.linesOf)(file)) {
            const logged = parsed(line);
            if (logged && logged.starttime * 1000 >= since)
                yield { ...logged, outcome: outcomeOf(logged) };
        }
}
