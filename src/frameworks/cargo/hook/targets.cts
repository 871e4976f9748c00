import { existsSync } from 'node:fs';
import path from 'node:path';
import { flagValues } from '../../hooks/arguments.cjs';
import { ask } from '../../hooks/programs.cjs';

export interface Target {
  packageName: string;
  packageFolder: string;
  name: string;
  kind: string;
  /** The absolute path of the target's root source file. */
  root: string;
}

export interface Workspace {
  directory: string;
  targets: Target[];
}

interface Metadata {
  workspace_root: string;
  packages: { name: string; manifest_path: string; targets: { name: string; kind: string[]; src_path: string }[] }[];
}

export function readWorkspace(words: readonly string[]): Workspace {
  const manifest = flagValues(words, '--manifest-path').map((file) => `--manifest-path=${file}`);
  const text = ask('cargo', ['metadata', '--no-deps', '--format-version=1', '--offline', ...manifest]);
  const metadata: Metadata = text ? JSON.parse(text) : { workspace_root: process.cwd(), packages: [] };
  const targets = metadata.packages.flatMap((member) =>
    member.targets.map(({ name, kind: [kind = ''], src_path: root }) => {
      const isLibrary = !['bin', 'test', 'bench', 'example', 'custom-build'].includes(kind);
      return {
        packageName: member.name,
        packageFolder: path.dirname(member.manifest_path),
        name,
        kind: isLibrary ? 'lib' : kind,
        root,
      };
    }),
  );
  return { directory: metadata.workspace_root, targets };
}

/** The target behind a line such as `Running unittests src/lib.rs (target/debug/deps/calc-1a2b)`, if only one fits. */
export function findTarget({ targets }: Workspace, source: string, binary: string): Target | undefined {
  const crate = path.basename(binary).replace(/-[0-9a-f]+(\.exe)?$/, '');
  const fitting = targets.filter(
    ({ name, root }) => name.replaceAll('-', '_') === crate && (!source || root.endsWith(path.normalize(source))),
  );
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** The words that make `cargo test` run only this target. */
export function targetFlags({ packageName, kind, name }: Target): string[] {
  return ['-p', packageName, `--${kind}`, ...(kind === 'lib' ? [] : [name])];
}

/** The file of the innermost module in a test's path that has one. */
export function sourceOf(target: Target, testName: string): string {
  const modules = testName.split('::').slice(0, -1);
  for (; modules.length > 0; modules.pop()) {
    const stem = path.join(path.dirname(target.root), ...modules);
    const file = [`${stem}.rs`, path.join(stem, 'mod.rs')].find((candidate) => existsSync(candidate));
    if (file) return file;
  }
  return target.root;
}
