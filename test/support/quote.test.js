import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startOfLine } from '../../src/run/shells/start.ts';
import { plainWords, quote, shellLine } from '../../src/support/quote.ts';
import { folderWith } from '../helpers/project.js';

const word = fc.string({ unit: fc.constantFrom(...'a é\'"\\$`%&|;<>()*?!#~^=') });

test('any words come through bash as they are', () => {
  const printing = [process.execPath, '-p', 'JSON.stringify(process.argv.slice(1))', '--'];
  fc.assert(
    fc.property(fc.array(word, { minLength: 10, maxLength: 20 }), (words) => {
      const script = { line: shellLine([...printing, ...words]), directory: folderWith(), cwd: '.', env: process.env };
      const { program, args } = startOfLine(script, 'bash');
      expect(JSON.parse(spawnSync(program, args, { encoding: 'utf8' }).stdout)).toEqual(words);
    }),
    { seed: 1, numRuns: 10 },
  );
});

test('a line of ours gives its words back', () => {
  fc.assert(
    fc.property(
      fc.array(word),
      (words) => void expect(plainWords(shellLine(['go', ...words]))).toEqual(['go', ...words]),
    ),
  );
});

test.each(['a && b', 'a > b', 'A=b c', 'a $B', 'a *.js', 'cd a', 'a\nb', 'a "b"'])(
  'it takes a shell to run %j',
  (line) => expect(plainWords(line)).toBeUndefined(),
);

test.each([
  ['src\\a.test.js', 'src\\a.test.js'],
  ['a & b', '"a & b"'],
  ['say "hi"', '"say ""hi"""'],
  ['my folder\\', '"my folder\\\\"'],
  ['%PATH%', '""^%"PATH"^%""'],
  ['', '""'],
])('for cmd.exe, %j is %j', (word, quoted) => expect(quote(word, 'cmd')).toBe(quoted));
