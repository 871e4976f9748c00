// Drives the built product in dist/, from outside.
import { spawn } from 'node:child_process';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Ajv from 'ajv';
import { withVariables } from '../../src/support/environment.ts';
import { folderWith, ROOT, read } from './project.js';

export const CLI = path.join(ROOT, 'dist/cli/index.js');
export const ACTION = path.join(ROOT, 'dist/action/index.js');

const ajv = new Ajv({ allowUnionTypes: true });
const schemas = Object.fromEntries(
  ['result', 'plan'].map((name) => [name, ajv.compile(JSON.parse(read(ROOT, `schemas/${name}.schema.json`)))]),
);

const OF_THESE_TESTS =
  /^(GITHUB_|INPUT_|ACTIONS_|RUNNER_|VITEST|npm_(?!config_(cache|registry))|NODE_(ENV|EXTRA_CA_CERTS)$|TEST$|CI$|(FORCE|NO)_COLOR$)/i;
const withoutOurPrograms = (folders) =>
  folders
    .split(path.delimiter)
    .filter((entry) => !entry.endsWith('.bin'))
    .join(path.delimiter);

/**
 * Without what npm, Vitest or a workflow has set for these tests themselves, such as our own programs on PATH. Nor with
 * extra certificates, which triple the time that each Node process takes to start. Each name keeps its spelling.
 */
export const cleanEnv = withVariables(
  Object.fromEntries(
    Object.entries(process.env)
      .filter(([name]) => !OF_THESE_TESTS.test(name))
      .map(([name, value]) => [name, /^path$/i.test(name) ? withoutOurPrograms(value) : value]),
  ),
);

/** The promise also has the `child`, for a test that sends it a signal. */
export function start(program, args, { cwd, env, shell, stdin = 'ignore' }) {
  const child = spawn(program, args, { cwd, shell, env: withVariables(cleanEnv, env), stdio: [stdin, 'pipe', 'pipe'] });
  const streams = { stdout: '', stderr: '' };
  for (const name of Object.keys(streams)) {
    child[name].setEncoding('utf8').on('data', (text) => {
      streams[name] += text;
    });
  }
  const ended = new Promise((resolve, reject) =>
    child.on('error', reject).on('close', (code) => resolve({ code, ...streams })),
  );
  return Object.assign(ended, { child });
}

export const shell = (cwd, line, env) => start(line, [], { cwd, env, shell: true });

export const cliText = (cwd, args, env) => start(process.execPath, [CLI, ...args], { cwd, env });

/** Runs the CLI with --json. The answer is checked against the published schema, and its fields come beside `code`. */
export function cli(cwd, args = [], env = {}, starting = cliText) {
  const started = starting(cwd, [...args, '--json'], env);
  const parsed = started.then(({ code, stdout, stderr }) => {
    const json = JSON.parse(stdout);
    const validate = ['check', 'init'].includes(args[0])
      ? () => true
      : schemas[args[0] === 'plan' && code !== 2 ? 'plan' : 'result'];
    if (!validate(json)) throw new Error(`${ajv.errorsText(validate.errors)}\n${stdout}`);
    const errors = (json.problems ?? []).filter(({ severity }) => severity === 'error').map((problem) => problem.code);
    const warnings = (json.problems ?? [])
      .filter(({ severity }) => severity === 'warning')
      .map((problem) => problem.code);
    if (process.env.SHOW_RUNS) console.log(stderr);
    return { ...json, code, errors, warnings, stdout, log: stderr };
  });
  return Object.assign(parsed, { child: started.child });
}

/** Runs each of `total` shards, and gives their merged result. */
export async function inShards(cwd, total, env) {
  const out = folderWith();
  for (let index = 1; index <= total; index++)
    await cli(cwd, ['run', '--shard', `${index}/${total}`, '--output-dir', `${out}/${index}`], env);
  return cli(cwd, ['merge', out]);
}

/** The workflow commands in a log that a runner would obey. */
export function obeyedCommands(log) {
  const commands = [];
  let resume;
  for (const line of log.split(/\r\n|\r|\n/).map((text) => text.trimStart())) {
    if (resume) resume = line.startsWith(resume) ? undefined : resume;
    else if (line.startsWith('::stop-commands::')) resume = `::${line.slice(17)}::`;
    else if (line.startsWith('::') || line.includes('##[')) commands.push(line);
  }
  return commands;
}

const startAction = (cwd, env) => start(process.execPath, [ACTION], { cwd, env });

/** Runs the action with the variables that a runner would set. */
export function action(workspace, inputs = {}, more = {}, starting = startAction) {
  const temp = folderWith({ summary: '', output: '' });
  const env = {
    ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    GITHUB_ACTIONS: 'true',
    GITHUB_ACTION: '__org_test-runner',
    GITHUB_JOB: 'test',
    GITHUB_OUTPUT: path.join(temp, 'output'),
    GITHUB_REPOSITORY: 'org/app',
    GITHUB_RUN_ATTEMPT: '1',
    GITHUB_RUN_ID: '7',
    // The artifact client takes any other name for an Enterprise Server. Nothing is sent to it.
    GITHUB_SERVER_URL: 'http://github.localhost',
    GITHUB_STEP_SUMMARY: path.join(temp, 'summary'),
    GITHUB_WORKSPACE: workspace,
    RUNNER_TEMP: temp,
    ...more,
  };
  const started = starting(workspace, env);
  const finished = started.then((run) => {
    const pairs = read(temp, 'output').matchAll(/^([\w-]+)<<(\S+)\r?\n([\s\S]*?)\r?\n\2$/gm);
    const outputs = Object.fromEntries([...pairs].map(([, name, , value]) => [name, value]));
    return {
      ...run,
      outputs,
      summary: read(temp, 'summary'),
      commands: obeyedCommands(run.stdout).filter((line) => !line.startsWith('::debug::')),
    };
  });
  return Object.assign(finished, { child: started.child });
}

export async function until(holds) {
  for (let tries = 0; tries < 1200; tries++) {
    if (holds()) return;
    await sleep(50);
  }
  throw new Error(`it never came to pass that ${holds}`);
}
