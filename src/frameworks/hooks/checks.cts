import type { Stake } from '../../model/hook-protocol.js';
import { announce } from './events.cjs';
import { isPartial } from './settings.cjs';

/** What is at stake if a hook cannot attach at all. The runner's own report stands in, but nothing applies a selection. */
export const ATTACHING: Stake = isPartial ? 'verdict' : 'excuses';

/** Every use of a runner's private parts goes through these, so that a runner which has changed is reported. */
export class Checks {
  private readonly reported = new Set<string>();

  /** `runner` is its name as a user knows it. */
  constructor(private readonly runner: string) {}

  /** `what` is worded to follow "has no". */
  missing(what: string, stake: Stake): false {
    if (this.reported.has(what)) return false;
    this.reported.add(what);
    const message = `${this.runner} has no ${what}`;
    announce({ event: 'error', kind: stake === 'verdict' ? 'changed' : 'changed-extra', error: { message } });
    if (stake !== 'extra') announce({ event: 'inexcusable', why: message });
    return false;
  }

  has<Target extends object>(target: Target | undefined, name: keyof Target & string, stake: Stake): boolean {
    return name in Object(target) || this.missing(`\`${name}\``, stake);
  }

  /** Puts what `wrap` makes of a method or class in its place. False if there is none, or it cannot be replaced. */
  patch<Target extends object, Name extends keyof Target & string>(
    target: Target | undefined,
    name: Name,
    stake: Stake,
    wrap: (original: Target[Name]) => Target[Name],
  ): boolean {
    const isPatched = target && typeof target[name] === 'function' && Reflect.set(target, name, wrap(target[name]));
    return isPatched || this.missing(`\`${name}\``, stake);
  }
}
