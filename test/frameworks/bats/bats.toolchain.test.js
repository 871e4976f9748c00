import fs from 'node:fs';
import path from 'node:path';
import { describe, test } from 'vitest';
import { frameworkContract } from '../../helpers/contract.js';
import { cli, shell } from '../../helpers/product.js';
import { EVERYTHING, read, repositoryWith } from '../../helpers/project.js';
import { toolchain, withOnPath } from '../../helpers/toolchains.js';

const BODIES = { pass: 'true', fail: '[ 4 = 5 ]', hang: 'sleep 100', exit: 'exit 0', mark: 'echo NAME >> out.txt' };
const declare = ({ name, tag, does }) =>
  `${tag ? `# bats test_tags=${tag}\n` : ''}@test "${name}" {\n  ${BODIES[does].replace('NAME', name)}\n}\n`;
const contract = {
  id: 'bats',
  isCostly: true,
  failsAt: { file: 'test/calc.bats', line: 12 },
  path: (name) => `test/${name}.bats`,
  source: (tests) => tests.map(declare).join(''),
  broken: { source: '@test "a" { true; }\nif then\n', line: 2, says: 'syntax error' },
  hangSeconds: 5,
  lacks: ['coverage', 'evidence without tests'],
};
frameworkContract(contract);

const latest = withOnPath(toolchain('native/bin'));
if (EVERYTHING) frameworkContract({ ...contract, label: 'the latest bats', env: latest });

const PASSES = '@test "passes" { true; }\n';
const TWO = { 'test/a.bats': `${PASSES}@test "fails" { false; }\n`, 'test/b.bats': '@test "other" { true; }\n' };

/** Puts a program at this path that leads to the Bats on PATH, as a copy or npm's link does. */
function withOwnBats(folder, file) {
  fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
  fs.symlinkSync('/usr/bin/bats', path.join(folder, file));
  return folder;
}

describe.concurrent('bats', () => {
  test("is heard and narrowed behind npm, which puts the project's own copy first", async ({ expect }) => {
    const files = { ...TWO, 'package.json': { scripts: { test: 'bats test' } } };
    const folder = withOwnBats(repositoryWith(files), 'node_modules/.bin/bats');
    expect(await cli(folder)).toMatchObject({
      problems: [],
      suites: [{ framework: 'bats', command: 'npm test' }],
      summary: { total: 3, failed: 1 },
      failures: [{ line: 2, reproduce: "node_modules/.bin/bats --filter '^fails$' test/a.bats" }],
    });
    expect(await cli(folder, ['run', 'test/b.bats'])).toMatchObject({ status: 'PASS', summary: { total: 1 } });
  });

  test('a failure of setup_file is that, at its line', async ({ expect }) => {
    const result = await cli(repositoryWith({ 'test/a.bats': `setup_file() {\n  false\n}\n${PASSES}` }));
    expect(result).toMatchObject({
      failures: [],
      problems: [{ code: 'setup-failed', file_path: 'test/a.bats', line: 2 }],
    });
  });
});

