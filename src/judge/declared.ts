import type { Change, Declaration } from '../model/guards.js';
import { TITLE_SEPARATOR } from '../model/reported-test.js';
import { named, type TestRow } from '../record/table.js';
import { indexBy } from '../support/collections.js';

// Leads from a test's result to the code that declares it.

/** Runners spell a title in ways of their own: `test_0001_adds_up`, `TestAdds_up` and `adds up` are one. */
const keyOf = (title: string): string =>
  title
    .replace(/^test(_\d{4}_)?/i, '')
    .replace(/[\s_]+/g, ' ')
    .trim()
    .toLowerCase();

export interface Found {
  /** Several, where a file has one title more than once. */
  declarations: readonly [Declaration, ...Declaration[]];
  /** The result is one of those that the declaration gives: a row of its table, or a subtest. */
  isGenerated: boolean;
}

type Index = { byTitle: Map<string, [Declaration, ...Declaration[]]>; patterned: readonly Declaration[] };
const indexes = new WeakMap<readonly Declaration[], Index>();

function indexOf(declarations: readonly Declaration[]): Index {
  const index = indexes.get(declarations) ?? {
    byTitle: indexBy(declarations, ({ title }) => keyOf(title)),
    // The one that spells out the most comes first.
    patterned: declarations
      .filter(({ pattern }) => pattern)
      .sort((a, b) => (b.pattern?.source.length ?? 0) - (a.pattern?.source.length ?? 0)),
  };
  indexes.set(declarations, index);
  return index;
}

export function declarationOf(name: string, all: readonly Declaration[] = []): Found | undefined {
  const { byTitle, patterned } = indexOf(all);
  const titles = name.split(TITLE_SEPARATOR);
  // A title may have the separator in it, and Go parts one at each slash.
  const ends = titles.flatMap((_, at) => [TITLE_SEPARATOR, '/'].map((joint) => titles.slice(at).join(joint)));
  const own = ends.map((title) => byTitle.get(keyOf(title))).find(Boolean);
  if (own) return { declarations: own, isGenerated: own[0].pattern !== undefined };
  for (const [place, title] of titles.toReversed().entries()) {
    const [stem = '', parameters = ''] = title.split(/(?=[[(])(.*)/s);
    const declarations = byTitle.get(keyOf(title)) ?? byTitle.get(keyOf(stem.split(/::|[.#]/).at(-1) ?? ''));
    if (declarations) return { declarations, isGenerated: place > 0 || !/^(\(\))?$/.test(parameters) };
    const fitting = place === 0 && patterned.find(({ pattern }) => pattern?.test(title));
    if (fitting) return { declarations: [fitting], isGenerated: true };
  }
  return undefined;
}

export const codeOf = ({ words }: Pick<Declaration, 'words'>): string => words.join(' ');

const codesByChange = new WeakMap<Change, { titled: Set<string>; titles: Set<string> }>();

function codesBefore(change: Change) {
  const all = codesByChange.has(change)
    ? []
    : [...change.files].flatMap(([file, { before = [] }]) => before.map((each) => ({ file, ...each })));
  const codes = codesByChange.get(change) ?? {
    titled: new Set(all.map((each) => `${each.title}\0${codeOf(each)}`)),
    titles: new Set(all.map(({ file, title }) => `${file}\0${title}`)),
  };
  codesByChange.set(change, codes);
  return codes;
}

/** What a change has done to a test that has run, as far as the source shows. One that has only moved is the same. */
export function noveltyOf({ file, name }: Pick<TestRow, 'file' | 'name'>, change: Change): 'added' | 'edited' | 'same' {
  const changed = change.files.get(file);
  if (!changed) return 'same';
  const found = declarationOf(name, changed.now);
  if (!found) return changed.before ? 'edited' : 'added';
  // A table may lie elsewhere in the file. Go writes the spaces of a title as underscores.
  const { title: own } = named(name);
  if (found.isGenerated && changed.before && [own, own.replaceAll('_', ' ')].some((text) => changed.hasGained?.(text)))
    return 'added';
  const { titled, titles } = codesBefore(change);
  const fresh = found.declarations.filter((each) => !titled.has(`${each.title}\0${codeOf(each)}`));
  if (fresh.length === 0) return 'same';
  const count = (list: readonly Declaration[] = []): number =>
    list.filter(({ title }) => title === fresh[0]?.title).length;
  const isKnown = titles.has(`${file}\0${fresh[0]?.title}`) && count(changed.now) <= count(changed.before);
  return isKnown ? 'edited' : 'added';
}
