// The action's two ends of a matrix, against the fake artifact and cache services.
import { zipSync } from 'fflate';
import { describe, test } from 'vitest';
import { startFakeGitHub } from '../helpers/fake-github.js';
import { action } from '../helpers/product.js';
import { commit, folderWith, repositoryWith, write } from '../helpers/project.js';
import { failure as failureWith } from '../helpers/results.js';

const sleeper = (ms) => `require('node:test')('t', () => new Promise((done) => setTimeout(done, ${ms})));`;
const FILES = { 'a.test.js': sleeper(900), 'b.test.js': `${sleeper(1)}${' '.repeat(9000)}`, 'c.test.js': sleeper(1) };

const it = (name, body, settings) =>
  test(name, async (context) => {
    const github = await startFakeGitHub(settings);
    context.onTestFinished(github.stop);
    await body(github, context.expect);
  });

const shard = (folder, index, env) =>
  action(folder, { shard: `${index}/2`, matrix: JSON.stringify({ shard: index }), 'job-total': '2' }, env);
const report = (results, env, inputs) => {
  const needs = JSON.stringify(
    Object.fromEntries(Object.entries(results).map(([id, result]) => [id, { result, outputs: {} }])),
  );
  return action(folderWith(), { mode: 'merge', needs, ...inputs }, { ...env, GITHUB_JOB: 'report' });
};
const PUSH = { GITHUB_EVENT_NAME: 'push', GITHUB_REF: 'refs/heads/main' };
const PULL_REQUEST = { GITHUB_EVENT_NAME: 'pull_request', GITHUB_REF: 'refs/pull/1/merge', GITHUB_BASE_REF: 'main' };

