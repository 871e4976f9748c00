import path from 'node:path';
import { error } from '../../model/problem.js';
import type { AttachContext, Attachment, Framework } from '../framework.js';
import { classesOfOtherShards } from '../jvm/classes.js';
import { language } from '../jvm/language.js';
import { programMissing } from '../messages.js';
import { Project } from '../project.js';
import { after } from '../words.js';
import { isTestFile, testOnlyWords } from './selection.js';

const TEST_COMMAND = /(^|[;\s/:+~])test(Full|Only|Quick)?(\s|;|$)/;

const CANNOT_SELECT = error(
  'option-not-applied',
  'sbt can pick tests by name or by tag only in a build whose one test library is ScalaTest, MUnit, ZIO Test or JUnit 4, and only in a file that declares a class.',
  "Name a class in `filter` or its file in `files`, or give the library's own flags to `testOnly` in `command`.",
);

/** From version 2 on, `test` leaves out whatever has passed before, on this machine or in a remote cache. */
const hasIncrementalTest = (project: Project): boolean =>
  project.says('project/build.properties', /^\s*sbt\.version\s*[=:]\s*[2-9]/m);

function attach({ hooksDirectory, project: home, suite, selection, invocations }: AttachContext): Attachment {
  const project = new Project(home.repository, invocations[0]?.directory ?? home.directory);
  const theirs = classesOfOtherShards(suite, home.repository, (file) => file);
  const asked = { ...selection, files: suite.files ?? [] };
  const isWhole = theirs.length + asked.files.length + asked.filters.length + asked.tags.length === 0;
  const calls = isWhole
    ? []
    : testOnlyWords(project, asked)?.map((words) => [...theirs.map((name) => `-${name}`), ...words]);
  return { wrapped: ['sbt'], files: { [path.join(hooksDirectory, 'sbt.json')]: JSON.stringify({ calls }) } };
}

export const sbt: Framework = {
  id: 'sbt',
  language,
  about: {
    evidence: ['build.sbt'],
    testFiles: 'src/test/**/*',
    tag: 'A tag of ScalaTest, MUnit or ZIO Test, or a JUnit category',
    coverage: "The project's own scoverage report",
  },
  isTestFile,
  recognise(words) {
    const args = after(words, 'sbt');
    return args?.some((word) => TEST_COMMAND.test(word)) ? args : undefined;
  },
  detect(project) {
    if (!project.has('build.sbt')) return undefined;
    // A subproject may have settings of its own, and belongs to the build above it.
    const isPart = project.upwards().some((folder, turn) => turn > 0 && folder.has('build.sbt'));
    if (isPart && !project.has('project/build.properties')) return undefined;
    if (!project.ownFiles().some(isTestFile)) return { dropped: 'build.sbt is there, but nothing under src/test' };
    const command = hasIncrementalTest(project) ? ['sbt', '--server', 'testFull'] : ['sbt', 'test'];
    return { command, reason: 'build.sbt is there, with sources under src/test', strength: 0.75 };
  },
  attach,
  selects: {
    command({ command, directory }, request, repository) {
      const isNarrowed = request.files.length + request.filters.length + request.tags.length > 0;
      const isRefused = isNarrowed && !testOnlyWords(new Project(repository, directory), request);
      return isRefused ? { command, blocker: CANNOT_SELECT } : undefined;
    },
  },
  shards: { needsOurCommand: true },
  explains: {
    notInstalled: () => programMissing('sbt', 'sbt', 'sbt/setup-sbt'),
    stopsEarly: (args) =>
      args
        .filter((word) => !word.startsWith('-'))
        .join(';')
        .match(/[;+]/)
        ? 'sbt leaves out the commands that follow a failed one'
        : undefined,
    cutsShort: ({ test_name }) =>
      /\(It is not a test|(initialization|execution)Error$|\b(before|after)All\b/.test(test_name),
    secondCause(output) {
      const causes = output.match(/^\[error\] \(.*?\) .*/gm) ?? [];
      const isByTests = causes.length > 0 && causes.every((line) => line.includes('TestsFailedException'));
      return isByTests ? undefined : 'an sbt task has failed for a reason other than a test';
    },
  },
  reruns: {
    command({ className, titles }, file, project) {
      if (!className) return undefined;
      const filters = [`${className} › ${titles.at(-1)}`];
      const [words = [className]] =
        (file && testOnlyWords(project, { files: [project.path(file)], filters, tags: [] })) || [];
      return [
        'sbt',
        ['testOnly', ...words.map((word) => (/[\s";]/.test(word) ? JSON.stringify(word) : word))].join(' '),
      ];
    },
  },
};
