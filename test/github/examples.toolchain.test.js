// The files of examples/workflows themselves, held against actionlint and run under act.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { actInTurn } from '../helpers/act.js';
import { headOf } from '../helpers/events.js';
import { commit, filesOf, folderWith, git, ROOT, read, repositoryWith, write } from '../helpers/project.js';

const EXAMPLES = path.join(ROOT, 'examples/workflows');
const below = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, String(text)]));
const workflowsOf = (example) => below('.github/workflows', filesOf(path.join(EXAMPLES, example)));

/** It fails if `$BROKEN` is its name. */
const testOf = (name) =>
  `require('node:test')('${name}', () => {\n  if (process.env.BROKEN === '${name}') throw new Error('on purpose');\n});\n`;
const project = (...names) => ({
  'package.json': JSON.stringify({ name: 'app', scripts: { test: 'node --test' } }),
  'package-lock.json': JSON.stringify({ name: 'app', lockfileVersion: 3, packages: { '': { name: 'app' } } }),
  '.npmrc': 'audit=false\nfund=false\nupdate-notifier=false\n',
  ...Object.fromEntries(names.map((name) => [`${name}.test.js`, testOf(name)])),
});
const summaryOf = (run, job) => run.commands('summary', job)[0]?.content;

/** A run of one of the folder's workflows, with what GitHub would say of it and act does not. */
function runOf(cwd, id, { file = 'ci.yml', event = 'pull_request', payload = {}, env, api, flags = [] } = {}) {
  const [sha, workflow] = [headOf(cwd), `.github/workflows/${file}`];
  const files = Object.entries(below('org/app/.github/workflows', filesOf(path.join(cwd, '.github/workflows'))));
  const eventFile = `${folderWith({ event: { repository: { default_branch: 'main' }, ...payload } })}/event`;
  return {
    ...{ cwd, id, event },
    flags: ['--workflows', workflow, '--eventpath', eventFile, ...flags],
    env: { SHA_REF: sha, GITHUB_WORKFLOW_REF: `org/app/${workflow}@refs/heads/main`, GITHUB_WORKFLOW_SHA: sha, ...env },
    api: { files: Object.fromEntries(files.map(([name, text]) => [`${name}@${sha}`, text])), ...api },
  };
}

function expectGreen(run, job, heading) {
  expect([run.code, run.commands('error'), run.commands('warning')], run.log).toEqual([0, [], []]);
  expect(summaryOf(run, job)).toContain(`## ✅ ${heading}\n`);
}

function expectRed(run, job, file) {
  expect(run.code, run.log).toBe(1);
  expect(run.commands('error', job)).toMatchObject([{ kvPairs: { file, line: '2' } }]);
}

