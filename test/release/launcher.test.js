import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { cliText } from '../helpers/product.js';
import { folderWith } from '../helpers/project.js';

test('the CLI keeps a code cache, replaces a damaged one, and runs where it can keep none', async () => {
  const home = folderWith({ file: '' });
  const version = async (XDG_CACHE_HOME) =>
    expect(await cliText(home, ['--version'], { XDG_CACHE_HOME })).toEqual({
      code: 0,
      stdout: expect.stringMatching(/^\d/),
      stderr: '',
    });
  await version(home);
  const cache = path.join(home, 'test-runner', fs.readdirSync(path.join(home, 'test-runner'))[0]);
  const { ino } = fs.statSync(cache);
  await version(home);
  expect(fs.statSync(cache).ino).toBe(ino);
  const damaged = fs.readFileSync(cache).fill(7, 1000, 9000);
  fs.writeFileSync(cache, damaged);
  await version(home);
  expect(fs.readFileSync(cache).equals(damaged)).toBe(false);
  await version(path.join(home, 'file'));
});
