import path from 'node:path';
import { ancestors, isWithin } from '../../support/paths.js';
import type { Inventory } from '../framework.js';
import type { Project } from '../project.js';
import { type Build, buildsOf, isVendored, SYSTEMS, type System } from './builds.js';
import { casesIn } from './hook/cases.cjs';
import { whyLeftOut } from './standing.js';

const { basename, dirname, parse } = path.posix;

const OF_A_BUILD =
  /(^|\/)(CMakeLists\.txt|meson\.build|BUILD(\.bazel|\.gn)?|Makefile(\.\w+)?|Android\.bp)$|\.(cmake|bzl|gypi?|mk|vcxproj)$/;
const TOOLS: Record<System, string[]> = { ctest: ['ctest', 'cmake'], meson: ['meson', 'ninja'] };

/** By its path, it may hold tests. Many a source that does is a plain program. */
export const isTestSource = (file: string): boolean =>
  /\.(c|cc|cpp|cxx|cu)$/.test(file) && /test|spec|check/i.test(file);

const systemOf = (file: string): System | undefined =>
  (['ctest', 'meson'] as const).find((system) => basename(file) === SYSTEMS[system].manifest);

/** The builds with tests that a file may be a part of, the nearest last. */
const buildsAround = (top: Project, file: string): Build[] =>
  top
    .once(buildsOf)
    .filter(
      ({ project, hasTests, system }) =>
        hasTests && isWithin(project.directory, file) && (systemOf(file) ?? system) === system,
    )
    .sort((a, b) => a.project.directory.length - b.project.directory.length);

/** Whether a build file near a source names it, or may, by a pattern or by a part of its name. */
function isNamedByABuild(top: Project, file: string): boolean {
  const stem = parse(file).name;
  const names = [stem, stem.replace(/^(unit_?)?tests?[-_.]?|[-_.]?(unit_?)?tests?$/gi, '')];
  return top
    .once(buildTexts)
    .some(({ folder, words, hasGlob }) => (hasGlob && isWithin(folder, file)) || names.some((name) => words.has(name)));
}

const buildTexts = (top: Project) =>
  top
    .files()
    .filter((file) => OF_A_BUILD.test(file))
    .map((file) => {
      const text = (top.read(file) ?? '').replace(/^[ \t]*#.*/gm, '');
      const hasGlob = /\bGLOB(_RECURSE)?\b|aux_source_directory|\bglob\(|\$\(wildcard|run_command/i.test(text);
      return {
        folder: file.endsWith('.cmake') ? '.' : dirname(file),
        words: new Set([...text.split(/[^\w-]+/), ...text.split(/[^\w.-]+/).map((word) => parse(word).name)]),
        hasGlob,
      };
    });

/** A program that is built and not registered with CTest is a slip. */
const isIdle = (top: Project, file: string): boolean =>
  ancestors(dirname(file)).some((directory) => {
    const folder = top.at(directory);
    return (
      folder.holds('CMakeLists.txt') &&
      folder.once(SYSTEMS.ctest.read).idleSources?.some((source) => folder.path(source) === file)
    );
  });

function purposeOf(top: Project, file: string): string | undefined {
  const [system, folder, builds] = [systemOf(file), dirname(file), buildsAround(top, file)];
  const nearest = builds.filter(({ project }) => project.directory === builds.at(-1)?.project.directory);
  const reasons = nearest.map((build) => whyLeftOut(build, top));
  if (reasons.length > 0 && reasons.every(Boolean)) return reasons[0];
  const [build] = nearest;
  if (isVendored(build?.project ?? top, folder)) return 'it is vendored code';
  if (!system)
    return isNamedByABuild(top, file) && !isIdle(top, file)
      ? 'the build does not run it as it is configured here'
      : undefined;
  const isConditional =
    build?.folders.get(folder) || top.at(folder).once(SYSTEMS[system].read).firstTest?.isConditional;
  return isConditional ? 'the build has its tests only under a condition' : undefined;
}

/** A test is declared twice: in a source, and in the build, which registers its program. */
export const inventory: Inventory = {
  mayDeclare: (file) => systemOf(file) !== undefined || isTestSource(file),
  declared(top, file) {
    const system = systemOf(file);
    if (system) {
      const line = top.at(dirname(file)).once(SYSTEMS[system].read).firstTest?.line;
      return line ? { line, titles: [], tools: TOOLS[system], isKnown: false } : undefined;
    }
    // Tests that only Bazel or make builds are not ours to miss.
    const tools = buildsAround(top, file).flatMap((build) => TOOLS[build.system]);
    const cases = tools.length > 0 ? casesIn(top.read(file) ?? '') : [];
    return cases[0] && { line: cases[0].line, titles: cases.map(({ name }) => name), tools, isKnown: false };
  },
  purposeOf,
  remedy(file) {
    const system = systemOf(file);
    if (system === 'ctest')
      return 'add its folder with `add_subdirectory`, after a call of `enable_testing()` at the top';
    return system ? 'add its folder with `subdir`' : 'build it into a program, and register that as a test';
  },
};
