import type { Framework } from '../framework.js';
import { after } from '../words.js';
import * as js from './ecosystem.js';

const isTestFile = (file: string): boolean => /\.(spec|test)\.ts$/.test(file);

export const angular: Framework = {
  id: 'angular',
  ecosystem: js.javascript,
  evidence: ['angular.json'],
  testFilePattern: '**/*.spec.ts',
  support: {
    tag: '`@tag` in the name',
    testTimeout: 'Fails the test',
    coverage: "Vitest's, or `karma-coverage`",
    versions: '21, with Vitest and with Karma',
  },
  isTestFile,
  recognise: (words) => (words[1] === 'test' ? after(words, 'ng')?.slice(1) : undefined),
  detect(project) {
    if (!/"test"\s*:\s*\{/.test(project.read('angular.json') ?? '')) return undefined;
    if (!project.files().some(isTestFile))
      return { dropped: 'angular.json has a test target, but there is no test file' };
    // The builder sets up what the runner below it needs, so it outweighs every sign of that runner.
    return {
      words: js.runProgram(project, 'ng', 'test', '--watch=false'),
      reason: 'angular.json has a test target',
      strength: 4,
    };
  },
  reaches: (project, _args, folder) => project.read('angular.json')?.includes(`"${folder}"`) ?? false,
  reportsThroughHook: (project) => /:(unit-test|karma)"/.test(project.read('angular.json') ?? ''),
  notInstalled: (project) => js.packageNotInstalled(project, '@angular/cli'),
  attach: js.attachPreload,
  rerun: (test, file, project) =>
    js.runProgram(
      project,
      'ng',
      'test',
      '--watch=false',
      ...(file ? [`--include=${file}`] : []),
      // Karma's builder selects by file only.
      ...(/karma"/.test(project.read('angular.json') ?? '') ? [] : [`--filter=${js.exactName(test, '( >)? ')}`]),
    ),
};
