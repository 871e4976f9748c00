// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are parts of a test file
import { test } from 'vitest';
import { cli } from '../helpers/product.js';
import { commit, filesOf, folderWith, git, repositoryWith, write } from '../helpers/project.js';

test.concurrent.for(
  [
    ['a name, which a command would quote', { API_KEY: 'madeup+one.two/three' }, 'rejects ${process.env.API_KEY}', ''],
    [
      'a connection string',
      { ConnectionStrings__Default: 'Server=db;Password=madeupone', MYSQL_PWD: 'madeuptwo' },
      'connects',
      '${process.env.ConnectionStrings__Default} ${process.env.MYSQL_PWD}',
    ],
  ].map(([what, env, name, message]) => ({ what, env, name, message })),
)('nothing that is written holds a secret from $what', async ({ env, name, message }, { expect }) => {
  const source = `require('node:test')(\`${name}\`, () => { throw new Error(\`no ${message}\`); });`;
  const [folder, out] = [repositoryWith({ 'a.test.js': source }), folderWith()];
  const run = await cli(folder, ['--output-dir', out, '--history', out], env);
  expect(run.failures).toMatchObject([{ reproduce: message ? expect.stringContaining('connects') : null }]);
  expect([run.stdout, run.log, ...Object.values(filesOf(out))].join('\n')).not.toContain('madeup');
});

const failing = (name) => ({ 'a.test.js': `require('node:test')('${name}', () => { throw new Error('no'); });` });

async function afterBase(before, after, env) {
  const [folder, history] = [repositoryWith(failing(before)), folderWith()];
  await cli(folder, ['--history', history]);
  git(folder, 'checkout', '-qb', 'change');
  commit(write(folder, { ...failing(after), 'other.txt': '' }));
  return cli(folder, ['--history', history, '--fail-on', 'new'], env);
}

test.concurrent.for([
  ['one', 'existing'],
  ['two', 'new'],
])('names that differ only in a masked password are two tests: %s is %s', async ([password, change], { expect }) => {
  const run = await afterBase('parses Host=db;Password=one', `parses Host=db;Password=${password}`);
  expect(run.failures).toMatchObject([{ test_name: 'parses Host=db;Password=***', change }]);
});

test.concurrent('a name from history is masked with the secrets of today', async ({ expect }) => {
  const run = await afterBase('rejects madeupone', 'other', { API_KEY: 'madeupone' });
  expect(run.baseline.removed.tests).toEqual(['rejects ***']);
});
