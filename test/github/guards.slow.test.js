// The guards in a workflow: one commit is checked out, and the token can only read.
import { describe } from 'vitest';
import { headOf, on, pullRequest, withGitHub } from '../helpers/events.js';
import { onBranch } from '../helpers/guards.js';
import { action } from '../helpers/product.js';
import { folderWith, git, repositoryWith } from '../helpers/project.js';

const nodeTest = (name) => `require('node:test')('${name}', () => {});\n`;
const WAIVER = 'Test-Waiver: removed, no longer sold';
const INPUTS = { 'github-token': 'token-of-the-job', history: 'false' };

/** A change that deletes a test, merged, and cloned as actions/checkout does. */
function checkedOut(config = 'guard: removed', subject = 'merge') {
  const origin = repositoryWith({
    'a.test.js': nodeTest('a'),
    'b.test.js': nodeTest('b'),
    '.github/test-runner.yml': config,
  });
  const base = headOf(origin);
  const head = headOf(onBranch(origin, { 'b.test.js': null }));
  git(origin, 'checkout', '-q', '-b', 'merged', 'main');
  git(origin, 'merge', '-q', '--no-ff', '-m', subject, head);
  const folder = folderWith();
  git(folder, 'clone', '-q', '--depth=1', `file://${origin}`, '.');
  git(folder, 'checkout', '-q', '--detach');
  return { folder, base, head, sha: headOf(folder) };
}

function proposed(github, { folder, sha, head }, { body, inputs, env } = {}) {
  const { pull_request } = pullRequest(head, 'fork/app');
  return action(
    folder,
    { ...INPUTS, ...inputs },
    { ...github.env, ...on('pull_request', sha, { pull_request: { ...pull_request, body } }), ...env },
  );
}

describe.concurrent("a fork's pull request that deletes a test", () => {
  withGitHub('says so without any option', async (github, expect) => {
    const { code, summary } = await proposed(github, checkedOut(''));
    expect([code, summary]).toEqual([0, expect.stringContaining('going by the changed files: 1 removed')]);
  });

  withGitHub('fails until its description, as it is now, has a waiver', async (github, expect) => {
    const change = checkedOut();
    github.pulls.push({ number: 5, body: 'No reason.' });
    const stopped = await proposed(github, change, { body: WAIVER });
    expect([stopped.code, stopped.commands]).toEqual([
      1,
      [expect.stringMatching(/^::error .*ran on main and no longer does: "b"/)],
    ]);
    github.pulls[0].body = WAIVER;
    const waived = await proposed(github, change, { env: { GITHUB_RUN_ATTEMPT: '2' } });
    expect([waived.code, waived.summary]).toEqual([0, expect.stringContaining('with the reason "no longer sold"')]);
  });

  withGitHub("takes the event's description where the token may not read it", async (github, expect) =>
    expect((await proposed(github, checkedOut(), { body: WAIVER })).code).toBe(0),
  );

  withGitHub('takes a waiver from a commit that was not fetched', async (github, expect) => {
    github.messages.push(...Array.from({ length: 120 }, () => 'Work'), `Drop b\n\n${WAIVER}`);
    expect((await proposed(github, checkedOut())).code).toBe(0);
  });

  withGitHub('is judged by the reporter if it has shards', async (github, expect) => {
    const change = checkedOut();
    for (const shard of ['1/2', '2/2']) expect((await proposed(github, change, { inputs: { shard } })).code).toBe(0);
    const reporter = {
      inputs: { mode: 'merge', needs: '{"test":{"result":"success"}}' },
      env: { GITHUB_JOB: 'report' },
    };
    expect((await proposed(github, change, reporter)).outputs.reason).toContain('no longer does');
    github.pulls.push({ number: 5, body: WAIVER });
    expect((await proposed(github, change, reporter)).outputs.status).toBe('PASS');
  });
});

describe.concurrent('the same change', () => {
  withGitHub('has the waiver of its pull request in a merge queue', async (github, expect) => {
    const { folder, base, sha } = checkedOut();
    const merge_group = {
      base_sha: base,
      base_ref: 'refs/heads/main',
      head_ref: `refs/heads/gh-readonly-queue/main/pr-5-${base}`,
    };
    const queued = () =>
      action(folder, { ...INPUTS, artifact: 'false' }, { ...github.env, ...on('merge_group', sha, { merge_group }) });
    expect((await queued()).code).toBe(1);
    github.pulls.push({ number: 5, body: WAIVER });
    expect((await queued()).code).toBe(0);
  });

  for (const [subject, code] of [
    ['Drop b', 1],
    ['Drop b (#5)', 0],
  ])
    withGitHub(`pushed as "${subject}" exits with ${code}`, async (github, expect) => {
      const { folder, base, sha } = checkedOut(undefined, subject);
      expect((await action(folder, INPUTS, { ...github.env, ...on('push', sha, { before: base }) })).code).toBe(code);
    });
});
