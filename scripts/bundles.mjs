// Bundles the two fronts from lib/. Whatever a front loads by `import()` becomes a chunk beside it.

import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { minifySync } from 'oxc-minify';

const NCC_FLAGS = ['--quiet', '--no-cache', '--target', 'es2022', '--license', 'THIRD-PARTY-NOTICES.txt'];
const COMMONJS = '{ "type": "commonjs" }\n';
/** What a library imports, and what it gets in its place. The paths start in lib/. */
const ALIASES = {
  undici: ['../scripts/lazy-undici.cjs'],
  // encoding-sniffer takes only the names of encodings from it. The tables of the full one are a quarter of the CLI.
  '@exodus/bytes/encoding.js': ['../node_modules/@exodus/bytes/encoding-lite.js'],
};
/** The start of the arrow function that webpack puts around a module, or around the whole. */
const WRAPPER = /\(\((?<=(?:^\/\*{3,}\/ |^\/\/ This entry .*\n)\(\()(.*)\) => \{/gm;

/** ncc's own minifier leaves chunks as they are. Names stay, for the stack trace of an internal error. */
function minify(file, isModule) {
  // V8 compiles a `function` in brackets as it reads it. An arrow function it reads twice, which is a sixth of a short run.
  const source = readFileSync(file, 'utf8').replace(WRAPPER, '(function ($1) {');
  const options = { module: isModule, compress: false, mangle: { keepNames: true }, codegen: { asciiOnly: true } };
  const { code, errors } = minifySync(file, source, options);
  if (errors.length > 0) throw new Error(`${file}: ${errors[0].message}`);
  writeFileSync(file, code);
}

/** `ncc` runs that program with the given words, in `lib`. */
export function buildBundles(lib, dist, ncc) {
  function bundle(name, entry, ...flags) {
    const out = path.join(dist, name);
    ncc('build', entry, '--out', out, ...NCC_FLAGS, ...flags);
    for (const file of readdirSync(out)) if (file.endsWith('.js')) minify(path.join(out, file), name === 'action');
    if (name !== 'action') writeFileSync(path.join(out, 'package.json'), COMMONJS);
  }
  // ncc takes aliases only from a tsconfig.json.
  writeFileSync(path.join(lib, 'tsconfig.json'), JSON.stringify({ compilerOptions: { baseUrl: '.', paths: ALIASES } }));
  // The action stays a module: as CommonJS, ncc breaks the Azure client below @actions/artifact.
  bundle('action', path.join(lib, 'action.js'), '--external', '../undici/index.js');

  // With no type in sight ncc writes CommonJS, which Node starts faster.
  writeFileSync(path.join(lib, 'package.json'), '{}');
  bundle('undici', path.join(lib, '..', 'node_modules', 'undici', 'index.js'));
  bundle('cli', path.join(lib, 'cli.js'));
  for (const name of ['package.json', 'tsconfig.json']) rmSync(path.join(lib, name));
  renameSync(path.join(dist, 'cli', 'index.js'), path.join(dist, 'cli', 'bundle.js'));
  writeFileSync(path.join(dist, 'cli', 'index.js'), readFileSync(path.join(lib, 'launcher.cjs')), { mode: 0o755 });
}
