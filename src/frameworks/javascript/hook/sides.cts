import type { TestError } from '../../../model/reported-test.js';

// What was expected and what came, for runners that tell it only in words.

type Sides = Pick<TestError, 'expected' | 'received'>;

/** Each line starts with a mark, or with a space if it is on both sides. `width` is that of the marks' column. */
export function sidesOfDiff(lines: readonly string[], expectedMark: '+' | '-', width: number): Sides {
  const without = (mark: string): string =>
    lines
      .flatMap((line) => (line.startsWith(mark) ? [] : line.slice(width)))
      .join('\n')
      .trim();
  return { expected: without(expectedMark === '+' ? '-' : '+'), received: without(expectedMark) };
}

/** As in `Expected 4 to be 5.` Other sentences, such as `to be defined`, name no value. */
export function sidesOfSentence(sentence: string, verbs = '(?:deeply |strictly )?equal'): Sides {
  const [, received, expected] =
    new RegExp(`\\bexpected (?!\\$)(.+?) to ${verbs} (.+?)\\.?(?: Tip: .*)?$`, 'im').exec(sentence) ?? [];
  return expected === undefined || received?.endsWith(' not') ? {} : { expected, received };
}
