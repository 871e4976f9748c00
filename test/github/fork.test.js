import { expect, test } from 'vitest';
import { action } from '../helpers/product.js';
import { commit, folderWith, git, repositoryWith, write } from '../helpers/project.js';

const testOf = (name) => `require('node:test')('${name}', () => require('assert').ok(require('./${name}.js')));`;
const workspace = (name) => ({
  [`${name}/package.json`]: { name, scripts: { test: 'node --test' } },
  [`${name}/${name}.js`]: 'module.exports = true;',
  [`${name}/${name}.test.js`]: testOf(name),
});

test.for([
  ['whole', []],
  ['shallow', ['--depth=2', '--no-single-branch']],
])("in a %s clone of a fork, the change includes what the fork's own main has added", async ([, depth]) => {
  const fork = repositoryWith({
    'package.json': { private: true, workspaces: ['a', 'b', 'c'] },
    ...Object.assign({}, ...['a', 'b', 'c'].map(workspace)),
  });
  const sha = git(fork, 'rev-parse', 'HEAD').trim();
  git(fork, 'config', 'uploadpack.allowAnySHA1InWant', 'true');
  commit(write(fork, { 'a/a.js': 'module.exports = false;' }));
  commit(write(fork, { 'b/b.js': 'module.exports = 1;' }));
  git(fork, 'checkout', '-qb', 'change');
  commit(write(fork, { 'b/b.js': 'module.exports = 2;' }));
  const folder = folderWith();
  git(folder, 'clone', '--quiet', ...depth, `file://${fork}`, '.');

  const event = { pull_request: { base: { ref: 'main', sha }, head: { repo: { full_name: 'fork/app' } } } };
  const { outputs } = await action(
    folder,
    { mode: 'affected', artifact: 'false', history: 'false' },
    {
      GITHUB_EVENT_NAME: 'pull_request',
      GITHUB_SHA: '2'.repeat(40),
      GITHUB_EVENT_PATH: `${folderWith({ event })}/event`,
    },
  );
  expect(outputs).toMatchObject({ status: 'FAIL', total: '2', failed: '1' });
});
