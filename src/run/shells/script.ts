/** A shell line, and what it is to run with. */
export interface Script {
  line: string;
  /** A private folder, for the files that it is written to. */
  directory: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
}
