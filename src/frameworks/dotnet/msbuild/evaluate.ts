import path from 'node:path';
import picomatch from 'picomatch';
import type { Repository } from '../../../model/repository.js';
import { ancestors, relativeTo, toPosix } from '../../../support/paths.js';
import { asTexts } from '../../../support/values.js';
import { descendants, type Element, parseDocument } from '../../xml.js';
import { holds } from './condition.js';
import { expand, parseTargetFramework, type Scope, UNKNOWN } from './expand.js';

const documents = new WeakMap<Repository, Map<string, Element>>();

/** The nearest file of this name at or above a repository folder. */
export const fileAbove = (repository: Repository, folder: string, name: string): string | undefined =>
  ancestors(folder)
    .map((each) => path.posix.join(each, name))
    .find((file) => repository.exists(file));

export const splitList = (text: string): string[] => text.split(';').flatMap((part) => part.trim() || []);

/**
 * A project's properties and items, as far as the repository's own files decide them: what SDKs and packages import
 * is not here. As in MSBuild, all properties are worked out before any item.
 */
export class Evaluation {
  readonly folder: string;
  /** The names of its SDKs, each perhaps with `/version`. None for a classic project. */
  readonly sdks: string[];
  /** The repository paths of its imports, also those that do not exist yet. */
  readonly imports: string[] = [];
  /** The properties that were asked for and had no value, in lower case. */
  readonly unset = new Set<string>();
  private readonly values = new Map<string, string>();
  private readonly itemGroups: { group: Element; scope: Scope }[] = [];

  /** `globals`, by lower-case name, cannot be overridden. */
  constructor(
    readonly repository: Repository,
    readonly file: string,
    readonly globals: Readonly<Record<string, string | undefined>> = {},
  ) {
    this.folder = path.posix.dirname(file);
    const root = this.document(file);
    const named = root.children.map(({ name, attributes }) =>
      name === 'Sdk' ? `${attributes.Name}/${attributes.Version ?? ''}` : attributes.Sdk,
    );
    this.sdks = [root.attributes.Sdk, ...named].flatMap((list) => list?.split(';') ?? []).map((name) => name.trim());
    this.import(fileAbove(repository, this.folder, 'Directory.Build.props'));
    this.import(fileAbove(repository, this.folder, 'Directory.Packages.props'));
    if (this.sdks.length > 0 && !this.values.has('configuration')) this.values.set('configuration', 'Debug');
    this.read(root.children, file, true);
    this.import(fileAbove(repository, this.folder, 'Directory.Build.targets'));
  }

  /** Empty if it is not set. It holds `UNKNOWN` if it depends on something that is not known here. */
  property(name: string): string {
    return this.lookUp(name, this.file).trim();
  }

  isTrue(name: string): boolean {
    return /^true\uffff?$/i.test(this.property(name));
  }

  /** An item whose condition cannot be decided is taken to be there. */
  items(kind: string): { include: string; version?: string }[] {
    let items: { include: string; version?: string }[] = [];
    for (const { group, scope } of this.itemGroups) {
      if (holds(group.attributes.Condition, scope) === false) continue;
      const list = (text = ''): string[] => splitList(expand(text, scope));
      const isIn = (text: string | undefined, include: string): boolean =>
        list(text).some((part) => part.toLowerCase() === include.toLowerCase());
      for (const { name, attributes, children } of group.children) {
        const { Condition, Include, Remove, Update, Version, VersionOverride } = attributes;
        if (name !== kind || holds(Condition, scope) === false) continue;
        const [version] = list(VersionOverride ?? Version ?? children.find((child) => child.name === 'Version')?.text);
        items = items.filter(({ include }) => !isIn(Remove, include));
        for (const item of items) if (version && isIn(Update, item.include)) item.version = version;
        items.push(...list(Include).map((include) => ({ include, version })));
      }
    }
    return items;
  }

  /** What the items of these kinds include. */
  includes(...kinds: string[]): string[] {
    return kinds.flatMap((kind) => this.items(kind)).map(({ include }) => include);
  }

  /** The text of every element and attribute of the project's own file, as it is written. */
  written(): string[] {
    const elements = descendants(this.document(this.file));
    return elements.flatMap(({ text, attributes }) => asTexts([text, ...Object.values(attributes)]));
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

  private import(file: string | undefined, isCertain = true): void {
    if (!file || this.imports.includes(file) || file === this.file) return;
    this.imports.push(file);
    if (this.repository.exists(file)) this.read(this.document(file).children, file, isCertain);
  }

  private read(elements: readonly Element[], file: string, isCertain: boolean): void {
    const folder = path.posix.dirname(file);
    for (const element of elements) {
      const { name, attributes, children } = element;
      const scope = this.scope(file, name.startsWith('Import') ? folder : this.folder);
      if (name === 'ItemGroup') this.itemGroups.push({ group: element, scope });
      if (!['PropertyGroup', 'Import', 'ImportGroup', 'Choose'].includes(name)) continue;
      const truth = holds(attributes.Condition, scope);
      const isSure = isCertain && truth === true;
      const isFileImport = name === 'Import' && !attributes.Sdk;
      const imported = isFileImport ? this.resolve(expand(attributes.Project ?? '', scope), folder) : undefined;
      // A package's import is guarded by a test of whether it has been restored.
      if (truth === false && imported && !this.repository.exists(imported)) this.imports.push(imported);
      if (truth === false) continue;
      if (name === 'PropertyGroup') for (const child of children) this.assign(child, scope, isSure);
      else if (name === 'ImportGroup') this.read(children, file, isSure);
      else if (name === 'Choose') this.choose(children, file, isSure);
      else if (imported?.includes('*'))
        for (const each of this.repository.files().filter((other) => picomatch.isMatch(other, imported)))
          this.import(each, isSure);
      else if (imported !== folder) this.import(imported, isSure);
    }
  }

  private choose([branch, ...others]: readonly Element[], file: string, isCertain: boolean): void {
    if (!branch) return;
    const truth = holds(branch.attributes.Condition, this.scope(file, this.folder));
    if (truth !== false) this.read(branch.children, file, isCertain && truth === true);
    if (truth !== true) this.choose(others, file, isCertain && truth === false);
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
    const [, owner, part = ''] = /^msbuild(project|thisfile)(.*)$/.exec(key) ?? [];
    const fullpath = toPosix(path.join(this.repository.root, owner === 'project' ? this.file : file));
    const { dir, base, name, ext: extension } = path.posix.parse(fullpath);
    const directory = owner === 'project' ? dir : `${dir}/`;
    if (owner) return { '': base, file: base, name, extension, fullpath, directory }[part] ?? UNKNOWN;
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
