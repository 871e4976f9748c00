"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Checks = exports.ATTACHING = void 0;
const events_cjs_1 = require("./events.cjs");
const settings_cjs_1 = require("./settings.cjs");
/** What is at stake if a hook cannot attach at all. The runner's own report stands in, but nothing applies a selection. */
exports.ATTACHING = settings_cjs_1.isPartial ? 'verdict' : 'excuses';
/** Every use of a runner's private parts goes through these, so that a runner which has changed is reported. */
class Checks {
    runner;
    reported = new Set();
    /** `runner` is its name as a user knows it. */
    constructor(runner) {
        this.runner = runner;
    }
    /** `what` is worded to follow "has no". */
    missing(what, stake) {
        if (this.reported.has(what))
            return false;
        this.reported.add(what);
        const message = `${this.runner} has no ${what}`;
        (0, events_cjs_1.announce)({ event: 'error', kind: stake === 'verdict' ? 'changed' : 'changed-extra', error: { message } });
        if (stake !== 'extra')
            (0, events_cjs_1.announce)({ event: 'inexcusable', why: message });
        return false;
    }
    has(target, name, stake) {
        return name in Object(target) || this.missing(`\`${name}\``, stake);
    }
    /** Puts what `wrap` makes of a method or class in its place. False if there is none, or it cannot be replaced. */
    patch(target, name, stake, wrap) {
        const isPatched = target && typeof target[name] === 'function' && Reflect.set(target, name, wrap(target[name]));
        return isPatched || this.missing(`\`${name}\``, stake);
    }
}
exports.Checks = Checks;
