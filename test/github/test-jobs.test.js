// Which jobs owe the reporter results: from a workflow's text to the judge's problems.
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { testJobsIn } from '../../src/github/test-jobs.ts';
import { jobsIn } from '../../src/github/workflow-file.ts';
import { countedAmong } from '../../src/judge/policies/merge/counted.ts';
import { owedProblems } from '../../src/judge/policies/merge/owed.ts';
import { CI, OURS, workflow } from '../helpers/events.js';

const testing = (step, job) => ({ steps: [{ uses: 'actions/checkout@v5' }, { uses: OURS, ...step }], ...job });
const reporter = (needs, uses = 'org/test-runner/report@v1') => ({ needs, steps: [{ uses, with: { needs: 'x' } }] });
const LINT = { steps: [{ run: 'lint' }, { uses: 'another/test-runner@v1' }] };
const TWO = { strategy: { matrix: { os: ['linux', 'windows'] } } };
const calling = (name, job) => ({ uses: `./.github/workflows/${name}.yml`, ...job });
const FILES = {
  '.github/workflows/unit.yml': workflow({ unit: testing() }),
  '.github/workflows/optional.yml': workflow({ unit: testing({}, { if: 'inputs.unit' }) }),
  '.github/workflows/whole.yml': workflow({ unit: testing(), report: reporter(['unit']) }),
  'org/shared/.github/workflows/unit.yml@v2': workflow({ unit: testing() }),
  'ci/test/action.yaml': stringify({ runs: { using: 'composite', steps: [{ uses: OURS }] } }),
};

/** The job `test` has sent a result, and so have those in `sent`. The reporter needs `test` and `needed`. */
async function judged(jobs, { needed = [], sent = [], allowedSkips = [], results = [], all } = {}) {
  const ids = ['test', ...needed];
  const files = { ...FILES, [CI]: workflow(all ?? { test: testing(), ...jobs, report: reporter(ids) }) };
  const read = async ({ repository, file, ref }) => files[repository ? `${repository}/${file}@${ref}` : file];
  const needs = Object.fromEntries(ids.map((id) => [id, 'success']));
  const event = { name: 'pull_request', step: { job: 'report' } };
  const { testJobs } = testJobsIn(await jobsIn({ file: CI }, read), event, { needs, results });
  const heardFrom = ['test', ...sent];
  const stored = heardFrom.map((job, id) => ({
    status: 'PASS',
    job: { job, id, key: `${id}`, label: job, attempt: 1 },
  }));
  const counted = countedAmong(stored, needs, testJobs).counted.map(({ job }) => job);
  const problems = owedProblems(counted, { testJobs, needs, heardFrom, problems: [], options: { allowedSkips } });
  return {
    said: problems.map(({ severity, message }) => `${severity}: ${message}`),
    counted: counted.map(({ job }) => job),
  };
}

describe('a needed job that has succeeded without a result', () => {
  const SILENT = ['error: The job other runs test-runner, and sent no result.'];
  test.for([
    ['runs the action', testing(), SILENT],
    ['has it pinned', testing({ uses: 'Org/test-runner@0123abc' }), SILENT],
    ['may skip its step', testing({ if: 'steps.changes.outputs.src' }), SILENT],
    ['runs it unless it is cancelled', testing({ if: `\${{ !cancelled() }}` }), SILENT],
    ['is a shard that does not upload', testing({ with: { shard: '1/2', artifact: false } }), SILENT],
    ['runs it in a composite action', testing({ uses: './ci/test' }), SILENT],
    ['calls a workflow that runs it', calling('unit'), SILENT],
    ["calls another repository's", { uses: 'org/shared/.github/workflows/unit.yml@v2' }, SILENT],
    ['is a linter', LINT, []],
    ['has `artifact` off', testing({ with: { artifact: false } }), []],
    ['runs it only after a failure', testing({ if: 'failure()' }), []],
    ['calls a workflow that may skip it', calling('optional'), []],
    ['calls a workflow that cannot be read', { uses: 'org/private/.github/workflows/unit.yml@v2' }, []],
  ])('and %s', async ([, other, said]) => expect((await judged({ other }, { needed: ['other'] })).said).toEqual(said));

  test('passes if it is in `allowed-skips`', async () =>
    expect((await judged({ other: testing() }, { needed: ['other'], allowedSkips: ['other'] })).said).toEqual([]));

  test('owes a folder, where the reporter reads those', async () => {
    const other = testing({ with: { artifact: false, 'output-dir': 'out' } });
    expect((await judged({ other }, { needed: ['other'], results: ['out'] })).said).toEqual(SILENT);
  });
});

