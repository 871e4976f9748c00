import fs from 'node:fs';
import path from 'node:path';
import { XMLValidator } from 'fast-xml-parser';
import { describe, test } from 'vitest';
import { cli, cliText, shell } from '../helpers/product.js';
import { folderWith, install, ON_WINDOWS, read, repositoryWith, sample, write } from '../helpers/project.js';
import { COVERAGE_FILES, REPORTS } from '../helpers/reading.js';
import { failing, GREEN, junit, RED, RUN, saving, suiteThat } from '../helpers/suites.js';

const LCOV = COVERAGE_FILES['lcov.info'];

/** In one folder, the samples would be one run in many formats. */
const apart = (files) => Object.fromEntries(Object.entries(files).map(([name, bytes], at) => [`${at}/${name}`, bytes]));

describe.concurrent('report mode', () => {
  test.for([[['page.html']], [['lcov.info']], [['a.xml', 'pom.xml']], [['a.xml', '*.html']], [['!a.xml']]])(
    'fails if %j has a line that leads to no test report',
    async ([patterns], { expect }) => {
      const folder = folderWith({
        'a.xml': '<testsuite><testcase name="a"/></testsuite>',
        'page.html': '<html></html>',
        'lcov.info': 'SF:a.js\nend_of_record\n',
        'pom.xml': '<project/>',
      });
      expect((await cli(folder, ['report', ...patterns])).errors).toEqual(['report-missing']);
    },
  );

  test("takes Gradle's folder of results, with its binary files", async ({ expect }) => {
    const folder = folderWith({
      'test/TEST-a.xml': '<testsuite><testcase name="a"/></testsuite>',
      'test/binary/output.bin': '',
    });
    expect(await cli(folder, ['report', 'test'])).toMatchObject({ status: 'PASS', problems: [] });
  });

  test('mixes every format in one glob, with no git and no checkout, and warns of a stranger', async ({ expect }) => {
    const folder = folderWith({ ...apart(REPORTS), 'pom.xml': '<project/>' });
    const count = Object.keys(REPORTS).length;
    const result = await cli(folder, ['report', '**'], { PATH: folderWith() });
    expect(result).toMatchObject({
      errors: [],
      warnings: ['report-unknown'],
      summary: { total: 3 * count, failed: count, duration_ms: 1500 * count },
    });
    expect(result.failures.every(({ file_path }) => file_path === null)).toBe(true);
  });

  test.for([
    [['a.xml, b [1].xml'], 2],
    [['b [1].xml', '*.xml'], 3],
    [['*.xml', '!c.xml'], 2],
    [['.\\sub\\*.xml'], 1],
    [['sub'], 1],
  ])('the patterns %j read %i files', async ([patterns, total], { expect }) => {
    const folder = folderWith({ 'a.xml': GREEN, 'b [1].xml': GREEN, 'c.xml': GREEN, 'sub/d.xml': GREEN });
    expect(await cli(folder, ['report', ...patterns])).toMatchObject({ status: 'PASS', summary: { total } });
  });

  test('finds the usual files by itself, but no fixture', async ({ expect }) => {
    const folder = write(repositoryWith({ 'test/junit.xml': RED, 'reports/old.trx': '' }), {
      'api/build/test-results/test/TEST-a.xml': GREEN,
      'web/junit.xml': GREEN,
      'web/coverage/lcov.info': LCOV,
      'reports/lint.json': '{}',
      'node_modules/p/junit.xml': RED,
      'api/target/test-classes/junit.xml': RED,
      'dotnet/bin/Debug/junit.xml': RED,
    });
    const flags = ['report', '--output-dir', 'test-results'];
    await cli(folder, flags);
    expect(await cli(folder, flags)).toMatchObject({
      status: 'PASS',
      problems: [],
      summary: { total: 2 },
      coverage: { lines: { total: 3 } },
    });
  });

  test.for([
    ['junit.xml', ['--outcome', 'success'], ['report-stale']],
    ['build/test-results/test/TEST-a.xml', [], ['report-stale']],
    ['build/test-results/test/TEST-a.xml', ['--outcome', 'success'], []],
  ])('an old %s with %j gives %j', async ([name, flags, errors], { expect }) => {
    const folder = write(repositoryWith({ 'cart.js': '' }), { [name]: GREEN, 'web/junit.xml': GREEN });
    fs.utimesSync(path.join(folder, name), new Date(2020, 0), new Date(2020, 0));
    expect(await cli(folder, ['report', ...flags])).toMatchObject({ errors });
  });

  test('fails when it finds none, even if having no tests is allowed', async ({ expect }) => {
    expect(await cli(repositoryWith({ 'junit.xml': GREEN }), ['report', '--if-no-tests', 'warn'])).toMatchObject({
      code: 1,
      errors: ['report-missing'],
    });
  });

  test.skipIf(ON_WINDOWS)('refuses a file past the size limit without reading it', async ({ expect }) => {
    const folder = folderWith({ 'huge.xml': GREEN });
    fs.truncateSync(path.join(folder, 'huge.xml'), 2 ** 32 + 1);
    expect((await cli(folder, ['report', 'huge.xml'])).problems).toMatchObject([
      { code: 'limit-exceeded', message: 'The report huge.xml is larger than 4 GiB.' },
    ]);
  });

  test.for([
    ['vitest', 'vitest run --reporter=json --outputFile=out.txt'],
    ['vitest', 'vitest run --reporter=tap > out.txt'],
    ['jest', 'jest --json > out.txt'],
    ['mocha', 'mocha --reporter json > out.txt'],
    ['mocha', 'mocha --reporter tap > out.txt'],
    ['mocha', 'mocha --reporter xunit > out.txt'],
    ['node-test', 'node --test --test-reporter=tap > out.txt'],
    ['node-test', 'node --test --test-reporter=junit > out.txt'],
  ])('reads what %s really writes: %s', async ([framework, script], { expect }) => {
    const manifest = { ...JSON.parse(sample(framework)['package.json']), scripts: { test: script } };
    const folder = install(
      repositoryWith({ ...sample(framework), 'package.json': manifest }),
      framework === 'node-test' ? [] : [framework],
    );
    await shell(folder, 'npm test');
    const line =
      read(folder, 'test/math.test.js')
        .split('\n')
        .findIndex((text) => text.includes('5);')) + 1;
    const result = await cli(folder, ['report', 'out.txt']);
    expect(result).toMatchObject({
      problems: [],
      summary: { total: 4, passed: 2, failed: 1, skipped: 1 },
      failures: [{ file_path: 'test/math.test.js', line }],
    });
    expect((await shell(folder, result.failures[0].reproduce)).code).toBe(1);
  });
});

