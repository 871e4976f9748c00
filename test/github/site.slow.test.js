// Legs and calls that the runner describes alike keep their own history, check, comment and artifact.
import { describe, test } from 'vitest';
import { stringify } from 'yaml';
import { readEvent } from '../../src/github/event.ts';
import { siteOf } from '../../src/github/site.ts';
import { CI, headOf, OURS, on, pullRequest, REPORTING, withGitHub, workflow } from '../helpers/events.js';
import { action } from '../helpers/product.js';
import { commit, folderWith, git, read, repositoryWith, write } from '../helpers/project.js';
import { GREEN, junit, passing, RED } from '../helpers/suites.js';

const TEST = { steps: [{ uses: OURS }] };
const CALL = { uses: './.github/workflows/test.yml' };
const TWO = { strategy: { matrix: { os: ['linux', 'windows'] } } };
const filesWith = (jobs) => ({ [CI]: workflow(jobs), '.github/workflows/test.yml': workflow({ test: TEST }) });
const [PLAIN, CALLED] = [{ test: TEST }, { call: { ...TWO, ...CALL } }].map(filesWith);
const [LINUX, WINDOWS] = ['Linux', 'Windows'].map((RUNNER_OS) => ({ RUNNER_OS, RUNNER_ARCH: 'X64' }));
const composite = (calls) =>
  folderWith({
    'action.yml': stringify({
      runs: {
        using: 'composite',
        steps: Array(calls)
          .fill(OURS)
          .map((uses) => ({ uses })),
      },
    }),
  });
const MENDED = junit(passing() + passing('totals'));

