import { Project } from '../project.js';
import { descendants, parseDocument } from '../xml.js';
import { Evaluation } from './msbuild/evaluate.js';

/** The packages and assemblies that a project references. Names are matched whole, in any letter case. */
export class Packages {
  constructor(readonly versions: ReadonlyMap<string, string | undefined>) {}

  find(name: RegExp): [name: string, version: string | undefined] | undefined {
    const whole = new RegExp(`^(?:${name.source})$`, 'i');
    return [...this.versions].find(([id]) => whole.test(id));
  }

  /** A reference that gives no version gets a recent one. */
  has(name: RegExp, fromMajor = 0): boolean {
    const found = this.find(name);
    return found !== undefined && Number(found[1]?.match(/\d+/)?.[0] ?? fromMajor) >= fromMajor;
  }
}

export function ownPackages(project: Evaluation): Packages {
  const folder = new Project(project.repository, project.folder);
  const central = new Map(project.items('PackageVersion').map((item) => [item.include.toLowerCase(), item.version]));
  const versions = new Map<string, string | undefined>();
  for (const assembly of project.includes('Reference')) versions.set(assembly.split(',')[0] ?? '', '');
  for (const name of folder.read('paket.references')?.match(/^[ \t]*[\w.-]+/gm) ?? []) versions.set(name.trim(), '');
  const config = folder.read('packages.config');
  for (const { attributes } of config
    ? descendants(parseDocument(folder.path('packages.config'), config), 'package')
    : [])
    versions.set(attributes.id ?? '', attributes.version);
  for (const { include, version } of [...project.items('GlobalPackageReference'), ...project.items('PackageReference')])
    versions.set(include, version ?? central.get(include.toLowerCase()));
  return new Packages(versions);
}

/** With those that come through other projects, such as one of shared test helpers. */
export function allPackages(project: Evaluation): Packages {
  const { repository, globals } = project;
  const [projects, versions] = [[project], new Map<string, string | undefined>()];
  for (const each of projects) {
    for (const [name, version] of ownPackages(each).versions) if (!versions.has(name)) versions.set(name, version);
    for (const file of each.includes('ProjectReference').map((written) => each.resolve(written)))
      if (file && repository.holds(file) && !projects.some((other) => other.file === file))
        projects.push(new Evaluation(repository, file, { ...globals, targetframework: undefined }));
  }
  return new Packages(versions);
}
