import path from 'node:path';
import { parse } from 'smol-toml';
import { detached } from '../../support/text.js';
import { asText, dig } from '../../support/values.js';
import { lookup, subset } from './lookup.js';
import { nearest, type PathResolver, within } from './paths.js';

const BINARY_ID = /^([\w-]+)(?:::(?:(bin|example|bench)\/)?([\w-]+))?$/;
const FOLDERS: Record<string, string> = { bin: 'src/bin', example: 'examples', bench: 'benches' };

const rustSources = subset((file) => file.endsWith('.rs'));

function packageIn(manifest: string): string[] {
  try {
    return [detached(asText(dig(parse(manifest), 'package', 'name')) ?? '')];
  } catch {
    return [];
  }
}

/** Finds a Rust test by the names that nextest gives it: `crate` or `crate::target`, and `module::function`. */
export class RustTests {
  private readonly withPackage = lookup((file) => packageIn(this.paths.repository.read(file) ?? ''));

  constructor(private readonly paths: PathResolver) {}

  fileOf(binaryId: string, name: string, bases: readonly string[]): string | undefined {
    const { paths } = this;
    const [, crate, kind = '', target] = BINARY_ID.exec(binaryId) ?? [];
    const manifest = crate && nearest(this.withPackage(paths.named('Cargo.toml'), crate), bases);
    if (!manifest) return undefined;
    const folder = path.posix.dirname(manifest);
    const modules = name.split('::').slice(-20);
    const title = modules.pop() ?? '';
    const own = target && `${FOLDERS[kind] ?? 'tests'}/${target}`;
    // A module is a file, or lies inside the file of one around it.
    const inner = modules.map((_, dropped) => modules.slice(0, modules.length - dropped).join('/'));
    const homes = own ? [own, kind === 'bin' ? 'src' : path.posix.dirname(own)] : ['src'];
    const roots = own ? [`${own}.rs`, `${own}/main.rs`, ...(kind === 'bin' ? ['src/main.rs'] : [])] : ['src/lib.rs'];
    const likely = inner.flatMap((module) =>
      homes.flatMap((home) => [`${home}/${module}.rs`, `${home}/${module}/mod.rs`]),
    );
    const found = [...likely, ...roots]
      .map((file) => path.posix.join(folder, file))
      .find((file) => paths.repository.holds(file) && paths.sources.declaration(file, title));
    return found ?? paths.sources.fileDeclaring(within(rustSources(paths.files()), folder), title);
  }
}
