import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { flagValues } from '../../hooks/arguments.cjs';
import { isRequested, namePattern } from '../../hooks/selection.cjs';
import { isNarrowed, isPartial, relatedTo, selectsFiles, settings } from '../../hooks/settings.cjs';
import { ALL_COVERED, handOverMinimum } from '../../hooks/shard.cjs';
import type { Project, Reporter, ReporterClass, Server, TestFiles, Vitest } from './api.cjs';

/** An export of Vitest's own, from whichever of these entries has it. */
async function fromVitest<Value>(name: string, ...entries: string[]): Promise<Value | undefined> {
  const dist = path.join(path.dirname(realpathSync(process.argv[1] ?? '')), 'dist');
  for (const file of entries.map((entry) => path.join(dist, entry)).filter(existsSync)) {
    const value = (await import(pathToFileURL(file).href))[name];
    if (value) return value;
  }
  return undefined;
}

async function configuredReporters(vitest: Vitest): Promise<unknown[]> {
  const { root, configFile, test } = (vitest.vite ?? vitest.server).config;
  const reporters = [test?.reporters ?? []].flat();
  if (
    !reporters.some(
      (reference) =>
        Array.isArray(reference) && String(reference[0]).includes(path.basename(path.join(__dirname, '../..'))),
    )
  )
    return reporters;
  // From version 5 the flag overwrites the configuration itself, so that is read once more.
  const resolveConfig = await fromVitest<(options: object) => Promise<Server['config']>>('resolveConfig', 'node.js');
  return configFile ? [(await resolveConfig?.({ root, config: configFile }))?.test?.reporters ?? []].flat() : [];
}

async function createReporter(vitest: Vitest, reference: unknown): Promise<Reporter> {
  const [name, options = {}] = Array.isArray(reference) ? reference : [reference];
  if (typeof name !== 'string') return name;
  const id = name === 'html' ? '@vitest/ui/reporter' : name;
  const Class =
    (await fromVitest<Record<string, ReporterClass>>('ReportersMap', 'node.js', 'reporters.js'))?.[name] ??
    (await (vitest.import?.(id) ?? vitest.runner.executeId(id))).default;
  return new Class(options);
}

/** A `--reporter` flag displaces the configured reporters, so where ours is the only one, they are put back. */
export async function restoreReporters(vitest: Vitest): Promise<void> {
  if (flagValues(process.argv, '--reporter').length > 1) return;
  const configured = await configuredReporters(vitest);
  for (const reference of configured.length > 0 ? configured : ['default']) {
    const reporter = await createReporter(vitest, reference);
    vitest.reporters.push(reporter);
    await reporter.onInit?.(vitest);
  }
}

function keepRequestedFiles(project: Project): void {
  const glob = project.globTestFiles.bind(project);
  const narrow = (found: TestFiles): TestFiles =>
    Array.isArray(found)
      ? found.filter(isRequested)
      : Object.fromEntries(Object.entries(found).map(([kind, files]) => [kind, files.filter(isRequested)]));
  project.globTestFiles = async (...args) => narrow(await glob(...args));
}

/** From version 4.1 a project can declare tags of its own; those win over `@tag` in a name. */
const usesDeclaredTags = (vitest: Vitest): boolean =>
  vitest.projects.some(({ config }) => config.tags?.some(({ name }) => settings.tags.includes(name)));

export function applySettings(vitest: Vitest): void {
  const declared = usesDeclaredTags(vitest);
  const pattern = namePattern(vitest.config.testNamePattern?.source, declared ? { tags: [] } : {});
  if (pattern) vitest.configOverride.testNamePattern = pattern;
  for (const config of new Set([vitest.config, ...vitest.projects.map((project) => project.config)])) {
    config.includeTaskLocation = true;
    if (!isNarrowed) config.allowOnly = false;
    if (pattern) config.testNamePattern = pattern;
    if (settings.testTimeoutMs) config.testTimeout = settings.testTimeoutMs;
    if (declared) config.tagsFilter = [...(config.tagsFilter ?? []), settings.tags.join(' || ')];
  }
  if (settings.coverage !== 'off') vitest.config.coverage.reportOnFailure = true;
  const related = relatedTo();
  if (related) vitest.config.related = related.map((file) => file.replaceAll('\\', '/'));
  if (!selectsFiles) return;
  vitest.config.passWithNoTests = true;
  vitest.projects.forEach(keepRequestedFiles);
}

/** Call it once the coverage provider is up, which keeps options of its own. */
export function deferThresholds(vitest: Vitest): void {
  const options = vitest.coverageProvider?.options;
  if (!isPartial || !options?.thresholds) return;
  const { thresholds } = options;
  const hasMore =
    Boolean(thresholds.perFile) || Object.values(thresholds).some((rule) => rule && typeof rule === 'object');
  handOverMinimum(thresholds[100] ? ALL_COVERED : thresholds, hasMore);
  options.thresholds = undefined;
}
