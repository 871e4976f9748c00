// A failure that is excused must not hide anything else.
import { describe, test } from 'vitest';
import { cli } from '../helpers/product.js';
import { commit, folderWith, git, install, ON_WINDOWS, read, repositoryWith, write } from '../helpers/project.js';

const FLAKE =
  "const fs = process.getBuiltinModule('fs'); if (!fs.existsSync(process.env.MARK)) { fs.writeFileSync(process.env.MARK, ''); throw new Error('first try'); }";
const nodeTest = (name, body = '') => `require('node:test')('${name}', () => { ${body} });\n`;
const scripted = (script, files) => ({ 'package.json': { scripts: { test: script } }, ...files });

function retried(files, ...flags) {
  const folder = install(repositoryWith(files), ['jest', 'mocha', 'vitest']);
  return cli(folder, ['--retries', '1', ...flags], { MARK: `${folder}/.git/mark` });
}

describe.concurrent('retries', () => {
  const twoTests = `it('wobbles', () => { ${FLAKE} }); it('follows', () => {});`;
  test.for([
    [
      'Vitest',
      scripted('vitest --globals -c ci.mjs', {
        'ci.mjs': 'export default { test: { bail: 1 } };',
        'a.test.js': twoTests,
      }),
    ],
    [
      'Jest',
      scripted('jest -c ci.json', { 'ci.json': { bail: 1 }, 'a.test.js': `it('wobbles', () => { ${FLAKE} });` }),
    ],
    [
      'Mocha',
      scripted('mocha a.test.js', { 'a.test.js': `describe('all', function () { this.bail(true); ${twoTests} });` }),
    ],
  ])('excuse nothing where only %s knows that it stops at a failure', async ([, files], { expect }) => {
    expect((await retried(files)).errors).toEqual(['not-excused']);
  });

  test('excuse nothing in a program that starts the runner and may do more', async ({ expect }) => {
    const all = "process.exit(require('child_process').spawnSync(process.execPath, ['--test']).status)";
    const result = await retried(scripted('node all.js', { 'all.js': all, 'a.test.js': nodeTest('wobbles', FLAKE) }));
    expect(result).toMatchObject({ errors: ['not-excused'], summary: { flaky: 1 } });
  });

  test.skipIf(ON_WINDOWS)('do not count a pass in a rerun that fails for another reason', async ({ expect }) => {
    const result = await retried(
      scripted('node --test && node lint.js', {
        'lint.js': 'process.exit(1)',
        'a.test.js': nodeTest('wobbles', FLAKE),
      }),
    );
    expect(result).toMatchObject({ status: 'FAIL', summary: { failed: 1, flaky: 0 } });
  });

  test("do not take a namesake's pass for that of a test that skips itself", async ({ expect }) => {
    const skips = `require('node:test')('a', (t) => { ${FLAKE} t.skip(); });`;
    expect(await retried({ 'a.test.js': nodeTest('a') + skips })).toMatchObject({ summary: { failed: 1, flaky: 0 } });
  });

  test('find a test that only a report has named', async ({ expect }) => {
    const config = { globals: true, reporters: ['junit'], outputFile: 'out/junit.xml' };
    const files = scripted('vitest', {
      'vitest.config.mjs': `export default ${JSON.stringify({ test: config })};`,
      'a.test.js': `describe('cart', () => { it('wobbles', () => { ${FLAKE} }); it('is fine', () => {}); });`,
    });
    expect(await retried(files, '--reports', 'out/junit.xml')).toMatchObject({
      status: 'PASS',
      summary: { total: 2, flaky: 1 },
    });
  });
});

describe.concurrent('a posttest step', () => {
  const withStep = (step, body) => ({
    'package.json': { scripts: { test: 'node --test', posttest: 'node check.js' } },
    'check.js': step,
    'a.test.js': nodeTest('a', body),
  });
  const LEAVES_A_MARK = "require('fs').writeFileSync('out', 'ran')";

  test('lets a flaky test pass', async ({ expect }) => {
    expect(await retried(withStep('', FLAKE))).toMatchObject({ status: 'PASS', summary: { flaky: 1 } });
  });

  test('runs after an old failure, and has to pass', async ({ expect }) => {
    const folder = repositoryWith(withStep(LEAVES_A_MARK, "throw new Error('no');"));
    const flags = ['--history', folderWith()];
    await cli(folder, flags);
    expect(read(folder, 'out')).toBeUndefined();
    flags.push('--fail-on', 'new');
    expect((await cli(commit(folder), flags)).status).toBe('PASS');
    expect(read(folder, 'out')).toBe('ran');
    expect((await cli(commit(write(folder, { 'check.js': 'process.exit(1)' })), flags)).reason).toBe(
      '`fail-on: new` or `quarantine` allows 1 failed test. But "npm test" still fails, since "npm run posttest" has failed too.',
    );
  });

  test('does not stand in for a step that the script itself has left out', async ({ expect }) => {
    const scripts = { test: 'node --test && node check.js', posttest: 'node check.js' };
    expect((await retried({ ...withStep('', FLAKE), 'package.json': { scripts } })).reason).toMatch(
      /^1 test failed and then passed on a retry\. But "npm test" still fails, since it has steps after/,
    );
  });
});

