import { grouped } from '../support/text.js';

/** Far above real use. Past one of these, a report is refused rather than read in part. */
export const LIMITS = {
  fileBytes: 4 * 2 ** 30,
  files: 100_000,
  nesting: 512,
  /** Of one JSON string, or one XML tag with its attributes. */
  valueLength: 2 ** 27,
  lineNumber: 10_000_000,
  /** Lines, branches, functions and statements together: of all coverage, and of one source file. */
  measured: 5_000_000,
  measuredInFile: 1_000_000,
  sourceFiles: 200_000,
  branchesOnLine: 100_000,
  /** The lines that the blocks of one Go profile may span in all. */
  spannedLines: 200_000_000,
} as const;

/** A file that cannot be trusted. The message completes "The report x …". */
export class BrokenReport extends Error {}

export class LimitExceeded extends BrokenReport {}

/** `what` is worded to follow "the limit of 1,000". */
export class TooMuchCoverage extends LimitExceeded {
  constructor(limit: number, what: string) {
    super(`goes past the limit of ${grouped(limit)} ${what}`);
  }
}

export const CUT_SHORT = 'is cut short';

export function checkNesting(depth: number): void {
  if (depth > LIMITS.nesting)
    throw new LimitExceeded(`nests more than ${LIMITS.nesting} levels deep, which is the limit`);
}

export function checkValueLength(length: number): void {
  if (length > LIMITS.valueLength)
    throw new LimitExceeded(`holds a value of over ${LIMITS.valueLength >> 20} MiB, which is the limit`);
}

const MEASURED = 'lines, branches, functions and statements';

export function checkMeasured(inAll: number, inFile = 0): void {
  if (inFile > LIMITS.measuredInFile)
    throw new TooMuchCoverage(LIMITS.measuredInFile, `${MEASURED} in one source file`);
  if (inAll > LIMITS.measured) throw new TooMuchCoverage(LIMITS.measured, `${MEASURED} in all coverage`);
}

export function checkSourceFiles(count: number): void {
  if (count > LIMITS.sourceFiles) throw new TooMuchCoverage(LIMITS.sourceFiles, 'source files in all coverage');
}
