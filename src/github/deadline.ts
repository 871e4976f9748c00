/** What a call may take by itself, and a large transfer for each megabyte more. */
const [OWN_MS, MS_PER_MEGABYTE] = [5000, 500];
/** What all calls together may take beyond that. The clients would retry for minutes, and cannot be told otherwise. */
const SHARED_MS = 15_000;
/** The runner gives a cancelled step 7.5 s. */
const AFTER_CANCELLING_MS = 6500;

export interface Call {
  bytes?: number;
  /** It hands over the result, and so goes on in a cancelled job. Any other call is dropped at once. */
  publishes?: boolean;
}

/** The time that GitHub's services have between them, so that their stalls do not add up. */
export class Deadline {
  private sharedMs = SHARED_MS;
  private readonly lastMoment = new AbortController();

  constructor(private readonly cancelled: AbortSignal) {
    cancelled.addEventListener('abort', () => setTimeout(() => this.lastMoment.abort(), AFTER_CANCELLING_MS));
  }

  /** Rejects when the time is up. A call that does not heed `givenUp` goes on until the process exits. */
  async within<T>(call: (givenUp: AbortSignal) => Promise<T>, { bytes = 0, publishes }: Call = {}): Promise<T> {
    const ended = publishes ? this.lastMoment.signal : this.cancelled;
    const givenUp = new AbortController();
    const cancel = (): void => givenUp.abort(new Error('the job was cancelled'));
    if (ended.aborted) cancel();
    givenUp.signal.throwIfAborted();
    const limitMs = OWN_MS + Math.floor(bytes / 1e6) * MS_PER_MEGABYTE + this.sharedMs;
    const endsAt = Date.now() + limitMs;
    const timer = setTimeout(() => givenUp.abort(new Error('the service did not answer in time')), limitMs);
    ended.addEventListener('abort', cancel);
    try {
      return await new Promise<T>((resolve, reject) => {
        givenUp.signal.addEventListener('abort', () => reject(givenUp.signal.reason));
        call(givenUp.signal).then(resolve, reject);
      });
    } finally {
      clearTimeout(timer);
      ended.removeEventListener('abort', cancel);
      this.sharedMs = Math.max(0, Math.min(this.sharedMs, endsAt - Date.now()));
    }
  }
}
