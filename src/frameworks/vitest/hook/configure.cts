import path from 'node:path';
import { flagValues } from '../../hooks/arguments.cjs';
import { isRequested, namePattern } from '../../hooks/selection.cjs';
import {
  isNarrowed,
  isPartial,
  keepsSelectionByChange,
  relatedTo,
  selectsFiles,
  settings,
} from '../../hooks/settings.cjs';
import { handOverMinimum } from '../../hooks/shard.cjs';
import { checks, fromVitest, type Reporter, type ReporterClass, type ResolveConfig, type Vitest } from './api.cjs';

type TestFiles = string[] | Record<string, string[]>;

function keepRequestedFiles(project: { globTestFiles(...args: unknown[]): Promise<TestFiles> }): void {
  checks.patch(project, 'globTestFiles', 'verdict', (glob) => async (...args) => {
    const found = await glob.apply(project, args);
    if (Array.isArray(found)) return found.filter(isRequested);
    return Object.fromEntries(Object.entries(found).map(([kind, files]) => [kind, files.filter(isRequested)]));
  });
}

export function applySettings(vitest: Vitest): void {
  // From version 4.1 a project can declare tags of its own; those win over `@tag` in a name.
  const declared = vitest.projects.some(({ config }) => config.tags?.some(({ name }) => settings.tags.includes(name)));
  const pattern = namePattern(vitest.config.testNamePattern?.source, declared ? { tags: [] } : {});
  if (pattern) vitest.setGlobalTestNamePattern?.(pattern);
  for (const config of new Set([vitest.config, ...vitest.projects.map((project) => project.config)])) {
    config.includeTaskLocation = true;
    if (!isNarrowed && checks.has(config, 'allowOnly', 'verdict')) config.allowOnly = false;
    if (pattern) config.testNamePattern = pattern;
    if (settings.testTimeoutMs) config.testTimeout = settings.testTimeoutMs;
    if (declared) config.tagsFilter = [...(config.tagsFilter ?? []), settings.tags.join(' || ')];
  }
  if (settings.coverage !== 'off') vitest.config.coverage.reportOnFailure = true;
  if (!keepsSelectionByChange) vitest.config.changed = false;
  const related = relatedTo();
  if (related) vitest.config.related = related.map((file) => file.replaceAll('\\', '/'));
  if (!selectsFiles) return;
  vitest.config.passWithNoTests = true;
  vitest.projects.forEach(keepRequestedFiles);
}

/** Vitest's own, up to version 3. To miss them is no purpose. */
const USUALLY_EXCLUDED = /^\*\*\/(node_modules|dist|cypress|\.\{?(git|idea)[^/]*|\{karma.*)(\/\*\*)?$/;

/** As absolute globs. */
export const excludedIn = (vitest: Vitest): string[] =>
  vitest.projects.flatMap(({ config: { root, dir, exclude = [] } }) =>
    exclude.flatMap((glob) =>
      USUALLY_EXCLUDED.test(glob) ? [] : path.resolve(root, dir ?? '.', glob).replaceAll('\\', '/'),
    ),
  );

/** Call it once the coverage provider is up, which keeps options of its own. */
export function deferThresholds(vitest: Vitest): void {
  if (!isPartial || !checks.has(vitest.coverageProvider, 'options', 'extra')) return;
  const options = vitest.coverageProvider?.options;
  if (!options?.thresholds) return;
  const { thresholds } = options;
  const hasGlobs = Object.values(thresholds).some((rule) => rule && typeof rule === 'object');
  handOverMinimum((metric) => (thresholds[100] ? 100 : thresholds[metric]), hasGlobs || Boolean(thresholds.perFile));
  options.thresholds = undefined;
}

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
  const load = () => vitest.import?.<{ default: ReporterClass }>(id) ?? vitest.runner.executeId(id);
  const Class = builtIn[name] ?? (await load()).default;
  return new Class(options);
}

export async function addReporter(vitest: Vitest, reference: unknown): Promise<Reporter | undefined> {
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
