import { existsSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { TestEntry } from '../model/job.js';
import { isNarrowed, writesGateFile } from '../model/options.js';
import { type Problem, warning } from '../model/problem.js';
import type { TestRecord } from '../model/records.js';
import type { Failure, RunResult } from '../model/result.js';
import { GATE_FILE, OUTPUT_FILES, SESSION_RESULTS } from '../model/stored.js';
import { attachmentsOf } from '../publish/attachments.js';
import { type Piece, writeAtomically } from '../publish/files.js';
import { OutputFolder } from '../publish/output-folder.js';
import { Spool } from '../publish/spool.js';
import { coberturaXml } from '../render/cobertura.js';
import { renderGateFile } from '../render/gate-file.js';
import { resultJson, testLine } from '../render/json.js';
import { junitXml, testCaseXml } from '../render/junit.js';
import { renderSummary } from '../render/summary.js';
import { renderTestResults } from '../render/test-results.js';
import type { TreeHash } from '../repository/tree-hash.js';
import type { Redactor } from '../support/redactor.js';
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
  readonly folder?: OutputFolder;
  private readonly gateFile?: string;
  private readonly treeHash?: TreeHash;

  private readonly spool: Spool;

  constructor(
    private readonly job: Job,
    scratch: string,
    private readonly redactor: Redactor,
  ) {
    this.spool = new Spool(scratch);
    const { options, checkout } = job;
    const { outputDir } = options;
    if (writesGateFile(options)) {
      this.gateFile = path.join(options.workingDirectory, GATE_FILE);
      rmSync(this.gateFile, { force: true });
    }
    if (outputDir) this.folder = new OutputFolder(outputDir, options.workingDirectory);
    if ((this.gateFile || options.shard) && options.mode === 'full-suite' && !isNarrowed(options))
      this.treeHash = checkout.beginTreeHash();
  }

  /** `record` has been redacted. */
  addTest(entry: TestEntry, record: TestRecord, failure: Failure | undefined): void {
    if (!this.job.options.outputDir) return;
    this.spool.add(`junit ${entry.suite}`, testCaseXml(entry.suite, record, failure));
    if (this.job.options.mode !== 'merge') this.spool.add('tests', testLine(entry));
  }

  write(result: RunResult, sourceUrl: string | undefined, measurements: Iterable<string>): Written {
    const { outputDir } = this.job.options;
    const written: Written = { outputs: this.folder?.written ?? [], problems: [] };
    const attempt = (what: string, work: () => void): boolean => {
      try {
        work();
        return true;
      } catch (cause) {
        written.problems.push(
          warning(
            'publish-failed',
            `Could not write ${what}: ${messageOf(cause)}`,
            'Check that the folder may be written to, that no other tool uses that name in it, and that the disk has room.',
          ),
        );
        return false;
      }
    };
    const output = (name: string, pieces: Iterable<Piece>): string | undefined => {
      const { folder } = this;
      return folder && attempt(folder.pathOf(name), () => folder.write(name, pieces)) ? folder.pathOf(name) : undefined;
    };
    // A merge that has this result vouches for these files.
    const treeHash = result.isPartial ? undefined : this.treeHash;
    const tree = outputDir && result.job ? treeHash?.finish() : undefined;
    written.jsonFile = output(
      OUTPUT_FILES.result,
      resultJson({ ...result, job: result.job && { ...result.job, tree, tracked: this.treeHash?.tracked() } }),
    );
    if (!result.merged) output(OUTPUT_FILES.tests, this.spool.read('tests'));
    if (!result.merged && result.coverage) output(OUTPUT_FILES.measurements, measurements);
    if (outputDir) output(OUTPUT_FILES.summary, [renderSummary(result, { sourceUrl })]);

    output(
      OUTPUT_FILES.junit,
      junitXml(result, (suite) => this.spool.read(`junit ${suite}`)),
    );
    if (result.coverage)
      output(OUTPUT_FILES.cobertura, coberturaXml(result.coverage, this.job.checkout.root, result.date));
    if (outputDir) for (const [name, pieces] of attachmentsOf(result, this.redactor)) output(name, pieces);
    const session = path.join(this.job.options.workingDirectory, SESSION_RESULTS);
    if (existsSync(path.dirname(session)))
      attempt(session, () => writeAtomically(session, [renderTestResults(result)]));

    const { gateFile } = this;
    if (!gateFile) return written;
    // The hash comes last, since the files above may lie in the working tree.
    const mode = result.mode === 'full-suite' && result.isPartial ? 'targeted' : result.mode;
    const gate = renderGateFile({ ...result, mode }, result.merged?.tree ?? treeHash?.finish());
    attempt("git's exclude file", () => this.job.checkout.exclude(GATE_FILE));
    if (attempt(gateFile, () => writeAtomically(gateFile, [gate]))) written.gateFile = gateFile;
    output(GATE_FILE, [gate]);
    return written;
  }
}
