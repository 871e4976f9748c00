import { describe, expect, test } from 'vitest';
import { formatDuration } from '../../src/support/duration.ts';
import { LineSplitter } from '../../src/support/lines.ts';
import { clip, listOf, plain } from '../../src/support/text.ts';

test('plain text has no colours, links or control characters', () => {
  expect(plain('\x1b[1;31mred\x1b[0m \x1b]8;;file:///a\x07link\x1b]8;;\x07\0\r\nnext\ttab')).toBe(
    'red link\nnext\ttab',
  );
});

test('an escape that never ends takes linear time', () => {
  const text = ';#'.repeat(500_000);
  expect(plain(`\x1b${text}`)).toBe(text);
});

test('a cut never splits a character', () => {
  expect(clip('ab😀cd', 4)).toBe('ab…');
});

test.each([
  [340, '340ms'],
  [1234, '1.2s'],
  [59_990, '1m 0s'],
  [221_000, '3m 41s'],
  [3_900_000, '1h 5m'],
])('%i ms reads as %s', (ms, text) => expect(formatDuration(ms)).toBe(text));

describe('lines', () => {
  test('are found across chunks, and cut at a limit', () => {
    const lines = [];
    const splitter = new LineSplitter((line) => lines.push(line), 4);
    for (const chunk of ['a\r', '\nbc', 'defg\n\nlast']) splitter.write(chunk);
    splitter.end();
    expect(lines).toEqual(['a', 'bcde', '', 'last']);
  });
});

test('a long list says how many it leaves out', () => {
  expect(listOf(['a', 'b', 'c', 'd', 'e'])).toBe('a, b, c and 2 more');
});
