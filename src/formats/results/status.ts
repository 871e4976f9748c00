import type { TestStatus } from '../../model/records.js';

const PASSED = /^(pass(ed)?|success(ful)?|ok|completed|warning|run|flaky)$/i;
const SKIPPED =
  /^(skip(ped)?|pending|todo|disabled|ignored|inconclusive|explicit|untested|suppressed|not_?(run|runnable|executed))$/i;

/** What a report's word for an outcome means. One that is not known, or missing, is a failure. */
export function statusOf(word: unknown): TestStatus {
  if (typeof word !== 'string') return 'failed';
  return PASSED.test(word) ? 'passed' : SKIPPED.test(word) ? 'skipped' : 'failed';
}
