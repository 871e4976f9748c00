import { shellLine } from '../../support/quote.js';
import { escapeRegExp } from '../../support/text.js';
import { BY_FILE, type Framework, type Language } from '../framework.js';
import { dependenciesMissing, programMissing } from '../messages.js';
import { Project } from '../project.js';
import { after, keptFlags, wordsFrom } from '../words.js';
import { featureTypes } from './feature.js';
import { splitCall } from './hook/call.cjs';
import { inventory } from './inventory.js';
import { melosAround, melosIgnores, membersOf, usesFlutter } from './packages.js';

const language: Language = {
  manifests: /^(pubspec|melos)\.yaml$/,
  members: membersOf,
  inventory,
  isSource: (file) => file.endsWith('.dart'),
  missingDependencies(project, output) {
    const cause = /version solving failed|Could not find package `?\w+`?|No pubspec\.lock file found/.exec(output)?.[0];
    if (!cause) return undefined;
    const tool = usesFlutter(project) ? 'flutter' : 'dart';
    return dependenciesMissing(cause, melosAround(project) ? 'melos bootstrap' : `${tool} pub get`);
  },
};

/** `flutter test` takes the flags of `dart test`, and writes the same events. */
const runnerOf = (id: 'dart' | 'flutter', setUp: string): Framework => ({
  id,
  language,
  about: {
    evidence: ['pubspec.yaml'],
    testFiles: 'test/**/*_test.dart',
    tag: 'A tag',
    testTimeout: 'Fails the test',
    coverage: id === 'dart' ? 'Built in from `test` 1.27' : 'Built in',
    versionsRun: id === 'dart' ? '3.12 once, without coverage; the tests use a stand-in' : 'Not run: only a stand-in',
  },
  isTestFile: (file) => /(^|\/)test\/.*_test\.dart$/.test(file),
  recognise: (words) => splitCall(after(words, id) ?? [])?.[1],
  detect(project) {
    if (!project.has('pubspec.yaml') || usesFlutter(project) !== (id === 'flutter')) return undefined;
    if (!project.files().some((file) => file.startsWith('test/') && this.isTestFile(file)))
      return { dropped: 'pubspec.yaml is there, but no test/**/*_test.dart file' };
    if (melosIgnores(project)) return { dropped: 'melos ignores it', isOnPurpose: true };
    const evidence = id === 'flutter' ? 'depends on Flutter' : 'is there';
    return { command: [id, 'test'], reason: `pubspec.yaml ${evidence}, with test files` };
  },
  attach: () => ({ wrapped: [id], readsList: true }),
  selects: {
    nameFlag: /^(-[nNtx]|--((plain-)?name|(exclude-)?tags))$/,
    command({ origin, command, directory }, { files, args }, repository) {
      const paths = files.map((file) => new Project(repository, directory).nameOf(file));
      return origin === 'detected' ? { command: `${command} ${shellLine([...args, ...paths])}`.trimEnd() } : undefined;
    },
  },
  shards: BY_FILE,
  explains: { notInstalled: () => programMissing(id, id, setUp), stopFlag: /^--fail-fast$/ },
  reruns: {
    updateFlag: id === 'flutter' ? '--update-goldens' : undefined,
    command({ titles }, file, _project, args) {
      const flags = keptFlags(args, ['-p', '--platform', '-P', '--preset', '--dart-define']);
      return wordsFrom(id, 'test', flags, file, '--name', `^${escapeRegExp(titles.join(' '))}$`);
    },
  },
  features: { typesOf: featureTypes },
});

export const dart = runnerOf('dart', 'dart-lang/setup-dart');
export const flutter = runnerOf('flutter', 'subosito/flutter-action');
