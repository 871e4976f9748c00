import path from 'node:path';
import type { Framework } from '../framework.js';
import * as jvm from '../jvm/language.js';
import { stopsBySetting } from '../messages.js';
import type { Project } from '../project.js';
import { after } from '../words.js';

const BUILD_FILES = ['build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'];
const FAILS_FAST = /^(?!\s*\/\/).*\bfailFast\b(?!\s*=\s*false)/m;
const TAKES_VALUE = /^(-p|--(project-dir|tests|console))$/;

const gradlew = (project: Project): string => jvm.programOf(project, 'gradlew', '.bat', 'gradle');

function stopsEarly(args: readonly string[], project: Project): string | undefined {
  if (!args.includes('--continue')) return 'Gradle stops at the first failed task without --continue';
  const other = args.find((word, at) => !/^-|(^|:)(test|clean)$/.test(word) && !TAKES_VALUE.test(args[at - 1] ?? ''));
  if (other) return `Gradle leaves out what "${other}" does after a failed task`;
  const builds = project.files().filter((file) => /\.gradle(\.kts)?$/.test(file));
  const bySetting = stopsBySetting(project, builds, (file) => project.says(file, FAILS_FAST));
  return jvm.skipsDependants(builds.map((file) => project.read(file)).join()) ?? bySetting;
}

export const gradle: Framework = {
  id: 'gradle',
  language: jvm.language,
  about: {
    evidence: ['build.gradle', 'build.gradle.kts'],
    testFiles: 'src/test/**/*',
    tag: 'A JUnit tag or category, or a TestNG group',
    coverage: "The project's own JaCoCo report",
    versionsRun: '4.4',
  },
  isTestFile: jvm.isTestFile,
  recognise(words) {
    const args = after(words, 'gradle', 'gradlew');
    return args?.some((word) => /(^|:)(test|check)$/.test(word)) && !args.includes('-x') ? args : undefined;
  },
  detect(project) {
    const file = project.first(...BUILD_FILES);
    if (!file) return undefined;
    if (!project.files().some(jvm.isTestFile)) return { dropped: `${file} is there, but nothing under src/test` };
    // A daemon would keep a hung test alive, out of reach of the time limit.
    return {
      command: [gradlew(project), 'test', '--continue', '--no-daemon'],
      reason: `${file} is there, with sources under src/test`,
      strength: project.has('gradlew') ? 2 : 0.5,
    };
  },
  attach: ({ hooksDirectory, isOurCommand }) =>
    isOurCommand
      ? { folder: 'gradle', words: ['--init-script', path.join(hooksDirectory, 'gradle', 'init.gradle')] }
      : {},
  selects: { nameFlag: /^(--tests)$/ },
  shards: { needsOurCommand: true, unitOf: jvm.classFileOf },
  explains: {
    stopFlag: /^--fail-fast$/,
    stopsEarly,
    cutsShort: jvm.isOfWholeClass,
    secondCause(output) {
      const [, count = 1, causes = ''] = /^FAILURE: Build (?:completed with (\d+) )?(.*)/ms.exec(output) ?? [];
      const byTests = causes.match(/^> There were failing tests/gm)?.length ?? 0;
      return byTests < Number(count) ? 'a Gradle task has failed for something else' : undefined;
    },
  },
  reruns: {
    command(test, file, project) {
      const module = file?.replace(/\/?src\/.*/, '').replaceAll('/', ':');
      const task = module ? `:${module}:test` : ':test';
      return [gradlew(project), task, '--tests', `${test.className}.${jvm.methodOf(test)}`];
    },
  },
};
