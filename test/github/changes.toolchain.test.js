// A run on main, and then a change, under act.
import { expect, test } from 'vitest';
import { actInTurn } from '../helpers/act.js';
import { commit, folderWith, git, repositoryWith, write } from '../helpers/project.js';

const WORKFLOW = `on: [pull_request, push, merge_group]
permissions: { contents: read }
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - run: git clone --quiet --depth=1 --branch="$BRANCH" "file://$ORIGIN" .
      - uses: org/test-runner@v1
        with: { fail-on: new, coverage: true }
`;
const suite = (tests) =>
  Object.entries(tests)
    .map(
      ([name, sum]) =>
        `require('node:test')('${name}', () => require('assert').equal(require('./lib.js').add(2, 2), ${sum}));`,
    )
    .join('\n');
const LIBRARY = 'exports.add = (a, b) => a + b;\n';

test("the summary says what the change broke, fixed, removed and left failing: in a pull request, a fork's, and a merge queue", async () => {
  const origin = repositoryWith({
    '.github/workflows/test.yml': WORKFLOW,
    'lib.js': LIBRARY,
    'a.test.js': suite({ breaks: 4, mends: 5, goes: 4, stays: 5 }),
  });
  const head = () => git(origin, 'rev-parse', 'HEAD').trim();
  const base = head();
  git(origin, 'config', 'uploadpack.allowAnySHA1InWant', 'true');
  git(origin, 'checkout', '-qb', 'change');
  commit(
    write(origin, {
      'lib.js': `${LIBRARY}exports.unused = () => {\n  return 1;\n};\n`,
      'a.test.js': suite({ breaks: 5, mends: 4, stays: 5 }),
    }),
  );
  git(origin, 'checkout', '-qb', 'merged', 'main');
  git(origin, 'merge', '-q', '--no-ff', '-m', 'merge', 'change');

  const run = (event, id, ref, BRANCH, payload) => ({
    event,
    id,
    refs: [ref, 'refs/heads/main'],
    env: { BRANCH, ORIGIN: origin, GITHUB_REF: ref, SHA_REF: BRANCH === 'main' ? base : head() },
    flags: ['--eventpath', `${folderWith({ event: { repository: { default_branch: 'main' }, ...payload } })}/event`],
  });
  const proposal = (repository) => ({
    number: 1,
    pull_request: { number: 1, base: { ref: 'main' }, head: { ref: 'change', repo: { full_name: repository } } },
  });
  const [, ...later] = await actInTurn(origin, [
    run('push', '1', 'refs/heads/main', 'main', { ref: 'refs/heads/main', after: base }),
    run('pull_request', '2', 'refs/pull/1/merge', 'merged', proposal('org/app')),
    run('pull_request', '3', 'refs/pull/2/merge', 'merged', proposal('fork/app')),
    run('merge_group', '4', 'refs/heads/gh-readonly-queue/main/pr-1', 'merged', {
      merge_group: { base_ref: 'refs/heads/main', base_sha: base },
    }),
  ]);
  for (const each of later) {
    const [{ content }] = each.commands('summary');
    expect(each.code).toBe(1);
    expect(content, each.log).toContain(
      `Compared with the merge base on main (${base.slice(0, 7)}): 1 fixed · 1 removed · pass rate 50% → 33.3%`,
    );
    expect(content).toMatch(
      /### Broken by this change\n\n\*\*breaks\*\*[\s\S]*### Also failing on main \(1\)\n\n.*\n.*\n\| stays /,
    );
    expect(content).toMatch(
      /### Changed lines without coverage\n\n- \[lib\.js:3\][\s\S]*\*\*Fixed \(1\)\*\*\n\n- mends\n\n\*\*Removed \(1\)\*\*\n\n- goes\n/,
    );
  }
});
