import parseDiff from 'parse-diff';
import type { LineRange } from '../model/change.js';

const ESCAPED: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

/** Git writes a quote, a backslash or a control character in a name as C does, and `parse-diff` leaves it so. */
const unescaped = (name: string): string =>
  name.replace(/\\(?:([0-7]{3})|(.))/g, (_, octal: string | undefined, letter: string) =>
    octal ? String.fromCharCode(Number.parseInt(octal, 8)) : (ESCAPED[letter] ?? letter),
  );

/** `parse-diff` takes a quote or a space off the end of a name, and takes a date with a time for the end of the name. */
export const hasReadableName = (file: string): boolean => !/['"\s]$|\d\d:\d\d:\d\d\S*\s[+-]\d{4}/.test(file);

function rangesOf({ chunks }: parseDiff.File): LineRange[] {
  const ranges: LineRange[] = [];
  for (const change of chunks.flatMap(({ changes }) => changes)) {
    if (change.type !== 'add') continue;
    const last = ranges.at(-1);
    // The note that a file has no last line end comes as that line again.
    if (last && change.ln <= last[1] + 1) last[1] = change.ln;
    else ranges.push([change.ln, change.ln]);
  }
  return ranges;
}

/** The new lines in the hunks of one file. */
export const addedLines = (hunks: string): LineRange[] => parseDiff(hunks).flatMap(rangesOf);

/** The new lines in a patch of git's, by the name that each file has after it. It must be made without `core.quotePath`. */
export function addedLinesByFile(patch: string): Map<string, LineRange[]> {
  const added = new Map<string, LineRange[]>();
  // One file at a time, since the parser makes an object of every line.
  for (const section of patch.split(/\n(?=diff --git )/))
    for (const file of parseDiff(section))
      if (file.to && file.additions > 0) added.set(unescaped(file.to), rangesOf(file));
  return added;
}
