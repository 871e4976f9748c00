import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { fromDeclaration } from '../../src/frameworks/declaration.ts';
import { FRAMEWORKS } from '../../src/frameworks/index.ts';
import { prepareLaunch } from '../../src/run/launch.ts';
import { repositoryInMemory } from '../helpers/memory.js';
import { cleanEnv, shell } from '../helpers/product.js';
import { folderWith, ON_WINDOWS, ROOT, read } from '../helpers/project.js';

FRAMEWORKS.push(
  fromDeclaration({
    id: 'check',
    language: { isSource: (file) => file.endsWith('.check') },
    about: { evidence: ['check.conf'] },
    isTestFile: (file) => file.endsWith('.check'),
    call: { programs: ['check'], needs: /^test$/, unless: /^--list$/ },
    report: (file) => [`--junit=${file}`],
    select: ({ files, filters }) => [...filters.map((text) => `--name=${text}`), ...files],
    allowNone: ['--allow-none'],
  }),
);

const RUNNER = `#!/bin/sh
echo "\${PWD##*/}: $*" | sed 's/=[^ ]*report/=REPORT/' >> "$LOG"
for word; do case $word in --junit=*) [ -n "$SILENT" ] || echo '<testsuite/>' > "\${word#*=}" ;; esac; done
exit "\${CODE:-0}"
`;
const FILES = { 'a/check.conf': '', 'a/test/one.check': '', 'a/test/two.check': '', 'b/check.conf': '' };

/** Runs a line as a suite's script, and gives the calls that the runner has got and the streams of events. */
async function run(line, more = {}) {
  const [root, bin] = [folderWith(FILES), folderWith({ check: RUNNER })];
  fs.chmodSync(path.join(bin, 'check'), 0o755);
  const env = { PATH: `${bin}:${cleanEnv.PATH}`, LOG: path.join(bin, 'log') };
  const selection = { filters: [], tags: [], runnerArgs: [], askedArgs: [], limits: {}, ...more };
  const suite = {
    framework: 'script',
    origin: 'command',
    directory: '.',
    command: line,
    invocations: [],
    ...selection,
  };
  const context = { env, installation: path.join(ROOT, 'dist'), repository: repositoryInMemory(FILES, root) };
  const { env: hooked, eventsDirectory } = prepareLaunch(folderWith(), suite, context);
  const { code } = await shell(root, line, { ...env, ...hooked });
  const names = fs.readdirSync(eventsDirectory).filter((name) => name.endsWith('.events'));
  const streams = names.map((name) =>
    read(eventsDirectory, name)
      .trim()
      .split('\n')
      .map((event) => JSON.parse(event)),
  );
  return { code, calls: read(bin, 'log').trim().split('\n'), streams };
}

describe.skipIf(ON_WINDOWS)('a declared framework in a script', () => {
  test('gets the selection and a report of its own in each call that runs tests', async () => {
    const line = 'cd a && check build && check test --list && check test -- x && cd ../b && CODE=3 check test';
    const { code, calls, streams } = await run(line, { filters: ['adds'], runnerArgs: ['-v'] });
    expect(code).toBe(3);
    expect(calls).toEqual([
      'a: build',
      'a: test --list',
      'a: test -v --junit=REPORT --allow-none --name=adds -- x',
      'b: test -v --junit=REPORT --allow-none --name=adds',
    ]);
    const stream = [{ event: 'begin', runner: 'check' }, { event: 'report' }, { event: 'end' }];
    expect(streams).toMatchObject([stream, stream]);
    expect(new Set(streams.map(([, report]) => fs.realpathSync(report.path))).size).toBe(2);
  });

  test("gets the files in place of the script's paths, and is not started in a project that has none", async () => {
    const { calls } = await run('cd a && check test test && cd ../b && check test', { files: ['a/test/one.check'] });
    expect(calls).toEqual(['a: test --junit=REPORT --allow-none test/one.check']);
  });

  test('has not come to its end if it succeeds without a report', async () => {
    const { streams } = await run('SILENT=1 check test');
    expect(streams[0].map(({ event }) => event)).toEqual(['begin', 'report']);
  });
});
