import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Place, Registered } from '../../native/hook/registered.cjs';
import { Sources } from '../../native/hook/sources.cjs';

interface Introspected {
  name: string;
  cmd: string[];
  /** Each is `project` or `project:suite`. */
  suite: string[];
}

function info<T>(buildFolder: string, name: string): T | undefined {
  const file = path.join(buildFolder, 'meson-info', `${name}.json`);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

/** The build files that Meson has read. */
export const buildFilesOf = (buildFolder: string): string[] =>
  (info<string[]>(buildFolder, 'intro-buildsystem_files') ?? []).filter(
    (file) => file.endsWith('meson.build') && existsSync(file),
  );

/** From 1.2 on, a test's name on the command line is a pattern. */
export function takesPatterns(buildFolder: string): boolean {
  const { major = 0, minor = 0 } =
    info<{ meson_version?: Record<string, number> }>(buildFolder, 'meson-info')?.meson_version ?? {};
  return major > 1 || (major === 1 && minor >= 2);
}

/** Where each test with a plain name is defined. */
function originsIn(files: readonly string[]): Map<string, Place> {
  const origins = new Map<string, Place>();
  for (const file of files) {
    const text = readFileSync(file, 'utf8');
    for (const { 1: name = '', index } of text.matchAll(/^[ \t]*test\s*\(\s*'([^'\n]*)'\s*,/gm))
      origins.set(name, { file, line: text.slice(0, index).split('\n').length });
  }
  return origins;
}

/** The tests of a build, by each of the names that a version of Meson shows them under. */
export function testsOf(buildFolder: string): Map<string, Registered> {
  const [sources, origins] = [new Sources(buildFolder), originsIn(buildFilesOf(buildFolder))];
  const subprojects = info<{ subprojects?: { name: string }[] }>(buildFolder, 'intro-projectinfo')?.subprojects ?? [];
  const entries = (info<Introspected[]>(buildFolder, 'intro-tests') ?? []).flatMap(({ name, cmd, suite }) => {
    const [project = ''] = suite[0]?.split(':') ?? [];
    const tags = suite.flatMap((each) => each.split(/:(.*)/)[1] || []);
    const group = tags.join('+');
    const titles = [subprojects.some((each) => each.name === project) ? project : '', group, name].filter(Boolean);
    const test = { name, titles, command: cmd, tags, sources: sources.of(cmd), origin: origins.get(name) ?? {} };
    const shown = group
      ? [`${group} - ${project}:${name}`, `${project}:${group} / ${name}`]
      : [`${project}:${name}`, `${project} / ${name}`];
    return [name, ...shown].map((each) => [each, test] as const);
  });
  return new Map(entries);
}
