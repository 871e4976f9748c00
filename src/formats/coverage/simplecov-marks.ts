import type { Measurements } from './draft.js';

const NOCOV = /^\s*#\s*:nocov:/;
const DIRECTIVE = /#\s*simplecov\s*:\s*(disable|enable)\b\s*((?:(?:line|branch|method)\b[\s,]*)*)/;

/** SimpleCov stores the hits of every line, and leaves out those that the source marks only when it reports. */
export function withoutMarked({ lines, branches }: Measurements, source: string): void {
  if (!/:nocov:|simplecov/.test(source)) return;
  const disabled = new Set<string>();
  let isInNocov = false;
  for (const [index, text] of source.split('\n').entries()) {
    const isMark = NOCOV.test(text);
    if (isMark) isInNocov = !isInNocov;
    const directive = DIRECTIVE.exec(text);
    for (const [metric, measured] of Object.entries({ line: lines, branch: branches })) {
      const mode = directive && (!directive[2] || directive[2].includes(metric)) ? directive[1] : undefined;
      if (isMark || isInNocov || disabled.has(metric) || mode === 'disable') measured.delete(index + 1);
      // After code, a directive is for that line alone.
      if (!mode || text.slice(0, directive?.index).trim()) continue;
      if (mode === 'disable') disabled.add(metric);
      else disabled.delete(metric);
    }
  }
}
