// Check Runs and comments. The fake holds each request against GitHub's own description of its API.
import { describe, test } from 'vitest';
import { startFakeGitHub } from '../helpers/fake-github.js';
import { action } from '../helpers/product.js';
import { folderWith, read } from '../helpers/project.js';
import { failing, GREEN, junit, RED } from '../helpers/suites.js';
import { toolchain } from '../helpers/toolchains.js';

const description = JSON.parse(
  read(toolchain('npm/openapi/node_modules/@octokit/openapi/generated'), 'api.github.com.json'),
);
const [HEAD, MERGE] = ['1', '2'].map((digit) => digit.repeat(40));
const pullRequest = (repository = 'org/app') => ({
  pull_request: { number: 5, head: { sha: HEAD, repo: { full_name: repository } } },
});
const on = (name, payload) => ({
  GITHUB_EVENT_NAME: name,
  GITHUB_SHA: MERGE,
  GITHUB_EVENT_PATH: `${folderWith({ event: payload })}/event`,
});

const it = (name, body, fault) =>
  test(name, async (context) => {
    const github = await startFakeGitHub({ description, fault });
    context.onTestFinished(github.stop);
    const run = (xml, inputs, env) => {
      const given = {
        mode: 'report',
        reports: 'r.xml',
        'github-token': 'token-of-the-job',
        history: 'false',
        artifact: 'false',
        ...inputs,
      };
      // Without git, the commit that was tested is that of the run.
      return action(folderWith({ 'r.xml': xml, 'cart.test.js': '\n'.repeat(2600) }), given, {
        ...github.env,
        ...on('pull_request', pullRequest()),
        ...env,
      });
    };
    await body({ github, run, expect: context.expect });
  });
const CHECK = { 'check-name': 'Tests' };
const onApi = (fault) => (request, body) => request.url.startsWith('/api/') && fault(request, body);
const kinds = ({ commands }) => commands.map((line) => /^::(\w+)/.exec(line)[1]);

describe.concurrent('a Check Run', () => {
  it('takes all annotations in batches, within the size limits', async ({ github, run, expect }) => {
    const flood = junit(
      Array.from({ length: 2500 }, (_, n) => failing(`t${n}`, `${n} ${'é'.repeat(n < 120 ? 3000 : 1)}`, n + 1)).join(
        '',
      ),
    );
    expect(await run(flood, CHECK)).toMatchObject({ code: 1, commands: [] });
    expect(github.checks).toMatchObject([
      {
        name: 'Tests',
        head_sha: HEAD,
        status: 'completed',
        conclusion: 'failure',
        output: {
          title: '2,500 tests failed',
          summary: expect.stringMatching(/^- ❌ \*\*reports\*\*: 0 passed, 2500 failed\n/),
        },
      },
    ]);
    expect(new Set(github.checks[0].annotations.map((each) => each.start_line)).size).toBe(2500);
  });

  it('is on the right commit for each event, and neutral without tests', async ({ github, run, expect }) => {
    for (const event of [
      on('push', {}),
      on('merge_group', { merge_group: { head_sha: MERGE } }),
      on('pull_request_review', pullRequest()),
    ])
      await run(GREEN, CHECK, event);
    await run('', { ...CHECK, mode: '', reports: '', 'if-no-tests': 'warn' });
    expect(github.checks.map((check) => [check.head_sha, check.conclusion])).toEqual([
      [MERGE, 'success'],
      [MERGE, 'success'],
      [HEAD, 'success'],
      [HEAD, 'neutral'],
    ]);
    expect(github.checks[3].output.title).toBe('Tests: not configured');
  });

  it(
    'falls back on 403: quietly on a fork, and elsewhere naming the permission',
    async ({ run, expect }) => {
      expect(
        kinds(await run(RED, { ...CHECK, comment: 'always' }, on('pull_request', pullRequest('fork/app')))),
      ).toEqual(['error']);
      expect(await run(GREEN, CHECK)).toMatchObject({
        code: 0,
        commands: [expect.stringMatching(/^::warning.*checks: write/)],
      });
    },
    onApi(() => 403),
  );

  it(
    'is made without its annotations on 422',
    async ({ github, run, expect }) => {
      expect(kinds(await run(RED, CHECK))).toEqual(['error']);
      expect(github.checks).toMatchObject([{ conclusion: 'failure', annotations: [] }]);
    },
    onApi((_, body) => body.includes('start_line') && 422),
  );

  const limited = (seconds) => [
    429,
    { message: 'You have exceeded a secondary rate limit' },
    { 'retry-after': String(seconds) },
  ];
  for (const [what, failure] of [
    ['a short rate limit', limited(1)],
    ['a 502', 502],
  ]) {
    const failures = [failure];
    it(
      `is tried again after ${what}`,
      async ({ github, run, expect }) => {
        expect(await run(GREEN, CHECK)).toMatchObject({ code: 0, commands: [] });
        expect(github.checks).toHaveLength(1);
      },
      onApi(({ method }) => method === 'POST' && failures.pop()),
    );
  }

  for (const [what, failure] of [
    ['a long rate limit', limited(3000)],
    ['lasting 5xx', 503],
    ['a service that hangs', 'hang'],
    ['an answer that stalls', 'stall'],
  ]) {
    it(
      `is given up on ${what}, and the verdict stands`,
      async ({ run, expect }) => {
        const result = await run(GREEN, CHECK);
        expect([result.code, ...kinds(result)]).toEqual([0, 'warning']);
      },
      onApi(() => failure),
    );
  }
});

