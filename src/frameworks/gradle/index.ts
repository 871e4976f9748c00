import type { Framework } from '../framework.js';
import * as jvm from '../jvm/language.js';
import { stopsBySetting } from '../messages.js';
import type { Project } from '../project.js';
import { after } from '../words.js';
import { attach } from './attach.js';
import { testTasksOf } from './tasks.js';

const BUILD_FILES = ['build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'];
const FAILS_FAST = /^(?!\s*\/\/).*\bfailFast\b(?!\s*=\s*false)/m;
const TEST_TASK = /(^|:)(test|allTests|(jvm|desktop|js(Node|Browser)?)Test|test\w*UnitTest)$/;
const TAKES_VALUE = /^(-p|--(project-dir|tests|console))$/;

const gradlew = (project: Project): string => jvm.programOf(project, 'gradlew', '.bat', 'gradle');

/** A build may keep its sources in folders of its own choice. */
const hasMovedTests = (project: Project): boolean =>
  project.files().some((file) => jvm.language.isSource(file) && /(^|\/)tests?\//.test(file)) &&
  project.files().some((file) => /\.gradle(\.kts)?$/.test(file) && project.says(file, /srcDirs?\b/i));

function stopsEarly(args: readonly string[], project: Project): string | undefined {
  if (!args.includes('--continue')) return 'Gradle stops at the first failed task without --continue';
  const other = args.find(
    (word, at) => !/^-|(^|:)clean$/.test(word) && !TEST_TASK.test(word) && !TAKES_VALUE.test(args[at - 1] ?? ''),
  );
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
    versionsRun: '4.4, 9.3; Kotlin Multiplatform and Android only as stand-ins',
  },
  isTestFile: jvm.isTestFile,
  recognise(words) {
    const args = after(words, 'gradle', 'gradlew');
    return args?.some((word) => TEST_TASK.test(word) || /(^|:)check$/.test(word)) && !args.includes('-x')
      ? args
      : undefined;
  },
  detect(project) {
    const file = project.first(...BUILD_FILES);
    if (!file) return undefined;
    if (!project.files().some(jvm.isTestFile) && !hasMovedTests(project))
      return { dropped: `${file} is there, but nothing under src/test` };
    const tasks = testTasksOf(project);
    // A daemon would keep a hung test alive, out of reach of the time limit.
    return {
      command: [gradlew(project), ...tasks, '--continue', '--no-daemon'],
      reason: `${file} is there, with ${tasks.includes('allTests') ? 'tests for Kotlin Multiplatform' : 'sources under src/test'}`,
      strength: project.has('gradlew') ? 2 : 0.5,
    };
  },
  attach,
  selects: { nameFlag: /^(--tests)$/ },
  shards: { needsOurCommand: true, unitOf: jvm.classFileOf },
  explains: {
    stopFlag: /^--fail-fast$/,
    stopsEarly,
    cutsShort: jvm.isOfWholeClass,
    secondCause(output) {
      const [, count = 1, causes = ''] = /^FAILURE: Build (?:completed with (\d+) )?(.*)/ms.exec(output) ?? [];
      const byTests = causes.match(/^> There were failing tests/gm)?.length ?? 0;
      return byTests < Number(count) ? 'a Gradle task has failed for a reason other than a test' : undefined;
    },
  },
  reruns: {
    command(test, file, project) {
      const module = file?.replace(/\/?src\/.*/, '').replaceAll('/', ':');
      const task = test.selector ?? (module ? `:${module}:test` : ':test');
      return [gradlew(project), task, '--tests', `${test.className}.${jvm.methodOf(test)}`];
    },
  },
};
