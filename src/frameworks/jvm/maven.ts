import path from 'node:path';
import type { Split } from '../../model/plan.js';
import type { Framework } from '../framework.js';
import type { Project } from '../project.js';
import { after } from '../words.js';
import { classFileOf, isTestFile, jvm, methodOf, programOf } from './ecosystem.js';

/** A module that has none of the chosen tests is no error. */
const IN_ANY_MODULE = ['-Dsurefire.failIfNoSpecifiedTests=false', '-DfailIfNoTests=false'];

const mvn = (project: Project): string => programOf(project, 'mvnw', '.cmd', 'mvn');

/** Surefire's patterns for the classes of the other shards. A list of excludes displaces its own, of nested classes. */
function excludedBy({ index, owners }: Split): string {
  return ['**/*$*', ...Object.keys(owners).filter((unit) => owners[unit] !== index)].join('\n');
}

export const maven: Framework = {
  id: 'maven',
  ecosystem: jvm,
  evidence: ['pom.xml'],
  testFilePattern: 'src/test/**/*',
  support: {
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
  reaches(project, _args, folder) {
    const modules = [...(project.read('pom.xml') ?? '').matchAll(/<module>\s*(.*?)\/?\s*<\/module>/g)];
    return modules.some(([, name]) => `${folder}/`.startsWith(`${name}/`));
  },
  stopsEarly: (_args, project) =>
    project.read('pom.xml')?.includes('<module>') ? 'Maven skips the modules that depend on a failed one' : undefined,
  selectingTitles: ({ className = '', titles }) => [className.split('.').at(-1) ?? '', methodOf(titles)],
  needsOurCommand: true,
  shardUnit: classFileOf,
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
  rerun: ({ className, titles }, _file, project) => [
    mvn(project),
    'test',
    `-Dtest=${className}#${methodOf(titles)}`,
    ...IN_ANY_MODULE,
  ],
};
