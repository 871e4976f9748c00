import { readFileSync } from 'node:fs';
import path from 'node:path';
import { flagValues, splitOperands, withoutOptions } from '../../hooks/arguments.cjs';
import { ask } from '../../hooks/programs.cjs';
import { escapeRegExp, realPath, titlesOf } from '../../hooks/selection.cjs';
import { settings } from '../../hooks/settings.cjs';
import { isInShard } from '../../hooks/shard.cjs';

/** The flags of `go test` that take no value. Any other flag takes the next word, unless it has an `=`. */
const SWITCH =
  /^--?(a|asan|benchmem|buildvcs|cover|failfast|fullpath|json|linkshared|modcacherw|msan|race|short|trimpath|v|work|x|artifacts)$/;

interface TestFunction {
  name: string;
  importPath: string;
}

function hasRequestedTag(source: string): boolean {
  const constraint = /^\/\/go:build (.*)/m.exec(source)?.[1] ?? '';
  return (
    settings.tags.length === 0 || constraint.match(/!?[\w.]+/g)?.some((tag) => settings.tags.includes(tag)) === true
  );
}

/** Go selects by package and by name, so files and build tags are turned into the test functions that they hold. */
function requestedFunctions(packages: readonly string[], tagFlags: readonly string[]): TestFunction[] {
  const template = '{{.ImportPath}}\t{{.Dir}}{{range .TestGoFiles}}\t{{.}}{{end}}{{range .XTestGoFiles}}\t{{.}}{{end}}';
  const listed = ask('go', ['list', '-e', '-f', template, ...tagFlags, ...packages]) ?? '';
  return listed.split(/\r?\n/).flatMap((row) => {
    const [importPath = '', folder = '', ...names] = row.split('\t');
    const files = names
      .map((name) => path.join(folder, name))
      .filter((file) => settings.files.length === 0 || settings.files.map(realPath).includes(realPath(file)));
    const sources = files.map((file) => readFileSync(file, 'utf8')).filter(hasRequestedTag);
    const found = sources.flatMap((source) => [...source.matchAll(/^func ((?:Test|Example|Fuzz)[^\s(]*)\(/gm)]);
    // A requested file with no test in sight may be one that does not compile, which only building its package tells.
    if (found.length === 0 && sources.length > 0 && settings.files.length > 0) return { name: '', importPath };
    return found.map(([, name = '']) => ({ name, importPath }));
  });
}

/** `-run` matches level by level, and Go writes a space in a subtest's name as `_`. */
const levelsOf = (filter: string): string[] =>
  titlesOf(filter)
    .flatMap((title) => title.split('/'))
    .map((level) => escapeRegExp(level.replaceAll(' ', '_')));

const runPattern = (first: string, rest: readonly string[]): string =>
  [first, ...rest.map((level) => `(?i)${level}`)].join('/');

/** The arguments of `go test`, narrowed to what was asked for. Undefined if that leaves nothing. */
export function narrow(words: readonly string[]): string[] | undefined {
  const filters = settings.filters.map(levelsOf);
  if (settings.files.length + settings.tags.length === 0) {
    const patterns = filters.map(([first, ...rest]) => runPattern(`(?i)${first}`, rest));
    return patterns.length > 0 ? [...withoutOptions(words, '-run', '--run'), `-run=${patterns.join('|')}`] : [...words];
  }
  const tags = [...flagValues(words, '-tags', '--tags').flatMap((list) => list.split(/[, ]/)), ...settings.tags];
  const tagFlags = tags.length > 0 ? [`-tags=${tags.join(',')}`] : [];
  const functions = requestedFunctions(splitOperands(words, SWITCH)[0], tagFlags);
  const packages = new Set<string>();
  const patterns = (filters.length > 0 ? filters : [['']]).flatMap(([first = '', ...rest]) => {
    const matching = functions.filter(({ name }) => new RegExp(first, 'i').test(name));
    for (const { importPath } of matching) packages.add(importPath);
    return matching.length > 0 ? runPattern(`^(${matching.map(({ name }) => name).join('|')})$`, rest) : [];
  });
  if (patterns.length === 0) return undefined;
  const [, flags] = splitOperands(withoutOptions(words, '-run', '--run', '-tags', '--tags'), SWITCH);
  return [...flags, ...tagFlags, `-run=${patterns.join('|')}`, ...packages];
}

/** The arguments with only this shard's packages. Undefined if it has none. */
export function inShard(words: readonly string[]): string[] | undefined {
  if (!settings.shard) return [...words];
  const [patterns, flags] = splitOperands(words, SWITCH);
  const tags = flagValues(words, '-tags', '--tags').map((list) => `-tags=${list}`);
  const listed = ask('go', ['list', '-e', '-f', '{{.ImportPath}}\t{{.Dir}}', ...tags, ...patterns]);
  // What keeps Go from listing them fails the run too, with its reason.
  if (listed === undefined) return [...words];
  const packages = listed
    .trim()
    .split(/\r?\n/)
    .map((row) => row.split('\t'))
    .flatMap(([name = '', folder = '']) => (isInShard(realPath(folder)) ? name : []));
  return packages.length > 0 ? [...flags, ...packages] : undefined;
}
