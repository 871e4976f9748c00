// What a runner tells the action.
import { test } from 'vitest';
import { stringify } from 'yaml';
import { startFakeGitHub } from './fake-github.js';
import { folderWith, git } from './project.js';

export const CI = '.github/workflows/ci.yml';
export const OURS = 'org/test-runner@v1';
export const REPORTING = { mode: 'report', reports: 'r.xml', 'github-token': 'token-of-the-job' };

export const headOf = (folder) => git(folder, 'rev-parse', 'HEAD').trim();

export const workflow = (jobs) => stringify({ on: 'push', jobs });

/** The variables of an event in `ci.yml`. */
export const on = (name, sha, payload = {}) => ({
  GITHUB_ACTION_REPOSITORY: 'org/test-runner',
  GITHUB_EVENT_NAME: name,
  GITHUB_EVENT_PATH: `${folderWith({ event: payload })}/event`,
  GITHUB_REF: name === 'pull_request' ? 'refs/pull/5/merge' : 'refs/heads/main',
  GITHUB_SHA: sha,
  GITHUB_WORKFLOW_REF: `org/app/${CI}@refs/heads/main`,
  GITHUB_WORKFLOW_SHA: sha,
});

export const pullRequest = (sha, repository = 'org/app') => ({
  pull_request: { number: 5, base: { ref: 'main' }, head: { sha, repo: { full_name: repository } } },
});

/** A test with a fake GitHub of its own. */
export const withGitHub = (name, body, settings) =>
  test(name, async (context) => {
    const github = await startFakeGitHub(settings);
    context.onTestFinished(github.stop);
    await body(github, context.expect);
  });
