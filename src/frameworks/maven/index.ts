import path from 'node:path';
import { isWithin } from '../../support/paths.js';
import { fromDeclaration, type Selection } from '../declaration.js';
import { classFileOf, isTestFile, jvm, mavenModules, methodOf, programOf, selectingTitles } from '../jvm/language.js';
import { explains } from './explains.js';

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

export const maven = fromDeclaration({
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
  call: { programs: ['mvn', 'mvnw'], needs: /^(test|verify)$/, unless: /^-D(skipTests|maven\.test\.skip)/ },
  program: (project) => [programOf(project, 'mvnw', '.cmd', 'mvn')],
  args: ['--batch-mode', '--fail-at-end', 'test'],
  report: 'usual',
  select,
  allowNone: IN_ANY_MODULE,
  skip: {
    unitOf: classFileOf,
    // A list of excludes displaces Surefire's own, of nested classes.
    list: (classes) => ['**/*$*', ...classes].join('\n'),
    args: (listFile) => [`-Dsurefire.excludesFile=${listFile}`],
  },
  titles: selectingTitles,
  rerun: ({ className, titles }) => ['test', `-Dtest=${className}#${methodOf(titles)}`, ...IN_ANY_MODULE],
  subprojects: { reaches: (project, _args, folder) => mavenModules(project).some((name) => isWithin(name, folder)) },
  explains,
});
