import { createHash } from 'node:crypto';
import { appendFileSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Site } from '../model/job.js';
import type { Repository } from '../model/repository.js';
import { unique } from '../support/collections.js';
import { relativeTo } from '../support/paths.js';
import { escapeRegExp } from '../support/text.js';
import type { Event } from './event.js';
import type { DeclaredJob } from './workflow-file.js';

// In a reusable workflow the runner shows neither the caller nor its matrix, and every step of a composite action has
// the id of the step that uses it. Only the files say whether other calls look the same.

const CALLS_A_WORKFLOW = /\.github\/workflows\/[^\s@]+\.ya?ml/;
/** Their second number changes with ordinary updates. */
const KNOWN_BY_MAJOR = /^(node|java)/i;

function textOf(file: string): string | undefined {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return undefined;
  }
}

async function sharingByWorkflow(
  { workflowFile, step }: Event,
  checkout: Repository,
  action: string,
): Promise<Site['sharedBy']> {
  const text = workflowFile && checkout.read(workflowFile.file);
  if (!text) return 'unknown';
  // Most workflows call none, and need no parser.
  if (!CALLS_A_WORKFLOW.test(text)) return text.includes(step.job) ? undefined : 'unknown';
  const { jobsIn, routesIn, usesAction } = await import('./workflow-file.js');
  const routes = routesIn(
    (await jobsIn({ file: workflowFile.file }, async ({ repository, file }) =>
      repository ? undefined : checkout.read(file),
    )) ?? [],
  );
  const where = (holds: (job: DeclaredJob) => unknown): DeclaredJob[][] =>
    routes.filter((route) => route.slice(-1).some(holds));
  const named = where(({ id, called }) => id === step.job && !called);
  const testing = named.filter((route) => route.at(-1)?.steps.some((each) => usesAction(each, action)));
  const found = [testing, named, where(({ called }) => called)].find(({ length }) => length > 0) ?? [];
  // Of several workflows in other repositories, any may be this one.
  if (unique(found.map((route) => route.at(-1)?.called?.uses)).length !== 1) return 'unknown';
  const repeats = ({ called, legs, mayHaveMoreLegs }: DeclaredJob): unknown => called && (legs > 1 || mayHaveMoreLegs);
  return found.length > 1 || found.flat().some(repeats) ? 'workflow' : undefined;
}

function sharingByAction(folder: string, action: string): Site['sharedBy'] {
  const text = textOf(path.join(folder, 'action.yml')) ?? textOf(path.join(folder, 'action.yaml'));
  if (text && !/using:\s*["']?composite/.test(text)) return undefined;
  const calls = text?.match(new RegExp(String.raw`uses:\s*["']?${escapeRegExp(action)}@`, 'gi'))?.length;
  return calls ? (calls > 1 ? 'action' : undefined) : 'unknown';
}

/** What steps such as `actions/setup-node` have put on PATH, as in `node 22` and `Python 3.13`. */
function toolsOn({ PATH = '', RUNNER_TOOL_CACHE: cache }: NodeJS.ProcessEnv): string[] {
  const tools = PATH.split(path.delimiter).flatMap((folder) => {
    const [name = '', version] = (cache && path.isAbsolute(folder) && relativeTo(cache, folder)?.split('/')) || [];
    return version ? `${name} ${version.split(/[.+-]/, KNOWN_BY_MAJOR.test(name) ? 1 : 2).join('.')}` : [];
  });
  return unique(tools).sort();
}

/** The runner empties its temporary folder for each job. */
function turnOf(key: string, { RUNNER_TEMP: folder }: NodeJS.ProcessEnv, { step }: Event): number {
  if (!folder) return 1;
  const hash = createHash('sha256').update(`${step.runId} ${step.attempt} ${key}`).digest('hex');
  const file = path.join(folder, `test-runner-turns-${hash.slice(0, 16)}`);
  appendFileSync(file, '.');
  return textOf(file)?.length ?? 1;
}

/** Where this step stands among others that the runner describes alike. */
export async function siteOf(event: Event, checkout: Repository, env: NodeJS.ProcessEnv): Promise<Site> {
  const { GITHUB_ACTION_PATH: composite, GITHUB_ACTION_REPOSITORY: action = '' } = env;
  const found = [await sharingByWorkflow(event, checkout, action), composite && sharingByAction(composite, action)];
  return {
    sharedBy: (['workflow', 'action', 'unknown'] as const).find((kind) => found.includes(kind)),
    system: [env.RUNNER_OS ?? process.platform, env.RUNNER_ARCH ?? process.arch],
    image: env.ImageOS,
    tools: toolsOn(env),
    turnOf: (key) => (composite ? turnOf(key, env, event) : 1),
  };
}
