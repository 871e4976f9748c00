import { existsSync, lstatSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { UsageError } from '../model/problem.js';
import { GATE_FILE, OUTPUT_FILES } from '../model/stored.js';
import { textChunksOf } from '../support/files.js';
import { messageOf } from '../support/text.js';
import { asFields, asList, dig, type Fields, tryJson } from '../support/values.js';
import { type Piece, writeAtomically } from './files.js';

const RESULT_START = /^\{\s+"version": \d+,\s+"status": "\w+",\s+"success":/;

/**
 * Whether a file that starts so was written with this result. Other tools use the same names, and may have replaced a
 * file since, so only the content can tell.
 */
const BELONGS_TO: Record<string, (start: string, result: Fields) => boolean> = {
  [OUTPUT_FILES.summary]: (start) => /^## (✅|❌|⚪) /.test(start),
  [OUTPUT_FILES.junit]: (start, { summary }) => {
    const { failed, skipped, duration_ms: ms } = asFields(summary);
    const root = start.split('\n', 2)[1] ?? '';
    return (
      root.includes(` failures="${failed ?? 0}" errors=`) &&
      root.endsWith(` skipped="${skipped ?? 0}" time="${Number(ms) / 1000}">`)
    );
  },
  [OUTPUT_FILES.cobertura]: (start, { date }) =>
    start.includes(` version="1" timestamp="${Date.parse(String(date))}">`),
  [OUTPUT_FILES.patch]: (start, { status }) => status === 'FAIL' && /^(diff --git|Changed:) /.test(start),
  [OUTPUT_FILES.tests]: (start, { suites }) =>
    start === '' ||
    asList(suites).some((suite) =>
      start.replace(/^(\[|\{"suite":)/, '').startsWith(`${JSON.stringify(dig(suite, 'name'))},`),
    ),
  [OUTPUT_FILES.measurements]: (start) => start.startsWith('{"path":'),
};

const isThere = (file: string): boolean => lstatSync(file, { throwIfNoEntry: false }) !== undefined;

function startOf(file: string): string | undefined {
  if (!lstatSync(file, { throwIfNoEntry: false })?.isFile()) return undefined;
  const [start = ''] = textChunksOf(file);
  return start;
}

/** The `output-dir`. It may be shared with other tools, whose files are neither deleted nor replaced. */
export class OutputFolder {
  /** The files of this run, by absolute path. */
  readonly written: string[] = [];
  private readonly hadResult: boolean;

  /** Removes what an earlier run wrote, so that a crash cannot leave an old PASS. */
  constructor(
    readonly directory: string,
    workingDirectory: string,
  ) {
    try {
      mkdirSync(directory, { recursive: true });
      this.hadResult = this.clear();
      if (directory !== workingDirectory) rmSync(this.pathOf(GATE_FILE), { force: true });
    } catch (cause) {
      throw new UsageError(
        `The \`output-dir\` cannot be used: ${messageOf(cause)}`,
        'Name a folder of its own, which may be created and written to.',
      );
    }
  }

  /** Gives the file's path. `result.json` must come first, since the others are known by it. */
  write(name: string, pieces: Iterable<Piece>): string {
    const file = this.pathOf(name);
    const mayReplace = name === GATE_FILE || (this.hadResult && name.startsWith('attachments/'));
    if (!mayReplace && isThere(file)) throw new Error('a file of that name is there, which test-runner did not write');
    // A project's own clean-up may have removed the folder.
    mkdirSync(path.dirname(file), { recursive: true });
    writeAtomically(file, pieces);
    this.written.push(file);
    return file;
  }

  pathOf(name: string): string {
    return path.join(this.directory, name);
  }

  private clear(): boolean {
    const file = this.pathOf(OUTPUT_FILES.result);
    if (!existsSync(file)) return false;
    if (!RESULT_START.test(startOf(file) ?? ''))
      throw new Error(`it holds a ${OUTPUT_FILES.result} that test-runner did not write.`);
    const result = asFields(tryJson(readFileSync(file, 'utf8')));
    for (const [name, belongs] of Object.entries(BELONGS_TO)) {
      const start = startOf(this.pathOf(name));
      if (start !== undefined && belongs(start, result)) rmSync(this.pathOf(name));
    }
    rmSync(file);
    return true;
  }
}
