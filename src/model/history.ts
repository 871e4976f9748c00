/** Milliseconds by suite, and then by test file. */
export type Timings = Record<string, Record<string, number>>;

export interface Entry {
  name: string;
  bytes: Uint8Array;
}

/** Keeps bytes by name. Neither method throws: history is never a reason to fail. */
export interface HistoryStore {
  /** The first of these that is there. */
  load(names: readonly string[]): Promise<Entry | undefined>;
  /** Gives the cause if it could not. */
  save(name: string, bytes: Uint8Array): Promise<string | undefined>;
}
