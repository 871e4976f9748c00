import fs from 'node:fs';
import path from 'node:path';
import { remembering, unique } from '../support/collections.js';
import { ancestors, relativeTo } from '../support/paths.js';
import { asFields, asText, tryJson } from '../support/values.js';
import type { Checkout } from './checkout.js';
import { entriesOf, git } from './git.js';

// What a checkout has beside its files, for a copy of it. Nothing of that may lead back to the checkout's own source.

const DEPENDENCIES = /(^|\/)(node_modules|bower_components|vendor(\/bundle)?|\.yarn\/(cache|unplugged))$/;
/** Their tools make them anew. */
const CACHES =
  /(^|\/)(__pycache__|\.(git|cache|vite|vite-temp|vitest|tmp|tox|nox|nx|turbo|gradle|angular|build|nyc_output|test-runner-\w+|test-gate\.md|coverage)|\.\w+_cache|[^/]*\.(tsbuildinfo|pyc))$/;
const LEFT_BY_A_RUN = /(^|\/)(target|obj|_build|coverage|htmlcov|test-results|TestResults|playwright-report)$/;
const BUILT = /(^|\/)(dist|build|out|lib|bin|esm?|cjs|umd|\.(next|output))([-_]\w+)?$/;

/** These may name the folder that they were installed in. */
const PROGRAM = /(^|\/)(node_modules\/\.bin|[^/]*env[^/]*\/(bin|Scripts))\/[^/]+$/;
const LONGEST_SCRIPT = 1 << 16;

const stemOf = (file: string): string => path.posix.basename(file).replace(/(?<=.)\..*/, '');

interface Copying {
  isDependency: boolean;
  /** The repository folder of the package that this installed one is a copy of. */
  originOf?(file: string): string | undefined;
}

function link(target: string, place: string, isFolder: boolean): void {
  fs.symlinkSync(target, place, isFolder ? 'junction' : 'file');
}

/** Copies a file or folder of the checkout to the same place below `copy`. A link into the checkout leads into the copy. */
export function copyTree(
  checkout: Checkout,
  copy: string,
  start: string,
  how: Copying = { isDependency: false },
): void {
  const { root } = checkout;
  function visit(file: string, entry: Pick<fs.Stats, 'isDirectory' | 'isSymbolicLink' | 'isFile'>): void {
    const [from, to] = [path.join(root, file), path.join(copy, file)];
    const origin = entry.isDirectory() ? how.originOf?.(file) : undefined;
    if (origin) link(path.join(copy, origin), to, true);
    else if (entry.isDirectory()) {
      fs.mkdirSync(to, { recursive: true });
      for (const inner of fs.readdirSync(from, { withFileTypes: true }))
        if (!CACHES.test(inner.name) || (how.isDependency && !file.endsWith('node_modules')))
          visit(`${file}/${inner.name}`, inner);
    } else if (entry.isSymbolicLink()) {
      const target = path.resolve(path.dirname(from), fs.readlinkSync(from));
      const inside = relativeTo(root, target);
      const isFolder = fs.existsSync(from) && fs.statSync(from).isDirectory();
      link(inside === undefined ? target : path.join(copy, inside), to, isFolder);
    } else if (entry.isFile()) copyFile(file, from, to);
  }
  /** A hard link would be quicker, and would pass on to the user's file whatever a generator writes to it. */
  function copyFile(file: string, from: string, to: string): void {
    const isProgram = how.isDependency && PROGRAM.test(file) && fs.statSync(from).size < LONGEST_SCRIPT;
    if (isProgram && !fs.readFileSync(from).includes(0)) {
      const [was, is] = [root, copy].map((folder) => Buffer.from(folder).toString('latin1'));
      const text = fs.readFileSync(from, 'latin1').replaceAll(was ?? '', () => is ?? '');
      fs.writeFileSync(to, text, { encoding: 'latin1', mode: fs.statSync(from).mode });
    } else fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE);
  }
  const stats = fs.lstatSync(path.join(root, start), { throwIfNoEntry: false });
  if (!stats) return;
  fs.mkdirSync(path.dirname(path.join(copy, start)), { recursive: true });
  visit(start, stats);
}

/** A package manager may install a folder of the repository by copying it. */
function originFinder(checkout: Checkout): Copying['originOf'] {
  const [folders, byPath] = [new Map<string, string>(), new Set<string>()];
  for (const file of checkout
    .files()
    .filter((each) => /(^|\/)package\.json$/.test(each) && !each.includes('node_modules/'))) {
    const { name, dependencies, devDependencies } = asFields(tryJson(checkout.read(file) ?? ''));
    folders.set(String(name), path.posix.dirname(file));
    for (const [used, range] of Object.entries({ ...asFields(dependencies), ...asFields(devDependencies) }))
      if (/^file:(?!.*\.tgz$)/.test(asText(range) ?? '')) byPath.add(used);
  }
  return (file) => {
    const name = file.slice(file.lastIndexOf('node_modules/') + 'node_modules/'.length);
    return byPath.has(name) || file.includes('@file+') ? folders.get(name) : undefined;
  };
}

export interface CarriedOver {
  /** The build output that was left behind, since it holds the change. */
  unbuilt: string[];
  /** Python's environments. */
  environments: string[];
}

/** Brings along what git does not track. */
export function carryOver(checkout: Checkout, copy: string, changed: readonly string[]): CarriedOver {
  const isEnvironment = remembering((entry) => entry !== '.' && checkout.exists(`${entry}/pyvenv.cfg`));
  // An environment may ignore itself, and is then listed by its parts.
  const others = (...flags: string[]): string[] =>
    entriesOf(git(checkout.root, ['ls-files', '-z', '--others', '--exclude-standard', '--directory', ...flags]))
      .map((entry) => entry.replace(/\/$/, ''))
      .map((entry) => ancestors(entry).find(isEnvironment) ?? entry);
  const entries = unique([
    ...others('--ignored'),
    ...others().filter((each) => DEPENDENCIES.test(each) || isEnvironment(each)),
  ]);
  const around = new Set(entries.flatMap((entry) => ancestors(entry).slice(1)));
  const [originOf, stems] = [originFinder(checkout), new Set(changed.map(stemOf))];
  const unbuilt: string[] = [];
  for (const entry of entries) {
    const isLeft = entry.split('/').some((name) => CACHES.test(name)) || LEFT_BY_A_RUN.test(entry);
    if (around.has(entry) || isLeft || fs.lstatSync(path.join(copy, entry), { throwIfNoEntry: false })) continue;
    if (DEPENDENCIES.test(entry) || isEnvironment(entry))
      copyTree(checkout, copy, entry, { isDependency: true, originOf });
    else if (BUILT.test(entry) || holdsAny(path.join(checkout.root, entry), stems)) unbuilt.push(entry);
    else copyTree(checkout, copy, entry);
  }
  // One that is a link to a folder elsewhere is still the user's own.
  return {
    unbuilt,
    environments: entries.filter(
      (entry) => isEnvironment(entry) && fs.lstatSync(path.join(copy, entry), { throwIfNoEntry: false })?.isDirectory(),
    ),
  };
}

const COMPILED = /\.([cm]?js|class|jar|o|a|so|dll|dylib|pyd|node|wasm|beam)$/;

/** Whether a file that a compiler has written there is named after one of these. */
function holdsAny(place: string, stems: ReadonlySet<string>): boolean {
  const names = fs.lstatSync(place).isDirectory()
    ? fs.readdirSync(place, { recursive: true, encoding: 'utf8' })
    : [place];
  return names.some((name) => COMPILED.test(name) && stems.has(stemOf(path.basename(name))));
}
