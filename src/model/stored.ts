// The names and versions of what users keep. A later release must still open every earlier version.

export const GATE_FILE = '.test-gate.md';
export const GATE_VERSION = 1;

export const RESULT_VERSION = 1;
export const FOLDER_VERSION = 2;
export const PLAN_VERSION = 1;
export const HISTORY_VERSION = 1;

/** An entry in a `history` folder. */
export const historyFile = (name: string): string => `test-history-${name}.json`;
export const HISTORY_FILE = /(^|\/)test-history-[\da-f]{24}\.json$/;

/** The files in `output-dir`, beside a copy of the gate file. */
export const OUTPUT_FILES = {
  result: 'result.json',
  summary: 'summary.md',
  junit: 'junit.xml',
  cobertura: 'cobertura.xml',
  patch: 'fix.patch',
  // These two are for a merge, and have the `folder_version` that the result states.
  tests: 'tests.jsonl',
  measurements: 'measurements.jsonl',
} as const;

/** Beside them: a line for each that was written, with its fingerprint and its name. */
export const FILE_LIST = '.test-runner-files';

/** Those of them that a merge reads. */
export const MERGED_FILES: readonly string[] = [OUTPUT_FILES.result, OUTPUT_FILES.tests, OUTPUT_FILES.measurements];

/** Written where a pipeline has made the folder. */
export const SESSION_RESULTS = '.sparc-session/test-results.md';
