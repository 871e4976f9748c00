import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Api from 'vitest/node' with { 'resolution-mode': 'import' };
import { Checks } from '../../hooks/checks.cjs';
import { findInProject } from '../../javascript/hook/packages.cjs';

export type { TestCase, TestModule, TestSuite } from 'vitest/node' with { 'resolution-mode': 'import' };

/** With what Vite adds for a file that does not compile. */
export type VitestError = Api.SerializedError & { loc?: { line?: number }; frame?: string; VITEST_TEST_PATH?: string };

export type Reporter = Api.Reporter & { writeReport?(text: string): unknown };
export type ReporterClass = new (options: unknown) => Reporter;

/** From version 5 it gives Vite's configuration, with Vitest's inside. */
export type ResolveConfig = (options: object) => Promise<Partial<Record<'test' | 'vitestConfig', Api.ResolvedConfig>>>;

/** With the parts that its own types hide, or that only earlier versions have. */
export type Vitest = Api.Vitest & {
  coverageProvider?: { options?: { thresholds?: Record<string, unknown> } };
  reporters: Reporter[];
  server: Api.Vitest['vite'];
  runner: { executeId(id: string): Promise<{ default: ReporterClass }> };
};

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
