import path from 'node:path';
import type { Repository } from '../../model/repository.js';
import { indexBy } from '../../support/collections.js';
import { isWithin, relativeTo, toPosix } from '../../support/paths.js';
import { detached } from '../../support/text.js';

/** Code that a repository uses but did not write. A file of the same name in the repository is another file. */
const LIBRARY =
  /(^|\/)(node_modules|site-packages|dist-packages|vendor|gems|\.cargo|\.rustup|\.pub-cache|pkg\/mod)\/|^\/rustc\/|\/lib\/(python[\d.]*|ruby)\/|\/go[\d.-]*\/(x64\/|[\d.]+\/\w+\/)?src\/(runtime|testing|reflect)\/|^(node|dart):|^internal\/.*\.js$/;
const MOST_REMEMBERED = 50_000;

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

export const comparable = (text: string): string => text.normalize('NFC').toLowerCase();

function sharedEnd(a: readonly string[], b: readonly string[]): number {
  let count = 0;
  while (count < a.length && count < b.length && a.at(-1 - count) === b.at(-1 - count)) count++;
  return count;
}

/** Finds the file of the repository that a path in a report means. It never guesses between equals. */
export class PathResolver {
  private byName?: Map<string, string[]>;
  private goModules?: [string, string][];
  private readonly remembered = new Map<string, string | undefined>();

  constructor(readonly repository: Repository) {}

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

  /** The files with this name, in any letter case. */
  named(name: string): readonly string[] {
    this.byName ??= indexBy(this.repository.files(), (file) => comparable(file.slice(file.lastIndexOf('/') + 1)));
    return this.byName.get(comparable(name)) ?? [];
  }

  /** The one candidate, or the one that lies nearest to the likeliest base. */
  nearest(candidates: readonly string[], bases: readonly string[]): string | undefined {
    const around = bases
      .map((base) => candidates.filter((file) => isWithin(base, file)))
      .find((files) => files.length > 0);
    const left = around ?? candidates;
    return left.length === 1 ? left[0] : undefined;
  }

  /** Where a Go import path leads in the repository. */
  goPath(importPath: string): string | undefined {
    this.goModules ??= this.named('go.mod')
      .map((file): [string, string] => [
        /^\s*module\s+"?([^\s"]+)/m.exec(this.repository.read(file) ?? '')?.[1] ?? '',
        path.posix.dirname(file),
      ])
      .sort(([a], [b]) => b.length - a.length);
    const [name, folder] = this.goModules.find(([prefix]) => prefix && isWithin(prefix, importPath)) ?? [];
    return name && folder && path.posix.join(folder, `.${importPath.slice(name.length)}`);
  }

  /** The checkout itself may lie below a folder with a library's name, and so may a project's own `gems/`. */
  private isOwnVendoredPath(file: string): boolean {
    const inside = isAbsolute(file) ? relativeTo(this.repository.root, path.resolve(file)) : file;
    return inside !== undefined && this.repository.holds(inside) && !/(^|\/)(node_modules|vendor)\//.test(inside);
  }

  private search(file: string, bases: readonly string[], module: string | undefined): string | undefined {
    const { repository } = this;
    const inside = path.isAbsolute(file) ? relativeTo(repository.root, file) : undefined;
    // A file that is there but ignored, such as build output, is not some other file of the same name.
    if (inside !== undefined && repository.exists(inside)) return repository.holds(inside) ? inside : undefined;
    const direct = isAbsolute(file)
      ? []
      : [...(file.endsWith('.go') ? [this.goPath(file)] : []), ...bases.map((base) => path.posix.join(base, file))];
    return (
      direct.find((candidate) => candidate !== undefined && repository.holds(candidate)) ??
      this.byEnding(file, bases, module)
    );
  }

  /** For paths from a container, another machine or a sub-folder, which agree with ours only at their end. */
  private byEnding(file: string, bases: readonly string[], module: string | undefined): string | undefined {
    const fold = /^[A-Za-z]:\//.test(file) ? comparable : (text: string): string => text.normalize('NFC');
    const parts = fold(file)
      .split('/')
      .filter((part) => part && part !== '..');
    const scored = this.named(parts.at(-1) ?? '').map((candidate) => {
      const own = fold(candidate).split('/');
      const shared = sharedEnd(own, parts);
      const coversOurs = shared === own.length && (isAbsolute(file) || shared >= 2);
      const fits = coversOurs || shared === parts.length || (isAbsolute(file) && shared >= 2);
      return { candidate, score: fits ? shared * 2 + Number(coversOurs) : 0 };
    });
    const top = scored.reduce((highest, { score }) => Math.max(highest, score), 1);
    const best = scored.filter(({ score }) => score === top).map(({ candidate }) => candidate);
    const inModule = best.filter((candidate) => module && `/${candidate}`.includes(`/${module}/`));
    return this.nearest(inModule.length > 0 ? inModule : best, bases);
  }
}
