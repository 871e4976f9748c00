import path from 'node:path';
import { asTexts, dig } from '../../support/values.js';
import { codeOf, declaredBy, QUOTING_AS_IN_C } from '../declared.js';
import type { Inventory } from '../framework.js';
import { dataOf, textsIn } from '../parsers.js';
import type { Project } from '../project.js';

const { basename, dirname, parse } = path.posix;

/** A function with parameters is no test to Cargo, unless a macro such as `rstest` fills them in. */
const TEST = /#\[(?:\w+::)*test\b[^\]]*\]\s*(?:#\[[^\]]*\]\s*)*(?:pub )?(?:async )?fn (\w+)\(\s*\)|#\[rstest\b/g;
const CONDITION = /#!?\[cfg\((?!test\))(.*)\)\]/;
const TARGET = /^(src\/(lib|main|bin\/[^/]+(\/main)?)|(tests|examples|benches)\/[^/]+(\/main)?)\.rs$/;

/** For each module whose file may lie in a folder, the file that declares it. */
function modulesIn(folder: Project): Map<string, string> {
  const sources = [
    `../${basename(folder.directory)}.rs`,
    ...folder.ownEntries().filter((name) => name.endsWith('.rs')),
  ];
  const declared = (name: string) => [...(folder.read(name) ?? '').matchAll(/\bmod (?:r#)?(\w+);|["/](\w+)\.rs"/g)];
  return new Map(
    sources.flatMap((name) => declared(name).map(([, module, byPath = '']) => [module ?? byPath, folder.path(name)])),
  );
}

/** The condition on a file, or on any `mod` line on the way to it. */
function conditionOn(crate: Project, name: string, depth = 0): string | undefined {
  const own = CONDITION.exec(crate.read(name) ?? '')?.[1];
  if (TARGET.test(name) || crate.read('Cargo.toml')?.includes(`"${name}"`) || depth > 20) return own;
  const place = basename(name) === 'mod.rs' ? dirname(name) : name.slice(0, -'.rs'.length);
  const declaring = crate.at(dirname(place)).once(modulesIn).get(basename(place));
  const parent = declaring && crate.nameOf(declaring);
  if (!parent || parent === name) return undefined;
  // A macro around the line may hold the condition, as `cfg_if!` does.
  const macro = /^\s*(cfg_\w+|\w*feature\w*)! *\{/m.exec(crate.read(parent) ?? '')?.[1];
  return own ?? macro ?? conditionOn(crate, parent, depth + 1);
}

/** The globs of the packages that a workspace has chosen for a plain `cargo test`. */
export const defaultMembers = (root: Project): string[] =>
  asTexts(dig(dataOf(root, 'Cargo.toml'), 'workspace', 'default-members'));

function leftOutByWorkspace(crate: Project): string | undefined {
  const root = crate.upwards().find((folder) => dataOf(folder, 'Cargo.toml').workspace);
  const globs = root ? defaultMembers(root) : [];
  const isDefault =
    root === undefined ||
    globs.length === 0 ||
    (root.directory === crate.directory
      ? globs.includes('.')
      : root.foldersMatching(globs, 'Cargo.toml').includes(crate.directory));
  return isDefault ? undefined : `\`default-members\` in ${root.path('Cargo.toml')} leaves it out`;
}

function purposeOf(top: Project, file: string): string | undefined {
  const crate = top
    .at(dirname(file))
    .upwards()
    .find((folder) => folder.holds('Cargo.toml'));
  if (!crate) return undefined;
  const name = crate.nameOf(file);
  if (/^(examples|benches)\//.test(name)) return 'Cargo tests examples and benchmarks separately';
  const manifest = dataOf(crate, 'Cargo.toml');
  const stem = parse(basename(name) === 'main.rs' ? dirname(name) : name).name;
  const targets = [manifest.test, manifest.bin].flat().filter((target) => textsIn(target).includes(stem));
  const settings = [...targets, ...(name.startsWith('src/') ? [manifest.lib] : [])].flatMap(textsIn);
  const setting = ['required-features', 'harness', 'test'].find((key) => settings.includes(key));
  if (setting) return `its target has \`${setting}\` in ${crate.path('Cargo.toml')}`;
  const condition = conditionOn(crate, name);
  return condition ? `it is built only for \`${condition}\`` : crate.once(leftOutByWorkspace);
}

export const inventory: Inventory = {
  mayDeclare: (file) => file.endsWith('.rs'),
  declared(top, file) {
    const source = top.read(file) ?? '';
    // What a macro declares runs where it is used.
    const code = source.includes('test')
      ? codeOf(source, QUOTING_AS_IN_C).replace(/^macro_rules![\s\S]*?^\}/gm, '')
      : '';
    return declaredBy(code, TEST, ['cargo']);
  },
  purposeOf,
  remedy: (file) => `declare it with \`mod ${parse(file).name};\`, and have \`cargo test\` include its crate`,
};
