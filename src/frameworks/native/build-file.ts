/** What one CMakeLists.txt or meson.build says. */
export interface BuildFile {
  /** A build can start here. */
  isProject: boolean;
  hasTests: boolean;
  /** It has a helper that registers tests, or calls what may be one. */
  mayHaveTests?: boolean;
  enablesTesting?: boolean;
  /** The first test that the file itself registers. */
  firstTest?: { line: number; isConditional: boolean };
  /** The sources of programs that it builds and does not register. */
  idleSources?: string[];
  /** The folders that it adds to the build. A name that is worked out when it runs is missing. */
  subfolders: { name?: string; isConditional: boolean }[];
}
