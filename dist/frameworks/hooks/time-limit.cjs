"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.TimeLimit = void 0;
// Tests replace the clock.
const { setTimeout, clearTimeout } = globalThis;
/** A time limit for each test, for a runner that has none. One test cannot be ended alone, so the runner is stopped. */
class TimeLimit {
    limitMs;
    events;
    stopRunner;
    recordFailure;
    timers = new Map();
    constructor(limitMs, events, stopRunner, recordFailure = (id, test) => events.finish(id, test)) {
        this.limitMs = limitMs;
        this.events = events;
        this.stopRunner = stopRunner;
        this.recordFailure = recordFailure;
    }
    watch(id, test) {
        const { limitMs } = this;
        if (limitMs === undefined)
            return;
        this.release(id);
        const expire = () => {
            const message = `Test timed out after ${limitMs / 1000}s`;
            this.recordFailure(id, { ...test, status: 'failed', durationMs: limitMs, error: { message } });
            this.events.error('aborted', { message: 'A test exceeded `test-timeout`, so the tests after it did not run.' });
            this.events.end();
            this.stopRunner();
        };
        this.timers.set(id, setTimeout(expire, limitMs).unref());
    }
    release(id) {
        clearTimeout(this.timers.get(id));
        this.timers.delete(id);
    }
}
exports.TimeLimit = TimeLimit;
