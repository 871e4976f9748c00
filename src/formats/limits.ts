/** Far above real use. Past one of these, a report is refused rather than read in part. */
export const LIMITS = {
  fileBytes: 4 * 2 ** 30,
  files: 100_000,
  nesting: 512,
  /** Of one JSON string, or one XML tag with its attributes. */
  valueLength: 2 ** 27,
  lineNumber: 10_000_000,
  /** The lines that the blocks of one Go profile may span in all. */
  spannedLines: 200_000_000,
} as const;

/** A file that cannot be trusted. The message completes "The report x …". */
export class BrokenReport extends Error {}

export class LimitExceeded extends BrokenReport {}

export const CUT_SHORT = 'is cut short';

export function checkNesting(depth: number): void {
  if (depth > LIMITS.nesting) throw new LimitExceeded(`nests more than ${LIMITS.nesting} levels deep`);
}

export function checkValueLength(length: number): void {
  if (length > LIMITS.valueLength) throw new LimitExceeded(`holds a value of over ${LIMITS.valueLength >> 20} MiB`);
}
