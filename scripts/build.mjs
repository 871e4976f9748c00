// Builds dist/: a bundle for each front, and the files that run in processes of their own.
// With --check, it builds elsewhere and fails if dist/ differs.

import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buildBundles } from './bundles.mjs';
import { buildPage } from './page.mjs';

const root = path.dirname(import.meta.dirname);
const at = (...parts) => path.join(root, ...parts);

function run(name, program, args = [], cwd = root) {
  const manifest = createRequire(import.meta.url).resolve(`${name}/package.json`);
  const entry = path.join(path.dirname(manifest), JSON.parse(readFileSync(manifest, 'utf8')).bin[program]);
  execFileSync(process.execPath, [entry, ...args], { cwd, stdio: 'inherit' });
}

function build(dist) {
  for (const folder of [at('lib'), dist]) rmSync(folder, { recursive: true, force: true });
  // ncc cannot read TypeScript 7 itself.
  run('typescript', 'tsc');
  run('typescript', 'tsc', ['-p', 'src/page']);
  buildBundles(at('lib'), dist, (...args) => run('@vercel/ncc', 'ncc', args, at('lib')));
  buildPage(at('src', 'page'), at('lib', 'page-bundle'), path.join(dist, 'page'));
  cpSync(at('lib', 'run', 'supervisor'), path.join(dist, 'supervisor'), { recursive: true });
  buildHooks(path.join(dist, 'frameworks'));
}

/** Hooks keep their places below `frameworks`, so their imports hold. Their triggers become one table for the preload. */
function buildHooks(target) {
  const hooks = readdirSync(at('src', 'frameworks'))
    .sort()
    .map((name) => `${name}/hook`);
  const filter = (file) => !/\.[cm]ts$|triggers?\.cjs$|__pycache__/.test(file);
  for (const folder of ['hooks', ...hooks]) {
    for (const source of ['src', 'lib'].map((tree) => at(tree, 'frameworks', folder)).filter(existsSync))
      cpSync(source, path.join(target, folder), { recursive: true, filter });
  }
  const triggers = hooks.flatMap((folder) => {
    const file = at('lib', 'frameworks', folder, 'triggers.cjs');
    const listed = existsSync(file) ? createRequire(import.meta.url)(file) : [];
    return listed.map((trigger) => ({
      ...trigger,
      script: trigger.script?.source,
      file: trigger.file?.source,
      hook: `${folder}/${trigger.hook}`,
    }));
  });
  writeFileSync(path.join(target, 'hooks', 'entries', 'triggers.json'), JSON.stringify(triggers));
}

function contents(folder) {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  const files = names.filter((name) => statSync(path.join(folder, name)).isFile());
  return new Map(files.map((name) => [name, readFileSync(path.join(folder, name), 'latin1')]));
}

function check() {
  const scratch = mkdtempSync(path.join(tmpdir(), 'dist-'));
  build(scratch);
  const [fresh, committed] = [contents(scratch), contents(at('dist'))];
  rmSync(scratch, { recursive: true });
  const stale = [...new Set([...fresh.keys(), ...committed.keys()])].filter(
    (name) => fresh.get(name) !== committed.get(name),
  );
  if (stale.length === 0) return;
  console.error(`dist/ is stale: ${stale.join(', ')}\nRun "npm run bundle" and commit the result.`);
  process.exitCode = 1;
}

if (process.argv.includes('--check')) check();
else build(at('dist'));
