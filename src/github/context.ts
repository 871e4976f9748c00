import { createHash } from 'node:crypto';
import type { Options } from '../model/options.js';
import type { JobFacts } from '../record/schema.js';
import { asFields, tryJson } from '../support/values.js';

/** A runner gives these to an action, and not to a `run` step. */
const SERVICE_VARIABLE = /^ACTIONS_(RUNTIME_(TOKEN|URL)|RESULTS_URL|CACHE_\w+)$/i;

/** The environment that a `run` step would have. */
export function stepEnvironment(env: NodeJS.ProcessEnv, inputVariables: readonly string[]): NodeJS.ProcessEnv {
  const kept = Object.entries(env).filter(
    ([name]) => !SERVICE_VARIABLE.test(name) && !inputVariables.includes(name.toUpperCase()),
  );
  // In a copy, Windows' `Path` would no longer answer to `PATH`.
  return Object.fromEntries(
    kept.map(([name, value]) => [
      /^path(ext)?$/i.test(name) && process.platform === 'win32' ? name.toUpperCase() : name,
      value,
    ]),
  );
}

export function sourceUrl(
  { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository }: NodeJS.ProcessEnv,
  commit: string | null,
): string | undefined {
  return server && repository && commit ? `${server}/${repository}/blob/${commit}` : undefined;
}

export const runUrl = (env: NodeJS.ProcessEnv, id: number | string | undefined = env.GITHUB_RUN_ID): string =>
  `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}/actions/runs/${id}`;

/** The reporter gathers the artifacts whose names start with this. Its own does not. */
export const RESULT_PREFIX = 'test-runner-';

/** What an artifact's name has in every attempt: readable at the front, and unique to the job through a hash. */
export function artifactStem(
  { job, key, leg }: JobFacts,
  { name, matrix, mode, shard }: Pick<Options, 'name' | 'matrix' | 'mode' | 'shard'>,
  redact: (text: string) => string,
): string {
  const values = Object.values(asFields(tryJson(matrix ?? ''))).filter((value) => typeof value !== 'object');
  const label = redact([job, ...(name ? [name] : values)].join('-'))
    .replace(/[^\w.]+/g, '-')
    .replaceAll('-attempt-', '-attempt.')
    .slice(0, 80);
  const hash = createHash('sha256')
    .update(JSON.stringify([key, leg, shard]))
    .digest('hex');
  return `${mode === 'merge' ? 'test-report-' : RESULT_PREFIX}${label}-${hash.slice(0, 8)}`;
}
