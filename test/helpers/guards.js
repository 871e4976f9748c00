// One story for each framework: a price list, its tests, and changes to both.
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'vitest';
import { cli } from './product.js';
import { folderWith, git, write } from './project.js';

/** Commits files on a new branch from main. One that is null is deleted. */
export function onBranch(folder, files, message = 'change') {
  git(folder, 'checkout', '-q', '-B', 'change', 'main');
  for (const [name, content] of Object.entries(files))
    if (content === null) fs.rmSync(path.join(folder, name));
    else write(folder, { [name]: content });
  git(folder, 'add', '-A');
  git(folder, 'commit', '-q', '--allow-empty', '-m', message);
  return folder;
}

export const statesOf = ({ guards }) => Object.fromEntries(guards.map(({ guard, state }) => [guard, state]));

/**
 * `source(bulk)` gives the files of a `price(count)` of 10 apiece, or `bulk` from ten on. `tests(list)` gives those of tests
 * that are each `{ name, count, total }`, with `skip`, or with `turns`, a file by which one fails every third time.
 */
export function guardContract({ label, start, source, tests, env }) {
  const [one, two] = [1, 2].map((count) => ({ name: `costs${count}`, count, total: 10 * count }));
  const three = { name: 'costs3', count: 3, total: 30 };
  const judged = async (folder, files, ...args) => {
    const result = await cli(onBranch(folder, files), ['--base', 'main', ...args], env);
    return { ...result, dirt: git(folder, 'status', '--porcelain') + git(folder, 'worktree', 'list').split('\n')[1] };
  };
  const project = () => start({ ...source(10), ...tests([one, two, three]) });

  test(`${label}: every guard holds for a good change`, async ({ expect }) => {
    const files = {
      ...source(9),
      ...tests([one, { ...two, name: 'pair' }, three, { name: 'bulk', count: 10, total: 90 }]),
    };
    const result = await judged(await project(), files, '--guard', 'all');
    expect(result).toMatchObject({ status: 'PASS', problems: [], dirt: '', summary: { total: 4 } });
    expect(result.test_changes).toMatchObject({ added: { count: 1 }, removed: { count: 0 }, renamed: { count: 1 } });
    expect(result.proof.filter((each) => each.fails_on_base)).toMatchObject([
      { test_name: expect.stringMatching(/bulk/) },
    ]);
    expect(result.guards.at(-1).note).toMatch(/passed \d+ further run/);
  });

  test(`${label}: every guard stops a bad change`, async ({ expect }) => {
    const moody = { name: 'moody', count: 7, total: 70, turns: path.join(folderWith(), 'turns') };
    const result = await judged(
      await project(),
      { ...source(9), ...tests([one, { ...two, skip: true }, moody]) },
      '--guard',
      'all',
    );
    expect(result.errors).toEqual(['tests-removed', 'tests-skipped', 'not-proven', 'unstable-test']);
    expect(result).toMatchObject({ dirt: '', summary: { failed: 0 } });
    expect(result.problems.map(({ message }) => /costs\d|moody/.exec(message)?.[0])).toEqual([
      'costs3',
      'costs2',
      undefined,
      'moody',
    ]);
  });

  test(`${label}: a failure that the source brings is new, since the base's own source is tested`, async ({
    expect,
  }) => {
    const folder = await start({
      ...source(10),
      ...tests([one, { name: 'bulk', count: 10, total: 100 }, { ...two, total: 0 }]),
    });
    const { status, failures } = await judged(folder, source(9), '--fail-on', 'new');
    const changes = Object.fromEntries(
      failures.map(({ test_name, change }) => [/bulk|costs2/.exec(test_name)?.[0], change]),
    );
    expect([status, changes]).toEqual(['FAIL', { bulk: 'new', costs2: 'existing' }]);
  });
}
