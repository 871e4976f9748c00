import path from 'node:path';
import type { Project } from '../frameworks/project.js';
import type { Declared } from '../model/inventory.js';
import type { RunRecord } from '../record/record.js';
import { indexByEach } from '../support/collections.js';
import { inventoryOf } from './candidates.js';

// A test may be reported under another file than its own: one that imports it, a class that inherits it, or a built
// copy. Many reports name no file at all. Such a result is known by its title.

const BUILT = /(^|\/)\.?(dist|build|built|lib|out|output|compiled|cjs|esm|tmp)([-.]\w+)?\//;
/** Of the names that have no file. Past this, none of their suite's files is doubted. */
const MOST_TEXT = 50e6;

/** Runners respell a title: `adds up` becomes `test_adds_up`, or `adds up(1, 2)`. */
const squashed = (text: string): string => text.toLowerCase().replace(/[^a-z\d\u0080-\uffff]+/g, '');
const keyOf = (title: string): string => squashed(title.replace(/(?<=.)[([].*/s, '')).replace(/^test(?=.)/, '');

const stemOf = (file: string): string => path.posix.parse(file).name;
const isCopy = (one: string, other: string): boolean =>
  stemOf(one) === stemOf(other) &&
  (path.posix.extname(one) !== path.posix.extname(other) || BUILT.test(one) !== BUILT.test(other));

/** Those of these files whose tests have results all the same. */
export function borrowedAmong(
  files: ReadonlyMap<string, Declared>,
  records: readonly RunRecord[],
  top: Project,
): Set<string> {
  const borrowed = new Set<string>();
  const byKey = indexByEach([...files], ([, { titles }]) => new Set(titles.map(keyOf)));
  const ownKeys = new Map<string, Set<string>>();
  function declares(file: string, key: string): boolean {
    if (!ownKeys.has(file)) ownKeys.set(file, new Set(inventoryOf(file)?.declared(top, file)?.titles.map(keyOf)));
    return ownKeys.get(file)?.has(key) ?? false;
  }
  let placeless = '';
  for (const { tests } of files.size > 0 ? records : []) {
    for (const { file, title, name, variant } of tests.rows()) {
      if (!file && placeless.length < MOST_TEXT) placeless += `${squashed(variant + name)} `;
      const key = keyOf(title);
      for (const [own] of byKey.get(key) ?? [])
        if (!file || isCopy(own, file) || !declares(file, key)) borrowed.add(own);
      if (!file) byKey.delete(key);
    }
  }
  const mayBeAmong = ({ titles }: Declared): boolean =>
    titles.length === 0 || placeless.length >= MOST_TEXT || titles.some((title) => placeless.includes(squashed(title)));
  for (const [file, declared] of placeless ? files : [])
    if (!borrowed.has(file) && mayBeAmong(declared)) borrowed.add(file);
  return borrowed;
}
