import path from 'node:path';
import { parse as parseToml } from 'smol-toml';
import { LANGUAGES } from '../frameworks/index.js';
import { Project } from '../frameworks/project.js';
import type { ChangedFile, Role } from '../model/guards.js';
import type { Repository } from '../model/repository.js';
import { remembering } from '../support/collections.js';
import { isHidden } from '../support/paths.js';
import { inventoryOf, languageOf, projectOf } from './candidates.js';
import { declarationsIn } from './declarations.js';
import { essenceOf } from './essence.js';

// What each changed file is to the tests.

const WITH_THE_TESTS =
  /(^|\/)(tests?|specs?|e2e|cypress|__(tests|mocks|snapshots|fixtures)__|fixtures?|test[-_]?(data|utils?|helpers?|support|fixtures)|\w+[-_]tests|integration_test|[\w.]+\.\w*Tests?|\w+Test)\/|(^|\/)(conftest\.py|setupTests\.\w+|test[-_.]?(utils?|helpers?|setup)\.\w+|\w+\.setup\.\w+)$|[._-](test|spec|cy)(-d)?\.\w+$|\.(snap|golden)$/;
const DOCUMENT = /\.(mdx?|rst|adoc)$|(^|\/)(LICEN[CS]E|COPYING|NOTICE|AUTHORS|CHANGE(LOG|S)|CODEOWNERS)[^/]*$/;
/** At the top of a project. Further down, such a name may be a part of the product. */
const BESIDE_THE_PRODUCT =
  /^(scripts?|tools?|tooling|ci|hack|docs?|website|examples?|samples?|demos?|bench(es|marks?)?)\//i;
const SETTING =
  /[.-](config|conf)\.\w+$|\.(gradle(\.kts)?|sbt|gemspec)$|(^|\/)((setup|noxfile|tasks|conf)\.py|(gulp|Grunt)file\.\w+|Package\.swift|mix\.exs|CMakeLists\.txt|meson\.build)$/;
const ONLY_DEPENDENCIES =
  /(^|\/)(go\.(mod|sum)|Gemfile|[\w-]*requirements[\w-]*\.(txt|in))$|[.-]lock(b|\.json|\.yaml)?$/;
const HAS_DEPENDENCIES = /(^|\/)((package|composer)\.json|pyproject\.toml)$/;
const LISTS_DEPENDENCIES = /dependenc|^(require(-dev)?|version)$/i;
const RUNS_NOWHERE = /\.(d\.[cm]?ts|pyi|stories\.\w+)$/;
const LONGEST_SOURCE = 2e6;

/** Rust keeps a file's unit tests in a module of that file. */
const TEST_MODULE = /^#\[cfg\(test\)\]\s*(?:#\[.*\]\s*)*(?:pub(?:\(\w+\))? )?mod \w+(?:;| \{[\s\S]*?^\})/gm;

const withoutTests = (file: string, text: string): string =>
  file.endsWith('.rs') ? text.replace(TEST_MODULE, '') : text;

/** A source file as the base has it, with the tests that it holds now. */
export const withTestsOf = (file: string, before: string, now: string): string =>
  file.endsWith('.rs') ? [withoutTests(file, before), ...(now.match(TEST_MODULE) ?? [])].join('\n') : before;

/** Of a manifest, what is not about its dependencies or its version. */
function settingsIn(file: string, text = ''): string {
  try {
    const data = file.endsWith('.toml') ? parseToml(text) : JSON.parse(text);
    return JSON.stringify(data, (key, value) => (LISTS_DEPENDENCIES.test(key) ? undefined : value));
  } catch {
    return text;
  }
}

function roleOf(file: string, top: Project, hasTests: boolean, differs: () => boolean): Role {
  if (hasTests && !(file.endsWith('.rs') && differs() && !WITH_THE_TESTS.test(file))) return 'test';
  if (WITH_THE_TESTS.test(file)) return 'helper';
  if (DOCUMENT.test(file)) return 'document';
  const name = projectOf(file, top).nameOf(file);
  const isManifest = LANGUAGES.some(({ manifests }) => manifests.test(path.posix.basename(file)));
  const isCode = languageOf(file) !== undefined;
  if (isHidden(file) || isManifest || SETTING.test(file) || (!isCode && !name.includes('/'))) return 'setting';
  const isBeside = [file, name].some((each) => BESIDE_THE_PRODUCT.test(each));
  return isCode && !isBeside && !RUNS_NOWHERE.test(file) && differs() ? 'source' : 'other';
}

/** `readBefore` gives a file's text on the base. Source that is not the job's `own` needs no proof from it. */
export function changedFile(
  file: string,
  repository: Repository,
  readBefore: (file: string) => string | undefined,
  isOwn: boolean,
): ChangedFile {
  const mayDeclare = inventoryOf(file) !== undefined || (WITH_THE_TESTS.test(file) && languageOf(file) !== undefined);
  const declared = (source: string | undefined) =>
    source === undefined ? undefined : source.length > LONGEST_SOURCE ? [] : declarationsIn(file, source);
  const readNow = remembering((name) => repository.read(name));
  const [before, now] = mayDeclare ? [readBefore(file), readNow(file)].map(declared) : [];
  const hasTests = [before, now].some((list) => list?.some(({ isGuess }) => !isGuess));
  const essence = (text = ''): string =>
    text.length > LONGEST_SOURCE ? text : essenceOf(file, withoutTests(file, text));
  const differs = (): boolean => essence(readBefore(file)) !== essence(readNow(file));
  const hasOtherDependencies = (): boolean =>
    ONLY_DEPENDENCIES.test(file) ||
    (HAS_DEPENDENCIES.test(file) && settingsIn(file, readBefore(file)) === settingsIn(file, readNow(file)));
  let role: Role | undefined;
  return {
    before,
    now,
    hasGained: (text) => readNow(file)?.includes(text) === true && !readBefore(file)?.includes(text),
    get role() {
      role ??= hasOtherDependencies()
        ? 'dependencies'
        : roleOf(file, new Project(repository, '.'), hasTests, () => isOwn && differs());
      return role;
    },
  };
}
