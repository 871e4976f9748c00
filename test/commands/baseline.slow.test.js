// Which run is the baseline, and what may become one.
import { describe, test } from 'vitest';
import { cli } from '../helpers/product.js';
import { commit, folderWith, git, repositoryWith, write } from '../helpers/project.js';

const nodeTest = (name, body = '') => `require('node:test')('${name}', () => { ${body} });\n`;
const BROKEN = "throw new Error('no');";
const [FINE, FAILING] = ['', BROKEN].map((body) => ({ 'a.test.js': nodeTest('a', body) }));

function withHistory() {
  const flags = ['--history', folderWith()];
  const run = (folder, args = [], env) => cli(folder, [...args, ...flags], env);
  const sharded = async (folder, env) => {
    const out = folderWith();
    await run(folder, ['--shard', '1/1', '--output-dir', out], env);
    return run(folder, ['merge', out]);
  };
  return { run, sharded, gate: (folder, ...args) => run(folder, ['--fail-on', 'new', ...args]) };
}

function onBranch(folder, files = {}, ...from) {
  git(folder, 'checkout', '-qb', 'change', ...from);
  return commit(write(folder, files));
}

function cloneOf(origin, ...flags) {
  const folder = folderWith();
  git(folder, 'clone', '-q', ...flags, `file://${origin}`, '.');
  return folder;
}

const NEW = { status: 'FAIL', failures: [{ change: 'new' }], baseline: { merge_base: true } };

describe.concurrent('a run does not stand for its commit', () => {
  test('if its shards ran on uncommitted work', async ({ expect }) => {
    const [folder, { run, sharded, gate }] = [repositoryWith(FINE), withHistory()];
    await run(folder);
    await sharded(write(folder, FAILING));
    expect(await gate(onBranch(folder))).toMatchObject(NEW);
  });

  test('if there is untracked data, though what runs leave behind does no harm', async ({ expect }) => {
    const parses = "for (const name of require('fs').readdirSync('cases')) require('./cases/' + name);";
    const [folder, { run, gate }] = [
      repositoryWith({ 'a.test.js': nodeTest('a', parses), 'cases/1.json': '1', 'data.json': '1' }),
      withHistory(),
    ];
    await run(write(folder, { 'left.json': '1', 'left/behind.json': '1' }));
    await run(write(folder, { 'cases/2.json': '{' }));
    expect(await gate(onBranch(folder))).toMatchObject(NEW);
  });

  test('if `args` chose among the tests', async ({ expect }) => {
    const [folder, { run }] = [repositoryWith({ ...FINE, 'b.test.js': nodeTest('b') }), withHistory()];
    await run(folder);
    expect((await run(folder, ['--args', 'b.test.js'])).summary.total).toBe(1);
    expect((await run(onBranch(folder))).baseline).toMatchObject({ passed: 2, added: { count: 0 } });
  });
});

describe.concurrent('the merge base', () => {
  test("is that with the remote's default branch, though the local one lags", async ({ expect }) => {
    const [origin, { run, gate }] = [repositoryWith(FAILING), withHistory()];
    const clone = cloneOf(origin);
    await run(origin);
    await run(commit(write(origin, FINE)));
    git(clone, 'fetch', '-q');
    expect(await gate(onBranch(clone, FAILING, 'origin/main'))).toMatchObject(NEW);
  });

  test('is fetched in a shallow clone, where the latest run would excuse the failure', async ({ expect }) => {
    const [origin, { run, gate }] = [repositoryWith(FINE), withHistory()];
    await run(origin);
    await run(commit(write(origin, FAILING)));
    onBranch(origin, { ...FAILING, 'notes.md': '' }, 'HEAD^');
    expect(await gate(cloneOf(origin, '--depth=1'), '--base', 'main')).toMatchObject(NEW);
  });

  test('has been recorded by a checkout of its commit, without a branch', async ({ expect }) => {
    const [folder, { run, gate }] = [repositoryWith(FAILING), withHistory()];
    git(folder, 'checkout', '-q', '--detach');
    await run(folder);
    expect(await gate(onBranch(folder))).toMatchObject({ status: 'PASS', baseline: { branch: 'main' } });
  });
});

describe.concurrent('at one commit', () => {
  const WOBBLES = nodeTest('a', `if (process.env.WOBBLE) ${BROKEN}`);

  test('shards remember a flake, also after a third run', async ({ expect }) => {
    const [folder, { run, sharded }] = [repositoryWith({ 'a.test.js': WOBBLES }), withHistory()];
    await sharded(folder, { WOBBLE: '1' });
    expect((await sharded(folder)).summary.flaky).toBe(1);
    expect((await run(folder)).summary.flaky).toBe(0);
    expect((await run(commit(folder), [], { WOBBLE: '1' })).failures).toMatchObject([{ flaked: { times: 1 } }]);
  });

  test('the namesake of a failure is no flake', async ({ expect }) => {
    const [folder, { run }] = [repositoryWith({ 'a.test.js': nodeTest('a') + nodeTest('a', BROKEN) }), withHistory()];
    await run(folder);
    expect((await run(folder)).summary).toMatchObject({ failed: 1, flaky: 0 });
  });
});

test('a very long name is the same test in a merge', async ({ expect }) => {
  const title = 'x'.repeat(900);
  const source = `require('node:test').describe('${title}', () => { ${nodeTest(title, BROKEN)} });`;
  const [folder, { run, sharded }] = [repositoryWith({ 'a.test.js': source }), withHistory()];
  await run(folder);
  expect((await sharded(onBranch(folder))).baseline).toMatchObject({ existing_failures: 1, removed: { count: 0 } });
});
