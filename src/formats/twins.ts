import { createHash } from 'node:crypto';
import path from 'node:path';
import type { ReportedTest } from '../model/reported-test.js';
import { groupBy, unique } from '../support/collections.js';
import { toPosix } from '../support/paths.js';
import { detached } from '../support/text.js';
import { sizeOf, startOf } from './copies.js';
import { survey } from './survey.js';

// Many runners write one run in several formats. To find that out, files are read twice: so only those of one project
// are compared, and only if they are of several kinds.

/** Of one kind in one project. */
const MOST_BYTES = 64 << 20;
const OUTPUT_FOLDER =
  /(^|\/)(target|build|out|bin|test-output|Testing|cypress|ctrf|junit|[^/]*(reports?|results?|artifacts))(\/.*)?$/i;

/** What marks the start of a file of each kind, the best kind first. TestNG writes the last three at once. */
const MARKS = [
  '',
  '<testsuite',
  '<testng-results',
  'testng.reporters.JUnitXMLReporter',
  'testng.reporters.JUnitReportReporter',
];
const [OTHER, JUNIT, TESTNG, LOOSEST] = [0, 1, 2, MARKS.length - 1];

/** What some tests have in common with the same tests in any order and any format. */
interface Print {
  count: number;
  /** Sums over the tests' own titles, and over their full names. Formats split a name in different places. */
  sums: [number, number];
}

interface Report extends Print {
  file: string;
  rank: number;
  kind: string;
  classes: Set<string>;
  hasFailure: boolean;
  hasSkipOrRetry: boolean;
  hasProblem: boolean;
}

const rankOf = (file: string): number => {
  if (/^TEST-.*\.xml$/.test(path.basename(file)) && !file.includes('junitreports')) return JUNIT;
  const start = startOf(file);
  return MARKS.findLastIndex((mark) => start.includes(mark));
};

const isNamedMerged = (file: string): boolean => /merged|combined/i.test(path.basename(file));

/** Files with one ending and one first key are of one format. Mochawesome's are merged under any name. */
function mayDiffer(files: readonly string[]): boolean {
  const leads = unique(files.map((file) => path.extname(file) + (/^[\s[{]*"(\w+)"/.exec(startOf(file))?.[1] ?? '')));
  return leads.length > 1 || leads[0] === '.jsonstats';
}

const hashOf = (name: string, { status }: ReportedTest): number =>
  createHash('sha256')
    .update(`${status} ${name.replace(/[^\p{L}\p{N}]/gu, '')}`)
    .digest()
    .readUInt32LE();

async function reportIn(file: string, rank: number): Promise<Report[]> {
  const seen = { count: 0, classes: new Set<string>(), hasFailure: false, hasSkipOrRetry: false };
  let [own, full] = [0, 0];
  const { format, isBroken, hasProblem } = await survey(file, (test) => {
    seen.count += 1;
    seen.hasFailure ||= test.status === 'failed';
    seen.hasSkipOrRetry ||= test.status === 'skipped' || test.flaky === true;
    own += hashOf(test.titles.at(-1) ?? '', test);
    full += hashOf(test.titles.join(''), test);
    const { className = '' } = test;
    if (rank >= JUNIT && test.status !== 'skipped' && !seen.classes.has(className))
      seen.classes.add(detached(className));
  });
  if (!format || isBroken || seen.count === 0) return [];
  return [{ ...seen, file, rank, kind: `${rank} ${format}`, sums: [own, full], hasProblem }];
}

const together = (prints: readonly Print[]): Print =>
  prints.reduce(
    (all, { count, sums }) => ({ count: all.count + count, sums: [all.sums[0] + sums[0], all.sums[1] + sums[1]] }),
    { count: 0, sums: [0, 0] },
  );

const isSame = (one: Print, other: Print): boolean =>
  one.count === other.count && one.sums.some((sum) => other.sums.includes(sum));

/** TestNG's files differ on retries and on configuration methods, so it is their classes that are compared. */
function testngOriginal(report: Report, better: readonly Report[]): Report | undefined {
  const classes = [...report.classes];
  const same = better.filter(
    (other) => other.rank >= JUNIT && (classes.length === 0 || classes.some((name) => other.classes.has(name))),
  );
  const isCovered = classes.every((name) => same.some((other) => other.classes.has(name)));
  // In `junitreports`, older versions write a skip or a retried attempt as a failure.
  const mayBeMisread = report.rank === LOOSEST && same.some((other) => other.rank >= TESTNG && other.hasSkipOrRetry);
  const isRed = report.hasProblem || (report.hasFailure && !mayBeMisread);
  const showsIt = !isRed || same.some(({ hasFailure, hasProblem }) => hasFailure || hasProblem);
  return isCovered && showsIt ? same[0] : undefined;
}

function twinsOf(reports: readonly Report[]): [string, string][] {
  const twins: [string, string][] = [];
  const [kept, seen]: [Report[][], Report[]] = [[], []];
  for (const kind of groupBy(reports, (report) => report.kind)) {
    const all = together(kind);
    // A file into which the others have been merged.
    const merged = kind.find(
      (report) => (kind.length > 2 || isNamedMerged(report.file)) && isSame(together([report, report]), all),
    );
    const parts = kind.filter((report) => report !== merged);
    const originals = [...kept.map((group) => ({ ...group[0], ...together(group) })), ...kept.flat()];
    const whole = originals.find((other) => isSame(together(parts), other));
    const left = kind.filter((report) => {
      const twin = report === merged ? parts[0] : (whole ?? originals.find((other) => isSame(report, other)));
      const original =
        (report.hasProblem ? undefined : twin) ?? (report.rank >= TESTNG ? testngOriginal(report, seen) : undefined);
      if (original?.file) twins.push([report.file, original.file]);
      return !original;
    });
    seen.push(...kind);
    if (left.length > 0) kept.push(left);
  }
  return twins;
}

/** Each file whose tests and outcomes other files hold too, with one of those. */
export async function twinsAmong(files: readonly string[], root: string): Promise<[twin: string, original: string][]> {
  const projectOf = (file: string): string =>
    toPosix(path.relative(root, path.dirname(file))).replace(OUTPUT_FOLDER, '');
  const twins: [string, string][] = [];
  for (const project of groupBy(files, projectOf).filter((group) => group.length > 1)) {
    const ranked = project.map((file) => ({ file, rank: rankOf(file) })).sort((a, b) => a.rank - b.rank);
    const reports: Report[] = [];
    const groups = groupBy(ranked, ({ rank }) => String(rank));
    for (const group of groups) {
      const [{ rank }] = group;
      const isAlone = reports.length === 0 && group === groups.at(-1);
      if (isAlone && !project.some(isNamedMerged) && !(rank === OTHER && mayDiffer(group.map(({ file }) => file))))
        continue;
      if (group.reduce((sum, { file }) => sum + sizeOf(file), 0) > MOST_BYTES) continue;
      for (const { file } of group) reports.push(...(await reportIn(file, rank)));
    }
    twins.push(...twinsOf(reports));
  }
  return twins;
}
