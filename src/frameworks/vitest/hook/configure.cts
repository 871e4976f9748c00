import { isRequested, namePattern } from '../../hooks/selection.cjs';
import { isNarrowed, isPartial, relatedTo, selectsFiles, settings } from '../../hooks/settings.cjs';
import { ALL_COVERED, handOverMinimum } from '../../hooks/shard.cjs';
import type { Project, TestFiles, Vitest } from './api.cjs';
import { checks } from './installed.cjs';

function keepRequestedFiles(project: Project): void {
  const narrow = (found: TestFiles): TestFiles =>
    Array.isArray(found)
      ? found.filter(isRequested)
      : Object.fromEntries(Object.entries(found).map(([kind, files]) => [kind, files.filter(isRequested)]));
  checks.patch(
    project,
    'globTestFiles',
    'verdict',
    (glob) =>
      async (...args) =>
        narrow(await glob.apply(project, args)),
  );
}

/** From version 4.1 a project can declare tags of its own; those win over `@tag` in a name. */
const usesDeclaredTags = (vitest: Vitest): boolean =>
  vitest.projects.some(({ config }) => config.tags?.some(({ name }) => settings.tags.includes(name)));

export function applySettings(vitest: Vitest): void {
  const declared = usesDeclaredTags(vitest);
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
  const related = relatedTo();
  if (related) vitest.config.related = related.map((file) => file.replaceAll('\\', '/'));
  if (!selectsFiles) return;
  vitest.config.passWithNoTests = true;
  vitest.projects.forEach(keepRequestedFiles);
}

/** Call it once the coverage provider is up, which keeps options of its own. */
export function deferThresholds(vitest: Vitest): void {
  if (!isPartial || !checks.has(vitest.coverageProvider, 'options', 'extra')) return;
  const options = vitest.coverageProvider?.options;
  if (!options?.thresholds) return;
  const { thresholds } = options;
  const hasMore =
    Boolean(thresholds.perFile) || Object.values(thresholds).some((rule) => rule && typeof rule === 'object');
  handOverMinimum(thresholds[100] ? ALL_COVERED : thresholds, hasMore);
  options.thresholds = undefined;
}
