import { existsSync, readFileSync } from 'node:fs';
import type { Step } from '../model/job.js';
import { asNumber, asText, dig, tryJson } from '../support/values.js';

/** What the payload of the workflow's event says. */
export interface Event {
  name: string;
  owner: string;
  repo: string;
  /** The commit that a check belongs on. */
  headSha: string;
  pullRequest?: number;
  /** The pull request that a merge group is for. */
  queued?: number;
  /** That of the pull request, when the run was set off. */
  description?: string;
  /** Its token cannot write, whatever the workflow asks for. */
  isFromFork: boolean;
  /** The workflow that is running, or that has called this one. */
  workflowFile?: { repository: string; file: string; ref: string };
  /** Later runs, and later attempts of one, have greater pairs. */
  order: [number, number];
  /** On `workflow_run`, the run that has ended. */
  endedRun?: {
    id: number;
    name: string;
    workflow: string;
    event: string;
    conclusion: string;
    branch: string;
    owner: string;
    repositoryId?: number;
  };
  step: Step;
}

/** A run for these events is for the merge of a pull request into its base. */
export const isOnMerge = (name = ''): boolean => name.startsWith('pull_request') && name !== 'pull_request_target';

export function readEvent(env: NodeJS.ProcessEnv): Event {
  const { GITHUB_EVENT_PATH: file = '', GITHUB_EVENT_NAME: name, GITHUB_SHA: sha = '', GITHUB_REF: ref = '' } = env;
  const payload = existsSync(file) ? tryJson(readFileSync(file, 'utf8')) : undefined;
  const text = (keys: string): string | undefined => asText(dig(payload, ...keys.split('.')));
  const number = (keys: string): number | undefined => asNumber(dig(payload, ...keys.split('.')));
  const branchOf = (given = ''): string | undefined => /^refs\/heads\/(.+)/.exec(given)?.[1];
  const [owner = '', repo = ''] = env.GITHUB_REPOSITORY?.split('/') ?? [];
  const [runId, attempt] = [Number(env.GITHUB_RUN_ID) || 0, Number(env.GITHUB_RUN_ATTEMPT) || 1];
  const ended = name === 'workflow_run' ? number('workflow_run.id') : undefined;
  const pushedBranch = name === 'push' ? branchOf(ref) : undefined;
  const base =
    text('pull_request.base.ref') ?? (env.GITHUB_BASE_REF || branchOf(text('merge_group.base_ref')) || branchOf(ref));
  const previous = pushedBranch && !/^0*$/.test(text('before') ?? '') ? text('before') : undefined;
  const ancestor = text('merge_group.base_sha') ?? previous;
  const isProposal = name?.startsWith('pull_request') || name === 'merge_group';
  const target = isProposal || previous ? base : text('repository.default_branch');
  const hasOtherHome = text('pull_request.head.repo.full_name') !== env.GITHUB_REPOSITORY;
  // A job may check out the fork, whose branch of the same name is not the base.
  const tip = previous?.slice(0, 7) ?? (hasOtherHome ? text('pull_request.base.sha') : undefined);
  const [, home, workflow, workflowRef = ''] = /^([^/]+\/[^/]+)\/(.+?)@(.*)$/.exec(env.GITHUB_WORKFLOW_REF ?? '') ?? [];
  const headSha = text('pull_request.head.sha') ?? text('workflow_run.head_sha') ?? sha;
  return {
    name: name ?? '',
    owner,
    repo,
    headSha,
    pullRequest: number('pull_request.number'),
    queued: Number(/\/pr-(\d+)-\w+$/.exec(text('merge_group.head_ref') ?? '')?.[1]) || undefined,
    description: text('pull_request.body'),
    isFromFork: isOnMerge(name) && hasOtherHome,
    workflowFile:
      home && workflow ? { repository: home, file: workflow, ref: env.GITHUB_WORKFLOW_SHA || workflowRef } : undefined,
    order: ended ? [ended, number('workflow_run.run_attempt') ?? 1] : [runId, attempt],
    endedRun: ended
      ? {
          id: ended,
          name: text('workflow_run.name') ?? 'workflow',
          // A run's name may be its own, through `run-name`.
          workflow: text('workflow_run.path') ?? text('workflow_run.name') ?? '',
          event: text('workflow_run.event') ?? '',
          conclusion: text('workflow_run.conclusion') ?? 'failure',
          branch: text('workflow_run.head_branch') ?? '',
          owner: text('workflow_run.head_repository.owner.login') ?? owner,
          repositoryId: number('workflow_run.head_repository.id'),
        }
      : undefined,
    step: {
      // The workflow's file, since its name may be missing or not unique.
      workflow: env.GITHUB_WORKFLOW_REF?.replace(/^.*\/workflows\/|@.*$/g, '') ?? env.GITHUB_WORKFLOW ?? '',
      job: env.GITHUB_JOB ?? '',
      step: env.GITHUB_ACTION ?? '',
      runId,
      attempt,
      sha,
      head: headSha,
      pushedBranch,
      followsRun: ended,
      base: target
        ? { name: tip ?? target, branch: target, ancestor, isProposal, isMergedInto: name === 'pull_request' }
        : undefined,
      branches: [base, text('repository.default_branch')].filter((branch) => branch !== undefined),
    },
  };
}
