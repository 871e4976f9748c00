import path from 'node:path';
import picomatch from 'picomatch';
import type { Repository } from '../../../model/repository.js';
import { ancestors, relativeTo, toPosix } from '../../../support/paths.js';
import { asTexts } from '../../../support/values.js';
import { descendants, type Element, parseDocument } from '../../xml.js';
import { holds } from './condition.js';
import { expand, parseTargetFramework, type Scope, UNKNOWN } from './expand.js';

export interface Item {
  include: string;
  version?: string;
}

const documents = new WeakMap<Repository, Map<string, Element>>();

/** The nearest file of this name at or above a repository folder. */
export const fileAbove = (repository: Repository, folder: string, name: string): string | undefined =>
  ancestors(folder)
    .map((each) => path.posix.join(each, name))
    .find((file) => repository.exists(file));

/**
 * A project's properties and items, as far as the repository's own files decide them: what SDKs and packages import
 * is not here. As in MSBuild, all properties are worked out before any item.
 */
export class Evaluation {
  /** The names of its SDKs, each perhaps with `/version`. None for a classic project. */
  readonly sdks: string[];
  /** The repository paths of its imports, also those that do not exist yet. */
  readonly imports: string[] = [];
  /** The properties that were asked for and had no value, in lower case. */
  readonly unset = new Set<string>();
  private readonly values = new Map<string, string>();
  private readonly itemGroups: { group: Element; file: string }[] = [];
  private readonly folder: string;

  /** `globals`, by lower-case name, cannot be overridden. */
  constructor(
    private readonly repository: Repository,
    readonly file: string,
    private readonly globals: Readonly<Record<string, string>>,
  ) {
    this.folder = path.posix.dirname(file);
    const root = this.document(file);
    const named = root.children.map(({ name, attributes }) =>
      name === 'Sdk' ? `${attributes.Name}/${attributes.Version ?? ''}` : attributes.Sdk,
    );
    this.sdks = [root.attributes.Sdk, ...named].flatMap((list) => list?.split(';') ?? []).map((name) => name.trim());
    const implicit = (name: string): void => {
      const found = fileAbove(repository, this.folder, name);
      if (found) this.import(found);
    };
    implicit('Directory.Build.props');
    implicit('Directory.Packages.props');
    if (this.sdks.length > 0 && !this.values.has('configuration')) this.values.set('configuration', 'Debug');
    this.read(root.children, file, true);
    implicit('Directory.Build.targets');
  }

  /** Empty if it is not set. It holds `UNKNOWN` if it depends on something that is not known here. */
  property(name: string): string {
    return this.lookUp(name, this.file).trim();
  }

  isTrue(name: string): boolean {
    return /^true\uffff?$/i.test(this.property(name));
  }

  /** An item whose condition cannot be decided is taken to be there. */
  items(kind: string): Item[] {
    let items: Item[] = [];
    for (const { group, file } of this.itemGroups) {
      const scope = this.scope(file, this.folder);
      if (holds(group.attributes.Condition, scope) === false) continue;
      for (const { name, attributes, children } of group.children) {
        if (name !== kind || holds(attributes.Condition, scope) === false) continue;
        const list = (text = ''): string[] =>
          expand(text, scope)
            .split(';')
            .map((part) => part.trim())
            .filter(Boolean);
        const isIn = (text: string | undefined, { include }: Item): boolean =>
          list(text).some((part) => part.toLowerCase() === include.toLowerCase());
        const [version] = list(
          attributes.VersionOverride ?? attributes.Version ?? children.find((child) => child.name === 'Version')?.text,
        );
        items = items
          .filter((item) => !isIn(attributes.Remove, item))
          .map((item) => (version && isIn(attributes.Update, item) ? { ...item, version } : item));
        items.push(...list(attributes.Include).map((include) => ({ include, version })));
      }
    }
    return items;
  }

  /** The text of every element and attribute of the project's own file, as it is written. */
  written(): string[] {
    return descendants(this.document(this.file)).flatMap(({ text, attributes }) =>
      asTexts([text, ...Object.values(attributes)]),
    );
  }

  /** The repository path of a path as a project would write it. */
  resolve(written: string, folder = this.folder): string | undefined {
    return relativeTo(this.repository.root, path.resolve(this.repository.root, folder, toPosix(written)));
  }

