// What every framework must do, checked by running it.
import { describe, test } from 'vitest';
import { cli, shell } from './product.js';
import { EVERYTHING, folderWith, git, read, repositoryWith, sample } from './project.js';

const baseName = (file) => file.split('/').at(-1);

/**
 * @param {object} framework
 * @param {string} framework.id
 * @param {boolean} [framework.isCostly] unless everything is asked for, it gets only the sample and the call of exit(0)
 * @param {{ file: string, line: number }} framework.failsAt where the sample's failing test fails
 * @param {(name: string) => string} framework.path the path of a test file
 * @param {(tests: object[], name: string) => string} framework.source a test file. Each test has a `name`, perhaps a
 *   `tag`, and `does` one of: pass, fail (expecting 5 and getting 4), hang, exit, or mark (append its name to out.txt).
 */
export function frameworkContract(framework) {
  const { id, label = id, failsAt, path, source, broken, setUp = (folder) => folder, env, lacks = [] } = framework;
  const { hangSeconds = 15, coverageTools = [] } = framework;
  const files = { ...sample(id), ...framework.always };
  const withoutTests = Object.fromEntries(Object.entries(files).filter(([name]) => name !== failsAt.file));
  const project = (tests, more = {}) => {
    const sources = Object.entries(tests).map(([name, list]) => [path(name), source(list, name)]);
    return setUp(repositoryWith({ ...withoutTests, ...framework.base, ...Object.fromEntries(sources), ...more }));
  };
  const run = (folder, ...args) => cli(folder, ['run', ...args], env);
  const pass = (name, tag) => ({ name, does: 'pass', tag });
  const fail = (name) => ({ name, does: 'fail' });
  const isWanted = (needs) => EVERYTHING || !framework.isCostly || ['plain sample', 'exit'].includes(needs);
  const it = (name, needs, body) => !lacks.includes(needs) && isWanted(needs) && test(name, body);

  describe.concurrent(label, () => {
    it('counts the sample, places its failure and leaves the repository clean', 'plain sample', async ({ expect }) => {
      const folder = setUp(repositoryWith(files));
      const result = await run(folder);
      expect(result).toMatchObject({
        code: 1,
        problems: [],
        summary: { total: 4, passed: 2, failed: 1, skipped: 1 },
        suites: [{ framework: id }],
        failures: [{ file_path: failsAt.file, line: failsAt.line }],
      });
      expect(result.failures[0].test_name).toMatch(/fails.?on.?purpose/i);
      expect([result.failures[0].expected, result.failures[0].received].sort()).toEqual(['4', '5']);
      expect(git(folder, 'status', '--porcelain')).toBe('');
    });

    it('gives a command that reruns the failed test alone', 'rerun', async ({ expect }) => {
      const marking = [{ name: 'alpha', does: 'mark' }, fail('beta'), { name: 'betamax', does: 'mark' }];
      const folder = project({ one: marking, two: [{ name: 'gamma', does: 'mark' }] });
      const { failures } = await run(folder);
      const marks = read(folder, 'out.txt');
      expect(marks).toContain('betamax');
      const rerun = await shell(folder, failures[0].reproduce, env);
      expect(rerun.code).not.toBe(0);
      expect(rerun.stdout + rerun.stderr).toMatch(/beta/i);
      expect(read(folder, 'out.txt')).toBe(marks);
    });

    it('runs only the given files', 'files', async ({ expect }) => {
      const folder = project({ one: [pass('alpha'), pass('beta')], oneself: [fail('gamma')] });
      expect(await run(folder, path('one'))).toMatchObject({ status: 'PASS', mode: 'targeted', summary: { total: 2 } });
    });

    it('runs only the tests that a filter names, and fails if one filter names none', 'filter', async ({ expect }) => {
      const folder = project({ one: [pass('alpha'), fail('beta')], two: [pass('gamma'), fail('delta')] });
      expect(await run(folder, '--filter', 'alpha', '--filter', 'gamma')).toMatchObject({
        status: 'PASS',
        summary: { total: 2 },
      });
      expect(await run(folder, '--filter', 'zebra')).toMatchObject({ status: 'FAIL', errors: ['no-match'] });
    });

    it('runs only the tests with a tag', 'tag', async ({ expect }) => {
      const folder = project({
        one: [pass('alpha', 'slow')],
        two: [fail('beta')],
        three: [{ ...fail('gamma'), tag: 'slower' }],
      });
      expect(await run(folder, '--tag', 'slow')).toMatchObject({ status: 'PASS', summary: { total: 1 } });
    });

    it('runs each test in exactly one shard', 'shards', async ({ expect }) => {
      const folder =
        framework.sharded?.() ??
        project({ one: [pass('alpha'), pass('beta')], two: [fail('gamma')], three: [pass('delta')] });
      const out = folderWith();
      const totals = [];
      for (const index of [1, 2])
        totals.push((await run(folder, '--shard', `${index}/2`, '--output-dir', `${out}/${index}`)).summary.total);
      expect(Math.min(...totals)).toBeGreaterThan(0);
      expect(await cli(folder, ['merge', out])).toMatchObject({ errors: [], summary: { total: 4, failed: 1 } });
    });

    it('ends a hang, keeps the results so far and names the test', 'hang', async ({ expect }) => {
      const folder = project({ one: [pass('alpha'), { name: 'omega', does: 'hang' }] });
      await framework.warmUp?.(folder);
      const result = await run(folder, '--timeout', String(hangSeconds));
      expect(result).toMatchObject({ status: 'FAIL', errors: ['timeout'] });
      if (lacks.includes('live results')) return;
      expect(result).toMatchObject({ summary: { passed: 1, failed: 1 }, failures: [{ file_path: path('one') }] });
      expect(result.problems[0].message).toMatch(
        new RegExp(`^Test execution timed out after ${hangSeconds}s, while ".*omega" was running`, 'i'),
      );
    });

    it('fails a test that exceeds test-timeout', 'test-timeout', async ({ expect }) => {
      const folder = project({ one: [pass('alpha'), { name: 'omega', does: 'hang' }] });
      const result = await run(folder, '--test-timeout', '1');
      expect(result).toMatchObject({ status: 'FAIL', summary: { passed: 1, failed: 1 } });
      expect(result.errors).not.toContain('timeout');
      expect(result.failures[0].test_name).toMatch(/omega/i);
      expect(result.failures[0].error_message).toMatch(/time(d ?)?out|time limit|aborted after/i);
    });

    it('is not fooled by exit(0) inside a test', 'exit', async ({ expect }) => {
      const result = await run(project({ one: [pass('alpha'), { name: 'omega', does: 'exit' }], two: [pass('beta')] }));
      expect(result.status).toBe('FAIL');
      const { causesOfExit = ['aborted', 'crashed'] } = framework;
      expect(result.summary.failed > 0 || result.errors.some((code) => causesOfExit.includes(code))).toBe(true);
    });

    it('reports a file that does not compile as that, at its line', 'compile', async ({ expect }) => {
      const result = await run(project({ one: [pass('alpha')] }, { [path('two')]: broken.source }));
      expect(result).toMatchObject({ status: 'FAIL', failures: [], errors: ['compile-error'] });
      expect(result.problems[0].file_path).toBe(path('two'));
      expect(result.problems[0].line).toBe(broken.line);
      expect(result.problems[0].message + result.problems[0].details).toContain(broken.says ?? baseName(path('two')));
    });

    it('fails without tests, unless that is allowed', 'evidence without tests', async ({ expect }) => {
      const folder = project({});
      expect(await run(folder)).toMatchObject({ code: 1, errors: ['no-test-files'] });
      expect(await run(folder, '--if-no-tests', 'warn')).toMatchObject({ code: 0, status: 'NOT_CONFIGURED' });
    });

    it('measures coverage for a threshold, also when a test fails', 'coverage', async ({ expect }) => {
      const folder = setUp(repositoryWith(files), coverageTools);
      const { coverage, errors } = await run(folder, '--coverage-threshold', '99');
      expect(errors).toEqual(['coverage-below-threshold']);
      expect(coverage.low_coverage_files.map((file) => file.file_path)).toEqual([framework.covered]);
      expect(coverage.lines.covered).toBeGreaterThan(0);
      expect(git(folder, 'status', '--porcelain')).toBe('');
    });
  });
}
