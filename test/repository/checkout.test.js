import fs from 'node:fs';
import path from 'node:path';
import { describe, test } from 'vitest';
import { action, cli } from '../helpers/product.js';
import { folderWith, git, repositoryWith, write } from '../helpers/project.js';

const PROJECT = { 'package.json': {}, 'a.test.js': "require('node:test')('works', () => {});\n" };

describe.concurrent('a checkout', () => {
  test('that has no git starts at the workspace', async ({ expect }) => {
    const folder = folderWith({
      'web/package.json': {},
      'web/a.test.js': "require('node:test')('breaks', () => {\n  throw new Error('no');\n});\n",
    });
    const { commands } = await action(folder, { 'working-directory': 'web', artifact: 'false' });
    expect(commands).toContainEqual(expect.stringMatching(/^::error .*file=web\/a\.test\.js,line=2\b/));
  });

  test('has the file that a path names through a link', async ({ expect }) => {
    const [folder, link] = [repositoryWith(PROJECT), path.join(folderWith(), 'link')];
    fs.symlinkSync(folder, link, 'junction');
    expect(await cli(link, [path.join(link, 'a.test.js')])).toMatchObject({ code: 0, summary: { passed: 1 } });
  });

  test('with core.autocrlf is the same after a commit, and another after an edit', async ({ expect }) => {
    const folder = repositoryWith({ ...PROJECT, 'lf.js': '1;\n', 'crlf.js': '1;\r\n' });
    git(folder, 'config', 'core.autocrlf', 'true');
    write(folder, { 'new.js': '2;\r\n', 'lf.js': '2;\r\n', 'crlf.js': '2;\r\n' });
    await cli(folder);
    git(folder, '-c', 'core.autocrlf=true', '-c', 'core.safecrlf=false', 'add', '-A');
    git(folder, '-c', 'core.autocrlf=true', 'commit', '-qm', 'more');
    expect(await cli(folder, ['check'])).toMatchObject({ code: 0 });
    write(folder, { 'new.js': '3;\r\n' });
    expect(await cli(folder, ['check'])).toMatchObject({ code: 1 });
  });
});
