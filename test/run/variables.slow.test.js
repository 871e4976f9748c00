import fs from 'node:fs';
import path from 'node:path';
import { describe, test } from 'vitest';
import { findOnPath } from '../../src/support/programs.ts';
import { cleanEnv, cli } from '../helpers/product.js';
import { folderWith, ON_WINDOWS, repositoryWith } from '../helpers/project.js';

const seeing = (name, value) =>
  `require('node:test')('sees it', () => require('assert').equal(process.env['${name}'], ${JSON.stringify(value)}));`;
const PASSES = { code: 0, summary: { passed: 1 } };

/** A bash that loses `DYLD_*` as it starts, as that of macOS does. */
function protectedBash() {
  const real = findOnPath('bash');
  const folder = folderWith({ bash: `#!${real} -p\nunset "\${!DYLD_@}"\nexec ${real} "$@"\n` });
  fs.chmodSync(path.join(folder, 'bash'), 0o755);
  return { PATH: `${folder}:${cleanEnv.PATH}` };
}

describe.skipIf(ON_WINDOWS).concurrent('a suite sees', () => {
  test.for(['db.host', 'my-token', '1st'])('%s behind the shim of node', async (name, { expect }) => {
    const folder = repositoryWith({ 'package.json': {}, 'a.test.js': seeing(name, 'a b') });
    expect(await cli(folder, [], { [name]: 'a b' })).toMatchObject(PASSES);
  });

  // Only on Linux can a script be the interpreter of another.
  describe.runIf(process.platform === 'linux')('DYLD_*', () => {
    test('of the job', async ({ expect }) => {
      const folder = repositoryWith({ 'package.json': {}, 'a.test.js': seeing('DYLD_LIBRARY_PATH', "it's") });
      expect(await cli(folder, [], { ...protectedBash(), DYLD_LIBRARY_PATH: "it's" })).toMatchObject(PASSES);
    });

    test('in a program that has no shim', async ({ expect }) => {
      const env = { ...protectedBash(), DYLD_LIBRARY_PATH: 'lib' };
      const run = await cli(repositoryWith(), ['--command', 'printenv DYLD_LIBRARY_PATH'], env);
      expect(run).toMatchObject({ code: 0 });
    });

    test('that a script sets for its runner', async ({ expect }) => {
      const folder = repositoryWith({
        'package.json': { scripts: { test: 'DYLD_LIBRARY_PATH=$TOP/lib node --test' } },
        'a.test.js': seeing('DYLD_LIBRARY_PATH', '/opt/lib'),
      });
      expect(await cli(folder, [], { ...protectedBash(), TOP: '/opt' })).toMatchObject(PASSES);
    });
  });
});
