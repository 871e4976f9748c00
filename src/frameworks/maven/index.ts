import path from 'node:path';
import { isWithin } from '../../support/paths.js';
import { fromDeclaration, type Selection } from '../declaration.js';
import * as jvm from '../jvm/language.js';
import type { Project } from '../project.js';
import { flagAmong, keptFlags } from '../words.js';
import { descendants, type Element, elementsIn } from '../xml.js';

const LATER_GOAL = /^(package|integration-test|verify|install|deploy|site|\w[\w.-]*:[\w:.@-]+)$/;
/** A module that has none of the chosen tests is no error. */
const IN_ANY_MODULE = ['-Dsurefire.failIfNoSpecifiedTests=false', '-DfailIfNoTests=false'];

function select({ files, filters, tags }: Selection): string[] {
  const classes = files.map((file) => path.parse(file).name);
  // A filter may be part of a class's name or of a method's.
  const patternsOf = (text: string): string[] => {
    if (text.includes(' › ')) return [`*${text.replace(' › ', '#')}*`];
    return files.length > 0 ? classes.map((name) => `${name}#*${text}*`) : [`*#*${text}*`, `*${text}*`];
  };
  const lists = { test: filters.length > 0 ? filters.flatMap(patternsOf) : classes, groups: tags };
  return Object.entries(lists).flatMap(([name, items]) => (items.length > 0 ? `-D${name}=${items.join(',')}` : []));
}

/** Whether a plugin does more than report in the phase of the tests. */
function goesOn(element: Element): boolean {
  if (element.name !== 'execution') return false;
  const textsOf = (name: string): string[] => descendants(element, name).map(({ text }) => text);
  const goals = textsOf('goal');
  return [...textsOf('phase'), ...goals].includes('test') && goals.some((goal) => goal !== 'report');
}

function stopsEarly(args: readonly string[], project: Project): string | undefined {
  if (jvm.mavenModules(project).length > 0) return 'Maven skips the modules that depend on a failed one';
  const elements = project.upwards().flatMap((folder) => elementsIn(folder, 'pom.xml'));
  const settings = [
    ...args,
    ...project.upwards().flatMap((folder) => folder.read('.mvn/maven.config')?.split(/\s+/) ?? []),
    ...elements.map(({ name, text }) => `${name}=${text}`),
  ];
  if (flagAmong(settings, /skipAfterFailureCount$/)) return 'Surefire is set to skip tests after a failure';
  const hasLaterGoal = args.some((word) => LATER_GOAL.test(word)) || elements.some(goesOn);
  return hasLaterGoal ? 'Maven leaves out the goals that follow a failed one' : jvm.skipsDependants(settings.join());
}

export const maven = fromDeclaration({
  id: 'maven',
  language: jvm.language,
  about: {
    evidence: ['pom.xml'],
    testFiles: 'src/test/**/*',
    tag: 'A JUnit tag or category, or a TestNG group',
    coverage: "The project's own JaCoCo report",
    versionsRun: '3.8, Surefire 2.22',
  },
  isTestFile: jvm.isTestFile,
  call: {
    programs: ['mvn', 'mvnw'],
    needs: /^(test|verify)$/,
    unless: /^-D(skipTests|maven\.test\.skip)/,
    evadesPath: true,
  },
  program: (project) => [jvm.programOf(project, 'mvnw', '.cmd', 'mvn')],
  // Before version 3, Surefire keeps only the test's own frames, and so loses the line that has thrown.
  args: ['--batch-mode', '--fail-at-end', '-DtrimStackTrace=false', 'test'],
  report: 'usual',
  select,
  allowNone: IN_ANY_MODULE,
  skip: {
    unitOf: jvm.classFileOf,
    // A list of excludes displaces Surefire's own, of nested classes.
    list: (classes) => ['**/*$*', ...classes].join('\n'),
    args: (listFile) => [`-Dsurefire.excludesFile=${listFile}`],
  },
  only: {
    list: (files) => files.map((file) => `**/${path.parse(file).name}.class`).join('\n'),
    args: (listFile) => [`-Dsurefire.includesFile=${listFile}`],
  },
  selects: { nameFlag: /^(-D(test|groups|excludedGroups))$/ },
  rerun: (test, _file, args) => [
    'test',
    ...keptFlags(args, ['-P', '-s', '--settings', '-f', '--file'], /^-P./),
    `-Dtest=${test.className}#${jvm.methodOf(test)}`,
    ...IN_ANY_MODULE,
  ],
  subprojects: { reaches: (project, _, folder) => jvm.mavenModules(project).some((name) => isWithin(name, folder)) },
  explains: {
    stopsEarly,
    cutsShort: jvm.isOfWholeClass,
    secondCause(output) {
      if (/forked VM terminated|Crashed tests|There was a timeout|error in the forked process/.test(output))
        return 'the JVM that ran the tests has ended early';
      return /There (are|were) test failures/.test(output)
        ? undefined
        : 'Maven has failed for a reason other than a test';
    },
  },
});
