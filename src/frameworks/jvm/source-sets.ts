import type { Project } from '../project.js';

/** Of Kotlin Multiplatform, those that `allTests` runs on any machine. */
const ON_ANY_HOST = /^(common|jvm|desktop|js|wasm(Js|Wasi)?|android(Unit|Host))Test$/;
const ON_A_DEVICE = /^android(Test\w*|(Instrumented|Device|Android)Test)$/;
const NATIVE = /^(ios|macos|tvos|watchos|apple|darwin|mingw|linux|native|androidNative)\w*Test$/;

export const sourceSetOf = (file: string): string => /(?:^|\/)src\/(\w*[tT]est\w*|it)\//.exec(file)?.[1] ?? 'test';

/** The plugin may come through a convention plugin of any name, and then only the folders show it. */
export const isMultiplatform = (module: Project): boolean =>
  module.has('src/commonMain') ||
  ['build.gradle.kts', 'build.gradle'].some((file) =>
    module.says(file, /^(?!\s*\/\/)(?!.*apply[ (]*false).*\b(id|kotlin|alias|plugin)\b.*multiplatform/im),
  );

export const isOnDevice = (file: string): boolean => ON_A_DEVICE.test(sourceSetOf(file));

/** Why a source set need not run with the others. */
export function separateSet(file: string): string | undefined {
  const set = sourceSetOf(file);
  if (ON_A_DEVICE.test(set)) return `src/${set} runs on a device or an emulator, through \`connectedCheck\``;
  if (NATIVE.test(set)) return `src/${set} is for a native target, which runs only on a machine of its kind`;
  const isUsual = /^tests?$/.test(set) || (ON_ANY_HOST.test(set) && file.includes(`src/${set}/kotlin/`));
  return isUsual ? undefined : `src/${set} is a source set of its own, which its tool runs separately`;
}
