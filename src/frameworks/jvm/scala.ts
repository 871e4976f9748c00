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

/** A folder such as `scala-2.12` or `js/src` is compiled only in a cross build. */
export function crossBuildOf(file: string): string | undefined {
  const version = /\/src\/test\/(scala-[^/]+)\//.exec(`/${file}`)?.[1];
  return version && `${version} is for the builds with that version of Scala`;
}

/** A build definition is a program, so this goes by the names that it spells out in a filter of tests or of sources. */
export function bySbt(module: Project, file: string): string | undefined {
  const source = module.read('build.sbt') ?? '';
  const lines = source.match(/\b(Tests\.(Filter|Exclude)|excludeFilter)\b.*/g) ?? [];
  const parts = lines.flatMap((line) => line.match(/(?<="[^"]*)[A-Za-z]\w+(?=[^"]*")/g) ?? []);
  const isOff = /\btest\s*:=\s*(\{\s*(\(\))?\s*\}|\(\))/.test(source.replace(/\bassembly\b.*|.* in assembly.*/g, ''));
  return isOff || parts.some((part) => part !== 'scala' && file.includes(part))
    ? `${module.path('build.sbt')} excludes it`
    : undefined;
}
