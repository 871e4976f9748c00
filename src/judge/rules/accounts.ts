import { nameFilterIn } from '../../frameworks/index.js';
import type { LeftOut } from '../../model/inventory.js';
import { error, type Problem } from '../../model/problem.js';
import type { RunRecord } from '../../record/record.js';
import type { NotRun } from '../../record/schema.js';
import type { Facts } from '../facts.js';

// Every test is accounted for: it ran, was left out on purpose, or is an error.

const LOADED = 'it was loaded, but a filter or a condition turned off all of its tests';
const UNEXPLAINED = 'no test command picked it up, and nothing excludes it';
const OR_NAME_A_REPORT = 'if it did run, have the command write JUnit XML, and name that file in `reports`';
const MOST_ERRORS = 1000;

const inFile = ({ file, line, why, remedy, tests }: LeftOut): NotRun => ({
  file_path: file,
  line,
  tests,
  on_purpose: remedy === undefined,
  reason: why,
  remedy,
});

/** Some runners say nothing of the tests that a filter in their command has left out. */
function filteredUntold({ ran, evidence }: RunRecord): NotRun[] {
  const calls = evidence.leftOut.length > 0 ? [] : (ran?.suite.invocations ?? []);
  return calls.flatMap(({ framework, directory, args }) => {
    const filter = nameFilterIn(framework, args);
    return filter
      ? { file_path: directory, tests: 0, on_purpose: true, reason: `${framework} is given \`${filter}\`` }
      : [];
  });
}

/**
 * What has not run. `inventory` has the files of tests that no result names. In a run that has no result at all, an exit
 * code is the only evidence, and it cannot speak for a runner that has stayed silent, whoever else may run that.
 */
export function notRunOf(
  { inventory = [], records, isExcluded }: Pick<Facts, 'inventory' | 'records' | 'isExcluded'>,
  hasResults = true,
): NotRun[] {
  const leftOut = records
    .flatMap(({ evidence }) => evidence.leftOut)
    .map((each) => (isExcluded?.(each.file) ? { ...each, remedy: undefined } : each));
  const toldOf = new Set(leftOut.map(({ file }) => file));
  const wholeFiles = inventory.filter(({ file }) => !toldOf.has(file));
  const entries = wholeFiles.map(({ file, line, purpose, elsewhere, cause, remedy }): NotRun => {
    const isLoaded = records.some(({ evidence }) => evidence.loaded.has(file));
    const said = purpose ?? (isLoaded ? LOADED : hasResults ? elsewhere : undefined);
    const place = { file_path: file, line };
    if (said) return { ...place, on_purpose: true, reason: said };
    const reason = hasResults ? (cause ?? UNEXPLAINED) : 'its test framework gave no results';
    return { ...place, on_purpose: false, reason, remedy: hasResults ? remedy : `${remedy}; ${OR_NAME_A_REPORT}` };
  });
  return [...entries, ...leftOut.map(inFile), ...records.flatMap(filteredUntold)];
}

export function notRunProblems(notRun: readonly NotRun[]): Problem[] {
  const slips = notRun.filter(({ on_purpose }) => !on_purpose).slice(0, MOST_ERRORS);
  return slips.map(({ file_path: file, line, tests, reason, remedy = 'add a suite for it' }) =>
    error(
      'tests-not-run',
      `${tests ? 'Not every test in' : 'No test of'} ${file} ran: ${reason}.`,
      `To run ${tests ? 'them' : 'it'}, ${remedy}. To leave the file out, add \`exclude: [${JSON.stringify(file)}]\` to .github/test-runner.yml.`,
      { file, line },
    ),
  );
}
