import type { Change } from '../../../model/guards.js';
import { isError, type Problem } from '../../../model/problem.js';
import type { RunRecord } from '../../../record/record.js';
import type { ChangedTest, Difference } from '../../../record/schema.js';
import { differenceInSource, differenceOf } from '../../difference.js';
import type { Trial } from './evidence.js';
import { filesWith } from './proof.js';

// How the tests differ from the base's: by its results, and where it could give none, by the changed files.

/** They keep no test from giving its result. */
const HARMLESS = /^(only|console-errors|test-too-slow|unhandled-error|risky-test|no-tests)$/;

const hides = (problem: Problem): boolean => isError(problem) && !HARMLESS.test(problem.code);
const hasRun = (records: readonly RunRecord[], file = ''): boolean =>
  records.some(({ evidence }) => evidence.files.has(file));

/** Why a run of the base may lack tests that the changed files do not show either. */
function whyIncomplete(base: readonly RunRecord[], now: readonly RunRecord[], change: Change): string | undefined {
  const isOfTestFile = ({ file_path: file = '' }: Problem): boolean =>
    hasRun(now, file) || change.files.get(file)?.role === 'test';
  for (const { name, problems, summary, ran, evidence } of base) {
    if (problems.some(({ code }) => code === 'no-test-files')) continue;
    const cause = problems.find((each) => hides(each) && !isOfTestFile(each));
    const calls = ran?.suite.steps?.replaceAll('w', '').length ?? 0;
    const hasStopped = summary.failed && (ran?.suite.bail || evidence.stopsEarly || evidence.calls < calls);
    if (cause)
      return `the base's tests did not all run (${cause.file_path ? `${cause.file_path}: ` : ''}${cause.message})`;
    if (summary.total === null) return `${name} gave no results for single tests on the base`;
    if (ran && ran.execution.ending.kind !== 'exited') return `${name} did not run to its end on the base`;
    if (hasStopped || evidence.cutShort.length > 0) return `${name} stopped early on the base`;
  }
  return undefined;
}

/** The base needs a package that the change has dropped. If no setting has changed, the files show what has become of its tests. */
const lacksOnlyDependencies = (base: readonly RunRecord[], change: Change): boolean =>
  base.some(({ problems }) => problems.some(({ code }) => code === 'dependencies-missing')) &&
  filesWith(change, 'dependencies').length > 0 &&
  filesWith(change, 'setting').every((file) => file.startsWith('.github/workflows/')) &&
  !filesWith(change, 'helper').some((file) => file.endsWith('conftest.py'));

export function differenceFromBase(
  { change, base, baseLacks, answersFor = () => true }: Trial & Required<Pick<Trial, 'change' | 'base'>>,
  records: readonly RunRecord[],
): { difference?: Difference; whyIncomplete?: string; isBySource?: boolean } {
  const isBySource = baseLacks === 'folder' || lacksOnlyDependencies(base, change);
  // One file that does not load may keep the others from running.
  const isBroken = base.some(({ problems }) => problems.some((each) => hides(each) && each.file_path));
  const isUnseen = ({ file }: ChangedTest): boolean => isBySource || (isBroken && !hasRun(base, file));
  const [heard, written] = [differenceOf(base, records, change), differenceInSource(change)];
  const each = (list: keyof Difference): ChangedTest[] => [
    ...heard[list].filter((test) => !isUnseen(test)),
    ...written[list].filter((test) => isUnseen(test) && answersFor(test.file)),
  ];
  const [gone, come, skipped] = [each('gone').filter(({ file }) => answersFor(file)), each('come'), each('skipped')];
  // A test may have skipped itself there, for lack of what is built here.
  const isListed = ({ file, line }: ChangedTest): boolean =>
    skipped.some((one) => one.file === file && one.line === line);
  const wasMeantToRun = ({ file, line }: ChangedTest): boolean =>
    written.gone.some((one) => one.ran && one.file === file && one.line === line);
  const difference =
    baseLacks === 'build'
      ? {
          gone: gone.map((test) => ({ ...test, ran: test.ran || wasMeantToRun(test) })),
          come,
          skipped: [...skipped, ...written.skipped.filter((test) => hasRun(records, test.file) && !isListed(test))],
        }
      : { gone, come, skipped };
  return { difference, isBySource, whyIncomplete: isBySource ? undefined : whyIncomplete(base, records, change) };
}
