import path from 'node:path';
import type { Repository } from '../../model/repository.js';
import { descendants, parseDocument } from '../xml.js';
import { Evaluation } from './msbuild/evaluate.js';

/** The packages and assemblies that a project references. Names are matched whole, in any letter case. */
export class Packages {
  constructor(readonly versions: ReadonlyMap<string, string>) {}

  has(name: RegExp): boolean {
    return this.major(name) !== undefined;
  }

  /** Infinite for a reference that gives no version, since that gets a recent one. */
  major(name: RegExp): number | undefined {
    const whole = new RegExp(`^(?:${name.source})$`, 'i');
    const version = [...this.versions].find(([id]) => whole.test(id))?.[1];
    return version === undefined ? undefined : Number(/\d+/.exec(version)?.[0] ?? Number.POSITIVE_INFINITY);
  }
}

export function ownPackages(repository: Repository, project: Evaluation): Packages {
  const beside = (name: string): string => path.posix.join(path.posix.dirname(project.file), name);
  const central = new Map(
    project.items('PackageVersion').map(({ include, version }) => [include.toLowerCase(), version]),
  );
  const config = repository.read(beside('packages.config'));
  const listed = config ? descendants(parseDocument(beside('packages.config'), config), 'package') : [];
  const entries: [string, string | undefined][] = [
    ...project.items('Reference').map(({ include }): [string, undefined] => [include.split(',')[0] ?? '', undefined]),
    ...(repository.read(beside('paket.references'))?.match(/^[ \t]*[\w.-]+/gm) ?? []).map(
      (name): [string, undefined] => [name.trim(), undefined],
    ),
    ...listed.map(({ attributes }): [string, string | undefined] => [attributes.id ?? '', attributes.version]),
    ...[...project.items('GlobalPackageReference'), ...project.items('PackageReference')].map(
      ({ include, version }): [string, string | undefined] => [include, version ?? central.get(include.toLowerCase())],
    ),
  ];
  return new Packages(new Map(entries.map(([name, version = '']) => [name, version])));
}

/** With those that come through other projects, such as one of shared test helpers. */
export function allPackages(
  repository: Repository,
  project: Evaluation,
  globals: Readonly<Record<string, string>>,
): Packages {
  const [projects, versions] = [[project], new Map<string, string>()];
  for (const each of projects) {
    for (const [name, version] of ownPackages(repository, each).versions)
      if (!versions.has(name)) versions.set(name, version);
    for (const { include } of each.items('ProjectReference')) {
      const file = each.resolve(include);
      if (file && repository.holds(file) && !projects.some((other) => other.file === file))
        projects.push(new Evaluation(repository, file, globals));
    }
  }
  return new Packages(versions);
}
