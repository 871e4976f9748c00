import path from 'node:path';
import { relativeTo } from '../../support/paths.js';
import { findOnPath } from '../../support/programs.js';
import { asFields, asList, asText, asTexts, dig, type Fields } from '../../support/values.js';
import { isConfigured } from '../native/folders.js';
import { dataOf, textsIn } from '../parsers.js';
import { Project } from '../project.js';
import { writtenCommands } from '../written-commands.js';

/** A way to configure and test that the project has written down, and that suits this machine. */
export interface Preset {
  configure: string;
  test?: string;
  /** The build folder, relative to the project. */
  folder?: string;
  configuration?: string;
}

const HOST = { win32: 'Windows', darwin: 'Darwin' }[process.platform as string] ?? 'Linux';
const USUAL = /^(default|dev|debug|tests?)$/i;

/** A file of presets, and those that it includes. */
function filesFrom(project: Project, name: string, seen = new Set<string>()): Fields[] {
  if (seen.has(name)) return [];
  seen.add(name);
  const data = dataOf(project, name);
  const included = asTexts(data.include).map((other) => path.posix.join(path.posix.dirname(name), other));
  return [data, ...included.flatMap((other) => filesFrom(project, other, seen))];
}

/** The presets of one kind that can be named, each with what it inherits. */
function presetsOf(files: readonly Fields[], kind: string): Fields[] {
  const all = files.flatMap((file) => asList(file[kind]).map(asFields));
  function completed(preset: Fields, depth: number): Fields {
    const names = depth > all.length ? [] : asTexts([preset.inherits].flat());
    const layers = [
      ...names.map((name) => completed(all.find((each) => each.name === name) ?? {}, depth + 1)).reverse(),
      preset,
    ];
    const merged = (key: string) => ({ [key]: Object.assign({}, ...layers.map((layer) => layer[key])) });
    return Object.assign({}, ...layers, merged('cacheVariables'), merged('environment'));
  }
  return all.filter(({ hidden }) => hidden !== true).map((preset) => completed(preset, 0));
}

/** What cannot be worked out is left as it is written. */
function expanded(value: unknown, preset: Fields, project: Project): string {
  const source = path.resolve(project.absolute('.'));
  const macros: Fields = {
    sourceDir: source,
    sourceParentDir: path.dirname(source),
    sourceDirName: path.basename(source),
    presetName: preset.name,
    hostSystemName: HOST,
  };
  return String(value ?? '').replace(
    /\$(p?env)?\{(\w+)\}/g,
    (whole, isVariable: unknown, name: string) =>
      asText(isVariable ? (process.env[name] ?? dig(preset, 'environment', name)) : macros[name]) ?? whole,
  );
}

function holds(condition: unknown, text: (value: unknown) => string): boolean {
  if (condition === undefined || condition === null || typeof condition === 'boolean') return condition !== false;
  const { type, lhs, rhs, string, list, conditions, value, condition: inner } = asFields(condition);
  const isListed = asList(list).map(text).includes(text(string));
  const parts = asList(conditions).map((each) => holds(each, text));
  const answers: Fields = {
    const: value,
    equals: text(lhs) === text(rhs),
    notEquals: text(lhs) !== text(rhs),
    inList: isListed,
    notInList: !isListed,
    anyOf: parts.includes(true),
    allOf: !parts.includes(false),
    not: !holds(inner, text),
  };
  return answers[String(type)] === true;
}

/** Whether this machine has the generator, the compilers and the variables that a preset names. */
function suitsMachine(preset: Fields, project: Project): boolean {
  const text = (value: unknown): string => expanded(dig(value, 'value') ?? value, preset, project);
  const [generator, cache] = [text(preset.generator), asFields(preset.cacheVariables)];
  const system = /^(Visual Studio|NMake|MinGW)/.test(generator) ? 'Windows' : generator === 'Xcode' ? 'Darwin' : HOST;
  const programs = [
    generator.startsWith('Ninja') ? 'ninja' : '',
    text(cache.CMAKE_C_COMPILER),
    text(cache.CMAKE_CXX_COMPILER),
  ];
  const isThere = (program: string): unknown => !program || findOnPath(path.basename(program, '.exe'));
  const lacksVariable = textsIn([preset.toolchainFile, cache.CMAKE_TOOLCHAIN_FILE]).some((each) =>
    /\$p?env\{/.test(text(each)),
  );
  return (
    holds(preset.condition, text) &&
    system === HOST &&
    programs.every(isThere) &&
    !lacksVariable &&
    cache.CMAKE_SYSTEM_NAME === undefined
  );
}

/** A test preset that is configured already, or that a workflow names, or that has a usual name; else the first. */
export function presetOf(project: Project): Preset | undefined {
  const files = filesFrom(project, 'CMakePresets.json');
  const configures = presetsOf(files, 'configurePresets').filter((preset) => suitsMachine(preset, project));
  if (configures.length === 0) return undefined;
  const words = new Set(
    new Project(project.repository, '.').once(writtenCommands).flatMap((text) => text.split(/[^\w.-]+/)),
  );
  const tests = presetsOf(files, 'testPresets').flatMap((test) => {
    const configure = configures.find(({ name }) => name === test.configurePreset);
    const written = configure && expanded(configure.binaryDir, configure, project);
    const folder =
      written &&
      !written.includes('$') &&
      relativeTo(project.absolute('.'), path.resolve(project.absolute('.'), written));
    if (!folder || folder === '.' || !holds(test.condition, (value) => expanded(value, test, project))) return [];
    const isReady = isConfigured('ctest', project, folder);
    // A folder that is there, and is no build of this project, holds somebody's files.
    if (!isReady && project.has(folder) && !project.has(`${folder}/.gitignore`)) return [];
    const name = String(test.name);
    const rank =
      8 * Number(isReady) +
      4 * Number(test.filter === undefined) +
      2 * Number(words.has(name)) +
      Number(USUAL.test(name));
    return { configure: String(configure.name), test: name, folder, configuration: asText(test.configuration), rank };
  });
  const usual = configures.find(({ name }) => USUAL.test(String(name))) ?? (configures[1] ? undefined : configures[0]);
  return tests.sort((a, b) => b.rank - a.rank)[0] ?? (usual && { configure: String(usual.name) });
}