/** A repository in which each run reads the report that it is given: on main, and after `propose` in a pull request. */
function app(github, files) {
  const folder = repositoryWith({ ...files, '.gitignore': '*.xml', 'cart.test.js': '\n\n\n' });
  let event = { ...github.envFor('1'), ...on('push', headOf(folder)) };
  return {
    run: (xml, env, inputs) =>
      action(
        write(folder, { [inputs?.reports ?? 'r.xml']: xml }),
        { ...REPORTING, artifact: 'false', ...inputs },
        { ...event, ...env },
      ),
    propose(changes = {}) {
      git(folder, 'checkout', '-qB', 'change');
      const sha = headOf(commit(write(folder, changes)));
      event = {
        ...github.envFor('2', ['refs/pull/5/merge', 'refs/heads/main']),
        ...on('pull_request', sha, pullRequest(sha)),
      };
      return event;
    },
  };
}
const NEW = { 'fail-on': 'new' };
const POSTING = { 'check-name': 'Tests', comment: 'always', history: 'false' };
const shown = ({ checks }) => Object.fromEntries(checks.map(({ name, conclusion }) => [name, conclusion]));
const headings = ({ comments }) => comments.map(({ body }) => /^## (\S+)/m.exec(body)[1]);

const REMOTE = { uses: 'org/shared/.github/workflows/test.yml@v1' };
test.for([
  ['a job with a matrix', { test: { ...TWO, ...TEST } }, undefined],
  ['a job beside a call of something else', { test: TEST, scan: { ...TWO, ...REMOTE } }, undefined],
  ['one call', { call: CALL }, undefined],
  ['one call of another repository', { call: REMOTE }, undefined],
  ['a call with a matrix', { call: { ...TWO, ...CALL } }, 'workflow'],
  [
    'a call with a matrix that a run works out',
    { call: { strategy: { matrix: `\${{ fromJSON(vars.M) }}` }, ...REMOTE } },
    'workflow',
  ],
  ['two calls', { one: CALL, two: { ...CALL } }, 'workflow'],
  ['calls of two other repositories', { one: REMOTE, two: { uses: 'org/more/.github/workflows/a.yml@v1' } }, 'unknown'],
  ["another repository's workflow of this name", { build: { steps: [] } }, 'unknown'],
])('%s is shared by: $2', async ([, jobs, sharedBy], { expect }) => {
  const [env, files] = [{ ...on('push', 'c'), GITHUB_JOB: 'test' }, filesWith(jobs)];
  expect((await siteOf(readEvent(env), { read: (file) => files[file] }, env)).sharedBy).toBe(sharedBy);
});

describe.concurrent('a failure on main', () => {
  const node = (version) => {
    const cache = folderWith();
    return {
      RUNNER_TOOL_CACHE: cache,
      PATH: `${cache}/node/${version}/x64/bin${process.platform === 'win32' ? ';' : ':'}${process.env.PATH}`,
    };
  };
  for (const [what, broken, sound, later = broken] of [
    ['system', WINDOWS, LINUX],
    ['version of Node', node('22.1.0'), node('24.1.0'), node('22.2.0')],
  ])
    withGitHub(`excuses only the call of a reusable workflow that has its ${what}`, async (github, expect) => {
      const { run, propose } = app(github, CALLED);
      await run(MENDED, sound);
      await run(RED, broken);
      propose();
      expect([(await run(RED, sound, NEW)).code, (await run(RED, later, NEW)).code]).toEqual([1, 0]);
    });

  for (const [what, inputs] of [
    ['other inputs', { reports: 'other.xml' }],
    ['the same inputs', {}],
  ])
    withGitHub(`excuses only its own call in a composite action, beside one with ${what}`, async (github, expect) => {
      const { run, propose } = app(github, PLAIN);
      const inJob = () => ({ GITHUB_ACTION_PATH: composite(2), RUNNER_TEMP: folderWith() });
      const [before, after] = [inJob(), inJob()];
      await run(MENDED, before);
      await run(RED, before, inputs);
      propose();
      expect([(await run(RED, after, NEW)).code, (await run(RED, after, { ...inputs, ...NEW })).code]).toEqual([1, 0]);
    });

  withGitHub('excuses nothing for calls that cannot be told apart', async (github, expect) => {
    const { run, propose } = app(github, CALLED);
    await run(RED);
    propose();
    await run(MENDED, {}, { ...NEW, artifact: 'true' });
    expect(await run(RED, {}, { ...NEW, artifact: 'true' })).toMatchObject({
      code: 1,
      outputs: { reason: expect.stringContaining('looks just like this one') },
    });
  });
});

describe.concurrent('history under the key of the first release', () => {
  withGitHub('is that of a job which is called once, on any system', async (github, expect) => {
    const { run, propose } = app(github, PLAIN);
    const { outputs } = await run(RED, LINUX);
    expect(JSON.parse(read('', outputs['json-file'])).job.key).toBe(
      '["ci.yml","test","__org_test-runner",".","",[],null,null,null,null,null]',
    );
    propose(filesWith({ call: CALL }));
    expect((await run(RED, { ...WINDOWS, GITHUB_ACTION_PATH: composite(1) }, NEW)).code).toBe(0);
  });

  withGitHub('excuses nothing for one of several calls', async (github, expect) => {
    const { run, propose } = app(github, PLAIN);
    await run(RED, WINDOWS);
    propose(CALLED);
    expect((await run(RED, LINUX, NEW)).code).toBe(1);
  });

  withGitHub('is still their baseline where all passed', async (github, expect) => {
    const { run, propose } = app(github, PLAIN);
    await run(MENDED, WINDOWS);
    propose(CALLED);
    expect((await run(RED, LINUX)).summary).toContain('Broken by this change');
  });
});

describe.concurrent('a green check or comment does not replace the red one of', () => {
  withGitHub('another leg', async (github, expect) => {
    const { run, propose } = app(github, PLAIN);
    const leg = (os, node, more) => ({ ...POSTING, matrix: JSON.stringify({ os, node }), 'job-total': '4', ...more });
    propose();
    await run(RED, {}, leg('linux', 2));
    await run(GREEN, {}, leg('mac', 2));
    await run(GREEN, {}, leg('mac', 22, { 'check-name': 'Node 22 on mac' }));
    await run(GREEN, {}, leg('linux', 22, { 'check-name': 'Node 22' }));
    expect(shown(github)).toEqual({
      'Tests (linux, 2)': 'failure',
      'Tests (mac, 2)': 'success',
      'Node 22 on mac': 'success',
      'Node 22 (linux)': 'success',
    });
  });

  withGitHub('another call of a reusable workflow', async (github, expect) => {
    const { run, propose } = app(github, CALLED);
    const event = propose();
    await run(RED, WINDOWS, { ...POSTING, artifact: 'true' });
    await run(GREEN, LINUX, { ...POSTING, artifact: 'true' });
    expect(Object.entries(shown(github))).toEqual([
      [expect.stringMatching(/^Tests \(Windows, X64/), 'failure'],
      [expect.stringMatching(/^Tests \(Linux, X64/), 'success'],
    ]);
    expect(headings(github)).toEqual(['❌', '✅']);
    // Nor does a later attempt of one call replace the other's result.
    await run(GREEN, { ...WINDOWS, GITHUB_RUN_ATTEMPT: '2' }, { history: 'false', artifact: 'true' });
    const merged = await action(folderWith(), { mode: 'merge', needs: '{"call":{"result":"success"}}' }, event);
    expect(merged.outputs).toMatchObject({ status: 'PASS', passed: '2' });
  });

  withGitHub('a job that looks just like it, or that has its `check-name`', async (github, expect) => {
    const { run, propose } = app(github, PLAIN);
    propose();
    await run(RED, {}, POSTING);
    await run(GREEN, {}, POSTING);
    await run(GREEN, { GITHUB_JOB: 'push' }, POSTING);
    expect([shown(github), headings(github)]).toEqual([
      { Tests: 'failure', 'Tests (ci.yml: test)': 'success', 'Tests (ci.yml: push)': 'success' },
      ['❌', '✅'],
    ]);
    await run(GREEN, { GITHUB_RUN_ATTEMPT: '2' }, POSTING);
    expect([shown(github).Tests, headings(github)]).toEqual(['success', ['✅', '✅']]);
  });

  withGitHub("another workflow's reporter", async (github, expect) => {
    const { run, propose } = app(github, PLAIN);
    const event = propose();
    const head = { label: 'org:change', sha: event.GITHUB_SHA, repo: { id: 1 } };
    github.pulls.push({ number: 5, head });
    const inputs = { mode: 'merge', comment: 'always', 'github-token': 'token-of-the-job' };
    for (const [id, xml, result] of [
      ['3', RED, 'failure'],
      ['4', GREEN, 'success'],
    ]) {
      const env = { ...event, ...github.envFor(id), GITHUB_WORKFLOW_REF: `org/app/.github/workflows/${id}.yml@main` };
      await run(xml, env, { history: 'false', artifact: 'true' });
      await action(folderWith(), { ...inputs, needs: JSON.stringify({ test: { result } }) }, env);
      const from = { head_sha: head.sha, head_branch: 'change', head_repository: { id: 1 } };
      const ended = { id: Number(id), path: `${id}.yml`, event: 'pull_request', conclusion: result, ...from };
      await action(folderWith(), inputs, {
        ...github.envFor(`${id}0`),
        ...on('workflow_run', 'main', { workflow_run: ended }),
      });
    }
    expect(headings(github)).toEqual(['❌', '❌', '✅', '✅']);
  });
});

withGitHub(
  'the shards of a call are one variant, though each has its number in its command',
  async (github, expect) => {
    const files = { ...CALLED, 'a.test.js': "require('node:test')('a', () => {});" };
    const folder = repositoryWith(files);
    const env = { ...github.env, ...on('push', headOf(folder)) };
    for (const system of [LINUX, WINDOWS])
      for (const index of [1, 2]) {
        const inputs = { shard: `${index}/2`, command: `node --test --title=t${index}`, history: 'false' };
        await action(folder, inputs, { ...env, ...system, ImageOS: `ubuntu2${index}` });
      }
    const inputs = { mode: 'merge', history: 'false', needs: '{"call":{"result":"success"}}' };
    expect((await action(folderWith(), inputs, env)).outputs.reason).toBe('2 tests passed.');
  },
);
