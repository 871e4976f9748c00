import path from 'node:path';
import picomatch from 'picomatch';
import { isWithin } from '../../support/paths.js';
import { codeOf, declaredBy, QUOTING_AS_IN_C } from '../declared.js';
import type { Inventory } from '../framework.js';
import type { Project } from '../project.js';
import { descendants, elementsIn } from '../xml.js';
import { bySbt, scalaTestsIn, separateBuildOf } from './scala.js';
import { idleSet, separateSet } from './source-sets.js';

const TEST =
  /@(?:[\w.]+\.)?(?:Test|ParameterizedTest|RepeatedTest|TestFactory)\b[\s\S]{0,500}?\b(?:void|fun|def) (?:`(.+?)`|(\w+))|\bclass (\w+) extends (?:TestCase|Specification)\b/g;
const ONLY_FOR_OTHERS = /^(?:public |internal )?(?:abstract class|interface|@interface|sealed class)\b/m;
const TOOLS = ['mvn', 'mvnw', 'gradle', 'gradlew', 'sbt'];
const SKIPS = /^(skipTests|maven\.test\.skip|skipExec)$/;

/** That of a Flutter or React Native app is built by the app's own tools. */
export const isAndroidShell = (project: Project): boolean =>
  path.posix.basename(project.directory) === 'android' &&
  project.first('../pubspec.yaml', '../package.json') !== undefined;

function byMaven(module: Project, file: string): string | undefined {
  const [elements, pom] = [elementsIn(module, 'pom.xml'), module.path('pom.xml')];
  const inProfiles = elements.flatMap((each) => (each.name === 'profile' ? descendants(each, 'module') : []));
  if (inProfiles.some(({ text }) => isWithin(module.path(text), file))) return `its module is in a profile of ${pom}`;
  const surefire = elements.filter(({ children }) => children.some(({ text }) => text === 'maven-surefire-plugin'));
  const settings = surefire.flatMap((plugin) => descendants(plugin));
  const skipping = [
    ...elements.filter(({ name }) => SKIPS.test(name)),
    ...settings.filter(({ name }) => name === 'skip'),
  ];
  if (skipping.some(({ text }) => text === 'true')) return `${pom} skips the tests`;
  const globs = settings.flatMap(({ name, text }) =>
    name === 'exclude' && text ? `**/${text.replace(/\.\w+$/, '')}` : [],
  );
  return globs.length > 0 && picomatch(globs)(file.replace(/\.\w+$/, '')) ? `${pom} excludes it` : undefined;
}

/** A build script is a program, so this goes by the names that it spells out after `exclude`. */
function byGradle(module: Project, file: string): string | undefined {
  const script = module.first('build.gradle', 'build.gradle.kts');
  const source = (script && module.read(script)) || '';
  const lines = source.match(/\bexclude(TestsMatching)?\b(?!.*\b(group|module)\b).*/g) ?? [];
  const parts = lines.flatMap((line) => line.match(/(?<=["'][^"']*)[A-Za-z]\w+(?=[^"']*["'])/g) ?? []);
  const isOff = /\b((test\.|testTask\s*\{\s*)enabled\s*=\s*false|onlyIf\b)/.test(source);
  return script && (isOff || parts.some((part) => file.includes(part)))
    ? `${module.path(script)} excludes it`
    : undefined;
}

function separateKind(file: string): string | undefined {
  const isForFailsafe = /(IT|ITCase)\.\w+$|\/IT[A-Z][^/]*$/.test(file);
  const byName = isForFailsafe ? 'it is an integration test, which Failsafe runs separately' : undefined;
  return separateSet(file) ?? separateBuildOf(file) ?? byName;
}

function purposeOf(top: Project, file: string): string | undefined {
  const marker = /@(?:Tags?|Category)\(.*?\)|@DoNotDiscover|(?<=@Test\(.*)\b(groups|enabled) ?=[^,)]*/.exec(
    top.read(file) ?? '',
  )?.[0];
  const said = marker ? `it is marked \`${marker}\`` : idleSet(top, file);
  if (said) return said;
  const folders = top.at(path.posix.dirname(file)).upwards();
  if (folders.some(isAndroidShell)) return "the app's own tools run its Android tests";
  return folders.map((folder) => byMaven(folder, file) ?? byGradle(folder, file) ?? bySbt(folder, file)).find(Boolean);
}

export const inventory: Inventory = {
  mayDeclare: (file) =>
    /(^|\/)src\/(\w*[tT]est\w*\/(?!resources\/).*\.(java|kt|groovy|scala)|it\/scala\/.*\.scala)$|^test\/.*\.scala$/.test(
      file,
    ),
  declared(top, file) {
    const code = codeOf(top.read(file) ?? '', QUOTING_AS_IN_C);
    const annotated = ONLY_FOR_OTHERS.test(code) ? undefined : declaredBy(code, TEST, TOOLS);
    const found = (file.endsWith('.scala') ? scalaTestsIn(code, TOOLS) : undefined) ?? annotated;
    return found && { ...found, titles: [path.posix.parse(file).name, ...found.titles] };
  },
  separateKind,
  purposeOf,
  remedy: (_file, runner) =>
    runner === 'sbt'
      ? 'have the root project aggregate its project, and list its library in `testFrameworks`'
      : 'name its class `…Test`, and have the build include its module and the engine of its version of JUnit',
};
