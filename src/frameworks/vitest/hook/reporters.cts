import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { flagValues } from '../../hooks/arguments.cjs';
import type { Reporter, ReporterClass, ResolveConfig, Vitest } from './api.cjs';
import { checks, fromVitest } from './installed.cjs';

const HOOKS_COPY = path.basename(path.join(__dirname, '../..'));

async function configuredReporters(vitest: Vitest): Promise<unknown[]> {
  const { root, configFile, test } = (vitest.vite ?? vitest.server).config;
  const reporters = [test?.reporters ?? []].flat();
  if (!reporters.some((reference) => Array.isArray(reference) && String(reference[0]).includes(HOOKS_COPY)))
    return reporters;
  // From version 5 the flag overwrites the configuration itself, so that is read once more.
  const resolveConfig = configFile ? await fromVitest<ResolveConfig>('resolveConfig') : undefined;
  return [(await resolveConfig?.({ root, config: configFile }))?.test?.reporters ?? []].flat();
}

async function createReporter(vitest: Vitest, reference: unknown): Promise<Reporter | undefined> {
  const [name, options = {}] = Array.isArray(reference) ? reference : [reference];
  if (typeof name !== 'string') return name;
  const builtIn = await fromVitest<Record<string, ReporterClass>>('ReportersMap');
  if (!builtIn) return undefined;
  const id = name === 'html' ? '@vitest/ui/reporter' : name;
  const Class = builtIn[name] ?? (await (vitest.import?.(id) ?? vitest.runner.executeId(id))).default;
  return new Class(options);
}

async function addReporter(vitest: Vitest, reference: unknown): Promise<Reporter | undefined> {
  const reporter = checks.has(vitest, 'reporters', 'extra') ? await createReporter(vitest, reference) : undefined;
  if (reporter) vitest.reporters.push(reporter);
  await reporter?.onInit?.(vitest);
  return reporter;
}

/** A `--reporter` flag displaces the configured reporters, so where ours is the only one, they are put back. */
export async function restoreReporters(vitest: Vitest): Promise<void> {
  if (flagValues(process.argv, '--reporter').length > 1) return;
  const configured = await configuredReporters(vitest);
  for (const reference of configured.length > 0 ? configured : ['default']) await addReporter(vitest, reference);
}

/** Has Vitest write its JSON report to `file`, whatever `outputFile` the project has set for its own. */
export async function addJsonReporter(vitest: Vitest, file: string): Promise<void> {
  checks.patch(await addReporter(vitest, 'json'), 'writeReport', 'verdict', () => (text) => writeFileSync(file, text));
}
