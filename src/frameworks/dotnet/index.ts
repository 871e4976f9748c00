import path from 'node:path';
import { error } from '../../model/problem.js';
import type { Framework } from '../framework.js';
import { programMissing, stopsBySetting } from '../messages.js';
import { dataOf } from '../parsers.js';
import { afterTest, pathsAmong } from '../words.js';
import { isSource } from './classes.js';
import { classicSteps } from './classic.js';
import { sdkCommand, sdkSteps } from './command.js';
import { detectProjects } from './detect.js';
import { methodFlags, wantedOf } from './filters.js';
import { graph } from './graph.js';
import { inventory } from './inventory.js';
import { isProjectFile, listedFolders } from './solutions.js';
import { readTestProject } from './test-project.js';

const MANIFESTS = /\.((cs|fs|vb)proj|slnx?)$/i;

export const dotnet: Framework = {
  id: 'dotnet',
  language: {
    manifests: MANIFESTS,
    marksProject: () => false,
    members: listedFolders,
    isSource,
    inventory,
    graph,
  },
  about: {
    evidence: ['*.csproj', '*.fsproj', '*.vbproj', '*.sln'],
    testFiles: '**/*Tests.cs',
    tag: 'A category, or a trait as `Key=Value`',
    coverage: "Coverlet, or Microsoft's",
    versionsRun: 'SDK 10; see [.NET](dotnet.md)',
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
    nameFlag: /^(--filter[\w-]*)$/,
    command({ unit, variant }, request, repository) {
      const project = unit && readTestProject(repository, unit, request.args, variant);
      if (!project) return undefined;
      const wanted = wantedOf(project, request);
      const steps = (project.mode === 'classic' ? classicSteps : sdkSteps)(project, wanted, request);
      if (request.files.length === 0 || wanted.classes.length > 0) return steps;
      const message = `No class is declared in ${request.files.join(', ')}.`;
      return { ...steps, blocker: error('no-match', message, 'Name the files that hold the tests.') };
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
      const project = repository.holds(unit) && readTestProject(repository, unit, args, variant);
      if (!project || project.mode === 'classic') return test.rerun;
      const isForUs = /^--(logger|ignore-exit-code)$/;
      const kept = args.filter(
        (word, index) => !word.startsWith('--report-') && !isForUs.test(word) && !isForUs.test(args[index - 1] ?? ''),
      );
      return sdkCommand(project, methodFlags(project, test), kept);
    },
  },
};
