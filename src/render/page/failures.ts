import type { FailureGroup, PageAttachment, PageFailure, Place } from '../../model/page.js';
import { distinctFailures, type RunResult } from '../../record/result.js';
import type { Failure } from '../../record/schema.js';
import { unique } from '../../support/collections.js';
import { listOf } from '../../support/text.js';
import { type Cause, openCount, rankedCauses } from '../causes.js';
import { byStanding, comparisonLines, messageBesideComparison, noteOn, withoutLibraries } from '../failure.js';
import { failureHeading } from '../words.js';

const MOST_FAILURES = 1000;

/** `suite` is a place in the result's `suites`. */
export type AttachmentReader = (suite: number, name: string) => PageAttachment;

export const placeOf = ({ file_path: file, line }: Partial<Pick<Failure, 'file_path' | 'line'>>): Place | undefined =>
  file ? { file, line: line ?? undefined } : undefined;

function groupsOf(result: RunResult): (Omit<FailureGroup, 'causes' | 'open'> & { causes: Cause[] })[] {
  const { failures, flaky_tests: flakes, baseline, summary } = result;
  const { fresh, old, quarantined } = byStanding(failures);
  const group = (title: string, list: readonly Failure[], count = list.length, isBlocking = false) =>
    list.length > 0 ? [{ title, count, isBlocking, causes: rankedCauses(list) }] : [];
  return [
    ...group(failureHeading(result, fresh), fresh, distinctFailures(result) - old.length - quarantined.length, true),
    ...group(`Also failing on ${baseline?.branch ?? 'the base'}`, old),
    ...group('Failing in quarantine', quarantined),
    ...group('Flaky: failed, and then passed', flakes, summary.flaky ?? 0),
  ];
}

/** A merge, and a policy, lists a copy of a record's failure. */
const keyOf = ({ suite, test_name, file_path, line, error_message }: Failure): string =>
  `${suite}\0${test_name}\0${file_path}\0${line}\0${error_message}`;

/** The failures that the page describes: one of each cause first, and then as many others as there is room for. */
export function failuresOf(
  result: RunResult,
  attachmentOf: AttachmentReader,
): { failures: PageFailure[]; groups: FailureGroup[]; placeOf(failure: Failure): number | undefined } {
  const groups = groupsOf(result);
  const causes = groups.flatMap((group) => group.causes);
  const chosen = [...causes.flatMap((same) => same.slice(0, 1)), ...causes.flatMap((same) => same.slice(1))].slice(
    0,
    MOST_FAILURES,
  );
  const places = new Map(chosen.map((failure, place) => [failure, place]));
  const byKey = new Map(chosen.map((failure, place) => [keyOf(failure), place]));
  // A merge lists one job's error for a test. Where another job's differs, its row of the tests shows that.
  for (const own of result.parts
    ? result.suites.flatMap(({ failures, flaky_tests }) => [...failures, ...flaky_tests])
    : []) {
    if (chosen.length >= MOST_FAILURES) break;
    if (!byKey.has(keyOf(own))) byKey.set(keyOf(own), chosen.push(own) - 1);
  }
  const owners = new Map(
    result.suites
      .flatMap(({ failures, flaky_tests: flakes }, suite) =>
        [...failures, ...flakes].filter(({ attachments }) => attachments).map((each) => [keyOf(each), suite] as const),
      )
      .reverse(),
  );

  const within = (same: readonly Failure[]): string | undefined =>
    result.suites.length > 1 ? listOf(unique(same.flatMap(({ jobs, suite }) => jobs ?? suite)), 5) : undefined;

  function described(failure: Failure): PageFailure {
    const { origin, attachments = [] } = failure;
    return {
      name: failure.test_name,
      within: within([failure]),
      place: placeOf(failure),
      origin: origin && { file: origin.file_path, line: origin.line, isChanged: origin.changed },
      message: messageBesideComparison(failure),
      comparison: comparisonLines(failure),
      source: failure.source,
      output: failure.output,
      stack: withoutLibraries(failure.stack_trace),
      reproduce: failure.reproduce ?? undefined,
      note: noteOn(failure),
      attachments: attachments.map((name) => attachmentOf(owners.get(keyOf(failure)) ?? -1, name)),
    };
  }
  const listed = (same: Failure[]): FailureGroup['causes'] => {
    const own = same.flatMap((failure) => places.get(failure) ?? []);
    return own.length > 0 ? [{ count: same.length, listed: own, within: within(same) }] : [];
  };
  return {
    failures: chosen.map(described),
    groups: groups.map((group) => ({
      ...group,
      open: group.isBlocking ? openCount(group.causes) : 0,
      causes: group.causes.flatMap(listed),
    })),
    placeOf: (failure) => places.get(failure) ?? byKey.get(keyOf(failure)),
  };
}