describe.concurrent('the comment', () => {
  it('is made on a failure, turned green in place, and never overwritten by an older run', async ({
    github,
    run,
    expect,
  }) => {
    const inRun = (id, xml) => run(xml, { comment: 'failures' }, { GITHUB_RUN_ID: id });
    await inRun('1', GREEN);
    expect(github.comments).toEqual([]);
    github.comments.push(
      ...Array.from({ length: 150 }, (_, n) => ({ id: n + 1, issue: 5, body: 'thanks', user: { type: 'User' } })),
    );
    await inRun('9', RED);
    expect(github.comments[150].body).toContain('## ❌ 1 test failed');
    // A stranger's copy claims a run far in the future.
    Object.assign(github.comments[0], {
      body: github.comments[150].body.replace(' 9 1 ', ' 999 1 '),
      author_association: 'NONE',
    });
    await inRun('10', GREEN);
    await inRun('9', RED);
    expect(github.comments.slice(150)).toMatchObject([{ body: expect.stringContaining('## ✅ 1 test passed') }]);
  });

  const failures = [502];
  it(
    'is not sent twice after a 5xx',
    async ({ github, run, expect }) => {
      expect(kinds(await run(GREEN, { comment: 'always' }))).toEqual(['warning']);
      expect(github.comments).toEqual([]);
    },
    onApi(({ method }) => method === 'POST' && failures.pop()),
  );
});

it("on workflow_run, the reporter posts a fork's results on its own pull request", async ({ github, run, expect }) => {
  await run(RED, { artifact: 'true' }, on('pull_request', pullRequest('fork/app')));
  const head = (sha, id) => ({ label: 'fork:fix', sha, repo: { id } });
  github.pulls.push({ number: 4, head: head(HEAD, 3) }, { number: 5, head: head(HEAD, 2) });
  const ended = {
    id: 7,
    name: 'CI',
    event: 'pull_request',
    conclusion: 'failure',
    head_sha: HEAD,
    head_branch: 'fix',
    head_repository: { id: 2, owner: { login: 'fork' } },
    pull_requests: [],
  };
  const inputs = { mode: 'merge', comment: 'failures', 'github-token': 'token-of-the-job', ...CHECK };
  const result = await action(folderWith(), inputs, {
    ...github.envFor('8'),
    ...on('workflow_run', { workflow_run: ended }),
  });
  expect(result).toMatchObject({ code: 1, outputs: { reason: '1 test failed.' }, commands: [] });
  expect(github.checks).toMatchObject([
    { head_sha: HEAD, details_url: expect.stringMatching(/runs\/7$/), annotations: [{ path: 'cart.test.js' }] },
  ]);
  expect(github.comments).toMatchObject([{ issue: 5 }]);
});

it('where git cannot tell what changed, the compare API does, up to its cap', async ({ github, run, expect }) => {
  const inputs = {
    'coverage-files': `${folderWith({ 'lcov.info': 'SF:cart.test.js\nDA:1,0\nDA:2,1\nDA:3,0\nend_of_record\n' })}/lcov.info`,
    'coverage-threshold': 'patch=50',
  };
  github.changedFiles.push({ filename: 'cart.test.js', additions: 2, patch: '@@ -1,1 +1,3 @@\n one\n+two\n+three' });
  expect(await run(GREEN, inputs, { GITHUB_BASE_REF: 'trunk' })).toMatchObject({
    code: 0,
    commands: [
      '::warning title=Changed lines without coverage,file=cart.test.js,line=3,endLine=3::No test runs line 3.',
    ],
    summary: expect.stringMatching(/changed lines 50%[\s\S]*cart\.test\.js#L3\)/),
  });
  github.changedFiles[0] = { filename: 'cart.test.js', status: 'modified', additions: 0 };
  expect((await run(GREEN, inputs, { GITHUB_BASE_REF: 'trunk' })).summary).toContain('changed lines 33.3%');
  github.changedFiles.push(...Array.from({ length: 299 }, (_, n) => ({ filename: `${n}.txt`, additions: 0 })));
  expect((await run(GREEN, inputs, { GITHUB_BASE_REF: 'trunk' })).outputs.reason).toContain(
    'no commit to compare with',
  );
});
