// Runs inside a network namespace of its own, where act can reach nothing but the fake on loopback.
// Takes the folder for its state, this repository, and a list of runs as JSON; prints what each of them left as JSON.
import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { startFakeGitHub } from './fake-github.js';

const [state, repository, runs] = process.argv.slice(2);
execFileSync('ip', ['link', 'set', 'lo', 'up']);
const github = await startFakeGitHub();
// act gives these to every step, and GitHub only to an action. Bash reads this file before a `run` step.
writeFileSync(`${state}/withhold.sh`, 'unset ACTIONS_RUNTIME_TOKEN ACTIONS_RESULTS_URL ACTIONS_CACHE_SERVICE_V2\n');

// act would download it. The Node on PATH serves for every version.
mkdirSync(`${state}/setup-node`);
writeFileSync(
  `${state}/setup-node/action.yml`,
  "inputs: { node-version: {} }\nruns: { using: composite, steps: [{ shell: bash, run: 'true' }] }\n",
);

/** `api` is added to what the fake's REST API holds. */
async function act({ event = 'pull_request', id = '7', refs, cwd, env: more, flags = [], api = {} }) {
  Object.assign(github.files, api.files);
  github.pulls.push(...(api.pulls ?? []));
  const variables = { ...github.envFor(id, refs), BASH_ENV: `${state}/withhold.sh`, ...more };
  const args = [
    event,
    ...['--json', '--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-'],
    ...[
      '--action-offline-mode',
      '--action-cache-path',
      `${state}/actions`,
      '--local-repository',
      `org/test-runner@v1=${repository}`,
      '--local-repository',
      `actions/setup-node@v5=${state}/setup-node`,
    ],
    ...['--artifact-server-addr', '127.0.0.1', '--cache-server-addr', '127.0.0.1', '--no-cache-server'],
    ...['--secret', 'GITHUB_TOKEN=token-of-the-job', ...flags],
    ...Object.entries(variables).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
  ];
  const env = { PATH: process.env.PATH, HOME: state, TMPDIR: state, ACT_DISABLE_VERSION_CHECK: '1' };
  const child = spawn('act', args, { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const [log, code] = await Promise.all([text(child.stdout), new Promise((resolve) => child.on('close', resolve))]);
  const records = log.split('\n').flatMap((line) => (line.startsWith('{') ? JSON.parse(line) : []));
  return {
    code,
    records,
    artifacts: github.artifacts(id),
    ...structuredClone({ checks: github.checks, comments: github.comments }),
  };
}

const outcomes = [];
for (const run of JSON.parse(runs)) outcomes.push(await act(run));
github.stop();
console.log(JSON.stringify(outcomes));
