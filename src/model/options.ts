import type { Thresholds } from './coverage.js';

export type Mode = 'full-suite' | 'targeted' | 'report';

/** What the user asked for, validated and with defaults filled in. `options/table.ts` documents each field. */
export interface Options {
  mode: Mode;
  /** Absolute. */
  workingDirectory: string;
  framework?: string;
  command?: string;
  /** Shell words, not yet split. */
  args?: string;
  files: string[];
  filter: string[];
  tag: string[];
  /** In milliseconds, as is `testTimeout`. */
  timeout?: number;
  testTimeout?: number;
  reports: string[];
  coverageFiles: string[];
  outcome?: 'success' | 'failure' | 'cancelled' | 'skipped';
  coverage: 'auto' | 'true' | 'false';
  coverageThreshold: Thresholds;
  ifNoTests: 'fail' | 'warn';
  minTests?: number;
  outputDir?: string;
  name?: string;
  artifact: boolean;
  githubToken?: string;
  matrix?: string;
}

/** A narrowed run says nothing about the tests that it left out. */
export const isNarrowed = (options: Options): boolean =>
  options.mode === 'targeted' || options.files.length + options.filter.length + options.tag.length > 0;
