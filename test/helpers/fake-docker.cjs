// Stands in for Docker's client. A "container" is a process in a session of its own, with only the variables that
// were passed, which outlives the client as a real one does. Each call is logged to $DOCKER_LOG.
const { spawn } = require('node:child_process');
const fs = require('node:fs');

const [subcommand, ...args] = process.argv.slice(2);
const { DOCKER_LOG: log, DOCKER_IMAGE_PATH: PATH } = process.env;
const values = (flag) => args.flatMap((word) => (word.startsWith(`${flag}=`) ? word.slice(flag.length + 1) : []));
fs.appendFileSync(log, `${JSON.stringify([subcommand, ...args])}\n`);

if (subcommand === 'image') process.exit(1);
if (subcommand === 'pull' && args[0] === 'absent') {
  console.error('pull access denied for absent');
  process.exit(1);
}
if (subcommand === 'rm') {
  try {
    process.kill(-Number(fs.readFileSync(`${log}.${args.at(-1)}`, 'utf8')), 'SIGKILL');
  } catch {
    process.exit(1);
  }
}
if (subcommand === 'run') {
  const passed = values('--env').map((pair) => (pair.includes('=') ? pair.split(/=(.*)/s) : [pair, process.env[pair]]));
  const child = spawn(values('--entrypoint')[0], [args.at(-1)], {
    cwd: values('--workdir')[0],
    env: { PATH, ...Object.fromEntries(passed) },
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  fs.writeFileSync(`${log}.${values('--name')[0]}`, String(child.pid));
  for (const stream of ['stdout', 'stderr']) child[stream].pipe(process[stream]);
  child.on('close', (code) => {
    process.exitCode = code;
  });
}
