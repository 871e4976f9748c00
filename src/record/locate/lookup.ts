type Files = readonly string[];

const NONE: Files = [];

/**
 * Makes a function that gives those of `files` which have `key` among their keys. A list is indexed when it is first
 * asked about, and the same question gives the same list, so one lookup can narrow the answer of another at no cost.
 */
export function lookup(keysOf: (file: string) => Iterable<string>): (files: Files, key: string) => Files {
  const indexes = new WeakMap<Files, Map<string, string[]>>();
  return (files, key) => {
    let index = indexes.get(files);
    if (!index) {
      index = new Map();
      indexes.set(files, index);
      for (const file of files)
        for (const each of new Set(keysOf(file))) if (!index.get(each)?.push(file)) index.set(each, [file]);
    }
    return index.get(key) ?? NONE;
  };
}

/** The same for a condition: it is tried once on each file of a list. */
export function subset(holds: (file: string) => boolean): (files: Files) => Files {
  const having = lookup((file) => (holds(file) ? [''] : []));
  return (files) => having(files, '');
}

/** The item of these lists, if they hold only one between them. No list holds an item twice. */
export function sole<T>(...lists: (readonly T[])[]): T | undefined {
  const [only, second] = new Set(lists.flatMap((list) => list.slice(0, 2)));
  return second === undefined ? only : undefined;
}
