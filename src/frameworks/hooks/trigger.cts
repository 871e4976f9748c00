/**
 * How the preload knows a runner that runs on Node. A hook's folder lists these in `triggers.cts`, and the build gathers
 * them into one file, so a process that is no runner reads only that.
 */
export interface Trigger<Pattern = RegExp> {
  /** Matches the real path of the process's script, written with `/`. */
  script?: Pattern;
  /** A flag of Node's own. It wins over any script. */
  flag?: string;
  /** A CommonJS module that the runner requires. */
  module?: string;
  /** Matches the path of a CommonJS file, once it has loaded, by whatever name it was required or imported. */
  file?: Pattern;
  /** A global that the runner looks for as it loads: its name, or `@` and the key of a registered symbol. */
  global?: string;
  /** The file beside `triggers.cts` whose `attach` is called, with the script's path or the module's exports. */
  hook: string;
  /** The process may still turn out to be a runner that is known by a module, a file or a global. */
  mayRunOthers?: true;
}
