import { lstatSync, mkdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { UsageError } from '../model/problem.js';
import { FILE_LIST, GATE_FILE, OUTPUT_FILES } from '../model/stored.js';
import { addToList, ownFiles } from '../record/own-files.js';
import { messageOf } from '../support/text.js';
import { type Piece, writeAtomically } from './files.js';

/** The `output-dir`. It may be shared with other tools, whose files are neither deleted nor replaced. */
export class OutputFolder {
  /** The files of this run, by absolute path. */
  readonly written: string[] = [];

  /** Removes what an earlier run wrote, so that a crash cannot leave an old PASS. */
  constructor(
    readonly directory: string,
    workingDirectory: string,
  ) {
    try {
      mkdirSync(directory, { recursive: true });
      for (const name of [...ownFiles(directory), FILE_LIST, ...(directory === workingDirectory ? [] : [GATE_FILE])])
        rmSync(this.pathOf(name), { force: true });
    } catch (cause) {
      throw new UsageError(
        `The \`output-dir\` cannot be used: ${messageOf(cause)}`,
        'Name a folder of its own, which may be created and written to.',
      );
    }
  }

  write(name: string, pieces: Iterable<Piece>): void {
    const file = this.pathOf(name);
    const there = lstatSync(file, { throwIfNoEntry: false });
    // A shell has made an empty one for `--json > out/result.json`.
    const isFree = !there || name === GATE_FILE || (name === OUTPUT_FILES.result && there.size === 0);
    if (!isFree) throw new Error('a file of that name is there, which test-runner did not write');
    // A project's own clean-up may have removed the folder.
    mkdirSync(path.dirname(file), { recursive: true });
    writeAtomically(file, pieces);
    this.written.push(file);
    // In the working directory, the gate file outlasts a run that writes none.
    if (name !== GATE_FILE) addToList(this.directory, name);
  }

  pathOf(name: string): string {
    return path.join(this.directory, name);
  }
}
