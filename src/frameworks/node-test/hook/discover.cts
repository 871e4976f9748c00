import fs from 'node:fs';
import path from 'node:path';
import { filesBelow } from '../../hooks/walk.cjs';
import { TAKES_GLOBS } from './version.cjs';

// Node cannot list its test files, so this follows the rules in its documentation.

function byWalking(given: string, isNamed: boolean): string[] {
  if (!fs.statSync(given, { throwIfNoEntry: false })?.isDirectory()) return [given];
  const isTest = (file: string): boolean =>
    /(^|[\\/])test[\\/]/.test(path.relative(given, file)) || /^test(-.+)?$|.[._-]test$/.test(path.parse(file).name);
  return filesBelow(given).filter((file) => /\.[cm]?js$/.test(file) && (isNamed || isTest(file)));
}

/** The files that `node --test` would run for these paths. */
export function discover(paths: readonly string[], flags: readonly string[]): string[] {
  if (!TAKES_GLOBS) return paths.length > 0 ? paths.flatMap((given) => byWalking(given, true)) : byWalking('.', false);
  const { globSync } = fs as unknown as { globSync(patterns: readonly string[], options: object): string[] };
  const stripsTypes =
    Boolean((process.features as { typescript?: unknown }).typescript) || flags.includes('--experimental-strip-types');
  const endings = `{js,cjs,mjs${stripsTypes ? ',ts,cts,mts' : ''}}`;
  const patterns = paths.length > 0 ? paths : [`**/{test,test/**/*,test-*,*[._-]test}.${endings}`];
  const found = globSync(patterns, { exclude: (name: string) => path.basename(name) === 'node_modules' });
  // A path that matches nothing is Node's to complain about.
  return [...new Set(found.length > 0 ? found : paths)];
}
