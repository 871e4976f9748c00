"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.saveCoverage = saveCoverage;
const node_fs_1 = require("node:fs");
const events_cjs_1 = require("../../hooks/events.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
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
    if (sources.length === 0)
        return;
    const path = (0, settings_cjs_1.outputPath)('.lcov');
    (0, node_fs_1.writeFileSync)(path, sources.flatMap(lcovRecord).join('\n'));
    (0, events_cjs_1.announce)({ event: 'report', holds: 'coverage', path });
}
