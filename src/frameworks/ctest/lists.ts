import path from 'node:path';
import { indexBy } from '../../support/collections.js';
import { lineCounter } from '../hooks/source-text.cjs';
import type { BuildFile } from '../native/build-file.js';
import type { Project } from '../project.js';

/** One command of a CMake file. */
export interface Call {
  name: string;
  words: string[];
  line: number;
  /** The conditions and loops around it, each as its words. */
  within: string[];
  /** It is in a function or a macro. */
  isDeferred: boolean;
  /** It is in a file that the CMakeLists.txt includes. */
  isIncluded?: boolean;
}

const TOKEN = /#\[(=*)\[[\s\S]*?\]\1\]|#.*|\[(=*)\[[\s\S]*?\]\2\]|"(?:[^"\\]|\\[\s\S])*"|[()]|(?:[^\s()#"\\]|\\.)+/g;
const REGISTERS = /^(add_test|gtest_add_tests|(gtest|catch|doctest)_discover_tests|parseandaddcatchtests)$/;
const THIS_FOLDER = /^\$\{(CMAKE_CURRENT_(SOURCE|LIST)_DIR|PROJECT_SOURCE_DIR|CMAKE_SOURCE_DIR)\}\//;

function callsIn(text: string): Call[] {
  const [calls, blocks, lineAt]: [Call[], Call[], (place: number) => number] = [[], [], lineCounter(text)];
  let [depth, name, hasReturned] = [0, '', false];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === '(' && depth++ === 0) {
      if (/^end(if|foreach|while|function|macro)$/.test(name)) blocks.pop();
      const isDeferred = blocks.some((block) => /^(function|macro)$/.test(block.name));
      const within = [...blocks.map(({ words }) => words.join(' ')), ...(hasReturned ? ['return'] : [])];
      const call = { name, words: [], line: lineAt(index), within, isDeferred };
      calls.push(call);
      if (/^else(if)?$/.test(name)) blocks.splice(-1, 1, { ...call, words: ['else'] });
      if (/^(if|foreach|while|function|macro)$/.test(name)) blocks.push(call);
      hasReturned ||= name === 'return' && !isDeferred;
    } else if (token === ')') depth = Math.max(0, depth - 1);
    else if (token === '(' || token.startsWith('#')) continue;
    else if (depth === 0) name = token.toLowerCase();
    else calls.at(-1)?.words.push(token.replace(/^"(.*)"$/s, '$1'));
  }
  return calls;
}

const modulesOf = (root: Project) =>
  indexBy(
    root.files().filter((file) => file.endsWith('.cmake')),
    (file) => path.posix.basename(file, '.cmake'),
  );

/** The commands of a folder's CMakeLists.txt, and of the repository's files that it includes. */
export function callsOf(folder: Project): Call[] {
  const root = folder.upwards().at(-1) ?? folder;
  const seen = new Set<string>();
  const withIncluded = (call: Call): Call[] => {
    const name = call.name === 'include' ? path.posix.basename(call.words[0] ?? '', '.cmake') : '';
    const named = root.once(modulesOf).get(name) ?? [];
    const file = named.find((each) => each.startsWith(`${folder.directory}/`)) ?? named[0];
    if (!file || seen.has(file)) return [call];
    seen.add(file);
    const inner = callsIn(root.read(file) ?? '').map((each) => ({
      ...each,
      within: [...call.within, ...each.within],
      isDeferred: each.isDeferred || call.isDeferred,
      isIncluded: true,
    }));
    return [call, ...inner.flatMap(withIncluded)];
  };
  return callsIn(folder.read('CMakeLists.txt') ?? '').flatMap(withIncluded);
}

export const enablesTesting = ({ name, words }: Call): boolean =>
  name === 'enable_testing' || (name === 'include' && words[0] === 'CTest');

/** The sources of the programs that the file builds, and then makes no use of. */
function idleSources(calls: readonly Call[]): string[] {
  const uses = calls.filter(({ name }) => !/^(add_executable|target_.*|set_target_properties)$/.test(name));
  const isUsed = (target: string): boolean => uses.some(({ words }) => words.some((word) => word.includes(target)));
  return calls.flatMap(({ name, words: [target = '$', ...sources], within }) =>
    name === 'add_executable' &&
    within.length === 0 &&
    !target.includes('$') &&
    !sources.includes('EXCLUDE_FROM_ALL') &&
    !isUsed(target)
      ? sources
      : [],
  );
}

export function readLists(folder: Project): BuildFile {
  const calls = folder.once(callsOf);
  const registering = calls.filter(({ name, isDeferred }) => REGISTERS.test(name) && !isDeferred);
  const own = registering.filter(({ isIncluded }) => !isIncluded);
  // A helper may register them: the project's own, or a library's such as `ecm_add_test`.
  const callsHelper = calls.some(({ name, isDeferred }) => !isDeferred && /(^|_)add_\w*tests?$|_tests?$/.test(name));
  const hasOwnHelper = calls.some(({ name, isDeferred }) => REGISTERS.test(name) && isDeferred);
  return {
    isProject: calls.some(({ name, isIncluded }) => name === 'project' && !isIncluded),
    hasTests: registering.length > 0,
    mayHaveTests: callsHelper || hasOwnHelper,
    enablesTesting: calls.some(enablesTesting),
    firstTest: own[0] && { line: own[0].line, isConditional: own.every(({ within }) => within.length > 0) },
    idleSources: idleSources(calls),
    subfolders: calls.flatMap(({ name, words: [given = ''], within }) => {
      const written = given.replace(THIS_FOLDER, '');
      if (name !== 'add_subdirectory' && name !== 'subdirs') return [];
      return { name: written.includes('$') ? undefined : written, isConditional: within.length > 0 };
    }),
  };
}
