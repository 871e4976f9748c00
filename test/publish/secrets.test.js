// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are parts of a test file
import { test } from 'vitest';
import { cli } from '../helpers/product.js';
import { filesOf, folderWith, repositoryWith } from '../helpers/project.js';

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
