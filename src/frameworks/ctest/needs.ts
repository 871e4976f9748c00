// What a project needs to be told before CTest can find its tests.

import { unique } from '../../support/collections.js';
import type { Build } from '../native/builds.js';
import { isTestOption } from '../native/language.js';
import { Project } from '../project.js';
import { type Call, callsOf, enablesTesting } from './lists.js';

const callsAt = ({ project }: Build, directory: string): Call[] =>
  new Project(project.repository, directory).once(callsOf);
const callsIn = (build: Build): Call[] => [...build.folders.keys()].flatMap((each) => callsAt(build, each));

/** Many a project builds its tests only when it is asked to. */
export function testOptions(build: Build): string[] {
  const calls = callsIn(build);
  const wordsOf = (pattern: RegExp): string[][] =>
    calls.filter(({ name }) => pattern.test(name)).map(({ words }) => words);
  const projectName = wordsOf(/^project$/)[0]?.[0] ?? '';
  const turnedOff = wordsOf(/^(cmake_dependent_)?option$/).flatMap(([option = '', , value = 'OFF']) =>
    /^(on|true|yes|1)$/i.test(value) ? [] : option.replace(/\$\{PROJECT_NAME\}/, projectName),
  );
  // A condition may ask for one that is declared nowhere.
  const declared = new Set(wordsOf(/option$|^set$/).map(([name]) => name));
  if (wordsOf(/^include$/).some(([name]) => name === 'CTest')) declared.add('BUILD_TESTING');
  const undeclared = wordsOf(/^if$/)
    .flat()
    .filter((word) => word.includes('_') && !declared.has(word));
  const options = [...turnedOff, ...undeclared].filter((name) => /^\w+$/.test(name) && isTestOption(name, projectName));
  return unique(options).map((option) => `-D${option}=ON`);
}

/** Test programs that are kept out of the default target, and the targets that gather them. Each must surely exist. */
export function extraTargets(build: Build): string[] {
  const calls = callsIn(build);
  const isCertain = ({ within }: Call): boolean => within.every((condition) => /^\w*TEST(S|ING)$/i.test(condition));
  const addsTests = ({ name, words: [folder = ''] }: Call): boolean =>
    name === 'add_subdirectory' && /test/i.test(folder);
  const isExcluded = ({ words }: Call): boolean => words.includes('EXCLUDE_FROM_ALL');
  if (!calls.some(isExcluded) || !calls.filter(addsTests).every(isCertain)) return [];
  const certain = calls.filter(isCertain);
  const registered = new Set(
    certain.flatMap(({ name, words }) => (/^add_test$|_discover_tests$/.test(name) ? words : [])),
  );
  return certain.flatMap((call) => {
    const [target = ''] = call.words;
    const gathers = /^((build|all|unit)[-_]?)?tests$/.test(target) && !call.words.includes('COMMAND');
    const isProgram = isExcluded(call) && !target.includes('$') && registered.has(target);
    return (call.name === 'add_custom_target' && gathers) || (call.name === 'add_executable' && isProgram)
      ? target
      : [];
  });
}

/** CTest finds tests only from the folder that has enabled testing. */
export function testFolderOf(build: Build): string {
  const enabling = [...build.folders.keys()].find((each) => callsAt(build, each).some(enablesTesting));
  return build.project.nameOf(enabling ?? build.project.directory);
}
