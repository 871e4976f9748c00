// The parts of Vitest that the hook relies on, where its own types hide them or they differ between versions.
export type { TestCase, TestModule, TestSuite } from 'vitest/node' with { 'resolution-mode': 'import' };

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

export interface Config {
  allowOnly?: boolean;
  bail?: number;
  passWithNoTests?: boolean;
  testTimeout?: number;
  includeTaskLocation?: boolean;
  testNamePattern?: RegExp;
  tags?: { name: string }[];
  tagsFilter?: string[];
  coverage: { enabled?: boolean; reportOnFailure?: boolean };
  related?: string[];
}

export type TestFiles = string[] | Record<string, string[]>;

export interface Project {
  config: Config;
  globTestFiles(...args: unknown[]): Promise<TestFiles>;
}

export interface Reporter {
  onInit?(vitest: Vitest): unknown;
  writeReport?(text: string): unknown;
}

export type ReporterClass = new (options: unknown) => Reporter;

export interface ViteConfig {
  root: string;
  configFile?: string;
  test?: Partial<Config> & { reporters?: unknown };
}

/** From version 5 it gives Vite's configuration, with Vitest's inside. */
export type ResolveConfig = (options: object) => Promise<ViteConfig & { vitestConfig?: Config }>;

export interface Vitest {
  version?: string;
  coverageProvider?: { options?: { thresholds?: Record<string, unknown> } };
  config: Config;
  projects: Project[];
  reporters: Reporter[];
  vite?: { config: ViteConfig };
  server: { config: ViteConfig };
  setGlobalTestNamePattern?(pattern: RegExp): void;
  import?(id: string): Promise<{ default: ReporterClass }>;
  runner: { executeId(id: string): Promise<{ default: ReporterClass }> };
}
