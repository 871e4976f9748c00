import { mkdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { isNarrowed } from '../model/options.js';
import { type Problem, UsageError, warning } from '../model/problem.js';
import type { RunResult } from '../model/result.js';
import { GATE_FILE, OUTPUT_FILES } from '../model/stored.js';
import { writeAtomically } from '../publish/files.js';
import { renderGateFile } from '../render/gate-file.js';
import { resultJson } from '../render/json.js';
import { renderSummary } from '../render/summary.js';
import { messageOf } from '../support/text.js';
import type { Job } from './prepare.js';

/** The files that a run has written, by absolute path. */
export interface Written {
  gateFile?: string;
  jsonFile?: string;
  /** All that is in `output-dir`. */
  outputs: string[];
  /** Why something could not be written. */
  problems: Problem[];
}

/** The files that record a run. Creating this clears those of an earlier run, so that a crash cannot leave an old PASS. */
export class RunRecords {
  /** Everything that may be written to `output-dir`. */
  readonly ownFiles: string[];
  private readonly gateFile?: string;
  private readonly finishTreeHash?: () => string;

  constructor(private readonly job: Job) {
    const { options, checkout } = job;
    const { outputDir } = options;
    this.ownFiles = outputDir ? Object.values(OUTPUT_FILES).map((name) => path.join(outputDir, name)) : [];
    if (!isNarrowed(options)) {
      this.gateFile = path.join(options.workingDirectory, GATE_FILE);
      rmSync(this.gateFile, { force: true });
    }
    if (outputDir) this.clearOutputDir(outputDir);
    if (this.gateFile && options.mode === 'full-suite') this.finishTreeHash = checkout.beginTreeHash();
  }

  write(result: RunResult, sourceUrl: string | undefined): Written {
    const { outputDir } = this.job.options;
    const written: Written = { outputs: [], problems: [] };
    const attempt = (what: string, work: () => void): boolean => {
      try {
        work();
        return true;
      } catch (cause) {
        written.problems.push(
          warning(
            'publish-failed',
            `Could not write ${what}: ${messageOf(cause)}`,
            'Check that the folder may be written to, and that the disk has room.',
          ),
        );
        return false;
      }
    };
    const output = (name: string, pieces: Iterable<string>): string | undefined => {
      const file = outputDir && path.join(outputDir, name);
      if (!file || !attempt(file, () => writeAtomically(file, pieces))) return undefined;
      written.outputs.push(file);
      return file;
    };
    written.jsonFile = output(OUTPUT_FILES.result, resultJson(result));
    if (outputDir) output(OUTPUT_FILES.summary, [renderSummary(result, { sourceUrl })]);

    const { gateFile } = this;
    if (!gateFile) return written;
    // The hash comes last, since the files above may lie in the working tree.
    const gate = renderGateFile(result, this.finishTreeHash?.());
    attempt("git's exclude file", () => this.job.checkout.exclude(GATE_FILE));
    if (attempt(gateFile, () => writeAtomically(gateFile, [gate]))) written.gateFile = gateFile;
    output(GATE_FILE, [gate]);
    return written;
  }

  private clearOutputDir(outputDir: string): void {
    try {
      mkdirSync(outputDir, { recursive: true });
      const gateCopy = outputDir === this.job.options.workingDirectory ? [] : [path.join(outputDir, GATE_FILE)];
      for (const file of [...this.ownFiles, ...gateCopy]) rmSync(file, { force: true });
    } catch (cause) {
      throw new UsageError(
        `The \`output-dir\` cannot be used: ${messageOf(cause)}`,
        'Name a folder that may be created and written to.',
      );
    }
  }
}
