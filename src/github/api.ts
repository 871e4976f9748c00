import { defaults, getOctokitOptions } from '@actions/github/lib/utils';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import { asFields, asNumber } from '../support/values.js';
import { STALL_MS } from './deadline.js';

export type Api = Octokit;

/** A rate limit can ask for up to an hour, which is not worth a runner's time. */
const LONGEST_WAIT_SECONDS = 15;
const RETRIES = 2;

export const statusOf = (cause: unknown): number | undefined => asNumber(asFields(cause).status);

/** For a write that adds something. After a 5xx it may have been carried out, and a retry would double it. */
export const ONCE = { request: { retries: 0 } };

/** A client which waits out short rate limits and gives up a request that stalls. */
export function connect(token: string, cancelled: AbortSignal): Api {
  const mayWait = (seconds: number, _request: unknown, _client: unknown, tries: number): boolean =>
    seconds <= LONGEST_WAIT_SECONDS && tries < RETRIES && !cancelled.aborted;
  const quiet = { debug() {}, info() {}, warn() {}, error() {} };
  const options = {
    // `GITHUB_API_URL` and the runner's proxy, neither of which Octokit would look for.
    ...defaults,
    log: quiet,
    retry: { retries: RETRIES, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
    throttle: { onRateLimit: mayWait, onSecondaryRateLimit: mayWait },
  };
  const api = new (Octokit.plugin(retry, throttling))(getOctokitOptions(token, options));
  api.hook.before('request', (request) => {
    request.request = { ...request.request, signal: AbortSignal.timeout(STALL_MS) };
  });
  return api;
}
