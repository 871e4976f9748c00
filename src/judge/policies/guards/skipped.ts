import { error } from '../../../model/problem.js';
import { plural } from '../../../support/text.js';
import { byFile, lostIn, namesOf, orWaive, type Policy } from './findings.js';

/** No test that ran on the base is skipped, excluded or quarantined. */
export const skipped: Policy = (evidence, changes) => {
  const remedy = `Fix the test, and let it run. ${orWaive('skipped')}`;
  const excluded = lostIn(evidence, changes).filter(({ why }) => why);
  const reasons = new Map(excluded.map(({ test, why }) => [test.file, why]));
  return {
    problems: [
      ...byFile(
        'tests-skipped',
        changes.skipped,
        (same, where) =>
          `This change skips ${plural(same.length, 'test')}${where} that ran on ${evidence.base}: ${namesOf(same)}.`,
        remedy,
        { pointsAtLine: true },
      ),
      ...byFile(
        'tests-skipped',
        excluded.map(({ test }) => test),
        (same, where) =>
          `This change leaves out ${plural(same.length, 'test')}${where} that ran on ${evidence.base} (${reasons.get(same[0]?.file ?? '')}): ${namesOf(same)}.`,
        remedy,
      ),
      ...evidence.quarantined.map(({ test_name, file_path: file, until }) =>
        error('tests-skipped', `This change quarantines "${test_name}" until ${until}.`, remedy, { file }),
      ),
    ],
    note: 'no test is newly skipped, excluded or quarantined',
  };
};
