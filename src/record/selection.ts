import { frameworkNamed } from '../frameworks/index.js';
import type { Selection } from '../model/plan.js';
import { comparableName, fullName, type ReportedTest } from '../model/reported-test.js';
import type { Locator } from './locate/locator.js';
import type { Source } from './source.js';

type Matcher = (reported: ReportedTest, source: Source) => boolean;

const isNamed = (reported: ReportedTest, text: string): boolean =>
  comparableName(fullName(reported)).includes(comparableName(text));

export const selectionKey = (option: 'files' | 'filter' | 'tag', item: string): string => `${option}:${item}`;

/** Holds the tests that were executed against what was asked for. */
export class SelectionCheck {
  /** The items that a test has matched, as `selectionKey` writes them. */
  readonly matched: string[] = [];
  private readonly unmatched = new Map<string, Matcher>();
  private readonly files: string[];
  private hasStray = false;

  constructor(
    private readonly selection: Selection,
    private readonly locator: Locator,
  ) {
    const { files, filters, tags } = selection;
    this.files = files.flatMap((request) => request.files);
    for (const { asked, files: paths } of files)
      this.unmatched.set(selectionKey('files', asked), (...test) => this.isIn(paths, ...test));
    for (const text of filters) this.unmatched.set(selectionKey('filter', text), (reported) => isNamed(reported, text));
    // Records do not carry tags. A hook has run nothing else; any other runner's word for it is the test's name.
    for (const tag of tags)
      this.unmatched.set(
        selectionKey('tag', tag),
        (reported, { runner }) => runner !== undefined || isNamed(reported, tag),
      );
  }

  /** True for the first test that was not asked for, where no hook could keep it from running. */
  isStray(reported: ReportedTest, source: Source): boolean {
    for (const [key, matches] of this.unmatched)
      if (matches(reported, source) && this.unmatched.delete(key)) this.matched.push(key);
    const { filters } = this.selection;
    if (this.hasStray || this.files.length + filters.length === 0 || !frameworkNamed(source.runner)?.selects?.command)
      return false;
    // A display name hides the method's.
    const hasDisplayName = /^[^(]*\S\s+[^\s(]/.test(reported.titles.at(-1) ?? '');
    this.hasStray =
      (this.files.length > 0 && !this.isIn(this.files, reported, source)) ||
      (filters.length > 0 && !hasDisplayName && !filters.some((text) => isNamed(reported, text)));
    return this.hasStray;
  }

  private isIn(paths: readonly string[], reported: ReportedTest, { bases }: Source): boolean {
    const own = this.locator.ownFile(reported, bases);
    // A file that git ignores is not in the repository's listing.
    const stated = reported.file?.replaceAll('\\', '/') ?? '';
    if (paths.some((file) => (own ? file === own : stated.endsWith(`/${file}`)))) return true;
    return this.locator.filesDeclaring(reported.className ?? '', bases).some((file) => paths.includes(file));
  }
}
