import path from 'node:path';
import type { Repository } from '../../model/repository.js';
import { unique } from '../../support/collections.js';
import { ancestors, relativeTo, toPosix } from '../../support/paths.js';
import { detached } from '../../support/text.js';
import { lookup, sole } from './lookup.js';
import { Sources } from './sources.js';

/** Code that a repository uses but did not write. A file of the same name in the repository is another file. */
const LIBRARY =
  /(^|\/)(node_modules|site-packages|dist-packages|vendor|gems|\.cargo|\.rustup|\.pub-cache|pkg\/mod)\/|^\/rustc\/|\/lib\/(python[\d.]*|ruby)\/|\/go[\d.-]*\/(x64\/|[\d.]+\/\w+\/)?src\/(runtime|testing|reflect)\/|^(node|dart):|^internal\/.*\.js$/;
export const TEST_LIKE =
  /(^|[/._-])(tests?|specs?|cy|e2e)([/._-]|$)|[a-z\d](Tests?|Specs?|IT)\.\w+$|\/Test[A-Z][^/]*$|\.feature$/;
const MOST_REMEMBERED = 50_000;
/** Of a longer path, only this many parts at its end are compared. */
const DEEPEST = 100;

export const isAbsolute = (file: string): boolean => /^([\\/]|[A-Za-z]:[\\/]|file:)/.test(file);

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** A path as any system or bundler writes it, with `/` and without scheme, host or query. */
export function tidyPath(written: string): string {
  const url = /^([a-z][\w+-]+):\/\/[^/]*(\/[^?#]*)/.exec(written.trim());
  const file = url ? decoded(url[2] ?? '').replace(/^\/(?=[A-Za-z]:)/, '') : toPosix(written.trim());
  return path.posix.normalize(file.replace(/^package:[^/]+\//, 'lib/').replace(/\?.*$/, ''));
}

const composed = (text: string): string => (/[^ -~]/.test(text) ? text.normalize('NFC') : text);
export const comparable = (text: string): string => composed(text).toLowerCase();

/** `a/b/c`, `b/c` and `c`. */
export const endingsOf = (file: string): string[] =>
  file.split('/').map((_, start, parts) => parts.slice(start).join('/'));

/** Looks files up by their endings. A file's whole path is also a key with a `/` before it. */
const lookupByEnding = (fold: (text: string) => string) =>
  lookup((file) => [`/${fold(file)}`, ...endingsOf(fold(file))]);

const [endingExactly, endingInAnyCase] = [lookupByEnding(composed), lookupByEnding(comparable)];
const withName = lookup((file) => [comparable(file.slice(file.lastIndexOf('/') + 1))]);
const passingThrough = lookup((file) => ancestors(path.posix.dirname(file)).flatMap(endingsOf));
export const within = lookup(ancestors);

/** The one candidate, or the one that lies nearest to the likeliest base. */
export function nearest(candidates: readonly string[], bases: readonly string[]): string | undefined {
  if (candidates.length <= 1) return candidates[0];
  return sole(bases.map((base) => within(candidates, base)).find((files) => files.length > 0) ?? []);
}

/** Of files with the name that ends this path, those that share the most of it. One folder in common may be chance. */
function closestByEnding(named: readonly string[], file: string): readonly string[] {
  const isFromWindows = /^[A-Za-z]:\//.test(file);
  const endingIn = isFromWindows ? endingInAnyCase : endingExactly;
  const parts = (isFromWindows ? comparable : composed)(file)
    .split('/')
    .filter((part) => part && part !== '..');
  for (let count = Math.min(parts.length, DEEPEST); count >= 1; count--) {
    const ending = parts.slice(-count).join('/');
    const whole = endingIn(named, `/${ending}`);
    if (whole.length > 0 && (isAbsolute(file) || count >= 2)) return whole;
    const longer = endingIn(named, ending);
    if (longer.length > 0 && (count === parts.length || (isAbsolute(file) && count >= 2))) return longer;
  }
  return [];
}

/** Finds the file of the repository that a path in a report means. It never guesses between equals. */
export class PathResolver {
  readonly sources: Sources;
  private all?: readonly string[];
  private extensions?: string[];
  private readonly remembered = new Map<string, string | undefined>();

  constructor(readonly repository: Repository) {
    this.sources = new Sources(repository);
  }

  /** `bases` are the folders that a relative path may start from, the likeliest first. `module` names a folder on the way. */
  resolve(written: string, bases: readonly string[], module?: string): string | undefined {
    const key = `${bases[0]}\0${module}\0${written}`;
    if (this.remembered.has(key)) return this.remembered.get(key);
    if (this.remembered.size >= MOST_REMEMBERED) this.remembered.clear();
    const file = tidyPath(written);
    const found = LIBRARY.test(file) && !this.isOwnVendoredPath(file) ? undefined : this.search(file, bases, module);
    this.remembered.set(detached(key), found);
    return found;
  }

  /** False if the text has no file's extension in it, as in a job that has fetched reports and checked nothing out. */
  mayBeNamedIn(text: string): boolean {
    this.extensions ??= unique(this.files().map((file) => path.posix.extname(file).toLowerCase()));
    const small = text.toLowerCase();
    return this.extensions.some((extension) => small.includes(extension));
  }

  /** Whether all of a path leads to this file, and not just its end. */
  leadsTo(written: string, bases: readonly string[], file: string): boolean {
    return this.direct(tidyPath(written), bases) === file;
  }

  /** The repository's files as they were when first asked for, since each lookup indexes one list. */
  files(): readonly string[] {
    this.all ??= this.repository.files();
    return this.all;
  }

  /** The files with this name, in any letter case. */
  named(name: string): readonly string[] {
    return withName(this.files(), comparable(name));
  }

  /** Where a Go import path leads in the repository. */
  goPath(importPath: string): string | undefined {
    const manifests = this.named('go.mod');
    for (let end = manifests.length > 0 ? importPath.length : 0; end > 0; end = importPath.lastIndexOf('/', end - 1)) {
      const [manifest] = this.sources.withGoModule(manifests, importPath.slice(0, end));
      if (manifest) return path.posix.join(path.posix.dirname(manifest), `.${importPath.slice(end)}`);
    }
    return undefined;
  }

  /** The checkout itself may lie below a folder with a library's name, and so may a project's own `gems/` or tests. */
  private isOwnVendoredPath(file: string): boolean {
    const inside = isAbsolute(file) ? relativeTo(this.repository.root, path.resolve(file)) : file;
    if (inside === undefined || !this.repository.holds(inside)) return false;
    return !/(^|\/)(node_modules|vendor)\//.test(inside) || TEST_LIKE.test(path.posix.basename(inside));
  }

  private search(file: string, bases: readonly string[], module: string | undefined): string | undefined {
    const { repository } = this;
    const inside = path.isAbsolute(file) ? relativeTo(repository.root, file) : undefined;
    // A file that is there but ignored, such as build output, is not some other file of the same name.
    if (inside !== undefined && repository.exists(inside)) return repository.holds(inside) ? inside : undefined;
    return (isAbsolute(file) ? undefined : this.direct(file, bases)) ?? this.byEnding(file, bases, module);
  }

  private direct(file: string, bases: readonly string[]): string | undefined {
    if (isAbsolute(file)) return path.isAbsolute(file) ? relativeTo(this.repository.root, file) : undefined;
    return [
      file.endsWith('.go') ? this.goPath(file) : undefined,
      ...bases.map((base) => path.posix.join(base, file)),
    ].find((candidate) => candidate !== undefined && this.repository.holds(candidate));
  }

  /** For paths from a container, another machine or a sub-folder, which agree with ours only at their end. */
  private byEnding(file: string, bases: readonly string[], module: string | undefined): string | undefined {
    const named = this.named(path.posix.basename(file));
    const best = named.length > 0 ? closestByEnding(named, file) : named;
    const inModule = module ? passingThrough(best, module) : [];
    return nearest(inModule.length > 0 ? inModule : best, bases);
  }
}
