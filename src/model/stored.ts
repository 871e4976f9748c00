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
  page: 'report.html',
  junit: 'junit.xml',
  cobertura: 'cobertura.xml',
  patch: 'fix.patch',
  // These two are for a merge, and have the `folder_version` that the result states.
  tests: 'tests.jsonl',
  measurements: 'measurements.jsonl',
} as const;

/** The name there of a trace, a screenshot, a log or a dump. Playwright names its folder after the test. */
export function attachmentName(file: string): string {
  // An artifact allows fewer characters than a disk.
  const names = file.split(/[\\/]/).slice(-2);
  return ['attachments', ...names.map((name) => name.replace(/["<>:|*?\r\n]/g, '-'))].join('/');
}
export const ATTACHMENT = /^attachments(?:\/(?!\.\.(?:\/|$))[^/\\]+){2}$/;

/** The attachments that the page shows, and how large they may be. */
export const PICTURE = /\.(png|jpe?g)$/i;
export const PICTURE_BYTES = { each: 2e6, all: 20e6 };

/** Beside them: a line for each that was written, with its fingerprint and its name. */
export const FILE_LIST = '.test-runner-files';

/** Those of them that a merge reads. */
export const MERGED_FILES: readonly string[] = [OUTPUT_FILES.result, OUTPUT_FILES.tests, OUTPUT_FILES.measurements];

/** Written where a pipeline has made the folder. */
export const SESSION_RESULTS = '.sparc-session/test-results.md';
