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

export type Binary = { file: string; target?: Target };

interface Metadata {
  workspace_root: string;
  packages: { name: string; manifest_path: string; targets: { name: string; kind: string[]; src_path: string }[] }[];
}

const RUNNING = /^\s+Running (?:unittests )?(.+?) \((.+)\)$/;
const RUNNING_UNDER_TARPAULIN = /\bcargo_tarpaulin::process_handling: running ()(.+)$/;

/** That of the call which this process wraps, once `readWorkspace` has filled it in. */
export const workspace = { directory: process.cwd(), targets: [] as Target[] };

export function readWorkspace(words: readonly string[]): void {
  const manifest = flagValues(words, '--manifest-path').map((file) => `--manifest-path=${file}`);
  const text = ask('cargo', ['metadata', '--no-deps', '--format-version=1', '--offline', ...manifest]);
  if (!text) return;
  const metadata: Metadata = JSON.parse(text);
  workspace.directory = metadata.workspace_root;
  for (const { name: packageName, manifest_path, targets } of metadata.packages)
    for (const { name, kind: kinds, src_path: root } of targets) {
      const kind = ['bin', 'test', 'bench', 'example', 'custom-build'].find((each) => each === kinds[0]) ?? 'lib';
      workspace.targets.push({ packageName, packageFolder: path.dirname(manifest_path), name, kind, root });
    }
}

/** The binary of a line such as `Running unittests src/lib.rs (target/debug/deps/calc-1a2b)`, with its target if only one fits. */
export function announced(line: string): Binary | undefined {
  const [, source, binary] = RUNNING.exec(line) ?? RUNNING_UNDER_TARPAULIN.exec(line) ?? [];
  if (!binary) return undefined;
  const crate = path.basename(binary).replace(/-[0-9a-f]+(\.exe)?$/, '');
  const fitting = workspace.targets.filter(
    ({ name, root }) => name.replaceAll('-', '_') === crate && (!source || root.endsWith(path.normalize(source))),
  );
  return { file: path.resolve(binary), target: fitting.length === 1 ? fitting[0] : undefined };
}

/** The file of the innermost module in a test's path that has one. */
export function sourceOf(target: Target, testName: string): string {
  for (const modules = testName.split('::').slice(0, -1); modules.length > 0; modules.pop()) {
    const stem = path.join(path.dirname(target.root), ...modules);
    const file = [`${stem}.rs`, path.join(stem, 'mod.rs')].find((candidate) => existsSync(candidate));
    if (file) return file;
  }
  return target.root;
}
