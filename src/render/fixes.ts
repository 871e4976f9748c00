import type { Fixes } from '../record/result.js';
import { clip, oneLine } from '../support/text.js';
import * as md from './markdown.js';

const MOST_SHOWN = 20_000;
const MOST_LEFT = 20;

export const HIDES_REGRESSION =
  'This changes what a test expects, and so may hide a regression. Check that the new value is right.';

export const fixedNames = (fixes: Fixes | undefined): string[] =>
  fixes?.made.flatMap(({ failures }) => failures.map(({ test_name }) => test_name)) ?? [];

export const wholePatch = ({ made }: Fixes): string => made.map(({ patch }) => patch).join('');

export function fixLines({ made, left }: Fixes): string[] {
  return [
    ...made.flatMap(({ failures, patch, changesExpectation }) => [
      '',
      ...failures.map(({ test_name }) => `Auto-fix: Applied to ${oneLine(test_name)}`),
      clip(patch, MOST_SHOWN).trimEnd(),
      ...(changesExpectation ? [`WARNING: ${HIDES_REGRESSION}`] : []),
    ]),
    ...left.slice(0, MOST_LEFT).map(({ failure, why }) => `Left alone: ${oneLine(failure.test_name)}: ${why}.`),
  ];
}

/** For the job summary, after the verdict. */
export function fixOffer(fixes: Fixes): string {
  const names = fixedNames(fixes);
  const left = fixes.left.slice(0, MOST_LEFT);
  return md.paragraphs(
    `### ${names.length > 0 ? 'Suggested fix' : 'No fix was found'}`,
    names.length > 0 &&
      `This patch fixes ${md.text(clip(names.join(', '), 1000))}. It is \`fix.patch\` in the artifact, for \`git apply\`.`,
    fixes.made.some(({ changesExpectation }) => changesExpectation) && `> ⚠️ ${HIDES_REGRESSION}`,
    names.length > 0 && md.fenced(clip(wholePatch(fixes), MOST_SHOWN), 'diff'),
    md.bullets(left.map(({ failure, why }) => `${md.text(clip(failure.test_name, 200))}: ${md.prose(why)}`)),
  );
}
