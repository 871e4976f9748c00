import type { LineRange } from '../model/change.js';

/** The new lines of one file's hunks, in a unified diff. */
export function addedLines(hunks: string): LineRange[] {
  const ranges: LineRange[] = [];
  let line = 0;
  for (const text of hunks.split('\n')) {
    const last = ranges.at(-1);
    if (text.startsWith('@@')) line = Number(/\+(\d+)/.exec(text)?.[1]);
    else if (text.startsWith(' ')) line += 1;
    else if (line > 0 && text.startsWith('+')) {
      if (last?.[1] === line - 1) last[1] = line;
      else ranges.push([line, line]);
      line += 1;
    }
  }
  return ranges;
}