test('a command that we do not know is judged by the reports that it leaves, and not by old ones', async ({
  expect,
}) => {
  const folder = write(suiteThat(saving(RED, 'junit.xml') + saving(LCOV.toString(), 'lcov.info')), {
    'out/junit-old.xml': RED,
  });
  fs.utimesSync(path.join(folder, 'out/junit-old.xml'), 1, 1);
  expect(await cli(folder, ['run', '--command', 'node suite.cjs'])).toMatchObject({
    status: 'FAIL',
    summary: { failed: 1 },
    coverage: { line_coverage: 66.6 },
  });
});

describe.concurrent('the merged files in output-dir', () => {
  test('are well-formed, and read back to the same result', async ({ expect }) => {
    const odd = junit(failing(']]&gt; &lt;a&gt; &amp; &quot;\x07', 'b&#10;c'));
    const sources = { 'cart.test.js': '', 'src/crème.js': '', 'test/cart.test.js': '' };
    const folder = repositoryWith({
      ...sources,
      ...Object.fromEntries(
        Object.entries({ ...apart(REPORTS), 'odd.xml': odd }).map(([name, bytes]) => [`in/${name}`, bytes]),
      ),
      'lcov.info': LCOV,
    });
    const first = await cli(folder, ['report', 'in/**', '--coverage-files', 'lcov.info', '--output-dir', 'out']);
    for (const name of ['junit.xml', 'cobertura.xml'])
      expect(XMLValidator.validate(read(folder, `out/${name}`))).toBe(true);
    const second = await cli(folder, ['report', 'out/junit.xml', '--coverage-files', 'out/cobertura.xml']);
    const essentials = ({ summary, failures, coverage }) => [
      summary,
      failures.map((each) => [each.error_message, each.file_path, each.line]),
      coverage.lines,
      coverage.branches,
    ];
    expect(essentials(second)).toEqual(essentials(first));
    expect(JSON.parse(read(folder, 'out/result.json')).summary).toEqual(first.summary);
  });

  test('do not look green after a run that failed without a failed test', async ({ expect }) => {
    const folder = suiteThat(`${saving(GREEN)} process.exit(1);`);
    await cli(folder, [...RUN, '--output-dir', 'merged']);
    expect(await cli(folder, ['report', 'merged/junit.xml'])).toMatchObject({
      status: 'FAIL',
      failures: [{ test_name: 'test-runner › exit-code' }],
    });
  });
});

describe.concurrent('a pipeline session', () => {
  const session = (config) =>
    suiteThat(saving(GREEN, 'junit.xml') + saving(LCOV.toString(), 'lcov.info'), {
      '.sparc-session/test-config.json': config,
    });

  test.for([
    '{ "command": "node suite.cjs", "thresholds": { "lines": 80, "functions": 50 }, "writer": {} }',
    Buffer.from(
      '\ufeff// by hand\r\n{ "Test_Command": "node suite.cjs", "coverage": { "threshold": { "Line": "80%", "functions": 50, }, }, }',
      'utf16le',
    ),
    '{ "testCommand": "node suite.cjs", "framework": null, "coverageThreshold": { "global": { "lines": 80, "functions": 50 } } }',
  ])('gives the command and thresholds, and gets the results (%#)', async (config, { expect }) => {
    const folder = session(config);
    const { code, stdout } = await cliText(folder, ['--format', 'results']);
    expect([code, stdout]).toEqual([1, read(folder, '.sparc-session/test-results.md')]);
    expect(stdout).toContain(
      '| Lines | 66.6% | 80% | FAIL |\n| Branches | 50% | N/A | N/A |\n| Functions | 50% | 50% | PASS |',
    );
    expect(stdout).toContain('| src/crème.js | 66.6% | 50% | 50% | 3 |');
  });

  test('gives way to flags', async ({ expect }) => {
    const folder = session({ framework: 'jest', command: 'exit 1', thresholds: 80 });
    expect(await cli(folder, [...RUN.slice(0, 3), '--coverage-threshold', '60'])).toMatchObject({ status: 'PASS' });
    expect(await cli(folder, [...RUN.slice(0, 3), '--coverage', 'false'])).toMatchObject({ status: 'PASS' });
  });

  test.for([
    ['{ "command": ', 'cannot be read: ValueExpected on line 1'],
    ['{ "thresholds": { "lanes": 80 } }', 'for `coverage-threshold` in .sparc-session/test-config.json'],
  ])('is refused with %s', async ([config, message], { expect }) => {
    expect(await cli(session(config))).toMatchObject({ code: 2, reason: expect.stringContaining(message) });
  });
});
