import type { Coverage, Thresholds } from '../model/coverage.js';
import type { Mode } from '../model/options.js';
import type { Trend } from '../model/page.js';
import { unique } from '../support/collections.js';
import type { RunRecord } from './record.js';
import type { Failure, Result } from './schema.js';

export type Verdict = Pick<Result, 'status' | 'reason' | 'problems'>;

export interface Fixes {
  made: {
    failures: Failure[];
    /** A unified diff, from the repository's root. */
    patch: string;
    /** It changes what a test expects, and so may hide a regression. */
    changesExpectation: boolean;
  }[];
  left: { failure: Failure; why: string }[];
}

/** The stored result has these only as far as `render/json.ts` writes them out. */
type Abridged = 'version' | 'success' | 'suites' | 'coverage' | 'backend_tests' | 'fixed_tests' | 'fixes' | 'not_fixed';

/** A job's records, with their verdict. Every document is rendered from this. */
export interface RunResult extends Omit<Result, Abridged> {
  readonly suites: readonly RunRecord[];
  readonly coverage?: Coverage;
  /** The lines of `measurements.jsonl`. */
  readonly measurements?: Iterable<string>;
  readonly thresholds: Thresholds;
  readonly feature?: { name?: string; types: { name: string; title: string; files: Map<string, FileCounts> }[] };
  readonly fixes?: Fixes;
  /** What history shows, of the job or of each variant in a merge. */
  readonly trends?: readonly Trend[];
  /** What the gate file says that was tested, where that is not `mode`. */
  readonly testedAs?: Mode;
  /** In a merge, the hash of the files if the jobs all had the same. */
  readonly tree?: string;
  /** In a merge, the results that it is made of. */
  readonly parts?: readonly Pick<Result, 'commit' | 'job'>[];
  /** In a merge, the failures that only repeat one of another job, and are not listed again. */
  readonly repeats?: number;
}

export type FileCounts = Record<'total' | 'passed' | 'failed' | 'skipped' | 'flaky', number>;

export const distinctFailures = ({ summary, repeats = 0 }: RunResult): number => (summary.failed ?? 0) - repeats;

export const frameworksOf = ({ suites }: RunResult): string =>
  unique(suites.map(({ framework }) => framework)).join(', ') || 'none';

/** The tests of a feature gate, counted by type and file. */
export function countByType(records: readonly RunRecord[]): NonNullable<RunResult['feature']>['types'] {
  const types = new Map<string, { name: string; title: string; files: Map<string, FileCounts> }>();
  for (const { ran, tests } of records) {
    if (!ran?.suite.type) continue;
    const { name, title } = ran.suite.type;
    const type = types.get(name) ?? { name, title, files: new Map<string, FileCounts>() };
    types.set(name, type);
    for (const { file, status } of tests.rows()) {
      const counts = type.files.get(file) ?? { total: 0, passed: 0, failed: 0, skipped: 0, flaky: 0 };
      counts.total += 1;
      counts[status === 'flaky' ? 'passed' : status] += 1;
      type.files.set(file, counts);
    }
  }
  return [...types.values()];
}
