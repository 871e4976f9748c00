import { setTimeout as sleep } from 'node:timers/promises';
import { defaults, getOctokitOptions } from '@actions/github/lib/utils';
import { retry } from '@octokit/plugin-retry';
import { Octokit } from '@octokit/rest';
import { asFields, asNumber, dig } from '../support/values.js';

export type Api = Octokit;

/** A rate limit can ask for up to an hour, which is not worth a runner's time. */
const LONGEST_WAIT_SECONDS = 15;
const RETRIES = 2;

export const statusOf = (cause: unknown): number | undefined => asNumber(asFields(cause).status);

/** For a write that adds something. After a 5xx it may have been carried out, and a retry would double it. */
export const ONCE = { request: { retries: 0 } };

/** How long a rate limit asks us to wait. Undefined for any other failure. */
export function secondsToWait(cause: unknown): number | undefined {
  const header = (name: string): number | undefined => asNumber(dig(cause, 'response', 'headers', name));
  const status = statusOf(cause);
  if (status !== 403 && status !== 429) return undefined;
  const reset = header('x-ratelimit-remaining') === 0 ? header('x-ratelimit-reset') : undefined;
  const isLimit = status === 429 || /rate limit/i.test(String(asFields(cause).message));
  return header('retry-after') ?? (reset ? Math.max(0, reset - Date.now() / 1000) + 1 : isLimit ? 60 : undefined);
}

/**
 * A client which waits out short rate limits. Octokit's plugin for that knows a limit only by its wording, and holds
 * every write back for a second.
 */
export function connect(token: string): Api {
  const quiet = { debug() {}, info() {}, warn() {}, error() {} };
  const options = {
    // `GITHUB_API_URL` and the runner's proxy, neither of which Octokit would look for.
    ...defaults,
    log: quiet,
    retry: { retries: RETRIES, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
  };
  const api = new (Octokit.plugin(retry))(getOctokitOptions(token, options));
  api.hook.wrap('request', async (send, request) => {
    for (let tries = 0; ; tries++) {
      try {
        return await send(request);
      } catch (cause) {
        const seconds = secondsToWait(cause);
        if (seconds === undefined || seconds > LONGEST_WAIT_SECONDS || tries === RETRIES) throw cause;
        await sleep(seconds * 1000);
      }
    }
  });
  return api;
}
