import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, test } from 'vitest';
import { shell } from '../helpers/product.js';
import { commit, filesOf, folderWith, ON_WINDOWS, ROOT, read } from '../helpers/project.js';

/** A repository with what a clone of this one would give to npm. */
function clone() {
  const folder = folderWith();
  for (const name of ['package.json', 'package-lock.json', 'LICENSE', 'README.md', 'dist', 'schemas'])
    fs.cpSync(path.join(ROOT, name), path.join(folder, name), { recursive: true });
  return commit(folder);
}

async function packed() {
  const folder = folderWith();
  await shell(ROOT, `npm pack --pack-destination "${folder}"`);
  return path.join(folder, fs.readdirSync(folder)[0]);
}

describe.concurrent.skipIf(ON_WINDOWS)('installed outside the checkout', () => {
  test.for([
    ['npm pack', packed],
    ['a git URL', () => `git+${pathToFileURL(clone())}`],
  ])('from %s, the CLI runs a suite and writes the page', async ([, source], { expect }) => {
    const prefix = folderWith();
    const installed = await shell(prefix, `npm install --global --prefix "${prefix}" "${await source()}"`, {
      NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS,
    });
    expect(installed).toMatchObject({ code: 0 });
    const shop = folderWith(filesOf(path.join(ROOT, 'examples/shop')));
    const { code, stdout } = await shell(shop, `"${prefix}/bin/test-runner" --output-dir out`);
    expect([code, stdout.trim().split('\n').at(-1)]).toEqual([0, 'Passed: 2, Failed: 0, Skipped: 0']);
    expect(read(shop, 'out/report.html')).toMatch(/<script type="module">.+"headline":"2 tests passed"/s);
  });
});