test('each call of a reusable workflow owes a result', async () => {
  const sending = async (...sent) => (await judged({ other: calling('unit', TWO) }, { needed: ['other'], sent })).said;
  expect(await sending('unit')).toEqual(['error: The job other runs test-runner, and sent 1 of 2 results.']);
  expect(await sending('unit', 'unit')).toEqual([]);
});

test('the action is known by the name that its reporter has', async () => {
  for (const [action, its] of [
    ['./', './report'],
    ['acme/tests@v3', 'acme/tests/report@v3'],
  ]) {
    const all = { test: LINT, other: testing({ uses: action }), report: reporter(['test'], its) };
    expect((await judged({}, { all })).said).toEqual([expect.stringContaining('The job other runs tests')]);
  }
});

test("the inputs of an action that wraps the reporter are not taken for the reporter's", async () => {
  const files = { 'ci/report/action.yml': stringify({ runs: { steps: reporter().steps } }) };
  const found = async (uses) => {
    const report = { needs: 'test', steps: [{ uses, with: { needs: 'x', channel: 'y' } }] };
    const jobs = await jobsIn(
      { file: CI },
      async ({ file }) => ({ ...files, [CI]: workflow({ test: testing(), report }) })[file],
    );
    return testJobsIn(jobs, { step: { job: 'report' } }, { needs: { test: 'success' }, results: [] });
  };
  expect(await found('./ci/report')).toMatchObject({ inputs: ['needs'], testJobs: [{ id: 'test' }] });
  expect(await found('acme/ci/report@v1')).toEqual({ inputs: [], testJobs: [] });
});

describe('a job of tests that is not in `needs`', () => {
  const FORGOTTEN = ['error: The job other runs tests, and is not in `needs`.'];
  const PERHAPS = { other: testing({}, { if: "github.ref == 'refs/heads/main'" }) };
  test.for([
    ['runs', { other: testing() }, {}, FORGOTTEN],
    ['runs in a reusable workflow', { other: calling('unit') }, {}, FORGOTTEN],
    ['runs on this event', { other: testing({}, { if: "github.event_name != 'push'" }) }, {}, FORGOTTEN],
    ['has run after all', PERHAPS, { sent: ['other'] }, FORGOTTEN],
    ['may run', PERHAPS, {}, [expect.stringMatching(/^warning: .* if its condition holds/)]],
    ['is for another event', { other: testing({}, { if: "github.event_name == 'schedule'" }) }, {}, []],
    [
      'follows one for another event',
      { ship: { if: "github.event_name == 'push'" }, other: testing({}, { needs: 'ship' }) },
      {},
      [],
    ],
    ['follows the reporter', { ship: { needs: 'report' }, other: testing({}, { needs: 'ship' }) }, {}, []],
    ['may fail', { other: testing({}, { 'continue-on-error': true }) }, {}, []],
    ['has another reporter', { other: testing(), second: reporter('other') }, {}, []],
    ['calls a workflow with a reporter', { other: calling('whole') }, {}, []],
    ['is in `allowed-skips`', { other: testing() }, { allowedSkips: ['other'] }, []],
  ])('and %s', async ([, jobs, more, said]) => expect((await judged(jobs, more)).said).toEqual(said));

  test('counts if a needed job needs it', async () =>
    expect(
      await judged({ other: testing(), build: { needs: 'other' } }, { needed: ['build'], sent: ['other'] }),
    ).toEqual({
      said: [],
      counted: ['other', 'test'],
    }));

  test('does not count if it has another reporter, even beside a linter', async () => {
    const jobs = { lint: LINT, other: testing(), second: reporter('other') };
    expect((await judged(jobs, { needed: ['lint'], sent: ['other'] })).counted).toEqual(['test']);
  });
});
