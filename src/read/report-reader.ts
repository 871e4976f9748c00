import path from 'node:path';
import { CoverageDraft } from '../formats/coverage/draft.js';
import { readFile } from '../formats/file.js';
import type { Format } from '../formats/format.js';
import { BrokenReport, LimitExceeded } from '../formats/limits.js';
import { error, warning } from '../model/problem.js';
import type { ResultSink } from '../model/records.js';
import type { CoverageStore } from '../record/coverage-store.js';
import { unique } from '../support/collections.js';
import { ancestors, relativeTo, toPosix } from '../support/paths.js';
import type { Collector } from './collector.js';
import type { Source } from './source.js';

export interface ReadOptions {
  /** Where the file's records come from, if not from beside the file. */
  source?: Source;
  /** Stands in for the collector's own sink. */
  sink?: ResultSink;
  /** The file was found by its name and may be anything, so one of another kind is no news. */
  isGuess?: boolean;
  /** Hears of a file of another kind. */
  onStranger?(file: string): void;
  /** The run was stopped, which is reason enough for a file to be incomplete. */
  mayBeCutShort?: boolean;
}

/** Reads report files into a suite's collector and the run's coverage, and turns what is wrong with them into problems. */
export class ReportReader {
  hasReadCoverage = false;

  constructor(
    private readonly root: string,
    /** The repository folder that the suite ran in. */
    private readonly directory: string,
    private readonly collector: Collector,
    private readonly coverage: CoverageStore,
  ) {}

  /** Whether the file was a whole report of the kind asked for. */
  async read(file: string, holds: Format['holds'], options: ReadOptions = {}): Promise<boolean> {
    const inside = relativeTo(this.root, file);
    const name = inside ?? (options.source?.runner ? `of ${options.source.runner}` : toPosix(file));
    const folder = path.posix.dirname(inside ?? toPosix(file));
    const near =
      inside === undefined ? [] : ancestors(folder).filter((base) => !ancestors(this.directory).includes(base));
    const source = options.source ?? { bases: unique([...near, ...ancestors(this.directory)]) };
    const draft = new CoverageDraft();
    try {
      const [format] = await readFile(file, holds, {
        results: options.sink ?? this.collector.sink(source),
        coverage: draft,
      });
      if (format && holds === 'coverage') this.coverage.add(draft, format.name, { folder, bases: source.bases });
      else if (format) this.collector.expectCounts();
      else if (!options.isGuess) this.reportUnknown(name, holds);
      if (!format) options.onStranger?.(file);
      this.hasReadCoverage ||= format?.holds === 'coverage';
      return format !== undefined;
    } catch (cause) {
      if (!options.mayBeCutShort || !(cause instanceof BrokenReport)) this.reportBroken(name, cause);
      return false;
    }
  }

  private reportUnknown(name: string, holds: Format['holds']): void {
    const [kind, other] = holds === 'results' ? ['test', 'coverage-files'] : ['coverage', 'reports'];
    const suggestion = `Narrow the pattern so that it does not match, or list the file under \`${other}\` if it belongs there.`;
    this.collector.addProblem(
      warning('report-unknown', `${name} is not a ${kind} report in a known format, and was left out.`, suggestion),
    );
  }

  private reportBroken(name: string, cause: unknown): void {
    if (cause instanceof LimitExceeded) {
      this.collector.addProblem(
        error(
          'limit-exceeded',
          `The report ${name} ${cause.message}.`,
          'Split the run, or have the runner leave test output out of its report.',
        ),
      );
    } else if (cause instanceof BrokenReport) {
      const suggestion = 'The tool that wrote it probably crashed or was stopped: read its log, and run it again.';
      this.collector.addProblem(error('report-broken', `The report ${name} ${cause.message}.`, suggestion));
    } else if (cause instanceof Error && 'code' in cause && 'syscall' in cause) {
      this.collector.addProblem(
        error(
          'report-broken',
          `The report ${name} could not be read (${cause.code}).`,
          'Check that it was written, and that it may be read.',
        ),
      );
    } else throw cause;
  }
}
