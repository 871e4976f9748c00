import { availableParallelism } from 'node:os';
import path from 'node:path';
import { quote, shellLine } from '../../support/quote.js';
import type { Build } from '../native/builds.js';
import { cached, configuredFolders, isConfigured, OWN_FOLDER } from '../native/folders.js';
import type { BuildSteps } from '../native/language.js';
import type { Project } from '../project.js';
import { wordsFrom } from '../words.js';
import { extraTargets, testFolderOf, testOptions } from './needs.js';
import { presetOf } from './presets.js';

/** How a project is built and tested: shell lines, then the words after `ctest`. */
export interface CtestSteps extends BuildSteps {
  args: string[];
}

/** A generator such as Visual Studio's has several configurations in one folder, and must be told which. */
function configurationOf(project: Project, folder: string, isReady: boolean): string | undefined {
  if (!isReady)
    return process.platform === 'win32' || /Multi-Config|Xcode/.test(process.env.CMAKE_GENERATOR ?? '')
      ? 'Debug'
      : undefined;
  const all = cached(project, folder, 'CMAKE_CONFIGURATION_TYPES')?.split(';').filter(Boolean) ?? [];
  return (
    all.find((name) => project.first(`${folder}/${name}`, `${folder}/x64/${name}`, `${folder}/bin/${name}`)) ?? all[0]
  );
}

export function stepsOf(build: Build): CtestSteps {
  const { project } = build;
  const [preset, below] = [presetOf(project), testFolderOf(build)];
  const ready = configuredFolders('ctest', project).filter((each) =>
    project.has(path.posix.join(each, below, 'CTestTestfile.cmake')),
  );
  const own = preset?.folder && ready.includes(preset.folder) ? preset.folder : ready[0];
  const folder = own ?? preset?.folder ?? OWN_FOLDER.ctest;
  const testPreset = folder === preset?.folder ? preset.test : undefined;
  const configuration = (testPreset && preset?.configuration) || configurationOf(project, folder, own !== undefined);
  const hasMoved = project.has(`${folder}/CMakeCache.txt`) && !isConfigured('ctest', project, folder);
  const source = wordsFrom(preset ? ['--preset', preset.configure] : ['-S', '.'], !testPreset && ['-B', folder]);
  // CMake does not keep its folder out of git.
  const hiding = `${shellLine(['cmake', '-E', 'make_directory', folder])} && ${shellLine(['cmake', '-E', 'echo', '*'])} > ${quote(`${folder}/.gitignore`)}`;
  const configure = shellLine(wordsFrom('cmake', source, hasMoved && '--fresh', testOptions(build)));
  const jobs = !process.env.CMAKE_BUILD_PARALLEL_LEVEL && ['--parallel', String(availableParallelism())];
  const building = (targets: string[]): string =>
    shellLine(
      wordsFrom(
        'cmake',
        '--build',
        folder,
        configuration && ['--config', configuration],
        jobs,
        targets.length > 0 && ['--target', ...targets],
      ),
    );
  const extra = extraTargets(build);
  return {
    restore: project.has(folder) ? undefined : hiding,
    build: wordsFrom(own === undefined && configure, building([]), extra.length > 0 && building(extra)),
    args: testPreset
      ? ['--preset', testPreset]
      : wordsFrom('--test-dir', path.posix.join(folder, below), configuration && ['-C', configuration]),
  };
}
