import { namePattern, realPath } from '../../hooks/selection.cjs';
import { settings } from '../../hooks/settings.cjs';
import { isInShard } from '../../hooks/shard.cjs';
import { type Case, declaredName } from './cases.cjs';
import type { Source } from './sources.cjs';

export interface Place {
  file?: string;
  line?: number;
}

/** A test as the build has registered it: a program and its arguments. */
export interface Registered {
  name: string;
  titles: string[];
  command: string[];
  tags: string[];
  sources: Source[];
  /** Where the build registers it. */
  origin: Place;
}

type PlacedCase = Case & { file: string };

const indexes = new WeakMap<Source, Map<string, PlacedCase>>();

function casesOf(source: Source): Map<string, PlacedCase> {
  const known = indexes.get(source) ?? new Map(source.cases.map((each) => [each.name, { ...each, file: source.file }]));
  indexes.set(source, known);
  return known;
}

export const caseNamed = ({ sources }: Registered, name: string): PlacedCase | undefined =>
  sources.map((source) => casesOf(source).get(name) ?? casesOf(source).get(declaredName(name))).find(Boolean);

/** The one case that it runs, if the build has registered each by itself. */
export function soleCaseOf(test: Registered): PlacedCase | undefined {
  const names = test.command
    .slice(1)
    .map((word) => word.replace(/^--(gtest_filter|test-case)=/, '').replace(/\\(.)/g, '$1'));
  return names.map((name) => (name.includes('*') ? undefined : caseNamed(test, name))).find(Boolean);
}

/** Its source, if it has only one with tests, else its line in the build. */
export function placeOf(test: Registered): Place {
  const withCases = test.sources.filter(({ cases }) => cases.length > 0);
  const [source, another] = withCases.length > 0 ? withCases : test.sources.filter(({ line }) => line);
  const { file, line } = soleCaseOf(test) ?? (source && !another ? source : test.origin);
  return { file, line };
}

const wantedName = namePattern(undefined, { tags: [] });
const requested = new Set(settings.files.map(realPath));

export const hasWantedName = (titles: readonly string[]): boolean => wantedName?.test(titles.join(' ')) !== false;

/** The file by which `files` asks for it. */
export function requestedFileOf(test: Registered): string | undefined {
  const own = soleCaseOf(test) ? [] : test.sources.map(({ file }) => file);
  return [placeOf(test).file, test.origin.file, ...own, ...test.command].find(
    (file) => file && requested.has(realPath(file)),
  );
}

/**
 * The tests that the run asks for. Of a GoogleTest program that is registered whole, it may ask for a part: the variable
 * for that is set here.
 */
export function chosenAmong<Test extends Registered>(tests: readonly Test[]): Test[] {
  const patterns: string[] = [];
  let isAnyPart = false;
  const chosen = tests.filter((test) => {
    if (settings.tags.length > 0 && !settings.tags.some((tag) => test.tags.includes(tag))) return false;
    if (settings.shard && !isInShard(realPath(placeOf(test).file ?? '.'))) return false;
    if (requested.size > 0 && !requestedFileOf(test)) return false;
    const inner = soleCaseOf(test)
      ? []
      : test.sources.flatMap((source) => [...casesOf(source).values()]).filter((each) => each.isGoogleTest);
    const isWhole = requested.size === 0 || requested.has(realPath(test.origin.file ?? '.'));
    const wanted = inner.filter(
      ({ name, file }) => hasWantedName([...test.titles, name]) && (isWhole || requested.has(realPath(file))),
    );
    if (wanted.length === 0) return hasWantedName(test.titles) && (inner.length === 0 || isWhole);
    isAnyPart ||= wanted.length < inner.length;
    patterns.push(...wanted.flatMap(({ name }) => [name, `*/${name}/*`, name.replace('.', '/*.')]));
    return true;
  });
  if (isAnyPart) process.env.GTEST_FILTER = patterns.join(':');
  return chosen;
}
