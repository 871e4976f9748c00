import type { Suite } from '../model/plan.js';
import { overlap } from '../support/paths.js';
import { hasOpaqueStep } from '../support/shell.js';

// Who may run beside whom.

/** Work in a folder waits for earlier work in, above or below that folder, if either has to be alone. */
export class Turns {
  private readonly claims = new Set<{ folder: string; isAlone: boolean; done: Promise<unknown> }>();

  take<T>(work: () => Promise<T>, { folder = '.', isAlone = true } = {}): Promise<T> {
    const before = [...this.claims].filter((other) => (isAlone || other.isAlone) && overlap(other.folder, folder));
    const claim = { folder, isAlone, done: Promise.allSettled(before.map(({ done }) => done)).then(work) };
    this.claims.add(claim);
    return claim.done.finally(() => this.claims.delete(claim));
  }
}

/** Does the work for `most` suites at once, the longest first. One without a known time may be the longest. */
export async function eachAtOnce(
  suites: readonly Suite[],
  most: number,
  msOf: (suite: Suite) => number | undefined,
  work: (suite: Suite) => Promise<void>,
): Promise<void> {
  const leadersOf = (suite: Suite): Suite[] =>
    suite.own
      ? []
      : leaders.filter(
          (other) => overlap(other.directory, suite.directory) && suites.indexOf(other) < suites.indexOf(suite),
        );
  // A script such as `make check` may turn out to run the tests of a later suite.
  const leaders = most > 1 ? suites.filter((suite) => !suite.own && hasOpaqueStep(suite)) : [];
  const length = (suite: Suite): number => (leaders.includes(suite) ? 2 ** 52 : (msOf(suite) ?? 2 ** 51));
  const waiting = (most > 1 ? suites.toSorted((a, b) => length(b) - length(a)) : suites).values();
  const begun = new Map<Suite, Promise<void>>();
  async function worker(): Promise<void> {
    for (const suite of waiting) {
      const done = Promise.allSettled(leadersOf(suite).map((leader) => begun.get(leader))).then(() => work(suite));
      begun.set(suite, done);
      await done;
    }
  }
  // No suite may be left running when an error goes on to end the job.
  const ends = await Promise.allSettled(Array.from({ length: Math.min(most, suites.length) }, worker));
  for (const end of ends) if (end.status === 'rejected') throw end.reason;
}
