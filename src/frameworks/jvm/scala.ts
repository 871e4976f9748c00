import type { Declared } from '../../model/inventory.js';
import { declaredBy } from '../declared.js';
import type { Project } from '../project.js';

/** A class that a test library can start: one with no parameters, or with that of specs2. */
const SUITE =
  /^(?:final +|case +)?(?:class|object) +\w+(?:\((?:implicit\b[^)]*)?\))?\s+extends\s+[^{:]*?(?:Suite|Spec|Tests?|Properties)/m;
const TEST =
  /^[ \t]*(?:(?:test|it|property|[sS]cenario|pureTest)\(\s*"([^"\n]*)|(?:.* )?"([^"\n]*)"\s+(?:taggedAs.*)?(?:in|>>|-)\s*[{(:\w])/gm;

export const scalaTestsIn = (code: string, tools: string[]): Declared | undefined =>
  SUITE.test(code) ? declaredBy(code, TEST, tools) : undefined;

/** A build that `scripted` runs as a test of a plugin, or a template of Giter8. */
export const isInnerBuild = (file: string): boolean => /(^|\/)src\/(sbt-test|main\/g8)\//.test(file);

export function separateBuildOf(file: string): string | undefined {
  if (isInnerBuild(file)) return 'it is in a build that sbt uses as an input';
  const version = /\/src\/test\/(scala-[^/]+)\//.exec(`/${file}`)?.[1];
  return version && `${version} is compiled only in the builds for that version of Scala`;
}

/** A build definition is a program, so this goes by the names that it spells out in a filter of tests or of sources. */
export function bySbt(module: Project, file: string): string | undefined {
  const source = module.read('build.sbt') ?? '';
  const lines = source.match(/\b(Tests\.(Filter|Exclude)|excludeFilter)\b.*/g) ?? [];
  const parts = lines.flatMap((line) => line.match(/(?<="[^"]*)[A-Za-z]\w+(?=[^"]*")/g) ?? []);
  const isOff = /\btest\s*:=\s*(\{\s*(\(\))?\s*\}|\(\))/.test(source.replace(/\bassembly\b.*|.* in assembly.*/g, ''));
  const isTaggedOut =
    /"-[ln]"|--(in|ex)clude-(tags|categories)|"(in|ex)clude"/.test(source) &&
    module.says(module.nameOf(file), /\btag|Tag|^@\w+/m);
  return isOff || isTaggedOut || parts.some((part) => part !== 'scala' && file.includes(part))
    ? `${module.path('build.sbt')} excludes it`
    : undefined;
}
