import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shellCommand } from '../../src/run/shell-command.ts';
import { quote, shellLine } from '../../src/support/quote.ts';

test("any words come through this system's shell as they are", () => {
  const word = fc.string({ unit: fc.constantFrom(...'a é\'"\\$`%&|;<>()*?!#~^=') });
  const printing = [process.execPath, '-p', 'JSON.stringify(process.argv.slice(1))', '--'];
  fc.assert(
    fc.property(fc.array(word, { minLength: 10, maxLength: 20 }), (words) => {
      const { program, args } = shellCommand(shellLine([...printing, ...words]), process.env);
      expect(JSON.parse(spawnSync(program, args, { encoding: 'utf8', windowsVerbatimArguments: true }).stdout)).toEqual(
        words,
      );
    }),
    { seed: 1, numRuns: 10 },
  );
});

test.each([
  ['src\\a.test.js', 'src\\a.test.js'],
  ['a & b', '"a & b"'],
  ['say "hi"', '"say ""hi"""'],
  ['my folder\\', '"my folder\\\\"'],
  ['%PATH%', '""^%"PATH"^%""'],
  ['', '""'],
])('for cmd.exe, %j is %j', (word, quoted) => expect(quote(word, 'win32')).toBe(quoted));

test('on Windows, each line of a command must succeed', () => {
  expect(shellCommand('npm run bundle\r\n\r\nnpm test\n', {}, 'win32')).toEqual({
    program: 'cmd.exe',
    args: ['/d', '/s', '/c', '"npm run bundle && npm test"'],
  });
});
