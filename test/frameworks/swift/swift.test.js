// Swift is not installed: a stand-in prints what XCTest prints, and writes Swift Testing's stream.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { planOf } from '../../helpers/memory.js';
import { cleanEnv, cli, shell } from '../../helpers/product.js';
import { folderWith, ON_WINDOWS, read, repositoryWith, sample } from '../../helpers/project.js';

const STAND_IN = String.raw`#!${process.execPath}
const fs = require('node:fs');
const args = process.argv.slice(2);
const { VERSION = '6.1.2', ON_MAC, FAULT } = process.env;
const value = (flag) => args.includes(flag) && args[args.indexOf(flag) + 1];
if (args[0] === '--version') process.exit(console.log('Swift version ' + VERSION + ' (swift-' + VERSION + '-RELEASE)'));
if (VERSION < '6' && value('--event-stream-output-path')) process.exit(64);
const file = (name) => process.cwd() + '/Tests/CalcTests/' + name;
if (FAULT === 'build') {
  console.log(file('Sums.swift') + ":5:39: error: cannot find 'add' in scope\nerror: fatalError");
  process.exit(1);
}
const pattern = new RegExp((value('--filter') || '').replaceAll('(?i:', '(?:'), 'i');
const xctests = ['testAdds', 'testFailsOnPurpose'].filter((name) => pattern.test('CalcTests.CalcTests/' + name));
for (const name of xctests) {
  const [shown, fails] = [ON_MAC ? '-[CalcTests.CalcTests ' + name + ']' : 'CalcTests.' + name, name !== 'testAdds'];
  if (args.includes('--parallel') && !fails) continue;
  console.log("Test Case '" + shown + "' started" + (ON_MAC ? '.' : ' at 2025-01-01 10:00:00.000'));
  if (fails && FAULT === 'exit') break;
  if (fails) console.log(file('Sums.swift') + ':8: error: ' + shown + ' : XCTAssertEqual failed: ("4") is not equal to ("5")' + (ON_MAC ? '' : ' - '));
  console.log("Test Case '" + shown + "' " + (fails ? 'failed' : 'passed') + ' (0.001 seconds)' + (ON_MAC ? '.' : ''));
  if (fails) process.exitCode = 1;
}
const cases = xctests.map((name) => '<testcase classname="CalcTests.CalcTests" name="' + name + '" time="0.1">\n</testcase>\n');
if (value('--xunit-output')) fs.writeFileSync(value('--xunit-output'), '<testsuites>\n' + cases.join('') + '</testsuites>\n');

const at = (line) => ({ fileID: 'CalcTests/Zero.swift', _filePath: file('Zero.swift'), line, column: 6 });
const tests = [['adds()', 5], ['isSkipped()', 9]]
  .map(([name, line]) => ({ kind: 'function', name, id: 'CalcTests.Zero/' + name + '/Zero.swift:' + line + ':6', sourceLocation: at(line) }))
  .filter(({ id }) => pattern.test(id));
const issue = (testID, isKnown) => ({
  kind: 'issueRecorded', testID, issue: { isKnown, sourceLocation: at(6) },
  messages: [{ symbol: 'fail', text: 'Expectation failed: (add(1, 0) → 2) == 1' }],
});
const events = tests.flatMap(({ id: testID, name }) => name === 'isSkipped()' ? { kind: 'testSkipped', testID } : [
  { kind: 'testStarted', testID }, issue(testID, FAULT !== 'issue'), ...(FAULT === 'cut' ? [] : [{ kind: 'testEnded', testID }]),
]);
const records = [
  ...[{ kind: 'suite', id: 'CalcTests.Zero', name: 'Zero' }, ...tests].map((payload) => ({ kind: 'test', payload })),
  ...[{ kind: 'runStarted' }, { kind: 'testStarted', testID: 'CalcTests.Zero' }, ...events, ...(FAULT === 'cut' ? [] : [{ kind: 'runEnded' }])]
    .map((event) => ({ kind: 'event', payload: { instant: { absolute: 1 }, messages: [], ...event } })),
];
const stream = value('--event-stream-output-path');
if (stream) fs.writeFileSync(stream, records.map((record) => JSON.stringify({ ...record, version: 0 }) + '\n').join(''));
if (FAULT === 'issue') process.exitCode = 1;
`;

