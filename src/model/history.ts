/** Milliseconds by suite, and then by test file. */
export type Timings = Record<string, Record<string, number>>;

/** Keeps bytes by name. Neither method throws: history is never a reason to fail. */
export interface HistoryStore {
  load(name: string): Promise<Uint8Array | undefined>;
  /** Gives the cause if it could not. */
  save(name: string, bytes: Uint8Array): Promise<string | undefined>;
}
