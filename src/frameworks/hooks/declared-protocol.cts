import path from 'node:path';

type Pattern = [source: string, flags: string];

/** What the wrapper of a declared framework is told. */
export interface DeclaredCall {
  id: string;
  needs?: Pattern;
  unless?: Pattern;
  /** The words that ask for a report at `REPORT_PLACE`. Absent for a runner that writes one unasked. */
  report?: string[];
  /** The selection, with files by their absolute paths. */
  words: string[];
  /** The same for a call in a project's folder, with its own files. Null if it has none of them. */
  wordsByFolder: Record<string, string[] | null>;
}

/** Each call gets a report of its own in place of this. */
export const REPORT_PLACE = '<report>';

export const declarationFile = (hooksDirectory: string, program: string): string =>
  path.join(hooksDirectory, `${program}.declared.json`);
