import type { Project } from '../project.js';

/** Of Kotlin Multiplatform, those that `allTests` runs on any machine. */
const ON_ANY_HOST = /^(common|jvm|desktop|js|wasm(Js|Wasi)?|android(Unit|Host))Test$/;
const ON_A_DEVICE = /^android(Test\w*|(Instrumented|Device|Android)Test)$/;
/** A name that is made of Kotlin's targets, such as `jsAndWasmTest`. */
const OF_TARGETS = /^(common|jvm|desktop|js|wasm|web|native|linux|non[A-Z]|android[A-Z])/;
const HOSTS: [RegExp, NodeJS.Platform, string][] = [
  [/^(ios|macos|tvos|watchos|apple|darwin)/, 'darwin', 'macOS'],
  [/^mingw/, 'win32', 'Windows'],
  [/^linux/, 'linux', 'Linux'],
];

export const sourceSetOf = (file: string): string => /(?:^|\/)src\/(\w*[tT]est\w*|it)\//.exec(file)?.[1] ?? 'test';

/** The plugin may come through a convention plugin of any name, and then only the folders show it. */
export const isMultiplatform = (module: Project): boolean =>
  module.has('src/commonMain') ||
  ['build.gradle.kts', 'build.gradle'].some((file) =>
    module.says(file, /^(?!\s*\/\/)(?!.*apply[ (]*false).*\b(id|kotlin|alias|plugin)\b.*multiplatform/im),
  );

export const moduleOf = (project: Project, file: string): Project =>
  project.at(file.replace(/(^|\/)src\/.*/, '') || '.');

export const isOnDevice = (file: string): boolean => ON_A_DEVICE.test(sourceSetOf(file));

const ownSet = (set: string): string => `src/${set} is a source set of its own, which its tool runs separately`;

/** Why a source set does not run with the others, where its name shows that. */
export function separateSet(file: string): string | undefined {
  const set = sourceSetOf(file);
  if (ON_A_DEVICE.test(set)) return `src/${set} runs on a device or an emulator, through \`connectedCheck\``;
  const [, platform, host] = HOSTS.find(([pattern]) => pattern.test(set)) ?? [];
  if (host) return platform === process.platform ? undefined : `src/${set} is for a target that runs only on ${host}`;
  return /^tests?$/.test(set) || OF_TARGETS.test(set) ? undefined : ownSet(set);
}

/** Why one that `allTests` might have run has no results. */
export function idleSet(top: Project, file: string): string | undefined {
  const set = sourceSetOf(file);
  if (/^tests?$/.test(set)) return undefined;
  if (!moduleOf(top, file).once(isMultiplatform)) return ownSet(set);
  return ON_ANY_HOST.test(set) ? undefined : `no target of src/${set} runs on this machine`;
}
