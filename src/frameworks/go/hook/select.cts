import { readFileSync } from 'node:fs';
import path from 'node:path';
import { flagValues, splitOperands, withoutOptions } from '../../hooks/arguments.cjs';
import { ask } from '../../hooks/programs.cjs';
import { escapeRegExp, realPath, titlesOf } from '../../hooks/selection.cjs';
import { settings } from '../../hooks/settings.cjs';
import { isInShard } from '../../hooks/shard.cjs';
import { partsFor } from '../../hooks/turns.cjs';

/** The flags of `go test` that take no value. Any other flag takes the next word, unless it has an `=`. */
const SWITCH =
  /^--?(a|asan|benchmem|buildvcs|cover|failfast|fullpath|json|linkshared|modcacherw|msan|race|short|trimpath|v|work|x|artifacts)$/;

/** The packages that these patterns name, with their test files. Undefined if Go cannot list them. */
function listPackages(patterns: readonly string[], tagFlags: readonly string[]) {
  const template = '{{.ImportPath}}\t{{.Dir}}{{range .TestGoFiles}}\t{{.}}{{end}}{{range .XTestGoFiles}}\t{{.}}{{end}}';
  const listed = ask('go', ['list', '-e', '-f', template, ...tagFlags, ...patterns])?.trim();
  return listed?.split(/\r?\n/).map((row) => {
    const [importPath = '', folder = '', ...names] = row.split('\t');
    return { importPath, folder, files: names.map((name) => path.join(folder, name)) };
  });
}

function hasRequestedTag(source: string): boolean {
  const tags = /^\/\/go:build (.*)/m.exec(source)?.[1]?.match(/!?[\w.]+/g) ?? [];
  return settings.tags.length === 0 || tags.some((tag) => settings.tags.includes(tag));
}

/** Go selects by package and by name, so files and build tags are turned into the test functions that they hold. */
function requestedFunctions({ importPath, files }: { importPath: string; files: string[] }) {
  const requested = settings.files.map(realPath);
  const chosen = files.filter((file) => requested.length === 0 || requested.includes(realPath(file)));
  const sources = chosen.map((file) => readFileSync(file, 'utf8')).filter(hasRequestedTag);
  const found = sources.flatMap((source) => [...source.matchAll(/^func ((?:Test|Example|Fuzz)[^\s(]*)\(/gm)]);
  // A requested file with no test in sight may be one that does not compile, which only building its package tells.
  if (found.length === 0 && sources.length > 0 && requested.length > 0) return [{ name: '', importPath }];
  return found.map(([, name = '']) => ({ name, importPath }));
}

/** `-run` matches level by level, and Go writes a space in a subtest's name as `_`. */
const levelsOf = (filter: string): string[] =>
  titlesOf(filter)
    .flatMap((title) => title.split('/'))
    .map((level) => escapeRegExp(level.replaceAll(' ', '_')))
    .map((level) => (settings.order?.isExact ? `^${level}$` : level));

const runPattern = (first: string, rest: string[]) => [first, ...rest.map((level) => `(?i)${level}`)].join('/');

/** The calls of `go test` that run what was asked for. It reads no list, so a long one takes several. */
export function narrow(words: readonly string[]): string[][] {
  const filters = settings.filters.map(levelsOf);
  if (settings.files.length + settings.tags.length === 0) {
    const patterns = filters.map(([first, ...rest]) => runPattern(`(?i)${first}`, rest));
    const [packages, flags] = splitOperands(words, SWITCH);
    const parts = partsFor('go', packages);
    return (parts.length > 1 ? parts.map((part) => [...flags, ...part]) : [words]).map((call) =>
      patterns.length > 0 ? [...withoutOptions(call, '-run', '--run'), `-run=${patterns.join('|')}`] : [...call],
    );
  }
  const tags = [...flagValues(words, '-tags', '--tags').flatMap((list) => list.split(/[, ]/)), ...settings.tags];
  const tagFlags = tags.length > 0 ? [`-tags=${tags.join(',')}`] : [];
  const functions = listPackages(splitOperands(words, SWITCH)[0], tagFlags)?.flatMap(requestedFunctions) ?? [];
  const [, flags] = splitOperands(withoutOptions(words, '-run', '--run', '-tags', '--tags'), SWITCH);
  const callFor = (some: typeof functions): string[][] => {
    const packages = new Set<string>();
    const patterns = (filters.length > 0 ? filters : [['']]).flatMap(([first = '', ...rest]) => {
      const matching = some.filter(({ name }) => new RegExp(first, 'i').test(name));
      for (const { importPath } of matching) packages.add(importPath);
      return matching.length > 0 ? runPattern(`^(${matching.map(({ name }) => name).join('|')})$`, rest) : [];
    });
    return patterns.length > 0 ? [[...flags, ...tagFlags, `-run=${patterns.join('|')}`, ...packages]] : [];
  };
  const sized = functions.map(({ name, importPath }, at) =>
    importPath === functions[at - 1]?.importPath ? name : name + importPath,
  );
  return partsFor('go', sized).flatMap(({ length }) => callFor(functions.splice(0, length)));
}

/** The arguments with only this shard's packages. Undefined if it has none. */
export function inShard(words: readonly string[]): string[] | undefined {
  if (!settings.shard) return [...words];
  const [patterns, flags] = splitOperands(words, SWITCH);
  const tags = flagValues(words, '-tags', '--tags').map((list) => `-tags=${list}`);
  const packages = listPackages(patterns, tags)?.filter(({ folder }) => isInShard(realPath(folder)));
  // What keeps Go from listing them fails the run too, with its reason.
  if (!packages) return [...words];
  return packages.length > 0 ? [...flags, ...packages.map(({ importPath }) => importPath)] : undefined;
}