test.for(readdirSync(EXAMPLES))('actionlint accepts the example %s, and the inputs that it gives', (example) => {
  // actionlint knows the inputs of an action only if that is in the repository.
  const local = Object.entries(workflowsOf(example)).map(([name, text]) => [
    name,
    text.replace(/org\/test-runner\/?(\w*)@v1/g, './$1'),
  ]);
  const actions = ['action.yml', 'report/action.yml'].map((name) => [name, read(ROOT, name)]);
  const cwd = repositoryWith({ ...Object.fromEntries([...local, ...actions]), 'dist/action/index.js': '' });
  expect(spawnSync('actionlint', { cwd, encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '' });
});

describe('the example', () => {
  test('matrix merges two shards of each version', async () => {
    const folder = repositoryWith({ ...project('a', 'b'), ...workflowsOf('matrix') });
    const [green, red] = await actInTurn(folder, [runOf(folder, '1'), runOf(folder, '2', { env: { BROKEN: 'b' } })]);
    expectGreen(green, 'tests', '4 tests passed');
    expect(summaryOf(green, 'tests')).toMatch(/test \(22\), shard 1\/2[\s\S]*test \(24\), shard 2\/2/);
    expectRed(red, 'tests', 'b.test.js');
  });

  test('nightly-hunt runs the tests twenty times', async () => {
    const folder = repositoryWith({ ...project('a'), ...workflowsOf('nightly-hunt') });
    const [run] = await actInTurn(folder, [runOf(folder, '1', { file: 'hunt.yml', event: 'schedule' })]);
    expectGreen(run, 'hunt', '1 test passed in 20 runs');
  });

  test('reusable has a row for each call', async () => {
    const folder = repositoryWith({ ...project('a'), ...workflowsOf('reusable') });
    // act ends a run when a called workflow fails. So the reporter meets that failure in the next attempt.
    const again = (attempt, version) =>
      runOf(folder, '1', { env: { GITHUB_RUN_ATTEMPT: attempt }, flags: ['--matrix', `version:${version}`] });
    const [first, red, green] = await actInTurn(folder, [
      runOf(folder, '1', { env: { BROKEN: 'a' } }),
      again('2', '22'),
      again('3', '24'),
    ]);
    expect([first.code, first.commands('error', 'test').length], first.log).toEqual([1, 2]);
    expectRed(red, 'tests', 'a.test.js');
    expect(summaryOf(red, 'tests')).toMatch(/✅ Node 22[\s\S]*❌ Node 24/);
    expect([green.code, summaryOf(green, 'tests')]).toEqual([0, expect.stringMatching(/^## ✅ 2 tests passed/)]);
  });

  test("forks posts on the fork's pull request, and turns its comment green", async () => {
    const folder = repositoryWith({ ...project('a'), ...workflowsOf('forks') });
    const sha = '1'.repeat(40);
    const head = { sha, ref: 'fix', label: 'fork:fix', repo: { id: 2, full_name: 'fork/app' } };
    const payload = { number: 5, pull_request: { number: 5, head, base: { ref: 'main' } } };
    const reportOn = (id, conclusion, api) => {
      const from = { head_sha: sha, head_branch: 'fix', head_repository: { id: 2, owner: { login: 'fork' } } };
      const ended = { id, name: 'CI', event: 'pull_request', conclusion, ...from };
      return runOf(folder, `${id}0`, {
        file: 'report.yml',
        event: 'workflow_run',
        payload: { workflow_run: ended },
        api,
      });
    };
    const [failed, red, passed, green] = await actInTurn(folder, [
      runOf(folder, '1', { payload, env: { BROKEN: 'a' } }),
      reportOn(1, 'failure', { pulls: [{ number: 5, head }] }),
      runOf(folder, '2', { payload }),
      reportOn(2, 'success'),
    ]);
    expectRed(failed, 'test', 'a.test.js');
    expect(red, red.log).toMatchObject({
      code: 1,
      checks: [{ name: 'Tests', head_sha: sha, conclusion: 'failure', annotations: [{ path: 'a.test.js' }] }],
      comments: [{ issue: 5, body: expect.stringContaining('## ❌ 1 test failed') }],
    });
    expectGreen(passed, 'test', '1 test passed');
    expectGreen(green, 'report', '1 test passed');
    expect(green).toMatchObject({
      checks: [{}, { name: 'Tests', head_sha: sha, conclusion: 'success' }],
      comments: [{ body: expect.stringContaining('## ✅ 1 test passed') }],
    });
  });

  test('merge-queue runs in the queue what the pull request has left out', async () => {
    const root = { name: 'app', workspaces: ['api', 'web'] };
    const packages = root.workspaces.flatMap((name) => [
      [name, {}],
      [`node_modules/${name}`, { resolved: name, link: true }],
    ]);
    const folder = repositoryWith({
      ...project(),
      'package.json': root,
      'package-lock.json': { lockfileVersion: 3, packages: { '': root, ...Object.fromEntries(packages) } },
      'api/package.json': { name: 'api', scripts: { test: 'node --test' } },
      'api/a.test.js': testOf('a'),
      'web/package.json': { name: 'web', scripts: { test: 'node --test' } },
      'web/b.test.js': testOf('b'),
      ...workflowsOf('merge-queue'),
    });
    const base = headOf(folder);
    git(folder, 'checkout', '-qb', 'change');
    commit(write(folder, { 'api/a.test.js': `${testOf('a')}// changed\n` }));
    const head = { sha: headOf(folder), ref: 'change', repo: { full_name: 'org/app' } };
    const queued = { event: 'merge_group', payload: { merge_group: { base_ref: 'refs/heads/main', base_sha: base } } };
    const [proposed, red, green] = await actInTurn(folder, [
      runOf(folder, '1', {
        payload: { number: 5, pull_request: { head, base: { ref: 'main' } } },
        env: { BROKEN: 'b' },
      }),
      runOf(folder, '2', { ...queued, env: { BROKEN: 'b' } }),
      runOf(folder, '3', queued),
    ]);
    expectGreen(proposed, 'test', '1 test passed');
    expectRed(red, 'test', 'web/b.test.js');
    expectGreen(green, 'test', '2 tests passed');
  });

  test('monorepo fails for a failing part, and for a part that the reporter does not need', async () => {
    const files = { ...below('api', project('a')), ...below('web', project('b')), ...workflowsOf('monorepo') };
    const file = '.github/workflows/ci.yml';
    const [folder, forgetful] = [files, { ...files, [file]: files[file].replace('[api, web]', '[api]') }].map(
      repositoryWith,
    );
    const [green, red, forgotten] = await actInTurn(folder, [
      runOf(folder, '1'),
      runOf(folder, '2', { env: { BROKEN: 'b' } }),
      runOf(forgetful, '3'),
    ]);
    expectGreen(green, 'tests', '2 tests passed');
    expectRed(red, 'tests', 'web/b.test.js');
    expect([forgotten.code, summaryOf(forgotten, 'tests')]).toEqual([
      1,
      expect.stringContaining('The job web runs tests'),
    ]);
  });
});

test('with `rerun: failed`, a second attempt runs only the failed file, and goes green', async () => {
  const steps = '[{ uses: actions/checkout@v5 }, { uses: org/test-runner@v1, with: { rerun: failed } }]';
  const workflow = `on: pull_request\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps: ${steps}\n`;
  const folder = repositoryWith({ ...project('a', 'b'), '.github/workflows/ci.yml': workflow });
  // The other test would fail in the second attempt, if it ran.
  const [red, green] = await actInTurn(folder, [
    runOf(folder, '1', { env: { BROKEN: 'a' } }),
    runOf(folder, '1', { env: { BROKEN: 'b', GITHUB_RUN_ATTEMPT: '2' } }),
  ]);
  expectRed(red, 'test', 'a.test.js');
  expect([green.code, summaryOf(green, 'test')], green.log).toEqual([
    0,
    expect.stringMatching(/2 tests passed[\s\S]*1 flaky/),
  ]);
});
