import { availableParallelism } from 'node:os';
import path from 'node:path';
import { unique } from '../../support/collections.js';
import { quote, shellLine } from '../../support/quote.js';
import type { Build } from '../native/builds.js';
import { cached, configuredFolders, isConfigured, OWN_FOLDER } from '../native/folders.js';
import { type BuildSteps, isTestOption } from '../native/language.js';
import { Project } from '../project.js';
import { wordsFrom } from '../words.js';
import { type Call, callsOf, enablesTesting } from './lists.js';
import { presetOf } from './presets.js';

/** How a project is built and tested: shell lines, then the words after `ctest`. */
export interface CtestSteps extends BuildSteps {
  args: string[];
}

const folderAt = ({ project }: Build, directory: string): Project => new Project(project.repository, directory);
const callsIn = (build: Build): Call[] =>
  [...build.folders.keys()].flatMap((each) => folderAt(build, each).once(callsOf));

/** Many a project builds its tests only when it is asked to. */
function testOptions(build: Build): string[] {
  const calls = callsIn(build);
  const [name = ''] = calls.find((call) => call.name === 'project')?.words ?? [];
  const options = calls.flatMap(({ name: command, words: [option = '', , value = 'OFF'] }) => {
    const spelt = option.replace(/\$\{PROJECT_NAME\}/, name);
    const isOption = command === 'option' || command === 'cmake_dependent_option';
    return isOption && !/^(on|true|yes|1)$/i.test(value) && !spelt.includes('$') && isTestOption(spelt, name)
      ? spelt
      : [];
  });
  // A condition may ask for one that is declared nowhere.
  const declared = new Set(
    calls.flatMap(({ name: command, words }) => (/option$|^set$/.test(command) ? (words[0] ?? []) : [])),
  );
  const asked = calls.flatMap(({ name: command, words }) => (command === 'if' ? words : []));
  const hasModule = calls.some((call) => call.name === 'include' && enablesTesting(call));
  const undeclared = asked.filter(
    (word) =>
      /^\w+$/.test(word) &&
      !declared.has(word) &&
      /_/.test(word) &&
      isTestOption(word, name) &&
      !(hasModule && word === 'BUILD_TESTING'),
  );
  return unique([...options, ...undeclared]).map((option) => `-D${option}=ON`);
}

/** Test programs that are kept out of the default target, with or without a target that gathers them. */
function extraTargets(build: Build): string[] {
  const calls = callsIn(build);
  if (!calls.some(({ words }) => words.includes('EXCLUDE_FROM_ALL'))) return [];
  const certain = calls.filter(({ within }) => within.every((condition) => /^\w*TEST(S|ING)$/i.test(condition)));
  const isRegistered = (target: string): boolean =>
    certain.some(({ name, words }) => /^add_test$|_discover_tests$/.test(name) && words.includes(target));
  const subfolders = calls.filter(({ name }) => name === 'add_subdirectory');
  if (
    subfolders.some(
      ({ words: [name = ''], within }) => /test/i.test(name) && !within.every((condition) => /TEST/i.test(condition)),
    )
  )
    return [];
  return certain.flatMap(({ name, words: [target = '', ...rest] }) => {
    const gathers =
      name === 'add_custom_target' && /^((build|all|unit)[-_]?)?tests$/.test(target) && !rest.includes('COMMAND');
    return gathers ||
      (name === 'add_executable' &&
        rest.includes('EXCLUDE_FROM_ALL') &&
        /^[\w.-]+$/.test(target) &&
        isRegistered(target))
      ? target
      : [];
  });
}

/** CTest finds tests only from the folder that has enabled testing. */
function testFolderOf(build: Build): string {
  const enabling = [...build.folders.keys()].filter((each) => folderAt(build, each).once(callsOf).some(enablesTesting));
  return build.project.nameOf(enabling[0] ?? build.project.directory);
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