describe.concurrent('fail-on: new', () => {
  const OLD = nodeTest('old', "throw new Error('no');");

  test("does not let one package's old failure hide that of another's script", async ({ expect }) => {
    const folder = repositoryWith({
      'package.json': { workspaces: ['a', 'b'], scripts: { test: 'npm test --workspaces' } },
      'a/package.json': { name: 'a', scripts: { test: 'node check.js' } },
      'a/check.js': '',
      'b/package.json': { name: 'b', scripts: { test: 'node --test' } },
      'b/a.test.js': OLD,
    });
    const flags = ['--history', folderWith(), '--fail-on', 'new'];
    await cli(folder, flags);
    expect((await cli(commit(write(folder, { 'a/check.js': 'process.exit(1)' })), flags)).errors).toEqual([
      'not-excused',
    ]);
  });

  test.for([
    ['mocha a.test.js', "it('b', () => void setTimeout(() => { throw new Error('late'); }, 300));"],
    ['jest --globalTeardown ./end.js', ''],
  ])('does not excuse "%s" for failing after its tests', async ([script, more], { expect }) => {
    const old = "it('old', () => { throw new Error('no'); });";
    const files = scripted(script, { 'a.test.js': old, 'end.js': 'module.exports = () => {};' });
    const folder = install(repositoryWith(files), ['jest', 'mocha']);
    const flags = ['--history', folderWith(), '--fail-on', 'new'];
    await cli(folder, flags);
    write(folder, { 'a.test.js': old + more, 'end.js': "module.exports = () => { throw new Error('late'); };" });
    expect((await cli(folder, flags)).reason).toContain('failed after its tests');
  });

  test('does not excuse an error that node:test meets after a test has ended', async ({ expect }) => {
    const folder = repositoryWith({ 'a.test.js': OLD });
    const flags = ['--history', folderWith(), '--fail-on', 'new'];
    await cli(folder, flags);
    const late = nodeTest('hasty', "setTimeout(() => { throw new Error('late'); }, 50);");
    for (const source of [OLD + late, late])
      expect((await cli(write(folder, { 'a.test.js': source }), flags)).errors).toEqual(['unhandled-error']);
  });

  test.for([80, -1])("does not excuse a run that also misses Jest's threshold of %i", async (lines, { expect }) => {
    const jest = {
      reporters: [['default', { summaryThreshold: 0 }]],
      collectCoverageFrom: ['lib.js'],
      coverageReporters: [],
      coverageThreshold: { global: { lines } },
    };
    const files = {
      'lib.js': 'let a = 1;\nlet b = 2;',
      'a.test.js': "it('old', () => { throw new Error('no\\n'.repeat(300)); });",
    };
    const folder = install(repositoryWith(scripted('jest --coverage', { ...files, 'jest.config.json': jest })), [
      'jest',
    ]);
    const flags = ['--history', folderWith(), '--fail-on', 'new'];
    await cli(folder, flags);
    expect((await cli(commit(folder), flags)).reason).toContain("project's own coverage minimum");
  });

  test("takes no other commit's run for that of a base which is a commit", async ({ expect }) => {
    const folder = repositoryWith({ 'a.test.js': nodeTest('fine') });
    const flags = ['--history', folderWith(), '--fail-on', 'new', '--base', git(folder, 'rev-parse', 'HEAD').trim()];
    await cli(commit(write(folder, { 'b.test.js': OLD })), flags);
    expect(await cli(commit(folder), flags)).toMatchObject({
      status: 'FAIL',
      failures: [{ change: 'new' }],
      baseline: { commit: flags.at(-1) },
    });
  });
});

test("the project's own minimum of coverage is not held against a part of its tests", async ({ expect }) => {
  const jest = {
    collectCoverage: true,
    collectCoverageFrom: ['lib.js'],
    coverageDirectory: 'out',
    coverageThreshold: { global: { lines: 90 } },
  };
  const folder = install(
    repositoryWith({
      'package.json': { scripts: { test: 'jest' }, jest },
      'lib.js': 'exports.a = 1;',
      'a.test.js': "it('a', () => {});",
    }),
    ['jest'],
  );
  expect([(await cli(folder, ['a.test.js'])).status, (await cli(folder)).status]).toEqual(['PASS', 'FAIL']);
});