  private document(file: string): Element {
    const known = documents.get(this.repository) ?? new Map<string, Element>();
    const root = known.get(file) ?? parseDocument(file, this.repository.read(file) ?? '');
    documents.set(this.repository, known.set(file, root));
    return root;
  }

  private import(file: string, isCertain = true): void {
    if (this.imports.includes(file) || file === this.file) return;
    this.imports.push(file);
    if (this.repository.exists(file)) this.read(this.document(file).children, file, isCertain);
  }

  private read(elements: readonly Element[], file: string, isCertain: boolean): void {
    const folder = path.posix.dirname(file);
    for (const element of elements) {
      const { name, attributes, children } = element;
      if (name === 'ItemGroup') this.itemGroups.push({ group: element, file });
      if (!['PropertyGroup', 'Import', 'ImportGroup', 'Choose'].includes(name)) continue;
      const scope = this.scope(file, name.startsWith('Import') ? folder : this.folder);
      const truth = holds(attributes.Condition, scope);
      const isSure = isCertain && truth === true;
      const imported =
        name === 'Import' && !attributes.Sdk
          ? this.resolve(expand(attributes.Project ?? '', scope), folder)
          : undefined;
      // A package's import is guarded by a test of whether it has been restored.
      if (truth === false && imported && !this.repository.exists(imported)) this.imports.push(imported);
      if (truth === false) continue;
      if (name === 'PropertyGroup') for (const child of children) this.assign(child, scope, isSure);
      else if (name === 'ImportGroup') this.read(children, file, isSure);
      else if (name === 'Choose') this.choose(children, file, isSure);
      else if (imported?.includes('*'))
        for (const each of this.repository.files().filter((other) => picomatch.isMatch(other, imported)))
          this.import(each, isSure);
      else if (imported && imported !== folder) this.import(imported, isSure);
    }
  }

  private choose(branches: readonly Element[], file: string, isCertain: boolean): void {
    let isSure = isCertain;
    for (const { attributes, children } of branches) {
      const truth = holds(attributes.Condition, this.scope(file, this.folder));
      isSure &&= truth !== undefined;
      if (truth !== false) this.read(children, file, isSure);
      if (truth) return;
    }
  }

  /** Under a condition that cannot be decided, an earlier value stands, and is marked as not known. */
  private assign({ name, attributes, text }: Element, scope: Scope, isCertain: boolean): void {
    const truth = holds(attributes.Condition, scope);
    if (truth === false) return;
    const [key, value] = [name.toLowerCase(), expand(text, scope)];
    const earlier = this.values.get(key)?.replaceAll(UNKNOWN, '');
    this.values.set(key, isCertain && truth ? value : (earlier || value) + UNKNOWN);
  }

  private lookUp(name: string, file: string): string {
    const key = name.toLowerCase();
    const value = this.globals[key] ?? this.values.get(key) ?? this.builtIn(key, file) ?? process.env[name];
    if (value === undefined) this.unset.add(key);
    return value ?? '';
  }

  private builtIn(key: string, file: string): string | undefined {
    const absolute = (name: string): string => toPosix(path.join(this.repository.root, name));
    const [, owner, part = ''] = /^msbuild(project|thisfile)(.*)$/.exec(key) ?? [];
    const { dir, base, name, ext } = path.posix.parse(absolute(owner === 'project' ? this.file : file));
    const parts: Record<string, string> = {
      '': base,
      file: base,
      name,
      extension: ext,
      fullpath: `${dir}/${base}`,
      directory: owner === 'project' ? dir : `${dir}/`,
    };
    if (owner) return parts[part] ?? UNKNOWN;
    if (key === 'os') return process.platform === 'win32' ? 'Windows_NT' : 'Unix';
    const target = this.globals.targetframework ?? this.values.get('targetframework');
    if (key === 'targetframeworkidentifier') return target && parseTargetFramework(target).family;
    return /^(msbuild|netcore|bundlednet)/.test(key) ? UNKNOWN : undefined;
  }

  private scope(file: string, folder: string): Scope {
    const { repository } = this;
    return {
      property: (name) => this.lookUp(name, file),
      exists: (written) => {
        const target = this.resolve(written, folder);
        return target !== undefined && repository.exists(target);
      },
      folderAbove: (start, name) => {
        const from = this.resolve(start, path.posix.dirname(file));
        const found = from && fileAbove(repository, from, name);
        return found ? toPosix(path.join(repository.root, path.posix.dirname(found))) : '';
      },
    };
  }
}
