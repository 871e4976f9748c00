// A Check Run and a comment speak only of the commit that was tested.
import { describe } from 'vitest';
import { headOf, on, pullRequest, REPORTING, withGitHub } from '../helpers/events.js';
import { action } from '../helpers/product.js';
import { commit, folderWith, git, repositoryWith, write } from '../helpers/project.js';
import { GREEN } from '../helpers/suites.js';

const POSTING = { 'check-name': 'Tests', comment: 'always', history: 'false' };
const NOT_POSTED = /^::warning .*Nothing was posted on/;

/** A branch, its base, and their merge. */
function proposal() {
  const folder = repositoryWith({ 'r.xml': GREEN });
  const base = headOf(folder);
  git(folder, 'checkout', '-q', '--detach');
  const head = headOf(commit(write(folder, { 'change.txt': '' })));
  git(folder, 'checkout', '-q', base);
  git(folder, 'merge', '-q', '--no-ff', '-m', 'merge', head);
  return { folder, base, head, merge: headOf(folder) };
}

describe.concurrent('a check', () => {
  for (const [event, ofRun, tested, isPosted] of [
    ['pull_request', 'merge', 'merge', true],
    ['pull_request', 'merge', 'head', true],
    ['pull_request', 'merge', 'base', false],
    ['pull_request_target', 'base', 'base', false],
    ['pull_request_target', 'base', 'merge', true],
    ['push', 'head', 'base', false],
    ['push', 'head', 'merge', false],
  ])
    withGitHub(`on ${event}, with the ${tested} checked out, is posted: ${isPosted}`, async (github, expect) => {
      const commits = proposal();
      git(commits.folder, 'checkout', '-q', commits[tested]);
      const { code, commands } = await action(
        commits.folder,
        { ...REPORTING, ...POSTING, artifact: 'false' },
        { ...github.env, ...on(event, commits[ofRun], event === 'push' ? {} : pullRequest(commits.head)) },
      );
      expect([code, commands, github.checks.map((check) => check.head_sha), github.comments.length]).toEqual(
        isPosted ? [0, [], [commits.head], 1] : [0, [expect.stringMatching(NOT_POSTED)], [], 0],
      );
    });

  for (const [event, tested, isPosted] of [
    ['pull_request_target', 'base', false],
    ['pull_request_target', 'merge', true],
  ])
    withGitHub(
      `of a reporter, after ${event} has tested the ${tested}, is posted: ${isPosted}`,
      async (github, expect) => {
        const { folder, base, head, ...commits } = proposal();
        git(folder, 'checkout', '-q', { base, ...commits }[tested]);
        const first = { ...github.env, ...on(event, base, pullRequest(head)), GITHUB_WORKFLOW_REF: '' };
        await action(folder, { ...REPORTING, history: 'false' }, first);
        const inputs = { mode: 'merge', 'check-name': 'Tests', 'github-token': 'token-of-the-job' };
        const ended = { id: 7, event, conclusion: 'success', head_sha: head };
        const reporters = [
          await action(folderWith(), { ...inputs, needs: '{"test":{"result":"success"}}' }, first),
          await action(folderWith(), inputs, {
            ...github.envFor('8'),
            ...on('workflow_run', base, { workflow_run: ended }),
          }),
        ];
        expect(reporters).toMatchObject(
          Array(2).fill({ code: 0, commands: isPosted ? [] : [expect.stringMatching(NOT_POSTED)] }),
        );
        expect(github.checks.map((check) => check.head_sha)).toEqual(isPosted ? [head, head] : []);
      },
    );
});
