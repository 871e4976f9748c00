import path from 'node:path';
import type { Repository } from '../../model/repository.js';
import { indexBy, indexByEach, unique } from '../../support/collections.js';
import { ancestors, isWithin } from '../../support/paths.js';
import { asFields, asText, asTexts, dig } from '../../support/values.js';
import type { Graph } from '../framework.js';
import { dataOf, textsIn } from '../parsers.js';
import { Project } from '../project.js';
import { stemOf } from './imports.js';
import { allPathsIn, outlineOf, pathsIn } from './outline.js';
import { manifestOf, membersOf } from './packages.js';
import { SOURCE } from './syntax.js';

const { dirname, join } = path.posix;

const MEMBERS_SETTINGS =
  /\/((package|jest\.config|\.mocharc|babel\.config)\.json|\.(babel|swc)rc|\.mocharc\.ya?ml|bunfig\.toml)$/;
const HOLDS_ALIASES =
  /(^|\/)([jt]sconfig[^/]*|deno|import[_-]?map)\.jsonc?$|(^|\/)[^/]*(tsconfig|typescript-config)\/[^/]*\.json$/;
const DEPENDENCY_KEYS = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies'];

/** An import that starts with `name` leads into `target`. With an empty name, any import may. */
interface Alias {
  name: string;
  target: string;
}

/** From TypeScript's `paths` and `baseUrl`, or from an import map. */
function aliasesIn(top: Project, file: string): Alias[] {
  const config = dataOf(top, file);
  const baseUrl = asText(dig(config, 'compilerOptions', 'baseUrl'));
  const start = join(dirname(file), baseUrl ?? '.');
  const stem = (pattern: string): string => pattern.replace(/\/?(\*.*)?$/, '');
  const scopes = Object.values(asFields(config.scopes));
  const maps = [dig(config, 'compilerOptions', 'paths'), config.imports, ...scopes];
  const entries = maps.flatMap((map) => Object.entries(asFields(map)));
  const aliases = entries.flatMap(([name, targets]) => {
    const paths = asTexts([targets].flat()).filter((target) => !target.includes(':'));
    return paths.map((target) => ({ name: name.replace(/\*.*/, ''), target: join(start, stem(target)) }));
  });
  return baseUrl === undefined ? aliases : [{ name: '', target: stem(start) }, ...aliases];
}

/** Packages use each other through their manifests, and often without saying so there. */
export function workspaceGraph(repository: Repository, suites: readonly string[]): Graph {
  const top = new Project(repository, '.');
  const roots = unique(['.', ...suites.flatMap(ancestors)]).map((folder) => top.at(folder));
  const folders = unique(['.', ...suites, ...roots.flatMap(membersOf).map(({ directory }) => directory)]);
  const below = indexByEach(folders, ancestors);
  const within = (place: string): string[] => below.get(place) ?? [];
  const files = folders.length > 1 ? repository.files() : [];
  const manifests = new Map(folders.map((folder) => [folder, manifestOf(top.at(folder))]));
  const dependencies = new Map(folders.map((folder) => [folder, new Set<string>()]));
  const nearest = (file: string): string => ancestors(file).find((folder) => manifests.has(folder)) ?? '.';
  const link = (from: string, targets: readonly string[]): void => {
    for (const target of targets) dependencies.get(from)?.add(target);
  };

  const named = indexBy(folders, (folder) => asText(manifests.get(folder)?.name) ?? '');
  const shared: Alias[] = [];
  for (const file of files.filter((each) => HOLDS_ALIASES.test(each))) {
    const [owner, aliases] = [nearest(file), aliasesIn(top, file)];
    // Those of a workspace serve each member, which uses only some. A member's own are there to be used.
    if (within(owner).length > 1) shared.push(...aliases);
    else for (const { target } of aliases) link(owner, [nearest(target), ...within(target)]);
  }
  const places = new Set(files.flatMap((file) => [stemOf(file), ...ancestors(dirname(file))]));
  const ifThere = (place: string): string[] => (places.has(stemOf(place)) ? [nearest(place)] : []);
  const through = ({ name, target }: Alias, text: string): string[] => {
    if (!name) return ifThere(join(target, text));
    const fits = /\w$/.test(name) ? isWithin(name, text) : text.startsWith(name);
    return fits ? [nearest(join(target, text.slice(name.length)))] : [];
  };
  const aliasesFor = (text: string): Alias[] => [
    ...ancestors(text).flatMap((name) => named.get(name)?.map((target) => ({ name, target })) ?? []),
    ...shared,
  ];
  const leadsTo = (from: string, text: string): string[] =>
    text.startsWith('.')
      ? [nearest(join(from, text))]
      : [...ifThere(join(from, text)), ...aliasesFor(text).flatMap((alias) => through(alias, text))];

  for (const [folder, manifest] of manifests)
    for (const [name, range] of DEPENDENCY_KEYS.flatMap((key) => Object.entries(asFields(manifest[key])))) {
      // A dependency may go by another name than its own.
      const [, real = name] = /^(?:file|link|portal|workspace|npm):(@?[^@]+)/.exec(asText(range) ?? '') ?? [];
      for (const text of unique([name, real])) link(folder, leadsTo(folder, text));
    }
  for (const file of files.filter((each) => SOURCE.test(each) || MEMBERS_SETTINGS.test(each))) {
    const outline = SOURCE.test(file) ? outlineOf(top, file) : undefined;
    const paths = outline ? allPathsIn(outline) : SOURCE.test(file) ? undefined : pathsIn(textsIn(dataOf(top, file)));
    // What cannot be parsed may use any package.
    link(nearest(file), paths ? unique(paths).flatMap((text) => leadsTo(dirname(file), text)) : folders);
  }

  // What lies at the root of a workspace may serve every package.
  const packageOf = (file: string) => (folders.length > 1 && nearest(file) === '.' ? undefined : nearest(file));
  return { packageOf, dependencies: new Map([...dependencies].map(([folder, used]) => [folder, [...used]])) };
}
