import path from 'node:path';
import { error } from '../../model/problem.js';
import type { TestRecord } from '../../model/records.js';
import type { Repository } from '../../model/repository.js';
import { shellLine } from '../../support/quote.js';
import type { Framework, Request, Steps } from '../framework.js';
import { programMissing, stopsBySetting } from '../messages.js';
import { dataOf } from '../parsers.js';
import { afterTest, pathsAmong } from '../words.js';
import { classesOf, isSource } from './classes.js';
import { classicSteps } from './classic.js';
import { sdkCommand } from './command.js';
import { detectProjects, testProjectFor } from './detect.js';
import { wantedOf } from './filters.js';
import { graph } from './graph.js';
import { isProjectFile, listedFolders } from './solutions.js';
import type { TestProject } from './test-project.js';

const MANIFESTS = /\.((cs|fs|vb)proj|slnx?)$/i;

const PLAIN_RUN: Request = {
  files: [],
  filters: [],
  tags: [],
  args: [],
  coverage: 'off',
  diagnostics: [],
  noBuild: false,
  limits: { totalMs: 0 },
};

/** A filter reaches a method, with all of its data rows. */
const methodOf = ({ selector, titles }: TestRecord): string => selector ?? titles.at(-1)?.replace(/\s*\(.*/s, '') ?? '';

function stepsFor(repository: Repository, project: TestProject, target: string | undefined, request: Request): Steps {
  const { files, filters, tags } = request;
  const wanted = wantedOf(
    files.length + filters.length > 0 ? classesOf(repository, project) : [],
    files,
    filters,
    tags,
  );
  const { words, problems } = sdkCommand(repository, project, target, wanted, request);
  const steps =
    project.mode === 'classic'
      ? classicSteps(repository, project, wanted, request)
      : { command: shellLine(words), problems };
  if (files.length > 0 && wanted.classes.length === 0)
    return {
      ...steps,
      blocker: error('no-match', `No class is declared in ${files.join(', ')}.`, 'Name the files that hold the tests.'),
    };
  if (project.mode !== 'mtp-native' || project.isPlatformApp) return steps;
  const message = `global.json selects Microsoft.Testing.Platform, but ${project.file} runs only under VSTest.`;
  const suggestion =
    'Turn its runner on (EnableMSTestRunner, EnableNUnitRunner, or xUnit v3), or take `test.runner` out of global.json.';
  return { ...steps, blocker: error('load-error', message, suggestion, { file: project.file }) };
}

export const dotnet: Framework = {
  id: 'dotnet',
  language: {
    manifests: MANIFESTS,
    marksProject: () => false,
    members: listedFolders,
    parses: { xml: MANIFESTS },
    isSource,
    graph,
  },
  about: {
    evidence: ['*.csproj', '*.fsproj', '*.vbproj', '*.sln'],
    testFiles: '**/*Tests.cs',
  },
  // Any source file of a test project may hold tests.
  isTestFile: isSource,
  recognise: (words) => afterTest(words, 'dotnet'),
  detect: () => undefined,
  attach({ suite: { dotnetMode, command }, isOurCommand, eventsDirectory }) {
    if (!isOurCommand) return { wrapped: ['dotnet'] };
    if (dotnetMode !== 'classic') return { wrapped: ['dotnet'], env: { TEST_RUNNER_DOTNET_MODE: dotnetMode ?? '' } };
    const report = path.join(eventsDirectory, 'classic.trx');
    const words = command.startsWith('MSTest')
      ? [`/resultsfile:${report}`]
      : ['/Logger:trx;LogFileName=classic.trx', `/ResultsDirectory:${eventsDirectory}`];
    return { words, fallbackReports: [report], writesUsualReports: true };
  },
  subprojects: {
    detect: detectProjects,
    reaches(project, args, folder) {
      const named = pathsAmong(args, project).filter(isProjectFile);
      return named.length === 0 || named.some((file) => path.posix.dirname(path.posix.normalize(file)) === folder);
    },
  },
  selects: {
    titles: (test) => [test.className ?? '', methodOf(test)].filter(Boolean),
    command({ unit, variant }, request, repository) {
      const project = unit ? testProjectFor(repository, unit, variant, request.args) : undefined;
      return project && stepsFor(repository, project, variant, request);
    },
  },
  shards: { unitOf: (_file, { directory }) => directory, needsOurCommand: true },
  explains: {
    notInstalled: (_project, { dotnetMode }) =>
      dotnetMode === 'classic' ? undefined : programMissing('The .NET SDK', 'dotnet', 'actions/setup-dotnet'),
    stopFlag: /^(--stop-on-fail|--maximum-failed-tests|--fail-fast|xUnit\.StopOnFail|NUnit\.StopOnError)$/i,
    stopsEarly: (_args, project) =>
      stopsBySetting(project, ['xunit.runner.json'], (file) => dataOf(project, file).stopOnFail === true),
  },
  reruns: {
    command(test, _file, { repository }, [unit = '', variant, ...args]) {
      const project = repository.holds(unit) ? testProjectFor(repository, unit, variant || undefined, args) : undefined;
      if (!project || project.mode === 'classic') return test.rerun;
      const one = {
        className: test.className ?? '',
        method: methodOf(test),
        hasArguments: test.titles.some((title) => title.includes('(')),
      };
      const wanted = { ...wantedOf([], [], [], []), one };
      const { words } = sdkCommand(repository, project, variant || undefined, wanted, { ...PLAIN_RUN, args });
      const isForUs = /^--(logger|ignore-exit-code)$/;
      return words.filter(
        (word, index) => !word.startsWith('--report-') && !isForUs.test(word) && !isForUs.test(words[index - 1] ?? ''),
      );
    },
  },
};
