import path from 'node:path';
import type { BuildStep, TestType } from '../../model/feature.js';
import { shellLine } from '../../support/quote.js';
import type { Project } from '../project.js';
import { dependsOn, melosAround, nameOf, usesFlutter } from './packages.js';

/** Code is generated, and then the package must be free of analysis errors. Warnings and lints do not count. */
function buildOf(project: Project): BuildStep[] {
  const { directory } = project;
  const melos = melosAround(project);
  const script = (...names: string[]): BuildStep | undefined => {
    const words = melos?.script(...names);
    return melos && words && { directory: melos.root.directory, command: shellLine(words) };
  };
  const generate = dependsOn(project, 'build_runner')
    ? { directory, command: 'dart run build_runner build --delete-conflicting-outputs' }
    : undefined;
  const [build, repair] = [script('build') ?? generate, script('generate', 'gen', 'codegen', 'build_runner')];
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
  const type = (name: string, title: string, home: Project | undefined, folder: string, stems: string[]): TestType[] =>
    home
      ? [
          {
            name,
            title,
            paths: [home.path(`test/${folder}`)],
            expected: stems.map((stem) => home.path(`test/${folder}/${stem}_test.dart`)),
            when: home === server ? [home.directory] : [],
            build: buildOf(home),
          },
        ]
      : [];
  const screens = ['list', 'detail', 'form'].map((screen) => `${feature}_${screen}`);
  const useCases = ['get_{entity}s', ...['get', 'create', 'update', 'delete'].map((verb) => `${verb}_{entity}`)];
  return [
    ...type(
      'unit',
      'Unit Tests (UseCase)',
      own,
      'domain/usecase',
      useCases.map((stem) => `${stem}_usecase`),
    ),
    ...type(
      'bloc',
      'BLoC Tests',
      own,
      'presentation/bloc',
      screens.map((stem) => `${stem}_bloc`),
    ),
    ...type('backend_unit', 'Backend Unit Tests', server, `unit/${feature}`, [
      `${feature}_endpoint`,
      `${feature}_service`,
    ]),
    ...type('backend_integration', 'Backend Integration Tests', server, `integration/${feature}`, [
      `${feature}_integration`,
    ]),
    ...type('bdd', 'BDD Widget Tests', own, 'src/bdd', screens),
  ];
}
