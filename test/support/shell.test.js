import { expect, test } from 'vitest';
import { shellLine } from '../../src/support/quote.ts';
import { wordsOf } from '../../src/support/shell.ts';

test.each([
  [String.raw`--config test\a.json`, ['--config', 'test\\a.json']],
  [String.raw`out\ \\server\share`, ['out\\', '\\\\server\\share']],
  [String.raw`"C:\my dir\" "\\server\$d"`, ['C:\\my dir\\', '\\\\server\\$d']],
  [String.raw`'a\b' it\'s \"c\"`, ['a\\b', "it's", '"c"']],
  [String.raw`-t "say \"hi\"" "b"`, ['-t', 'say "hi"', 'b']],
  [shellLine(["it's a\\", 'b\\c']), ["it's a\\", 'b\\c']],
])('on Windows, %s keeps the backslashes of its paths', (text, words) => {
  expect(wordsOf(text, 'win32')).toEqual(words);
});

test('elsewhere a backslash escapes', () => expect(wordsOf(String.raw`a\ b`, 'linux')).toEqual(['a b']));