describe.concurrent('the reporter', () => {
  it('judges each job that it needs', async ({ env }, expect) => {
    await action(repositoryWith(FILES), {}, env);
    const reason = async (results, inputs) =>
      (await report({ test: 'success', ...results }, env, inputs)).outputs.reason;
    expect(await reason({ lint: 'success' })).toBe('3 tests passed.');
    expect(await reason({ lint: 'skipped' })).toBe('The job lint was skipped.');
    expect(await reason({ lint: 'skipped' }, { 'allowed-skips': 'lint' })).toBe('3 tests passed.');
    expect(await reason({ test: 'cancelled' })).toBe('The job test was cancelled.');
    expect(await reason({ test: 'failure' })).toBe('The job test failed, and its results do not say why.');
    for (const needs of ['', '{}']) expect(await reason({}, { needs })).toContain('The input `needs` is missing');
    await action(repositoryWith({}), {}, { ...env, GITHUB_JOB: 'forgotten' });
    expect((await report({ test: 'success' }, env)).summary).toContain('The tests of the job forgotten have failed');
    expect((await report({ test: 'success' }, { ...env, GITHUB_SHA: 'b'.repeat(40) })).outputs.reason).toContain(
      'is from another run',
    );
  });

  it('fails with no result at all, unless every job was allowed to be skipped', async ({ env }, expect) => {
    expect(await report({ test: 'success' }, env)).toMatchObject({
      code: 1,
      outputs: { reason: 'No job has uploaded test results.' },
    });
    expect(await report({ test: 'skipped' }, env, { 'allowed-skips': 'test' })).toMatchObject({
      code: 0,
      outputs: { conclusion: 'neutral', reason: 'Tests: skipped' },
    });
  });

  it('notices a leg of a matrix that sent nothing', async ({ env }, expect) => {
    await action(repositoryWith(FILES), { matrix: '{"os":"linux"}', 'job-total': '2' }, env);
    expect((await report({ test: 'success' }, env)).outputs.reason).toBe(
      'The job test runs 2 times in its matrix, but results came from only 1.',
    );
  });

  it('takes an artifact for data, whatever is in it', async (github, expect) => {
    await action(repositoryWith(FILES), {}, github.env);
    const [[name, files]] = Object.entries(github.artifacts());
    const json = JSON.parse(files['result.json']);
    const failure = {
      ...failureWith({ suite: json.suites[0].name }),
      test_name: '![x](http://example.invalid/x)',
      file_path: '../../x',
      line: 1,
      error_message: '\n::set-output name=status::PASS',
    };
    Object.assign(json, { status: 'FAIL', failures: [failure], summary: { ...json.summary, passed: 2, failed: 1 } });
    const content = { ...files, 'result.json': JSON.stringify(json), '../escaped': 'x' };
    github.addArtifact(
      name.replace('attempt-1', 'attempt-2'),
      zipSync(
        Object.fromEntries(Object.entries(content).map(([file, text]) => [file, new Uint8Array(Buffer.from(text))])),
      ),
    );
    const run = await report({ test: 'failure' }, github.env);
    expect(run.commands).toEqual([expect.stringMatching(/^::error title=!\[x\]\(http%3A[^,]*::/)]);
    expect(run.summary).not.toMatch(/(?<!\\)!\[|\.\.\//);
    github.addArtifact(name.replace('attempt-1', 'attempt-3'), 'no zip');
    expect((await report({ test: 'success' }, github.env)).outputs.reason).toMatch(
      /^The artifact .* could not be fetched/,
    );
  });
});

it('a pass in a later attempt of a run is a flake', async ({ env }, expect) => {
  const folder = repositoryWith({
    'a.test.js':
      "require('node:test')('t', () => { if (process.env.GITHUB_RUN_ATTEMPT === '1') throw new Error('first try'); });",
  });
  await action(folder, {}, { ...env, ...PULL_REQUEST });
  expect(await action(folder, {}, { ...env, ...PULL_REQUEST, GITHUB_RUN_ATTEMPT: '2' })).toMatchObject({
    code: 0,
    outputs: { flaky: '1' },
    summary: expect.stringContaining('first try'),
  });
});

describe.concurrent('a shard', () => {
  it(
    'fails if its result cannot be uploaded',
    async ({ env }, expect) => {
      expect(await shard(repositoryWith(FILES), 1, env)).toMatchObject({
        code: 1,
        outputs: { status: 'FAIL' },
        summary: expect.stringMatching(/^## ❌/),
      });
    },
    { fault: 403 },
  );

  it("has the timings of its run's first shard, which come from pushes alone", async (github, expect) => {
    const folder = repositoryWith(FILES);
    const whole = async (run, event, refs) => {
      const env = { ...github.envFor(run, refs), ...event };
      await Promise.all([1, 2].map((index) => shard(folder, index, env)));
      return report({ test: 'success' }, env);
    };
    const unitsOfFirst = (run) => {
      const jobs = Object.values(github.artifacts(run)).flatMap(
        (files) => JSON.parse(files['result.json'] ?? '{}').job ?? [],
      );
      return jobs.findLast((job) => job.shard.index === 1).shard.shares[0].units;
    };
    const inPullRequest = ['refs/pull/1/merge', 'refs/heads/main'];
    const early = { ...github.envFor('1', inPullRequest), ...PULL_REQUEST };
    await shard(folder, 2, early);
    expect(await whole('2', PUSH)).toMatchObject({ code: 0, commands: [] });
    expect(github.cacheEntries()).toHaveLength(1);

    // The cache has changed since run 1 began.
    await shard(folder, 1, { ...early, GITHUB_RUN_ATTEMPT: '2' });
    expect([unitsOfFirst('1'), (await report({ test: 'success' }, early)).code]).toEqual([['b.test.js'], 0]);

    commit(write(folder, { 'notes.txt': '' }));
    expect((await whole('3', PULL_REQUEST, inPullRequest)).code).toBe(0);
    expect(unitsOfFirst('3')).toEqual(['a.test.js']);
    await action(
      folder,
      {},
      { ...github.envFor('4'), GITHUB_EVENT_NAME: 'workflow_run', GITHUB_REF: 'refs/heads/main' },
    );
    expect(github.cacheEntries()).toHaveLength(1);
  });
});
