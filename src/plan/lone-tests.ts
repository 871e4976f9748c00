import path from 'node:path';
import { LANGUAGES } from '../frameworks/index.js';
import { Project } from '../frameworks/project.js';
import type { Repository } from '../model/repository.js';
import { indexBy } from '../support/collections.js';
import { escapeRegExp } from '../support/text.js';

// The changed test files that no other file uses, and that so affect only themselves.

const NAMED_AS_TEST = /[._-](test|spec)\.\w+$|(^|\/)test[_-][^/]*$/;
const MAY_NAME_A_FILE = /(^|\/)(package\.json|\.mocharc[^/]*|pytest\.ini|pyproject\.toml|setup\.cfg|tox\.ini)$/;
const LOADS_BY_PATTERN = /\b(readdir(Sync)?|glob(Sync)?|require\.context|import_module|iter_modules|walk_packages)\b/;
/** Mocha runs a hook at the top of a file around the tests of all others. */
const HAS_ROOT_HOOK = /^(before|after)(Each)?\(/m;
const MOST_LOOKED_FOR = 200;

/** Whether a test file may load others without naming them. */
export const mayLoadOthers = (file: string, repository: Repository): boolean =>
  LOADS_BY_PATTERN.test(repository.read(file) ?? '');

/** `tests` are the test files of all suites. A file counts as used wherever its name stands, even in a comment. */
export function loneTests(changed: readonly string[], tests: ReadonlySet<string>, repository: Repository): string[] {
  const top = new Project(repository, '.');
  const languageOf = (file: string) => LANGUAGES.find(({ isSource, testScope }) => testScope && isSource(file));
  const isOfMocha = (file: string): boolean =>
    top
      .at(path.posix.dirname(file))
      .upwards()
      .some((folder) => folder.says('package.json', /"mocha"/));
  const candidates = changed.filter(
    (file) =>
      tests.has(file) &&
      (NAMED_AS_TEST.test(file) || file.includes('__tests__/')) &&
      languageOf(file)?.inventory.declared(top, file) &&
      !(top.says(file, HAS_ROOT_HOOK) && isOfMocha(file)),
  );
  if (candidates.length > MOST_LOOKED_FOR) return [];
  const mentionOf = (file: string): RegExp => {
    const stem = escapeRegExp(path.posix.parse(file).name);
    return new RegExp(file.endsWith('.py') ? `\\b${stem}\\b` : `[/"'\`]${stem}(\\.\\w+)?["'\`\\s?]`);
  };
  const open = new Map(
    candidates.flatMap((file) => (languageOf(file)?.testScope === 'file' ? [[file, mentionOf(file)]] : [])),
  );
  // Python cannot load two modules of one name, which shows only if both run.
  const modules = indexBy(
    [...tests].filter((file) => file.endsWith('.py') && !repository.holds(path.posix.join(file, '../__init__.py'))),
    (file) => path.posix.basename(file),
  );
  const used = new Set([...modules.values()].flatMap((same) => (same.length > 1 ? same : [])));
  for (const other of open.size > 0 ? repository.files() : []) {
    const text = languageOf(other) || MAY_NAME_A_FILE.test(other) ? (repository.read(other) ?? '') : '';
    for (const [file, mention] of open) if (file !== other && mention.test(text) && open.delete(file)) used.add(file);
  }
  return candidates.filter((file) => !used.has(file));
}
