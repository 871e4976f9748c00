import { defaults, getOctokitOptions } from '@actions/github/lib/utils';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import Bottleneck from 'bottleneck';
import { asFields, asNumber, dig } from '../support/values.js';

export type Api = Octokit;

/** A rate limit can ask for up to an hour, which is not worth a runner's time. */
const LONGEST_WAIT_SECONDS = 15;
const RETRIES = 2;

export const statusOf = (cause: unknown): number | undefined => asNumber(asFields(cause).status);

/** For a write that adds something. After a 5xx it may have been carried out, and a retry would double it. */
export const ONCE = { request: { retries: 0 } };

export const isRateLimit = (cause: unknown): boolean => /rate limit/i.test(String(asFields(cause).message));

/** The throttling plugin knows a limit only by its wording, which a proxy's answer lacks. */
function wordingLimits(api: Pick<Api, 'hook'>): void {
  api.hook.error('request', (cause) => {
    const asksToWait = dig(cause, 'response', 'headers', 'retry-after') !== undefined;
    if (asksToWait && [403, 429].includes(statusOf(cause) ?? 0) && !/secondary rate/i.test(cause.message))
      cause.message += ' (a secondary rate limit)';
    throw cause;
  });
}

/** A client which waits out short rate limits. */
export function connect(token: string): Api {
  const mayWait = (seconds: number, _request: unknown, _client: unknown, tries: number): boolean =>
    seconds <= LONGEST_WAIT_SECONDS && tries < RETRIES;
  const quiet = { debug() {}, info() {}, warn() {}, error() {} };
  const options = {
    // `GITHUB_API_URL` and the runner's proxy, neither of which Octokit would look for.
    ...defaults,
    log: quiet,
    retry: { retries: RETRIES, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
    // By default each write waits a second, and a Check Run takes one for every 50 annotations.
    throttle: {
      onRateLimit: mayWait,
      onSecondaryRateLimit: mayWait,
      write: new Bottleneck.Group({ maxConcurrent: 1 }),
    },
  };
  return new (Octokit.plugin(wordingLimits, retry, throttling))(getOctokitOptions(token, options));
}
