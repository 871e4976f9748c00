"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Running = void 0;
const programs_cjs_1 = require("../../hooks/programs.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const time_limit_cjs_1 = require("../../hooks/time-limit.cjs");
const version_cjs_1 = require("./version.cjs");
/**
 * Tracks files, groups and tests from their start to their end. Only the innermost is marked as running, so that a
 * timeout names the test that hung, or else the group whose hook did, or else the file that would not exit.
 */
class Running {
    events;
    entries = new Map();
    timeLimit;
    constructor(events) {
        this.events = events;
        this.timeLimit = new time_limit_cjs_1.TimeLimit(version_cjs_1.LIMITS_EACH_TEST ? undefined : settings_cjs_1.settings.testTimeoutMs, events, () => (0, programs_cjs_1.abandon)(process));
    }
    open(id, test, parent, isFile) {
        if (this.entries.has(id))
            return;
        const outer = this.entries.get(parent ?? '');
        if (parent && outer && outer.openChildren++ === 0)
            this.unmark(parent);
        const entry = { test, isFile, parent: outer && parent, openChildren: 0 };
        this.entries.set(id, entry);
        this.mark(id, entry);
    }
    close(id) {
        const entry = this.entries.get(id);
        if (!entry)
            return;
        this.entries.delete(id);
        this.unmark(id);
        const outer = this.entries.get(entry.parent ?? '');
        if (entry.parent && outer && --outer.openChildren === 0)
            this.mark(entry.parent, outer);
    }
    mark(id, { test, isFile }) {
        this.events.start(id, test);
        if (!isFile)
            this.timeLimit.watch(id, test);
    }
    unmark(id) {
        this.events.finish(id);
        this.timeLimit.release(id);
    }
}
exports.Running = Running;
