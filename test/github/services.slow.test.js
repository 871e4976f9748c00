// The action when GitHub's services refuse, stall or forget.
import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { describe, test } from 'vitest';
import { entryName } from '../../src/record/history/format.ts';
import { CI, headOf, OURS, on, pullRequest, REPORTING, withGitHub, workflow } from '../helpers/events.js';
import { startFakeGitHub } from '../helpers/fake-github.js';
import { action, start, until } from '../helpers/product.js';
import { commit, folderWith, ON_WINDOWS, ROOT, read, repositoryWith, write } from '../helpers/project.js';
import { GREEN, junit, passing, RED } from '../helpers/suites.js';

const app = (xml, files) => repositoryWith({ 'r.xml': xml, 'cart.test.js': '\n\n\n', ...files });
const pushed = (github, folder, run) => ({ ...github.envFor(run), ...on('push', headOf(folder)) });
const CHECK = { ...REPORTING, 'check-name': 'Tests' };
const isPost = ({ url, method }) => url.startsWith('/api/') && method === 'POST';

describe.concurrent('a result that is not uploaded', () => {
  const LEG = { ...CHECK, matrix: '{"os":"linux"}', history: 'false' };
  const refusing = { fault: ({ url }) => url.includes('Artifact') && 403 };
  withGitHub(
    'fails a leg, and its check',
    async (github, expect) => {
      expect(await action(app(GREEN), LEG, github.env)).toMatchObject({
        code: 1,
        outputs: { status: 'FAIL' },
        summary: expect.stringMatching(/^## ❌ Could not publish/),
        commands: [expect.stringMatching(/^::error .*Re-run failed jobs/)],
      });
      expect(github.checks.at(-1).conclusion).toBe('failure');
    },
    refusing,
  );

  withGitHub(
    'fails one of several calls of a reusable workflow',
    async (github, expect) => {
      const call = { strategy: { matrix: { os: [1, 2] } }, uses: './.github/workflows/test.yml' };
      const folder = app(GREEN, {
        [CI]: workflow({ call }),
        '.github/workflows/test.yml': workflow({ test: { steps: [{ uses: OURS }] } }),
      });
      expect((await action(folder, { ...REPORTING, history: 'false' }, pushed(github, folder))).code).toBe(1);
    },
    refusing,
  );

  withGitHub('is a warning for a leg on a server that has no such service', async (github, expect) => {
    const run = await action(app(GREEN), LEG, { ...github.env, GITHUB_SERVER_URL: 'http://127.0.0.1' });
    expect([run.code, run.commands.at(-1)]).toEqual([0, expect.stringMatching(/^::warning .*were not uploaded/)]);
  });

  withGitHub('fails a leg that cannot write it', async (github, expect) => {
    const folder = app(GREEN, { 'results/result.json': "another tool's" });
    expect((await action(folder, { ...LEG, 'output-dir': 'results' }, github.env)).code).toBe(1);
  });
});

withGitHub('`retention-days` holds for a result, for timings and for the reporter', async (github, expect) => {
  const folder = repositoryWith({ 'a.test.js': "require('node:test')('a', () => {});" });
  await action(folder, { shard: '1/1', 'retention-days': '3', history: folderWith() }, github.env);
  const needs = '{"test":{"result":"success"}}';
  await action(folderWith(), { mode: 'merge', needs, 'retention-days': '40' }, github.env);
  await action(app(GREEN), { ...REPORTING, history: 'false' }, github.env);
  expect(github.retention()).toEqual([3, 3, 40, undefined]);
});

describe.concurrent('the API', () => {
  for (const [what, limit] of [
    ['a 429 that only has Retry-After', [429, { message: 'Slow down' }, { 'retry-after': '1' }]],
    ['a 403 that has run out', [403, { message: 'No' }, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1' }]],
  ]) {
    const limits = [limit];
    withGitHub(
      `is asked again after ${what}`,
      async (github, expect) => {
        const run = await action(app(GREEN), { ...CHECK, artifact: 'false', history: 'false' }, github.env);
        expect([run.commands, github.checks.length]).toEqual([[], 1]);
      },
      { fault: (request) => isPost(request) && limits.pop() },
    );
  }

  withGitHub(
    'names the permission that Dependabot lacks',
    async (github, expect) => {
      const folder = app(GREEN);
      const env = {
        ...github.env,
        ...on('pull_request', headOf(folder), pullRequest('head')),
        GITHUB_ACTOR: 'dependabot[bot]',
      };
      const { commands } = await action(folder, { ...CHECK, artifact: 'false', history: 'false' }, env);
      expect(commands).toEqual([expect.stringContaining('`checks: write`')]);
    },
    { fault: 403 },
  );
});

describe.concurrent.skipIf(ON_WINDOWS)('a job that is cancelled', () => {
  /** The requests that `stalls` picks get no whole answer. The job is cancelled once there is one, and `isDue`. */
  async function cancelled({ onTestFinished }, inputs, stalls, isDue) {
    const stalled = [];
    const github = await startFakeGitHub({ fault: (request) => stalls(request) && stalled.push(request) && 'stall' });
    onTestFinished(github.stop);
    const folder = app(RED);
    const running = action(folder, inputs, pushed(github, folder));
    const log = [];
    running.child.stdout.on('data', (text) => log.push(text));
    await until(() => stalled.length > 0 && isDue({ github, stalled, log: log.join('') }));
    running.child.kill('SIGINT');
    return { ...(await running), stalled };
  }
  const ANNOTATED_AND_GIVEN_UP = /^::error .*file=cart\.test\.js.*\n::warning .*the job was cancelled/;

  test('while the Check Run stalls has its annotations in the log, and its artifact', async (context) => {
    const isUploaded = ({ github }) => Object.keys(github.artifacts()).length > 0;
    const { commands } = await cancelled(context, { ...CHECK, history: 'false' }, isPost, isUploaded);
    context.expect(commands.join('\n')).toMatch(ANNOTATED_AND_GIVEN_UP);
  });

  test('while the upload and the saving of history stall has annotated before both', async (context) => {
    const isAnnotated = ({ stalled, log }) => stalled.length === 2 && log.includes('::error');
    const { commands } = await cancelled(context, REPORTING, ({ url }) => url.includes('/Create'), isAnnotated);
    context.expect(commands.join('\n')).toMatch(ANNOTATED_AND_GIVEN_UP);
  });

  test('while it looks for history asks the cache no more', async (context) => {
    const inputs = { ...REPORTING, base: 'other' };
    const { code, stalled } = await cancelled(context, inputs, ({ url }) => url.includes('Cache'), Boolean);
    context.expect([code, stalled.length]).toEqual([1, 1]);
  });
});

describe.concurrent('after "Re-run all jobs"', () => {
  withGitHub('a test that passes now is flaky', async (github, expect) => {
    const folder = app(RED);
    const env = { ...github.env, ...on('pull_request', headOf(folder)) };
    await action(folder, REPORTING, env);
    github.rerunAllJobs();
    const run = await action(write(folder, { 'r.xml': junit(passing() + passing('totals')) }), REPORTING, {
      ...env,
      GITHUB_RUN_ATTEMPT: '2',
    });
    expect(run).toMatchObject({ code: 0, outputs: { flaky: '1' } });
  });

  withGitHub('shards share their timings again', async (github, expect) => {
    const folder = repositoryWith({ 'a.test.js': "require('node:test')('a', () => {});" });
    const inputs = { shard: '1/2', history: folderWith() };
    await action(folder, inputs, github.env);
    github.rerunAllJobs();
    expect((await action(folder, inputs, { ...github.env, GITHUB_RUN_ATTEMPT: '2' })).stdout).not.toContain(
      'split by size',
    );
    expect(Object.keys(github.artifacts())).toContainEqual(expect.stringMatching(/^test-timings-/));
  });
});

const FOLDERS = process.env.PATH.split(path.delimiter).filter(existsSync);
describe.concurrent.skipIf(!FOLDERS.some((folder) => existsSync(`${folder}/zstd`)))('history', () => {
  const FILES = { [CI]: workflow({ test: { steps: [] } }) };
  const isExcused = async (github, folder, more) =>
    (
      await action(
        commit(folder),
        { ...REPORTING, artifact: 'false', 'fail-on': 'new', base: 'HEAD^' },
        { ...pushed(github, folder, '2'), ...more },
      )
    ).code === 0;

  withGitHub('that a job with zstd has saved is found by one without', async (github, expect) => {
    const [folder, PATH] = [app(RED, FILES), folderWith()];
    for (const program of ['git', 'tar', 'gzip', 'sh'])
      symlinkSync(FOLDERS.map((each) => `${each}/${program}`).find(existsSync), `${PATH}/${program}`);
    await action(folder, { ...REPORTING, artifact: 'false' }, pushed(github, folder, '1'));
    expect(await isExcused(github, folder, { PATH })).toBe(true);
  });

  withGitHub('that was packed with zstd is found', async (github, expect) => {
    const [folder, history] = [app(RED, FILES), folderWith()];
    const { outputs } = await action(folder, { ...REPORTING, artifact: 'false', history }, pushed(github, folder, '1'));
    const name = entryName('main', JSON.parse(read('', outputs['json-file'])).job.key);
    const cwd = folderWith({ 'test-runner-history.json': read(history, readdirSync(history)[0]) });
    const script = `const { saveCache } = await import('${ROOT}/node_modules/@actions/cache/lib/cache.js');
      await saveCache(['test-runner-history.json'], 'test-runner-history-${name}-1', undefined, true);`;
    const env = { ...github.env, GITHUB_SERVER_URL: 'http://github.localhost', RUNNER_TEMP: folderWith() };
    await start(process.execPath, ['--input-type=module', '--eval', script], { cwd, env });
    expect(github.cacheEntries()[0].bytes.readUInt32LE()).toBe(0xfd2fb528);
    expect(await isExcused(github, folder)).toBe(true);
  });
});
