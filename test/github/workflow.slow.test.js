// The reporter reads the workflow that it is in.
import { describe } from 'vitest';
import { CI, headOf, OURS, on, REPORTING, withGitHub, workflow } from '../helpers/events.js';
import { action } from '../helpers/product.js';
import { folderWith, repositoryWith } from '../helpers/project.js';
import { GREEN } from '../helpers/suites.js';

const [TEST, LINT] = [{ steps: [{ uses: OURS }] }, { steps: [{ run: 'lint' }] }];

/** The job `test` passes and sends its result. The others send none. */
async function reported(github, jobs, needed, { given, isOnGitHub = true, hasCheckout } = {}) {
  const steps = [{ uses: 'org/test-runner/report@v1', with: { needs: 'x', ...given } }];
  const text = workflow({ test: TEST, ...jobs, report: { needs: needed, steps } });
  const folder = repositoryWith({ 'r.xml': GREEN, [CI]: text });
  const env = { ...github.env, ...on('push', headOf(folder)) };
  if (isOnGitHub) github.files[`org/app/${CI}@${headOf(folder)}`] = text;
  await action(folder, { ...REPORTING, history: 'false' }, env);
  const needs = JSON.stringify(Object.fromEntries(needed.map((id) => [id, { result: 'success' }])));
  const inputs = { mode: 'merge', needs, 'github-token': 'token-of-the-job' };
  const run = await action(hasCheckout ? folder : folderWith(), inputs, { ...env, GITHUB_JOB: 'report' });
  return [run.code, run.outputs.reason, run.commands.length];
}

describe.concurrent('the reporter', () => {
  withGitHub('fails for a needed job that has sent no result', async (github, expect) =>
    expect(await reported(github, { e2e: { ...TEST } }, ['test', 'e2e'])).toEqual([
      1,
      'The job e2e runs test-runner, and sent no result.',
      1,
    ]),
  );

  withGitHub('passes once that job runs no tests any more', async (github, expect) =>
    expect(await reported(github, { e2e: LINT }, ['test', 'e2e'])).toEqual([0, '1 test passed.', 0]),
  );

  withGitHub(
    'fails for a job that it does not need, and with a checkout asks GitHub nothing',
    async (github, expect) => {
      expect(await reported(github, { e2e: { ...TEST } }, ['test'], { hasCheckout: true })).toEqual([
        1,
        'The job e2e runs tests, and is not in `needs`.',
        1,
      ]);
      expect(github.requests).toEqual([]);
    },
  );

  withGitHub('warns if it cannot read the workflow', async (github, expect) =>
    expect(await reported(github, {}, ['test'], { isOnGitHub: false })).toEqual([0, '1 test passed.', 1]),
  );

  withGitHub('refuses a misspelt input, which a composite action would drop', async (github, expect) =>
    expect(await reported(github, {}, ['test'], { given: { min: 5 } })).toEqual([1, 'There is no input `min`.', 1]),
  );
});
