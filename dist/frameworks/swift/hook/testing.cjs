"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.readTestingStream = readTestingStream;
const xml_cjs_1 = require("../../hooks/xml.cjs");
/** A file ID is `Module/Name.swift`, which mostly ends the file's path too. */
const fileOf = (at) => at?.filePath ?? at?._filePath ?? at?.fileID;
/** An ID is `Module.Suite/Inner/test()/File.swift:1:2`. */
const titlesIn = (id) => id
    .replace(/^[^./]+\./, '')
    .replace(/\/[^/]*:\d+:\d+$/, '')
    .split('/');
const isFailure = ({ issue, messages }) => issue?.isFailure ?? (!issue?.isKnown && issue?._severity !== 'warning' && messages?.[0]?.symbol !== 'warning');
function errorOf(failures) {
    const texts = failures.flatMap(({ messages = [] }) => messages.map(({ text }) => text));
    const message = texts.map((text) => text.replace(/^Test .* recorded an issue.*? at \S+:\d+:\d+: /, '')).join('\n');
    const places = failures.flatMap(({ issue }) => issue?.sourceLocation ?? []);
    const sides = /Expectation failed: (.+?) == (.+)/.exec(message)?.slice(1) ?? [];
    // A side that is no literal is shown as `(code → value)`, or by a later version on a line of its own.
    const [received, expected] = sides.map((side) => / → (.*)\)$/.exec(side)?.[1] ??
        texts.find((text) => text.startsWith(`${side} → `))?.slice(side.length + 3) ??
        side);
    return { message, stack: places.map((at) => `    at ${fileOf(at)}:${at.line}`).join('\n'), expected, received };
}
function payloadOf(line) {
    try {
        return JSON.parse(line).payload;
    }
    catch {
        return undefined;
    }
}
/** Records the tests of a stream. A test with arguments is one test. */
async function readTestingStream(file, events) {
    const entries = new Map();
    let openRuns = 0;
    for await (const line of (0, xml_cjs_1.linesOf)(file)) {
        const payload = payloadOf(line);
        const { kind, id, testID, sourceLocation: at, instant } = payload ?? {};
        const entry = entries.get(testID);
        if (kind === 'function' && id)
            entries.set(id, { test: { titles: titlesIn(id), file: fileOf(at), line: at?.line }, failures: [] });
        else if (kind === 'runStarted' || kind === 'runEnded')
            openRuns += kind === 'runStarted' ? 1 : -1;
        else if (payload && kind === 'issueRecorded' && isFailure(payload)) {
            if (entry)
                entry.failures.push(payload);
            else
                events.error(testID ? 'setup' : 'unhandled', errorOf([payload]));
        }
        else if (entry && kind === 'testStarted')
            entry.startedAt = instant?.absolute ?? 0;
        else if (entry && (kind === 'testSkipped' || kind === 'testCancelled'))
            entry.status = 'skipped';
        else if (entry && kind === 'testEnded') {
            entry.status ??= 'passed';
            entry.test.durationMs = ((instant?.absolute ?? 0) - (entry.startedAt ?? 0)) * 1000;
        }
    }
    for (const { test, status, startedAt, failures } of entries.values()) {
        const unfinished = (!status && startedAt !== undefined) || undefined;
        if (failures.length > 0 || unfinished)
            events.finish(undefined, { ...test, status: 'failed', unfinished, error: errorOf(failures) });
        else if (status)
            events.finish(undefined, { ...test, status });
    }
    if (openRuns > 0)
        events.error('aborted', { message: 'Swift Testing did not come to the end of its run.' });
}
