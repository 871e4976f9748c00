import fs from 'node:fs';
import path from 'node:path';
import { describe, test } from 'vitest';
import { cli } from '../helpers/product.js';
import { filesOf, folderWith, ROOT, read } from '../helpers/project.js';
import { NODE, onWindows, pathWith, WITH_GIT, windowsAction, windowsCli, windowsFolderWith } from '../helpers/wine.js';

const numbered = (count, nameOf, text) =>
  Object.fromEntries(Array.from({ length: count }, (_, number) => [nameOf(number), text]));
const NAME = 'a-long-name-'.repeat(17);
/** Wine starts a process slowly, so a list is made long by its paths and not by their number. */
const DEEP = `${NAME}/`.repeat(12);

describe.concurrent('under Wine', () => {
  test("the README's first command gives the counts that it gives here", async ({ expect }) => {
    const [, words] = /^node dist\/cli\/index\.js (.*?) +#/m.exec(read(ROOT, 'README.md'));
    const files = Object.entries(filesOf(path.join(ROOT, 'examples/shop')));
    const copy = Object.fromEntries(files.map(([name, content]) => [`examples/shop/${name}`, content]));
    const here = await cli(folderWith(copy), words.split(' '));
    const { total, passed, failed, skipped } = here.summary;
    expect(passed).toBeGreaterThan(0);
    expect(await windowsCli(windowsFolderWith(copy), words.split(' '))).toMatchObject({
      code: here.code,
      errors: here.errors,
      summary: { total, passed, failed, skipped },
    });
  });

  describe.each([
    ['node-test', 'node --test', "const { it } = require('node:test');"],
    ['mocha', 'mocha', ''],
    ['jest', 'jest', ''],
    ['vitest', 'vitest run --pool=threads --no-isolate', "import { it } from 'vitest';"],
  ])('%s', (framework, script, imports) => {
    const passing = `${imports}\nit('wörks', () => {});\n`;
    const failing = `${passing}it('bricht über', () => {\n  throw new Error('nein');\n});\n`;
    const devDependencies = framework === 'node-test' ? {} : { [framework]: '*' };

    test('the CLI passes a project that it has detected', async ({ expect }) => {
      const folder = windowsFolderWith({ 'package.json': { devDependencies }, 'test/größe 1.test.js': passing });
      expect(await windowsCli(folder)).toMatchObject({
        code: 0,
        problems: [],
        suites: [{ framework }],
        summary: { total: 1, passed: 1 },
      });
    });

    test("the action puts a script's failure at its file and line", async ({ expect }) => {
      const folder = windowsFolderWith({
        'web app/package.json': { scripts: { test: script }, devDependencies },
        'web app/test/größe 1.test.js': failing,
      });
      const { code, outputs, commands } = await windowsAction(folder, { 'working-directory': 'web app' });
      expect({ code, outputs }).toMatchObject({ code: 1, outputs: { status: 'FAIL', passed: '1', failed: '1' } });
      expect(commands).toEqual([
        expect.stringMatching(/^::error .*bricht über.*file=web app\/test\/größe 1\.test\.js,line=4\b/),
      ]);
    });

    test('the action passes a list of files that is too long for cmd.exe', async ({ expect }) => {
      // Under Wine, Jest by itself fails on a path of over 260 characters.
      const [count, start] = framework === 'jest' ? [38, NAME] : [4, DEEP];
      const chosen = numbered(count, (number) => `test/${start}${number}.test.js`, passing);
      const manifest = { scripts: { test: script }, devDependencies };
      const folder = windowsFolderWith({ 'package.json': manifest, 'test/other.test.js': failing, ...chosen });
      expect(await windowsAction(folder, { files: Object.keys(chosen).join('\n') })).toMatchObject({
        code: 0,
        outputs: { status: 'PASS', total: `${count}`, passed: `${count}` },
      });
    });
  });

  test('the CLI runs more node:test files than Windows lets a command name', async ({ expect }) => {
    const files = numbered(14, (number) => `spec/${DEEP}${number}.spec.js`, "require('node:test')('works');");
    const folder = windowsFolderWith({ 'package.json': {}, ...files });
    expect(await windowsCli(folder)).toMatchObject({
      code: 0,
      summary: { total: 14, passed: 14 },
    });
  });

  const NODE_TEST = { 'package.json': {}, 'a.test.js': "require('node:test')('works', () => {});" };
  const SAVES = { 'save.js': "require('fs').writeFileSync('seen', JSON.stringify(process.argv.slice(2)));" };

  // bash cannot fork under Wine 8, so it starts one program at most, with `exec`.
  describe('bash', () => {
    test("is Git's, though only WSL's is on Path, and its runner is heard", async ({ expect }) => {
      const command = '[[ $BASH_VERSION ]]\nexec node --test';
      expect(await windowsCli(windowsFolderWith(NODE_TEST), ['--command', command], WITH_GIT)).toMatchObject({
        code: 0,
        summary: { passed: 1 },
      });
    });

    test('stops at the first line that fails', async ({ expect }) => {
      const run = await windowsCli(
        windowsFolderWith(NODE_TEST),
        ['--command', '# x\nfalse\nexec node --test'],
        WITH_GIT,
      );
      expect(run).toMatchObject({ code: 1, errors: ['exit-code'] });
    });

    test('gets `args` with their backslashes', async ({ expect }) => {
      const folder = windowsFolderWith(SAVES);
      await windowsCli(folder, ['--command', 'exec node save.js', '--args', String.raw`a\b "C:\my dir\c"`], WITH_GIT);
      expect(JSON.parse(read(folder, 'seen'))).toEqual(['a\\b', 'C:\\my dir\\c']);
    });

    test('is asked for where Windows has only its own', async ({ expect }) => {
      expect((await windowsCli(windowsFolderWith(NODE_TEST), ['--command', 'node --test'])).problems).toMatchObject([
        { code: 'program-not-found', suggestion: expect.stringContaining('Install Git for Windows') },
      ]);
    });
  });

  test('a program that is not there is named', async ({ expect }) => {
    const env = { Path: 'C:\\windows\\system32' };
    expect((await windowsCli(windowsFolderWith(NODE_TEST), [], env)).problems).toMatchObject([
      { code: 'program-not-found', message: expect.stringContaining('node: command not found') },
    ]);
  });

  describe('cmd', () => {
    const FILES = { ...SAVES, 'fails.js': 'process.exit(3)', 'works.js': '', 'works.cmd': '@node works.js\r\n' };
    const inCmd = (folder, command, more = [], env = {}) =>
      windowsCli(folder, ['--shell', 'cmd', '--command', command, ...more], env);

    test.for([
      'rem x\nnode fails.js',
      'if exist no del no\nnode fails.js',
      'node fails.js | node works.js',
      'node fails.js\nnode works.js',
      'node fails.js & node works.js',
      'works\nnode fails.js',
      'if exist works.js works\nnode fails.js',
      'if exist works.js (\n  node fails.js\n  node works.js\n)',
    ])('fails %j', async (command, { expect }) => {
      expect(await inCmd(windowsFolderWith(FILES), command)).toMatchObject({ code: 1, errors: ['exit-code'] });
    });

    test('runs every line of a sound script, and gives the last one `args`', async ({ expect }) => {
      const folder = windowsFolderWith(FILES);
      const command =
        'rem x\nset A=b\nworks\nnode works.js | node works.js\nfor %%x in (\n1\n2\n) do (\necho %%x\n)\nnode save.js ^\n%A%';
      expect(await inCmd(folder, command, ['--args', String.raw`a\b 'c & d' 5%`])).toMatchObject({ code: 0 });
      expect(JSON.parse(read(folder, 'seen'))).toEqual(['b', 'a\\b', 'c & d', '5%']);
    });

    test('lets a script deal with a failure, and end early', async ({ expect }) => {
      const command = 'node fails.js\nif errorlevel 3 exit /b 0\nnode fails.js';
      expect(await inCmd(windowsFolderWith(FILES), command)).toMatchObject({ code: 0 });
    });

    test("a project's batch file goes on after its call of dotnet.exe", async ({ expect }) => {
      // Node stands in for it, and takes `build` for a script.
      const bin = windowsFolderWith({});
      fs.linkSync(NODE, path.join(bin, 'dotnet.exe'));
      const script = '@dotnet build\r\n@node fails.js\r\n';
      const folder = windowsFolderWith({ ...FILES, 'A.cs': '', build: '', 'check.cmd': script });
      expect(await inCmd(folder, 'check', [], pathWith(bin))).toMatchObject({ code: 1, errors: ['exit-code'] });
    });
  });

  describe('a runner that is a batch file, beside a script for sh of the same name', () => {
    function flutter(tests) {
      const bin = windowsFolderWith({
        flutter: '#!/bin/sh\n',
        'flutter.bat': `@node "${onWindows(path.join(ROOT, 'test/helpers/fake-dart.cjs'))}" flutter %*\r\n`,
      });
      const pubspec = 'name: cart\ndependencies:\n  flutter:\n    sdk: flutter\n';
      const folder = windowsFolderWith({ 'pubspec.yaml': pubspec, ...tests });
      const calls = () => read(bin, 'log').trim().split('\n');
      return { folder, calls, env: { ...pathWith(bin), DART_LOG: onWindows(`${bin}/log`) } };
    }

    test('is started by its shim, whether or not the call runs tests', async ({ expect }) => {
      const { folder, calls, env } = flutter({ 'test/a_test.dart': 'adds: pass' });
      const run = await windowsCli(folder, ['--shell', 'cmd', '--command', 'flutter pub get\nflutter test'], env);
      expect(run).toMatchObject({ code: 0, summary: { passed: 1 } });
      expect(calls()[0]).toBe('["flutter","pub","get"]');
    });

    test('gets a long list of files in turns', async ({ expect }) => {
      const chosen = numbered(4, (number) => `test/${DEEP}${number}_test.dart`, 'adds: pass');
      const { folder, calls, env } = flutter({ ...chosen, 'test/other_test.dart': 'breaks: fail' });
      expect(await windowsCli(folder, Object.keys(chosen), env)).toMatchObject({
        code: 0,
        summary: { total: 4, passed: 4 },
      });
      expect(calls()).toHaveLength(2);
    });
  });
});
