import { BY_FILE, type Framework } from '../framework.js';
import * as js from '../javascript/language.js';
import { angularTargetOf } from '../javascript/nx.js';
import type { Project } from '../project.js';
import { after } from '../words.js';

const isTestFile = (file: string): boolean => /\.(spec|test)\.ts$/.test(file);

/** The text that says which builder runs the tests. */
const settingsOf = (project: Project): string => angularTargetOf(project)?.text ?? project.read('angular.json') ?? '';

function runTests(project: Project, ...flags: string[]): string[] {
  const target = angularTargetOf(project);
  return js.runProgram(project, ...(target ? ['nx', ...target.words] : ['ng', 'test']), '--watch=false', ...flags);
}

export const angular: Framework = {
  id: 'angular',
  language: js.javascript,
  about: {
    evidence: ['angular.json', 'project.json'],
    testFiles: '**/*.spec.ts',
    tag: '`@tag` in the name',
    testTimeout: 'Fails the test',
    coverage: "Vitest's, or `karma-coverage`",
    versions: '21, with Vitest and with Karma, also under Nx',
  },
  isTestFile,
  recognise: (words) => (words[1] === 'test' ? after(words, 'ng')?.slice(1) : undefined),
  detect(project) {
    const source = angularTargetOf(project) ? 'project.json' : 'angular.json';
    if (source === 'angular.json' && !/"test"\s*:\s*\{/.test(settingsOf(project))) return undefined;
    if (!project.files().some(isTestFile)) return { dropped: `${source} has a test target, but there is no test file` };
    // The builder sets up what the runner below it needs, so it outweighs every sign of that runner.
    return { words: runTests(project), reason: `${source} has a test target`, strength: 4 };
  },
  attach: js.attachPreload,
  subprojects: { reaches: (project, _args, folder) => project.read('angular.json')?.includes(`"${folder}"`) ?? false },
  shards: BY_FILE,
  results: { comeFromHook: (project) => /:(unit-test|karma)"/.test(settingsOf(project)) },
  explains: {
    notInstalled: (project) => js.packageNotInstalled(project, angularTargetOf(project) ? 'nx' : '@angular/cli'),
  },
  reruns: {
    command(test, file, project) {
      const workspace = angularTargetOf(project)?.workspace ?? project;
      return runTests(
        project,
        ...(file ? [`--include=${workspace.nameOf(project.path(file))}`] : []),
        // Karma's builder selects by file only.
        ...(/karma"/.test(settingsOf(project)) ? [] : [`--filter=${js.exactName(test, '( >)? ')}`]),
      );
    },
  },
};
