import type { Annotation } from '../model/annotation.js';
import { isError, type Problem } from '../model/problem.js';
import type { RunResult } from '../record/result.js';
import type { Failure } from '../record/schema.js';
import { groupBy } from '../support/collections.js';
import { clip, grouped, listOf, oneLine } from '../support/text.js';
import { rankedCauses } from './causes.js';
import { comparisonLines, flakesBesideProblems, isKnown, messageBesideComparison, noteOn } from './failure.js';
import { paragraphs } from './markdown.js';
import { capitalised, LABELS, linesOf } from './words.js';

/** A step shows ten of each level, and cuts a message at 4096 characters. */
const SLOTS = 10;
const [MESSAGE_LENGTH, TITLE_LENGTH] = [4000, 250];
/** Problems go first, but must leave room for failed tests. */
const SLOTS_FOR_PROBLEMS = 4;

function problemAnnotation(problem: Problem): Annotation {
  const { severity, code, message, suggestion, details, file_path: file, line } = problem;
  const text = paragraphs(message, file && details && clip(details, 2000), suggestion);
  return { level: severity, title: capitalised(LABELS[code]), message: clip(text, MESSAGE_LENGTH), file, line };
}

function ofFailures([failure, ...same]: [Failure, ...Failure[]], level: Annotation['level']): Annotation {
  const others = listOf(same.map(({ test_name }) => clip(oneLine(test_name), 100)));
  const reproduce = failure.reproduce ? `Reproduce: ${clip(failure.reproduce, 1000)}` : undefined;
  const ending = linesOf(same.length > 0 && `The same error in: ${others}`, noteOn(failure), reproduce);
  const said = paragraphs(messageBesideComparison(failure), comparisonLines(failure).join('\n'));
  const known = failure.quarantined ? 'In quarantine: ' : 'Failed before: ';
  const prefix = isKnown(failure) ? known : level === 'warning' ? 'Flaky: ' : '';
  const suffix = same.length > 0 ? ` (and ${grouped(same.length)} more)` : '';
  return {
    level,
    title: prefix + clip(oneLine(failure.test_name), TITLE_LENGTH - 30) + suffix,
    message: [clip(said, MESSAGE_LENGTH - 1500), ...ending].join('\n\n'),
    file: failure.file_path ?? undefined,
    line: failure.line ?? undefined,
  };
}

/**
 * An identical error at one place counts once. Then, to show as many different things as the slots allow: those
 * that have a place, a message not seen before, and the files in turn.
 */
function mostUseful(failures: readonly Failure[], level: Annotation['level'], slots: number): Annotation[] {
  const [timesSaid, timesInFile] = [new Map<string, number>(), new Map<string, number>()];
  const countIn = (seen: Map<string, number>, key: string): number =>
    seen.set(key, (seen.get(key) ?? 0) + 1).get(key) ?? 1;
  const groups = groupBy(failures, ({ file_path, line, error_message }) => `${file_path}\0${line}\0${error_message}`);
  groups.sort(([a], [b]) => Number(!a.file_path) - Number(!b.file_path));
  const ranked = groups.map((group) => {
    const [{ file_path: file, error_message: message }] = group;
    const repeats = Number(countIn(timesSaid, message) > 1);
    return { group, unplaced: Number(!file), repeats, turn: countIn(timesInFile, file ?? '') };
  });
  ranked.sort((a, b) => a.unplaced - b.unplaced || a.repeats - b.repeats || a.turn - b.turn);
  return ranked.slice(0, slots).map(({ group }) => ofFailures(group, level));
}

/** The most useful ones, up to `slots` of each level. */
export function selectAnnotations(result: RunResult, slots = SLOTS): Annotation[] {
  const { problems, failures, coverage, status } = result;
  const errors = problems.filter(isError).map(problemAnnotation);
  // Failures that do not block are warnings, and the older ones never take a slot from a new one.
  const [fresh, old] = [failures.filter((failure) => !isKnown(failure)), failures.filter(isKnown)];
  const thrown = rankedCauses(fresh.filter(({ origin }) => origin?.changed))
    .slice(0, Math.ceil(slots / 2))
    .map((same) => ({ ...ofFailures(same, 'error'), file: same[0].origin?.file_path, line: same[0].origin?.line }));
  const failed =
    status === 'FAIL' ? [...thrown, ...mostUseful(fresh, 'error', slots), ...mostUseful(old, 'error', slots)] : [];
  const excused = status === 'FAIL' ? [] : mostUseful(old, 'warning', slots);
  const uncovered = (coverage?.patch?.uncovered ?? []).slice(0, slots).map(({ file, range: [line, endLine] }) => {
    const message = `No test runs ${line === endLine ? `line ${line}` : `lines ${line} to ${endLine}`}.`;
    return { level: 'warning', title: 'Changed lines without coverage', message, file, line, endLine } as const;
  });
  const warnings = problems.filter((problem) => !isError(problem)).map(problemAnnotation);
  return [
    ...[...errors.slice(0, Math.max(SLOTS_FOR_PROBLEMS, slots - failed.length)), ...failed].slice(0, slots),
    ...[...warnings, ...mostUseful(flakesBesideProblems(result), 'warning', slots), ...uncovered, ...excused].slice(
      0,
      slots,
    ),
  ];
}
