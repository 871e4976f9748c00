import path from 'node:path';
import type { Framework } from '../framework.js';
import type { Project } from '../project.js';
import { after } from '../words.js';
import { classFileOf, isTestFile, jvm, methodOf, programOf } from './ecosystem.js';

const BUILD_FILES = ['build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'];

const gradlew = (project: Project): string => programOf(project, 'gradlew', '.bat', 'gradle');

export const gradle: Framework = {
  id: 'gradle',
  ecosystem: jvm,
  evidence: ['build.gradle', 'build.gradle.kts'],
  testFilePattern: 'src/test/**/*',
  support: {
    tag: 'A JUnit tag or category, or a TestNG group',
    coverage: "The project's own JaCoCo report",
    versions: '4.4',
  },
  isTestFile,
  recognise(words) {
    const args = after(words, 'gradle', 'gradlew');
    return args?.some((word) => /(^|:)(test|check)$/.test(word)) && !args.includes('-x') ? args : undefined;
  },
  detect(project) {
    const file = project.first(...BUILD_FILES);
    if (!file) return undefined;
    if (!project.files().some(isTestFile)) return { dropped: `${file} is there, but nothing under src/test` };
    // A daemon would keep a hung test alive, out of reach of the time limit.
    return {
      words: [gradlew(project), 'test', '--continue', '--no-daemon'],
      reason: `${file} is there, with sources under src/test`,
      strength: project.has('gradlew') ? 2 : 0.5,
    };
  },
  stopsEarly: (args) =>
    args.includes('--continue') ? undefined : 'Gradle stops at the first failed task without --continue',
  selectingTitles: ({ className = '', titles }) => [className.split('.').at(-1) ?? '', methodOf(titles)],
  needsOurCommand: true,
  shardUnit: classFileOf,
  attach: ({ hooksDirectory, isOurCommand }) =>
    isOurCommand
      ? { folder: 'gradle', words: ['--init-script', path.join(hooksDirectory, 'gradle', 'init.gradle')] }
      : {},
  rerun({ className, titles }, file, project) {
    const module = file?.replace(/\/?src\/.*/, '').replaceAll('/', ':');
    return [gradlew(project), module ? `:${module}:test` : ':test', '--tests', `${className}.${methodOf(titles)}`];
  },
};
