import type { RunResult } from '../model/result.js';

/** A judged result, with the lines of its `measurements.jsonl`. */
export interface Gathered {
  result: Omit<RunResult, 'date' | 'mode' | 'name' | 'thresholds'>;
  measurements: Iterable<string>;
}

export const now = (): string => new Date().toISOString().replace(/\.\d+/, '');
