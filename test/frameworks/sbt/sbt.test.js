// sbt cannot start without Maven Central, so a stand-in notes its arguments and writes reports as sbt's listener does.
import fs from 'node:fs';
import path from 'node:path';
import { describe, test } from 'vitest';
import { cleanEnv, cli } from '../../helpers/product.js';
import { EVERYTHING, folderWith, git, ON_WINDOWS, read, repositoryWith, sample, write } from '../../helpers/project.js';

const STAND_IN = `#!/usr/bin/env node
const fs = require('node:fs');
const { reports, output = '', code = 0, exitsEarly } = JSON.parse(process.env.SBT_DOES);
const line = process.argv.slice(2).join(' | ');
fs.writeFileSync('out', line.replace(/(;| \\|) eval .*/, ''));
for (const [file, text] of Object.entries(reports)) {
  fs.mkdirSync(require('node:path').dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}
const mark = /eval new java.io.File\\((".*")\\)/.exec(line);
if (mark && !code && !exitsEarly) fs.writeFileSync(JSON.parse(mark[1]), '');
console.log(output);
process.exitCode = code;
`;
const FAILURE = `<failure message="Expected 5, but got 4" type="org.scalatest.exceptions.TestFailedException">org.scalatest.exceptions.TestFailedException: Expected 5, but got 4
\tat org.scalatest.Assertions.assertResult(Assertions.scala:847)
\tat sample.CalcSuite.testFun$proxy3$1(CalcSuite.scala:16)
</failure>`;
const FILE = 'src/test/scala/sample/CalcSuite.scala';

function report(tests, suite = 'sample.CalcSuite', target = 'target') {
  const cases = Object.entries(tests).map(
    ([name, body]) => `<testcase classname="${suite}" name="${name}" time="0.01">\n${body}\n</testcase>`,
  );
  const counts = `tests="${cases.length}" errors="0" failures="${Object.values(tests).filter((body) => body === FAILURE).length}"`;
  const text = `<?xml version='1.0' encoding='UTF-8'?>\n<testsuite hostname="h" name="${suite}" ${counts} time="0.1"><properties/>${cases.join('')}<system-out><![CDATA[]]></system-out></testsuite>`;
  return { [`${target}/test-reports/TEST-${suite}.xml`]: text };
}

const ADDS = { reports: report({ adds: '' }) };
const VERSION_2 = { 'project/build.properties': 'sbt.version=2.0.0\n' };
const TAX = {
  'src/test/scala/money.scala':
    'package shop\npackage money\n\nclass TaxSpec extends AnyFlatSpec {\n  "Tax" should "Round Up" in {}\n}\n',
};
const ROUNDS = { reports: report({ 'Tax should Round Up': '' }, 'shop.money.TaxSpec') };

