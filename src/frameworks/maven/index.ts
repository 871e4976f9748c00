import path from 'node:path';
import type { Split } from '../../model/plan.js';
import type { Framework } from '../framework.js';
import {
  classFileOf,
  isOfWholeClass,
  isTestFile,
  jvm,
  mavenModules,
  methodOf,
  programOf,
  skipsDependants,
} from '../jvm/language.js';
import type { Project } from '../project.js';
import { after } from '../words.js';

/** A module that has none of the chosen tests is no error. */
const IN_ANY_MODULE = ['-Dsurefire.failIfNoSpecifiedTests=false', '-DfailIfNoTests=false'];
const LATER_GOAL = /^(package|integration-test|verify|install|deploy|site|\w[\w.-]*:[\w:.@-]+)$/;

const mvn = (project: Project): string => programOf(project, 'mvnw', '.cmd', 'mvn');

/** Surefire's patterns for the classes of the other shards. A list of excludes displaces its own, of nested classes. */
function excludedBy({ index, owners }: Split): string {
  return ['**/*$*', ...Object.keys(owners).filter((unit) => owners[unit] !== index)].join('\n');
}

function stopsEarly(args: readonly string[], project: Project): string | undefined {
  if (project.read('pom.xml')?.includes('<module>')) return 'Maven skips the modules that depend on a failed one';
  const settings = project
    .upwards()
    .flatMap((folder) => [folder.read('pom.xml')?.replace(/<!--.*?-->/gs, ''), folder.read('.mvn/maven.config')])
    .concat(args)
    .join('\n');
  if (/skipAfterFailureCount[>=]\s*[^\s0]/.test(settings)) return 'Surefire is set to skip tests after a failure';
  const goesOn = (execution: string): boolean =>
    /<(phase|goal)>\s*test\s*</.test(execution) && /<goal>\s*(?!report\s*<)\S/.test(execution);
  return settings.match(/<execution>.*?<\/execution>/gs)?.some(goesOn) || args.some((word) => LATER_GOAL.test(word))
    ? 'Maven leaves out the goals that follow a failed one'
    : skipsDependants(settings);
}

export const maven: Framework = {
  id: 'maven',
  language: jvm,
  about: {
    evidence: ['pom.xml'],
    testFiles: 'src/test/**/*',
    tag: 'A JUnit tag or category, or a TestNG group',
    coverage: "The project's own JaCoCo report",
    versions: '3.8, Surefire 2.22',
  },
  isTestFile,
  recognise(words) {
    const args = after(words, 'mvn', 'mvnw');
    const runsTests =
      args?.some((word) => /^(test|verify)$/.test(word)) &&
      !args.some((word) => /^-D(skipTests|maven\.test\.skip)/.test(word));
    return runsTests ? args : undefined;
  },
  detect(project) {
    if (!project.has('pom.xml')) return undefined;
    if (!project.files().some(isTestFile)) return { dropped: 'pom.xml is there, but nothing under src/test' };
    return {
      words: [mvn(project), '--batch-mode', '--fail-at-end', 'test'],
      reason: 'pom.xml is there, with sources under src/test',
    };
  },
  attach({ isOurCommand, selection: { files, filters, tags }, suite: { split }, eventsDirectory }) {
    if (!isOurCommand) return {};
    const classes = files.length > 0 ? files.map((file) => path.parse(file).name) : ['*'];
    // A filter may be part of a class's name or of a method's.
    const withFilter = (text: string): string[] =>
      text.includes(' › ')
        ? [`*${text.replace(' › ', '#')}*`]
        : [...classes.map((name) => `${name}#*${text}*`), ...(files.length > 0 ? [] : [`*${text}*`])];
    const tests = filters.length > 0 ? filters.flatMap(withFilter) : files.length > 0 ? classes : [];
    const excludes = path.join(eventsDirectory, 'excludes.txt');
    const words = [
      ...(split ? [`-Dsurefire.excludesFile=${excludes}`] : []),
      ...(tests.length > 0 ? [`-Dtest=${tests.join(',')}`] : []),
      ...(tags.length > 0 ? [`-Dgroups=${tags.join(',')}`] : []),
    ];
    return {
      words: words.length > 0 ? [...words, ...IN_ANY_MODULE] : [],
      writesUsualReports: true,
      files: split && { [excludes]: excludedBy(split) },
    };
  },
  subprojects: {
    reaches: (project, _args, folder) => mavenModules(project).some((name) => `${folder}/`.startsWith(`${name}/`)),
  },
  selects: { titles: ({ className = '', titles }) => [className.split('.').at(-1) ?? '', methodOf(titles)] },
  shards: { needsOurCommand: true, unitOf: classFileOf },
  explains: {
    stopsEarly,
    cutsShort: isOfWholeClass,
    secondCause(output) {
      if (/forked VM terminated|Crashed tests|There was a timeout|error in the forked process/.test(output))
        return 'the JVM that ran the tests has ended early';
      return /There (are|were) test failures/.test(output) ? undefined : 'Maven has failed for something else';
    },
  },
  reruns: {
    command: ({ className, titles }, _file, project) => [
      mvn(project),
      'test',
      `-Dtest=${className}#${methodOf(titles)}`,
      ...IN_ANY_MODULE,
    ],
  },
};
