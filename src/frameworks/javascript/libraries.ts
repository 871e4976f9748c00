import type { Framework } from '../framework.js';
import { type Project, sampleOf } from '../project.js';
import { after, pathsAmong, pathsReach } from '../words.js';
import * as js from './language.js';
import { usesModule } from './outline.js';

// What AVA, tap, tape, uvu, Jasmine and Cypress have in common.

/** The words after the runner's name. A project's own script may well have that name, as `test/tap.js` does. */
export function afterProgram(words: readonly string[], name: string): string[] | undefined {
  const program = words[0]?.replaceAll('\\', '/') ?? '';
  if (program.includes(`node_modules/${name}/`) && /\/(bin|cli|run)\b/.test(program)) return words.slice(1);
  return /\/|\.[cm]?js$/.test(program) && !program.includes('.bin/') ? undefined : after(words, name);
}

export const isTestFile = (file: string): boolean =>
  js.isNamedLikeATest(file) ||
  (js.isInTestFolder(file, /(^|\/)((tests?|__tests__)\/|test-[^/]*$|tests\.\w+$)/) &&
    !/(^|\/)(_*(helpers?|fixtures?)_*\/|_[^/]*$)/.test(file));

/** For a runner that looks only where it is told to. */
export const BY_GLOBS: Framework['subprojects'] = {
  reaches: (project, args, folder) =>
    pathsAmong(args, project).some((given) => given.includes('**') && pathsReach([given], folder)),
};

export const ABOUT = {
  testFiles: 'test/**/*.js',
  tag: '`@tag` in the name',
  testTimeout: 'Ends the run',
  coverage: '`c8` or `nyc`',
};

interface Library extends Omit<js.Package, 'isTestFile'> {
  /** It finds no file by itself. */
  needsFiles?: boolean;
}

/** A runner that its tests import. A dependency that none of them imports is left over, or is the project's subject. */
export function fromLibrary(library: Library): Omit<Framework, 'about'> {
  const [name] = library.words;
  const framework = js.fromPackage({ ...library, isTestFile });
  const importsIt = (project: Project) => (file: string) => usesModule(project, file, name);
  return {
    ...framework,
    recognise: (words) => afterProgram(words, name),
    detect(project, workflowCalls) {
      const match = framework.detect(project, workflowCalls);
      if (!match || !('command' in match) || !match.keepsApart) return match;
      const tests = project.ownFiles().filter(isTestFile);
      if (!sampleOf(tests).some(importsIt(project))) return undefined;
      const needsFiles = library.needsFiles || (!library.ignoring && project.foldersToSkip(isTestFile).length > 0);
      return needsFiles ? { ...match, command: js.runProgram(project, name, tests.filter(importsIt(project))) } : match;
    },
  };
}