const bin = folderWith({ swift: STAND_IN, 'package.json': {} });
fs.chmodSync(path.join(bin, 'swift'), 0o755);
const PATH = `${bin}:${cleanEnv.PATH}`;
const FILES = sample('swift');
const run = (args, env, files) => cli(repositoryWith({ ...FILES, ...files }), ['run', ...args], { PATH, ...env });
const SUMS = 'Tests/CalcTests/Sums.swift';
const ZERO = 'Tests/CalcTests/Zero.swift';

describe.concurrent.skipIf(ON_WINDOWS)('swift', () => {
  test.for([
    ['on Linux', [], {}],
    ['on macOS', [], { ON_MAC: '1' }],
    ['in parallel', ['--command', 'swift test --parallel'], {}],
  ])('counts both libraries and places a failure, %s', async ([, args, env], { expect }) => {
    expect(await run(args, env)).toMatchObject({
      problems: [],
      not_run: [],
      suites: [{ framework: 'swift' }],
      summary: { total: 4, passed: 2, failed: 1, skipped: 1 },
      failures: [
        { test_name: 'CalcTests › testFailsOnPurpose', file_path: SUMS, line: 8, expected: '5', received: '4' },
      ],
    });
  });

  test('places an issue of Swift Testing, and reruns that test alone', async ({ expect }) => {
    const { failures } = await run([ZERO], { FAULT: 'issue' });
    expect(failures).toMatchObject([
      { test_name: 'Zero › adds()', file_path: ZERO, line: 6, expected: '1', received: '2' },
    ]);
    const folder = folderWith();
    await shell(folder, `${failures[0].reproduce} --event-stream-output-path out`, { PATH });
    expect(read(folder, 'out').match(/"name":"\w+\(\)"/g)).toEqual(['"name":"adds()"']);
  });

  test('runs what a filter names, behind make', async ({ expect }) => {
    const result = await run(['--command', 'make', '--filter', 'adds'], {}, { Makefile: 'all:\n\tswift test\n' });
    expect(result).toMatchObject({ status: 'PASS', problems: [], summary: { total: 2 } });
  });

  test('says that it cannot apply a tag', async ({ expect }) => {
    expect((await run([ZERO, '--tag', 'slow'])).errors).toEqual(['option-not-applied']);
  });

  test.for([
    ['exit', SUMS],
    ['cut', ZERO],
  ])('is not fooled by a process that ends with 0 inside a test: %s', async ([FAULT, file], { expect }) => {
    expect(await run([file], { FAULT })).toMatchObject({
      status: 'FAIL',
      suites: [{ exit_code: 0 }],
      failures: [{ file_path: file }],
    });
  });

  test('places an error of the compiler', async ({ expect }) => {
    expect((await run([], { FAULT: 'build' })).problems).toMatchObject([
      { code: 'compile-error', file_path: SUMS, line: 5 },
    ]);
  });

  test('Swift 5 runs XCTest, and misses the tests of Swift Testing', async ({ expect }) => {
    expect(await run([], { VERSION: '5.10' })).toMatchObject({
      summary: { total: 2 },
      problems: [{ code: 'tests-not-run', file_path: ZERO }],
    });
  });
});

test('a package for iOS alone is not a suite', () => {
  const manifest = String(FILES['Package.swift']).replace('targets:', 'platforms: [.iOS(.v15)],\ntargets:');
  const files = { 'Package.swift': manifest, [SUMS]: String(FILES[SUMS]) };
  expect(planOf(files).suites).toMatchObject([{ command: 'swift test' }]);
  expect(planOf({ ...files, 'Sources/Calc/View.swift': 'import UIKit\n' }).suites).toEqual([]);
});
