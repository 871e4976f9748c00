import { GUARDS } from '../../../model/guards.js';
import { type Problem, warning } from '../../../model/problem.js';
import type { GuardEvidence } from '../../../record/schema.js';
import { clip, oneLine } from '../../../support/text.js';

/** It may stand in a list, as it does once GitHub has squashed commits. */
const LINE = /^[ \t]*(?:[-*] )?Test[- ]Waiver:[ \t]*(.*)$/gim;
/** A template or a quotation may show what a waiver looks like. */
const NOT_SAID = /<!--[\s\S]*?(-->|$(?![\s\S]))|^ {0,3}(```|~~~)[\s\S]*?(^ {0,3}\2|$(?![\s\S]))/gm;

/** The waivers in commit messages and descriptions, and a warning for each line that was meant as one. */
export function waiversIn(texts: readonly string[]): { waivers: GuardEvidence['waivers']; problems: Problem[] } {
  const lines = texts.flatMap((text) =>
    [...text.replace(NOT_SAID, '').matchAll(LINE)].map(([, rest = '']) => rest.trim()),
  );
  const read = [...new Set(lines)].map((line) => {
    const [, name = '', given = ''] = /^`?(\w*)`?\s*(?:[,:;–—-]\s*)?(.*)$/.exec(line) ?? [];
    const reason = /^<.*>$/.test(given) ? '' : clip(oneLine(given), 500);
    return { line, guard: GUARDS.find((guard) => guard === name.toLowerCase()), reason };
  });
  return {
    waivers: read.flatMap(({ guard, reason }) => (guard && reason ? { guard, reason } : [])),
    problems: read.flatMap(({ line, guard, reason }) =>
      guard && reason
        ? []
        : warning(
            'waiver-invalid',
            `"Test-Waiver: ${clip(line, 100)}" has no effect, since it ${guard ? 'gives no reason' : 'names no guard'}.`,
            `Write \`Test-Waiver: <guard>, <reason>\`, with one of ${GUARDS.join(', ')}.`,
          ),
    ),
  };
}