describe.for([["Debian's bats", {}], ...(EVERYTHING ? [['the latest bats', latest]] : [])])('%s', ([, env]) => {
  const run = (folder, ...args) => cli(folder, ['run', ...args], env);

  test("runs a copy of Bats, and not its tests or a library's", async ({ expect }) => {
    const fails = '@test "theirs" { false; }\n';
    const libraries = {
      'test/libs/shell-mock/load.bash': '',
      'test/libs/shell-mock/test/a.bats': fails,
      'test/test_helper/bats-assert/test/a.bats': fails,
    };
    const folder = withOwnBats(
      repositoryWith({ ...libraries, 'test/a.bats': PASSES, 'test/libs/own.bats': PASSES }),
      'test/bats/bin/bats',
    );
    expect(await run(folder)).toMatchObject({
      status: 'PASS',
      problems: [],
      not_run: [],
      summary: { total: 2 },
      suites: [{ command: 'test/bats/bin/bats test test/libs' }],
    });
  });

  test('is heard behind make, and a file that make misses is an error', async ({ expect }) => {
    const files = {
      'test/a.bats': PASSES,
      'test/more/b.bats': '@test "other" { true; }\n',
      Makefile: 'check:\n\tbats test\n',
      'package.json': { scripts: { test: 'make check' } },
    };
    const folder = repositoryWith(files);
    expect(await run(folder, '--command', 'make check', '--filter', 'PASSES')).toMatchObject({
      status: 'PASS',
      summary: { total: 1 },
    });
    const missed = await run(
      repositoryWith({ ...files, Makefile: '', 'package.json': { scripts: { test: 'bats test' } } }),
    );
    expect(missed.problems).toMatchObject([{ code: 'tests-not-run', file_path: 'test/more/b.bats' }]);
  });

  test.for([
    ['bats --report-formatter junit test', 'report.xml'],
    ['bats --formatter junit test > report.xml', 'report.xml'],
    ['bats --formatter junit --report-formatter tap test', 'report.tap'],
  ])("keeps the project's own report: %s", async ([command, report], { expect }) => {
    const folder = repositoryWith(TWO);
    expect(await run(folder, '--command', command)).toMatchObject({ errors: [], summary: { total: 3, failed: 1 } });
    expect(read(folder, report)).toMatch(/<failure|not ok 2/);
  });

  test('keeps the set-up of the suite for one file, and for a rerun', async ({ expect }) => {
    const folder = repositoryWith({
      'test/setup_suite.bash': 'setup_suite() { export READY=1; }\n',
      'test/unit/a.bats': '@test "is ready" { [ "$READY" = 1 ]; }\n@test "fails" { echo "ready $READY"; false; }\n',
    });
    const { summary, failures } = await run(folder, 'test/unit/a.bats');
    expect(summary).toMatchObject({ passed: 1, failed: 1 });
    expect((await shell(folder, failures[0].reproduce, env)).stdout).toContain('ready 1');
  });

  test.for([
    ['a test that is killed', `${PASSES}@test "dies" { kill -9 $$; }\n`],
    ['a file that exits as it loads', `exit 0\n@test "fails" { false; }\n`],
    ['a set-up that exits', `setup_file() { exit 0; }\n@test "fails" { false; }\n`],
    ['a failed teardown_file', `teardown_file() { false; }\n${PASSES}`],
  ])('is not fooled by %s', async ([, source], { expect }) => {
    expect((await run(repositoryWith({ 'test/a.bats': PASSES, 'test/b.bats': source }))).status).toBe('FAIL');
  });

  test('names a library that is not checked out', async ({ expect }) => {
    const { problems } = await run(
      repositoryWith({
        '.gitmodules': '[submodule "a"]\n\turl = ../bats-support.git\n',
        'test/a.bats': `load test_helper/bats-support/load\n${PASSES}`,
      }),
    );
    expect(problems[0]).toMatchObject({
      code: 'dependencies-missing',
      suggestion: expect.stringContaining('git submodule'),
    });
  });

  test("does not count a Bats that a test starts, and keeps the job's BASH_ENV", async ({ expect }) => {
    const folder = repositoryWith({
      'env.sh': 'export FROM_JOB=1\n',
      'test/fixtures/bad.bats': '@test "bad" { false; }\n',
      'test/a.bats':
        '@test "watches" { run bats test/fixtures/bad.bats; [ $status = 1 ]; [ $FROM_JOB = 1 ]; [[ $BASH_ENV == */env.sh ]]; }\n',
    });
    expect(await cli(folder, [], { ...env, BASH_ENV: `${folder}/env.sh` })).toMatchObject({
      status: 'PASS',
      summary: { total: 1 },
    });
  });
});

test.runIf(EVERYTHING)('a focused test fails the run, even where Bats is told to let it pass', async ({ expect }) => {
  const folder = repositoryWith({ 'test/a.bats': `# bats test_tags=bats:focus\n${PASSES}@test "fails" { false; }\n` });
  const { problems } = await cli(folder, [], { ...latest, BATS_NO_FAIL_FOCUS_RUN: '1' });
  expect(problems).toMatchObject([{ code: 'only', file_path: 'test/a.bats' }]);
});
