import { createHash } from 'node:crypto';
import { frameworkNamed } from '../frameworks/index.js';
import type { Suite } from '../model/plan.js';
import { unique } from '../support/collections.js';

// The orders in which a hunt runs a suite.

/** Minitest takes no seed above 65,535. */
const PAIRS = 30_000;

/** The first run has none, and keeps the usual order. The others come in pairs, of which a hook makes an order and its reverse. */
export function seedOf(seed: number, turn: number): number | undefined {
  const drawn = createHash('sha256')
    .update(`${seed} ${Math.ceil(turn / 2)}`)
    .digest()
    .readUInt32BE();
  return turn === 0 ? undefined : 2 * (1 + (drawn % PAIRS)) + (turn % 2);
}

const runnersOf = ({ invocations }: Suite): string[] => unique(invocations.map(({ framework }) => framework));

/** Every runner of a suite gets the same flags, so only a suite's sole runner can be given any. */
export function isShuffled(suite: Suite, runner: string): boolean {
  const shuffles = frameworkNamed(runner)?.shuffles;
  return shuffles !== undefined && (!shuffles.flags || runnersOf(suite).join() === runner);
}

export function inOrder(suite: Suite, seed: number | undefined): Suite {
  const flags = seed === undefined ? [] : (frameworkNamed(runnersOf(suite).join())?.shuffles?.flags?.(seed) ?? []);
  return { ...suite, runnerArgs: [...suite.runnerArgs, ...flags], order: { ...suite.order, seed } };
}

/** For each run after the first. */
export const alreadyBuilt = (suite: Suite): Suite => ({
  ...suite,
  restore: undefined,
  build: undefined,
  ourBuild: undefined,
});
