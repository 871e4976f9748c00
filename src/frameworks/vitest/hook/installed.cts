import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { Checks } from '../../hooks/checks.cjs';
import { findInProject } from '../../javascript/hook/packages.cjs';

/** The tool that has started Vitest, and has seen to the project's reporters. */
export const WRAPPER = process.env.TEST_RUNNER_VITEST_WRAPPER;

export const checks = new Checks('Vitest');

/** An export of the Vitest that is running, from whichever of its entries has it. */
export async function fromVitest<Value>(name: string): Promise<Value | undefined> {
  const home = path.dirname((WRAPPER && findInProject('vitest/package.json')) || realpathSync(process.argv[1] ?? ''));
  for (const file of ['node.js', 'reporters.js'].map((entry) => path.join(home, 'dist', entry)).filter(existsSync)) {
    const value = (await import(pathToFileURL(file).href))[name];
    if (value) return value;
  }
  checks.missing(`\`${name}\``, 'extra');
  return undefined;
}
