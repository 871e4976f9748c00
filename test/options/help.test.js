import { expect, test } from 'vitest';
import { CLI_OPTIONS, COMMANDS, parseCommandLine } from '../../src/options/flags.ts';
import { helpText } from '../../src/options/help.ts';
import { resolveOptions } from '../../src/options/resolve.ts';

const flagsOf = (command) => helpText(command).match(/(?<=^ {2}--)[\w-]+/gm);

test('each option is in the help of a command', () => {
  const shown = Object.keys(COMMANDS).flatMap(flagsOf);
  expect(CLI_OPTIONS.map(({ name }) => name).filter((name) => !shown.includes(name))).toEqual([]);
});

test('a command shows only its own options', () => {
  expect(flagsOf('check')).toEqual(['working-directory', 'json']);
  expect([flagsOf('hunt').includes('seed'), flagsOf('run').includes('seed')]).toEqual([true, false]);
});

test.each(Object.keys(COMMANDS))('the example of %s is accepted', (name) => {
  const words = /^Example:\n +test-runner (.*)/m.exec(helpText(name))[1].split(' ');
  const { command, given } = parseCommandLine(words, () => true);
  expect([command, resolveOptions(given, [], '/').workingDirectory]).toEqual([name, '/']);
});
