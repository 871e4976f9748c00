// The parts of Vitest that the hook relies on, as they are from version 1 on. Optional members came or went since.

export interface VitestError {
  name?: string;
  message?: string;
  stack?: string;
  stacks?: { method?: string; file: string; line: number; column: number }[];
  expected?: unknown;
  actual?: unknown;
  /** Vite's, for a file that does not compile. */
  loc?: { line?: number };
  plugin?: string;
  frame?: string;
  VITEST_TEST_PATH?: string;
}

export interface Task {
  id: string;
  name: string;
  type: 'suite' | 'test' | 'custom';
  mode: string;
  tags?: string[];
  filepath?: string;
  projectName?: string;
  file?: Task;
  suite?: Task;
  tasks?: Task[];
  location?: { line: number };
  result?: { state: string; duration?: number; retryCount?: number; errors?: VitestError[] };
}

export interface Config {
  allowOnly?: boolean;
  bail?: number;
  passWithNoTests?: boolean;
  testTimeout?: number;
  includeTaskLocation?: boolean;
  testNamePattern?: RegExp;
  tags?: { name: string }[];
  tagsFilter?: string[];
  coverage: { reportOnFailure?: boolean };
  related?: string[];
}

export type TestFiles = string[] | Record<string, string[]>;

export interface Project {
  config: Config;
  globTestFiles(...args: unknown[]): Promise<TestFiles>;
}

export interface Reporter {
  onInit?(vitest: Vitest): unknown;
}

export type ReporterClass = new (options: unknown) => Reporter;

export interface Server {
  config: { root: string; configFile?: string; test?: { reporters?: unknown } };
}

export interface Vitest {
  coverageProvider?: { options?: { thresholds?: Record<string, unknown> } };
  config: Config;
  configOverride: Partial<Config>;
  projects: Project[];
  reporters: Reporter[];
  state: { getFiles(): Task[] };
  vite?: Server;
  server: Server;
  import?(id: string): Promise<{ default: ReporterClass }>;
  runner: { executeId(id: string): Promise<{ default: ReporterClass }> };
}
