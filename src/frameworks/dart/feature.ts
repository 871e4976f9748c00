import path from 'node:path';
import type { BuildStep, TestType } from '../../model/feature.js';
import type { Project } from '../project.js';
import { dependsOn, melosScript, nameOf, usesFlutter } from './packages.js';

/** Code is generated, and then the package must be free of analysis errors. Warnings and lints do not count. */
function buildOf(project: Project): BuildStep[] {
  const { directory } = project;
  const generate = { directory, command: 'dart run build_runner build --delete-conflicting-outputs' };
  const build = melosScript(project, 'build') ?? (dependsOn(project, 'build_runner') && generate);
  const repair = melosScript(project, 'generate', 'gen', 'codegen', 'build_runner');
  // Unlike `flutter analyze` and `dart test`, `dart analyze` does not resolve the dependencies by itself.
  const isResolved = project.upwards().some((folder) => folder.has('.dart_tool/package_config.json'));
  const command = usesFlutter(project)
    ? 'flutter analyze --no-fatal-infos --no-fatal-warnings'
    : `${isResolved ? '' : 'dart pub get && '}dart analyze --no-fatal-warnings`;
  return [...(build ? [{ ...build, repair }] : []), { directory, command, repair }];
}

/** The five types of a feature that has a package of its own. Without a server package, there are only three. */
export function featureTypes(top: Project, feature: string): TestType[] | undefined {
  const packages = top.foldersWith('pubspec.yaml').flatMap((folder) => (top.isOwn(folder) ? top.at(folder) : []));
  const own =
    packages.find((each) => nameOf(each) === `feature_${feature}`) ??
    packages.find((each) => nameOf(each) === feature || path.posix.basename(each.directory) === feature);
  if (!own) return undefined;
  const server =
    packages.find((each) => dependsOn(each, 'serverpod')) ??
    packages.find((each) => /(^|_)server$/.test(nameOf(each) ?? ''));
  const type = (name: string, title: string, home: Project | undefined, folder: string, stems: string[]) => {
    if (!home) return [];
    const paths = [home.path(`test/${folder}`)];
    const expected = stems.map((stem) => home.path(`test/${folder}/${stem}_test.dart`));
    return { name, title, paths, expected, when: home === server ? [home.directory] : [], build: buildOf(home) };
  };
  const named = (...parts: string[]): string[] => parts.map((part) => `${feature}_${part}`);
  const verbs = ['get', 'create', 'update', 'delete'];
  const useCases = ['get_{entity}s_usecase', ...verbs.map((verb) => `${verb}_{entity}_usecase`)];
  return [
    type('unit', 'Unit Tests (UseCase)', own, 'domain/usecase', useCases),
    type('bloc', 'BLoC Tests', own, 'presentation/bloc', named('list_bloc', 'detail_bloc', 'form_bloc')),
    type('backend_unit', 'Backend Unit Tests', server, `unit/${feature}`, named('endpoint', 'service')),
    type('backend_integration', 'Backend Integration Tests', server, `integration/${feature}`, named('integration')),
    type('bdd', 'BDD Widget Tests', own, 'src/bdd', named('list', 'detail', 'form')),
  ].flat();
}