describe.skipIf(ON_WINDOWS).concurrent('sbt', () => {
  const bin = folderWith({ sbt: STAND_IN });
  fs.chmodSync(path.join(bin, 'sbt'), 0o755);
  async function run(does, files = {}, args = [], before = {}) {
    const folder = write(repositoryWith({ ...sample('sbt'), ...files }), before);
    const env = { PATH: `${bin}${path.delimiter}${cleanEnv.PATH}`, SBT_DOES: JSON.stringify(does) };
    return { ...(await cli(folder, ['run', ...args], env)), folder, given: read(folder, 'out') };
  }

  test('counts the sample, places its failure and says how to rerun it', async ({ expect }) => {
    const reports = report({ adds: '', 'adds zero': '', 'fails on purpose': FAILURE, 'is skipped': '<skipped/>' });
    const result = await run({ reports, code: 1 });
    expect(result).toMatchObject({
      given: 'test',
      problems: [],
      suites: [{ framework: 'sbt' }],
      summary: { total: 4, passed: 2, failed: 1, skipped: 1 },
      failures: [{ file_path: FILE, line: 16, expected: '5', received: '4' }],
    });
    expect(result.failures[0].reproduce).toBe(`sbt 'testOnly sample.CalcSuite -- -z "fails on purpose"'`);
    expect(git(result.folder, 'status', '--porcelain')).toBe('');
  });

  test.for([
    [[], VERSION_2, '--server | testFull'],
    [['--command', 'sbt "clean; core / test"'], VERSION_2, 'clean; core / testFull'],
    [['--command', 'sbt -v ~testQuick'], {}, '-v | test'],
    [['--command', 'sbt "++2.13.16 test"', FILE], {}, '++2.13.16 testOnly sample.CalcSuite'],
    [['--command', 'sh check.sh'], { 'check.sh': 'sbt ci' }, 'ci'],
    [['--tag', 'Slow'], {}, 'testOnly * -- -n Slow'],
    [['--filter', 'adds'], { 'build.sbt': '"org.scalameta" %% "munit"' }, 'testOnly * -- *adds*'],
  ])('%j runs every test that is meant', async ([args, files, given], { expect }) => {
    const reports = report(
      { adds: '' },
      undefined,
      files === VERSION_2 ? 'target/out/jvm/scala-3.3.6/calc' : undefined,
    );
    expect(await run({ reports }, files, args)).toMatchObject({ status: 'PASS', summary: { total: 1 }, given });
  });

  test.runIf(EVERYTHING).for([
    [['src/test/scala/money.scala'], 'testOnly shop.money.TaxSpec'],
    [['--filter', 'taxspec'], 'testOnly shop.money.TaxSpec'],
    [['--filter', 'round up'], 'testOnly * -- -z "round up" -z "Round Up"'],
  ])('%j finds a class that is not named as its file is', async ([args, given], { expect }) => {
    expect(await run(ROUNDS, TAX, args)).toMatchObject({ status: 'PASS', given });
  });

  test.runIf(EVERYTHING)('each class is in one shard', async ({ expect }) => {
    expect(await run(ADDS, TAX, ['--shard', '1/2'])).toMatchObject({
      errors: [],
      given: 'testOnly -shop.money.TaxSpec *',
    });
    expect(await run(ROUNDS, TAX, ['--shard', '2/2'])).toMatchObject({
      errors: [],
      given: 'testOnly -sample.CalcSuite *',
    });
  });

  test.for([
    ['aborted', { ...ADDS, exitsEarly: true }, {}, []],
    ['tests-not-run', ADDS, TAX, []],
    ['option-not-applied', ADDS, { 'build.sbt': '"com.lihaoyi" %% "utest"' }, ['--filter', 'adds']],
  ])('passing reports do not hide %s', async ([code, ...given], { expect }) => {
    expect(await run(...given)).toMatchObject({ status: 'FAIL', errors: [code] });
  });

  test('the reports of an earlier run are not read', async ({ expect }) => {
    expect(await run({ reports: {} }, {}, [], ADDS.reports)).toMatchObject({ status: 'FAIL', summary: { total: 0 } });
  });

  test
    .runIf(EVERYTHING)
    .for([
      `[error] ${FILE}:7:21: not found: value Calc`,
      `[error] -- [E006] Not Found Error: ${FILE}:7:20 \n[error] 7 |    assertResult(3)(Calc.add(1, 2))`,
    ])('places an error of the compiler', async (output, { expect }) => {
    expect(await run({ reports: {}, code: 1, output })).toMatchObject({
      problems: [{ code: 'compile-error', file_path: FILE, line: 7 }],
    });
  });

  test('helpers, the builds of `scripted` and tests for another version of Scala, are not missed', async ({
    expect,
  }) => {
    const files = {
      'src/sbt-test/a/b/build.sbt': '',
      'src/sbt-test/a/b/project/build.properties': '',
      'src/sbt-test/a/b/src/test/scala/InnerSuite.scala':
        'class InnerSuite extends AnyFunSuite {\n  test("is inner") {}\n}\n',
      'src/test/scala/Laws.scala': 'trait Laws extends AnyFunSuite {\n  test("holds") {}\n}\n',
      'src/test/scala-2.12/OldSuite.scala': 'class OldSuite extends AnyFunSuite {\n  test("is old") {}\n}\n',
    };
    expect(await run(ADDS, files)).toMatchObject({
      status: 'PASS',
      suites: [{}],
      not_run: [{ on_purpose: true }, { on_purpose: true }],
    });
  });
});
