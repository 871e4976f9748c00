import { plural } from '../../../support/text.js';
import { byFile, lostIn, namesOf, orWaive, type Policy } from './findings.js';

/** Every test that ran on the base still runs. One that is left out on purpose is let go by a waiver of `skipped` too. */
export const removed: Policy = (evidence, changes) => {
  const maySkip = evidence.waivers.some(({ guard }) => guard === 'skipped');
  const lost = lostIn(evidence, changes).flatMap(({ test, why }) => (why && maySkip ? [] : test));
  return {
    problems: byFile(
      'tests-removed',
      lost,
      (same, where) =>
        `${plural(same.length, 'test')}${where} ran on ${evidence.base} and no longer ${same.length === 1 ? 'does' : 'do'}: ${namesOf(same)}.`,
      `Bring each back. A renamed test is recognised only if its code is unchanged. ${orWaive('removed')}`,
    ),
    note: 'no test was removed',
  };
};
