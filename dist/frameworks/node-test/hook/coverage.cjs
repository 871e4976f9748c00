"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.saveCoverage = saveCoverage;
const events_cjs_1 = require("../../hooks/events.cjs");
function lcovRecord({ path, lines = [], branches = [], functions = [] }) {
    return [
        `SF:${path}`,
        ...functions.flatMap(({ line, count, name }, index) => [
            `FN:${line},${name}#${index}`,
            `FNDA:${count},${name}#${index}`,
        ]),
        ...branches.map(({ line, count }, index) => `BRDA:${line},0,${index},${count}`),
        ...lines.map(({ line, count }) => `DA:${line},${count}`),
        'end_of_record\n',
    ];
}
/** Node 20 measures the test files too; they are left out here, as later versions leave them out. */
function saveCoverage(files, testFiles) {
    const sources = files.filter((file) => !testFiles.has(file.path));
    if (sources.length > 0)
        (0, events_cjs_1.announceCoverage)(sources.flatMap(lcovRecord).join('\n'), '.lcov');
}
