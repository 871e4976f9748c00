import { asFields, asText, dig } from '../../support/values.js';
import type { Framework } from '../framework.js';
import * as js from '../javascript/language.js';
import { angularTargetOf } from '../javascript/nx.js';
import { dataOf } from '../parsers.js';
import type { Project } from '../project.js';
import { afterTest, type Part } from '../words.js';

const projectsOf = (project: Project): unknown[] => Object.values(asFields(dataOf(project, 'angular.json').projects));

/** The builders of the `test` targets. */
function buildersOf(project: Project): string[] {
  const executor = angularTargetOf(project)?.executor;
  if (executor) return [executor];
  const targets = projectsOf(project).map((each) => dig(each, 'architect', 'test') ?? dig(each, 'targets', 'test'));
  return targets.flatMap((target) => (target ? (asText(dig(target, 'builder')) ?? '') : []));
}

const usesBuilder = (project: Project, name: RegExp) => buildersOf(project).some((builder) => name.test(builder));

function runTests(project: Project, ...flags: Part[]): string[] {
  const target = angularTargetOf(project);
  return js.runProgram(project, target?.words ?? ['ng', 'test'], '--watch=false', ...flags);
}

export const angular: Framework = {
  ...js.DEFAULTS,
  id: 'angular',
  about: {
    evidence: ['angular.json', 'project.json'],
    testFiles: '**/*.spec.ts',
    tag: '`@tag` in the name',
    testTimeout: 'Fails the test',
    coverage: "Vitest's, or `karma-coverage`",
    versionsRun: '21, with Vitest and with Karma, also under Nx',
  },
  isTestFile: (file) => /\.(spec|test)\.ts$/.test(file),
  recognise: (words) => afterTest(words, 'ng'),
  detect(project) {
    const source = angularTargetOf(project) ? 'project.json' : 'angular.json';
    if (buildersOf(project).length === 0) return undefined;
    if (!project.files().some(this.isTestFile))
      return { dropped: `${source} has a test target, but there is no test file` };
    // The builder sets up what the runner below it needs, so it outweighs every sign of that runner.
    return { command: runTests(project), reason: `${source} has a test target`, strength: 4 };
  },
  subprojects: {
    reaches: (project, _args, folder) => projectsOf(project).some((each) => dig(each, 'root') === folder),
  },
  results: { comeFromHook: (project) => usesBuilder(project, /:(unit-test|karma)$/) },
  explains: {
    notInstalled: (project) => js.packageNotInstalled(project, angularTargetOf(project) ? 'nx' : '@angular/cli'),
  },
  reruns: {
    command(test, file, project) {
      const workspace = angularTargetOf(project)?.workspace ?? project;
      // Karma's builder selects by file only.
      const filter = !usesBuilder(project, /karma$/) && `--filter=${js.exactName(test, '( >)? ')}`;
      return runTests(project, file && `--include=${workspace.nameOf(project.path(file))}`, filter);
    },
  },
};
