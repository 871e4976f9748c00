/** How a suite's process ended. */
export type Ending =
  | { kind: 'exited'; code: number }
  | { kind: 'signalled'; signal: string }
  | { kind: 'timeout'; limitMs: number; idle: boolean }
  /** `by` is the suite, beside this one, whose timeout has ended it. */
  | { kind: 'cancelled'; by?: string }
  | { kind: 'not-started'; cause: string };

/** What the supervisor is asked to do. */
export interface Assignment {
  program: string;
  args: string[];
  /** On Windows, the arguments have their quotes already. */
  isVerbatim?: boolean;
  /** What the suite reads on its standard input. */
  inputFile?: string;
  cwd: string;
  /** Added to the supervisor's own environment. */
  env: Record<string, string | undefined>;
  totalMs: number;
  idleMs?: number;
  /** A change in this folder counts as a sign of life. */
  eventsDirectory: string;
  /** The suite is ended when this file appears. */
  cancelFile: string;
  /** Receives the `Ending`, as JSON. */
  endingFile: string;
  /** Gets the id of the suite's process, for when the supervisor is killed. */
  pidFile: string;
  /** Text that the environment of every process of this suite holds. */
  marker: string;
}

export interface Output {
  head: string[];
  /** The number of lines between `head` and `tail`. */
  omitted: number;
  tail: string[];
}

export interface Execution {
  ending: Ending;
  /** ISO 8601. Absent if it never did. */
  started?: string;
  durationMs: number;
  output: Output;
}

export const NO_OUTPUT: Output = { head: [], omitted: 0, tail: [] };

export const lastLines = (output: Output, count: number): string[] =>
  (output.omitted === 0 ? [...output.head, ...output.tail] : output.tail).slice(-count);

export const succeeded = (ending: Ending): boolean => ending.kind === 'exited' && ending.code === 0;

export const cancelledBy = ({ reason }: AbortSignal): Ending => ({
  kind: 'cancelled',
  by: typeof reason === 'string' ? reason : undefined,
});

export const wasStopped = (ending: Ending): boolean => ending.kind === 'timeout' || ending.kind === 'cancelled';
