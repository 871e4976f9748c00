"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.environmentHolds = void 0;
exports.livingProcesses = livingProcesses;
const node_child_process_1 = require("node:child_process");
const node_fs_1 = require("node:fs");
function readOrEmpty(file) {
    try {
        return (0, node_fs_1.readFileSync)(file, 'latin1');
    }
    catch {
        return '';
    }
}
/** One line a process: id, state, parent, group. */
function rows() {
    if (!(0, node_fs_1.existsSync)('/proc/self/stat')) {
        return (0, node_child_process_1.spawnSync)('ps', ['-A', '-o', 'pid=,stat=,ppid=,pgid='], { encoding: 'utf8' }).stdout?.split('\n') ?? [];
    }
    const pids = (0, node_fs_1.readdirSync)('/proc').filter((name) => /^\d+$/.test(name));
    return pids.map((pid) => readOrEmpty(`/proc/${pid}/stat`).replace(/\(.*\)/s, ''));
}
/** The processes that are running, without zombies. Empty where the system will not tell. */
function livingProcesses() {
    return rows().flatMap((row) => {
        const [pid, state, parent, group] = row.trim().split(/\s+/);
        if (!group || /^[ZX]/.test(state ?? ''))
            return [];
        return { pid: Number(pid), parent: Number(parent), group: Number(group) };
    });
}
/** Only Linux shows another process's environment. */
const environmentHolds = (pid, text) => readOrEmpty(`/proc/${pid}/environ`).includes(Buffer.from(text).toString('latin1'));
exports.environmentHolds = environmentHolds;
