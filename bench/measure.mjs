// Runs the built product and the baseline, and says what each run has cost.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { startFakeGitHub } from '../test/helpers/fake-github.js';
import { folderWith, headOf, root } from './project.mjs';

const MOST_ROUNDS = 5;
const ENOUGH_CPU_SECONDS = 4;
const PARSE = `new (require('fast-xml-parser').XMLParser)({ ignoreAttributes: false }).parse(require('fs').readFileSync(process.argv[1], 'utf8'))`;

const textOf = (folder, name) => readFileSync(path.join(folder, name), 'utf8');

/**
 * Gives the CPU seconds of all the Node processes of a run, and the peak memory of the largest. `envIn` and `resultIn`
 * get a folder for the run's own files, which then holds its `stdout`.
 */
async function node(cwd, args, { envIn, resultIn } = {}) {
  const temp = folderWith();
  const env = {
    PATH: process.env.PATH,
    NODE_OPTIONS: `--require ${JSON.stringify(path.join(root, 'bench/usage.cjs'))}`,
    USAGE_FILE: path.join(temp, 'usage'),
    ...envIn?.(temp),
  };
  const stdout = openSync(path.join(temp, 'stdout'), 'w');
  const [code] = await once(spawn(process.execPath, args, { cwd, env, stdio: ['ignore', stdout, 'ignore'] }), 'exit');
  closeSync(stdout);
  const costs = textOf(temp, 'usage').trim().split('\n').map(JSON.parse);
  const result = resultIn?.(temp);
  rmSync(temp, { recursive: true });
  return {
    code,
    result,
    cpu: costs.reduce((sum, { cpu }) => sum + cpu, 0),
    mib: Math.max(...costs.map(({ mib }) => mib)),
  };
}

/** As `node`, for any program. Its CPU seconds are those of all its processes, of whatever kind. */
export async function timed(cwd, words, { envIn, resultIn } = {}) {
  const temp = folderWith();
  const script = '"$@" >"$TIMED/stdout" 2>&1; code=$?; times >"$TIMED/times"; exit $code';
  const env = {
    PATH: process.env.PATH,
    HOME: temp,
    TIMED: temp,
    npm_config_update_notifier: 'false',
    ...envIn?.(temp),
  };
  const [code] = await once(spawn('bash', ['-c', script, 'bash', ...words], { cwd, env, stdio: 'ignore' }), 'exit');
  const times = [...textOf(temp, 'times').matchAll(/(\d+)m([\d.]+)s/g)];
  const result = resultIn?.(temp);
  rmSync(temp, { recursive: true });
  return { code, result, cpu: times.reduce((sum, [, minutes, seconds]) => sum + 60 * minutes + Number(seconds), 0) };
}

/** `fast-xml-parser` only parsing the file. */
export async function baseline(report) {
  const run = await node(root, ['--input-type=commonjs', '--eval', PARSE, report]);
  if (run.code !== 0) throw new Error('the baseline failed');
  return run;
}

export const cli = (cwd, ...words) =>
  node(cwd, [path.join(root, 'dist/cli/index.js'), ...words, '--json'], {
    resultIn: (temp) => JSON.parse(textOf(temp, 'stdout')),
  });

/** The action as a step of a push to `main`. `services` are the variables that lead it to GitHub's services. */
export function action(workspace, inputs, services = {}, measure = node) {
  const envIn = (temp) => {
    closeSync(openSync(path.join(temp, 'output'), 'w'));
    return {
      ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
      GITHUB_ACTIONS: 'true',
      GITHUB_EVENT_NAME: 'push',
      GITHUB_JOB: 'test',
      GITHUB_OUTPUT: path.join(temp, 'output'),
      GITHUB_REF: 'refs/heads/main',
      GITHUB_REPOSITORY: 'org/app',
      // The toolkit takes any other name for an Enterprise Server. Nothing is sent to it.
      GITHUB_SERVER_URL: 'http://github.localhost',
      GITHUB_SHA: headOf(workspace),
      GITHUB_STEP_SUMMARY: path.join(temp, 'summary'),
      GITHUB_WORKSPACE: workspace,
      RUNNER_TEMP: temp,
      ...services,
    };
  };
  const resultIn = (temp) =>
    JSON.parse(readFileSync(/^json-file<<.*\r?\n(.+)/m.exec(textOf(temp, 'output'))[1], 'utf8'));
  return measure(workspace, [path.join(root, 'dist/action/index.js')], { envIn, resultIn });
}

/** The action with the tests' stand-ins for the cache and artifact services, which run in this process and start empty. */
export async function actionOnGitHub(workspace, inputs, measure = node) {
  const github = await startFakeGitHub();
  try {
    const run = await action(workspace, inputs, github.env, measure);
    // A result with failures has an entry of its own, for the next attempt.
    if (github.cacheEntries().length === 0) throw new Error('no history was saved');
    if (inputs.artifact !== 'false' && Object.keys(github.artifacts()).length !== 1)
      throw new Error('no result files were uploaded');
    return run;
  } finally {
    github.stop();
  }
}

/** Repeats a short run. Gives the one with the least CPU time, with the most memory that any has used. */
export async function cheapest(run) {
  const runs = [];
  while (runs.length < MOST_ROUNDS && runs.reduce((sum, { cpu }) => sum + cpu, 0) < ENOUGH_CPU_SECONDS)
    runs.push(await run());
  return { ...runs.sort((a, b) => a.cpu - b.cpu)[0], mib: Math.max(...runs.map(({ mib }) => mib)) };
}
