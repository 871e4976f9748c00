// Runs inside a network namespace of its own, where act can reach nothing but the fake on loopback.
// Takes the folder for its state, this repository, and the event; prints act's records and the artifacts as JSON.
import { execFileSync, spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';
import { startFakeGitHub } from './fake-github.js';

const [state, repository, event] = process.argv.slice(2);
execFileSync('ip', ['link', 'set', 'lo', 'up']);
const github = await startFakeGitHub();
const args = [
  event,
  ...['--json', '--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-'],
  ...[
    '--action-offline-mode',
    '--action-cache-path',
    `${state}/actions`,
    '--local-repository',
    `org/test-runner@v1=${repository}`,
  ],
  ...['--artifact-server-addr', '127.0.0.1', '--cache-server-addr', '127.0.0.1', '--no-cache-server'],
  ...['--secret', 'GITHUB_TOKEN=token-of-the-job'],
  ...Object.entries(github.env).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
];
const env = { PATH: process.env.PATH, HOME: state, TMPDIR: state, ACT_DISABLE_VERSION_CHECK: '1' };
const act = spawn('act', args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
const [log, code] = await Promise.all([text(act.stdout), new Promise((resolve) => act.on('close', resolve))]);
github.stop();
const records = log.split('\n').flatMap((line) => (line.startsWith('{') ? JSON.parse(line) : []));
console.log(JSON.stringify({ code, records, artifacts: github.artifacts() }));
