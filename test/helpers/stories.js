// What a change did, told on a real framework.
import fs from 'node:fs';
import { describe, test } from 'vitest';
import { cli } from './product.js';
import { commit, folderWith, git, repositoryWith, write } from './project.js';

/**
 * @param {object} framework
 * @param {(name: string) => string} framework.path the path of a test file
 * @param {(tests: object[], name: string) => string} framework.source a test file. Each test has a `name`, and `does`
 *   one of: pass, fail, `flake` (fail if the file in $MARK is missing, and create it), or `missing` (call a function
 *   that the code under test lacks).
 */
export function changeStories({ label, base, path, source, setUp = (folder) => folder, env, broken, affected }) {
  const filesOf = (tests) =>
    Object.fromEntries(
      Object.entries(tests).map(([name, list]) => [
        path(name),
        source(
          Object.entries(list).map(([each, does]) => ({ name: each, does })),
          name,
        ),
      ]),
    );
  const project = (tests, more) => setUp(repositoryWith({ ...base, ...filesOf(tests), ...more }));
  const run = (folder, ...args) => cli(folder, ['run', ...args], { ...env, MARK: `${folder}/.git/mark` });
  function onBranch(folder, files) {
    git(folder, 'checkout', '-qB', 'change');
    return commit(write(folder, files));
  }

  describe.concurrent(`what a change did, on ${label}`, () => {
    test('new failures block and old ones do not', async ({ expect }) => {
      const [folder, history] = [
        project({ One: { Old: 'fail', Mended: 'fail', Fine: 'pass', Gone: 'pass' } }),
        ['--history', folderWith()],
      ];
      await run(folder, ...history);
      onBranch(folder, filesOf({ One: { Old: 'fail', Mended: 'pass', Fine: 'fail' } }));
      const result = await run(folder, ...history, '--fail-on', 'new');
      expect(result).toMatchObject({
        reason: '1 new failure.',
        baseline: {
          branch: 'main',
          merge_base: true,
          fixed: { count: 1 },
          removed: { tests: [expect.stringMatching(/Gone$/)] },
          added: { count: 0 },
        },
      });
      expect(
        result.failures.map((failure) => `${/Old|Fine/.exec(failure.test_name)} ${failure.change}`).sort(),
      ).toEqual(['Fine new', 'Old existing']);
      commit(write(folder, filesOf({ One: { Old: 'fail', Mended: 'pass', Fine: 'pass' } })));
      expect(await run(folder, ...history, '--fail-on', 'new')).toMatchObject({
        status: 'PASS',
        summary: { failed: 1 },
      });
    });

    test('a retry counts each test once, and shows the flake with its first error', async ({ expect }) => {
      const folder = project({ One: { Wobbles: 'flake', Lasts: 'fail' }, Two: { Fine: 'pass' } });
      const result = await run(folder, '--retries', '2');
      expect(result).toMatchObject({
        errors: [],
        summary: { total: 3, passed: 2, failed: 1, flaky: 1 },
        flaky_tests: [{ file_path: path('One'), error_message: expect.stringContaining('first try') }],
      });
      expect(result.log.match(/^▶/gm)).toHaveLength(3);
      fs.rmSync(`${folder}/.git/mark`);
      expect(await run(write(folder, filesOf({ One: { Wobbles: 'flake' } })), '--retries', '1')).toMatchObject({
        status: 'PASS',
        summary: { flaky: 1 },
      });
    });

    test('red holds for an assertion or a missing function, and green for all tests', async ({ expect }) => {
      const folder = project({ One: { Fine: 'pass' }, Two: { Other: 'fail' } });
      const red = async (files) =>
        (await run(write(folder, files), path('One'), '--expect', 'red', '--timeout', '200')).errors;
      expect(await red({})).toEqual(['not-red']);
      expect(await run(folder, path('One'), '--expect', 'green')).toMatchObject({
        status: 'FAIL',
        summary: { passed: 1, failed: 1 },
      });
      expect(await red(filesOf({ One: { New: 'fail' } }))).toEqual([]);
      expect(await red(filesOf({ One: { New: 'missing' } }))).toEqual([]);
      expect(await red({ [path('One')]: broken })).toContain('compile-error');
    });

    test('affected runs the tests that use what changed', async ({ expect }) => {
      const folder = onBranch(setUp(repositoryWith({ ...base, ...affected.files })), affected.change);
      expect(await run(folder, '--mode', 'affected')).toMatchObject({
        status: 'PASS',
        summary: { total: affected.chosen },
      });
    });
  });
}
