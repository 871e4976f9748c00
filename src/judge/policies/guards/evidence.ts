import type { Change, Guard, Quarantined } from '../../../model/guards.js';
import type { RunRecord } from '../../../record/record.js';
import type { Difference, GuardEvidence, NotRun } from '../../../record/schema.js';
import { differenceFromBase } from './base-difference.js';
import { type Candidate, filesWith, proofOf } from './proof.js';
import { stabilityOf } from './stability.js';

// What the guards are judged by. A shard stores it, since only all shards together can be judged.

/** What has been run and read for the guards of one job. */
export interface Trial {
  asked: readonly Guard[];
  /** Absent if the base is not known. */
  change?: Change;
  /** Why there is no run of the base, worded to follow "since". */
  whyNoBase?: string;
  /** Why no guard can be judged on this run. */
  whyNarrowed?: string;
  /** A run of the base. Absent if no guard needs one. */
  base?: readonly RunRecord[];
  /** Its checkout had not the job's folder, or not all that the user's has built. */
  baseLacks?: 'folder' | 'build';
  /** The run answers only for these files of the base's tests. */
  answersFor?(file: string): boolean;
  proof?: { candidates: readonly Candidate[]; base: readonly RunRecord[]; control: readonly RunRecord[] };
  quarantine: { before: readonly Quarantined[]; now: readonly Quarantined[] };
}

const NOTHING: Difference = { gone: [], come: [], skipped: [] };
const MOST_STORED = 50_000;

/** A later date is as good as a new entry. */
const newlyQuarantined = ({ before, now }: Trial['quarantine']): GuardEvidence['quarantined'] =>
  now
    .filter(
      ({ test, file, until, daysLeft }) =>
        daysLeft >= 0 && !before.some((old) => old.test === test && (old.file ?? file) === file && old.until >= until),
    )
    .map(({ test, file, until }) => ({ test_name: test, file_path: file, until }));

export function evidenceOf(trial: Trial, records: readonly RunRecord[], notRun: readonly NotRun[] = []): GuardEvidence {
  const { asked, change, base, whyNoBase, whyNarrowed } = trial;
  const blind = records.find(({ summary }) => summary.total === null);
  const whyBlind = blind && `${blind.name} gives no results for single tests`;
  const {
    difference = NOTHING,
    whyIncomplete,
    isBySource,
  } = change && base ? differenceFromBase({ ...trial, change, base }, records) : {};
  const isTooLarge = difference.gone.length + difference.come.length + difference.skipped.length > MOST_STORED;
  const whyUncompared =
    (change && base ? (whyBlind ?? whyIncomplete) : whyNoBase) ??
    (isTooLarge ? `more than ${MOST_STORED} tests differ from the base's` : undefined);

  const sources = change && asked.includes('proof') ? filesWith(change, 'source') : [];
  const proven = trial.proof && proofOf(trial.proof.candidates, trial.proof.base, trial.proof.control);
  const repeated = change && asked.includes('stability') ? stabilityOf(records, change) : undefined;
  const isUnstable = ({ test_name, file_path }: GuardEvidence['proof'][number]): boolean =>
    repeated?.unstable.some((each) => each.test_name === test_name && each.file_path === file_path) ?? false;
  const hasNewTests = change && filesWith(change, 'test').length > 0;
  const isUnplaced = ({ summary, evidence }: RunRecord): boolean => Boolean(summary.total) && evidence.files.size === 0;
  const unplaced = records.find(isUnplaced);
  const whyUnseen = hasNewTests
    ? (whyBlind ?? (unplaced && `${unplaced.name} does not say which file a test is in`))
    : undefined;
  const why: Record<Guard, string | undefined> = {
    removed: whyUncompared,
    skipped: whyUncompared,
    proof: change && sources.length === 0 ? undefined : (proven?.why ?? (proven ? undefined : whyNoBase) ?? whyUnseen),
    stability: change ? (repeated?.why ?? whyUnseen) : whyNoBase,
  };
  return {
    asked,
    base: change?.name ?? 'the base',
    waivers: [],
    unjudged: asked.map((guard) => ({ guard, why: whyNarrowed ?? why[guard] ?? '' })).filter((each) => each.why),
    difference: whyUncompared ? NOTHING : difference,
    is_compared: base !== undefined && !whyUncompared && !isBySource,
    left_out: notRun.filter(({ on_purpose }) => on_purpose).map(({ file_path, reason }) => ({ file_path, reason })),
    quarantined: change ? newlyQuarantined(trial.quarantine) : [],
    source_files: sources,
    // One that fails by chance may have done so on the base.
    proof: proven?.proof.map((test) => ({ ...test, fails_on_base: test.fails_on_base && !isUnstable(test) })) ?? [],
    unstable: repeated?.unstable ?? [],
    repeated: repeated?.repeated ?? { tests: 0, runs: 0 },
  };
}
