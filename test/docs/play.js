// Does what a reader would do with the code blocks of one section, in a sample project.
import { chmodSync } from 'node:fs';
import path from 'node:path';
import { data, Evaluator, Lexer, Parser } from '@actions/expressions';
import { expect } from 'vitest';
import { parse } from 'yaml';
import { headOf, on, pullRequest } from '../helpers/events.js';
import { onBranch } from '../helpers/guards.js';
import { action, CLI, cleanEnv, cli, start } from '../helpers/product.js';
import { folderWith, git, install, ROOT, read, repositoryWith } from '../helpers/project.js';

/** Lines that only install, or that start these very tests. test/release/install.slow.test.js installs from a git URL. */
const PASSED_OVER = [
  'npm ci',
  'npm ci && npm test',
  'npm install --global github:org/test-runner',
  'npx playwright install --with-deps chromium',
];
const MANIFESTS = { 'org/test-runner@v1': 'action.yml', 'org/test-runner/report@v1': 'report/action.yml' };

/** A block whose first line is a comment with a path is that file. */
const fileOf = ({ lang, text }) => (lang === 'sh' ? undefined : /^# (\S+)\n/.exec(text)?.[1]);

const evaluated = (value, contexts) =>
  String(value).replace(/\$\{\{(.*?)\}\}/g, (_, source) => {
    const tree = new Parser(new Lexer(source).lex().tokens, Object.keys(contexts), []).parse();
    return new Evaluator(tree, JSON.parse(JSON.stringify(contexts), data.reviver)).evaluate().coerceString();
  });

const legsOf = (matrix = {}) =>
  Object.entries(matrix).reduce(
    (legs, [name, values]) => legs.flatMap((leg) => values.map((value) => ({ ...leg, [name]: value }))),
    [{}],
  );

/** A folder for PATH, with these shell scripts. */
function programs(scripts) {
  const files = Object.entries(scripts).map(([name, line]) => [name, `#!/bin/sh\n${line}\n`]);
  const folder = folderWith(Object.fromEntries(files));
  for (const [name] of files) chmodSync(path.join(folder, name), 0o755);
  return folder;
}

async function inShell({ cwd, env }, line) {
  const { code, stdout, stderr } = await start('bash', ['-c', line], { cwd, env });
  return { code, stdout, log: stdout + stderr };
}

async function useAction(place, { uses, with: given = {} }, contexts, job) {
  const { cwd, scenario, github } = place;
  expect(Object.keys(parse(read(ROOT, MANIFESTS[uses])).inputs)).toEqual(expect.arrayContaining(Object.keys(given)));
  const inputs = Object.fromEntries(Object.entries(given).map(([name, value]) => [name, evaluated(value, contexts)]));
  if (scenario.plansOnly)
    return cli(cwd, ['plan', ...Object.entries(inputs).map(([name, value]) => `--${name}=${value}`)], place.env);

  const isReporter = MANIFESTS[uses] !== 'action.yml';
  const implied = {
    'github-token': 'token-of-the-job',
    history: 'false',
    artifact: String(!isReporter && Boolean(scenario.uploads)),
    ...(isReporter && { mode: 'merge' }),
    ...(job.total > 1 && { matrix: JSON.stringify(contexts.matrix), 'job-total': String(job.total) }),
  };
  const env = { ...place.env, ...job.env, GITHUB_JOB: job.id };
  const { code, outputs, summary, stdout } = await action(
    isReporter ? folderWith() : cwd,
    { ...implied, ...inputs },
    env,
  );
  const result = outputs['json-file'] ? JSON.parse(read('/', outputs['json-file'])) : {};
  const posted = { checks: github.checks.map(({ name }) => name), comments: github.comments.length };
  return { ...result, code, page: summary, log: stdout, posted };
}

/** Runs a workflow, or a list of steps, for a pull request. Gives the result of each step that uses test-runner. */
async function runWorkflow(place, text) {
  const { cwd, github } = place;
  const parsed = parse(text);
  const { on: trigger, jobs } = Array.isArray(parsed) ? { jobs: { test: { steps: parsed } } } : parsed;
  const [sha, runs, needs] = [headOf(cwd), [], {}];
  const event = pullRequest(sha);
  event.pull_request.base.sha = git(cwd, 'rev-parse', 'main').trim();
  let env = { ...github.env, ...on('pull_request', sha, event), GITHUB_BASE_REF: 'main' };
  github.files[`org/app/.github/workflows/ci.yml@${sha}`] = text;
  if (trigger?.workflow_run) {
    await runWorkflow(place, read(ROOT, 'examples/workflows/forks/ci.yml'));
    const head = {
      head_sha: sha,
      head_branch: 'change',
      head_repository: { full_name: 'fork/app', owner: { login: 'fork' } },
    };
    const ended = { id: 7, run_attempt: 1, event: 'pull_request', conclusion: 'failure', pull_requests: [], ...head };
    github.pulls.push({ number: 5, head: { sha, label: 'fork:change' }, base: { repo: { full_name: 'org/app' } } });
    env = { ...github.envFor('8'), ...on('workflow_run', event.pull_request.base.sha, { workflow_run: ended }) };
  }
  for (const [id, { steps, strategy }] of Object.entries(jobs)) {
    const legs = legsOf(strategy?.matrix);
    const first = runs.length;
    for (const matrix of legs) {
      const contexts = { github: { event_name: 'pull_request' }, matrix, needs, steps: {} };
      for (const step of steps) {
        if (step.uses?.startsWith('actions/') || PASSED_OVER.includes(step.run)) continue;
        if (step.uses) runs.push(await useAction(place, step, contexts, { id, env, total: legs.length }));
        else contexts.steps[step.id] = { outcome: (await inShell(place, step.run)).code ? 'failure' : 'success' };
      }
    }
    needs[id] = { result: runs.slice(first).some(({ code }) => code) ? 'failure' : 'success' };
  }
  return runs;
}

function projectFor(blocks, { files, change, packages = [], executable = [], textIsCommitMessage }) {
  const shown = blocks.filter(fileOf).map((block) => [fileOf(block), `${block.text}\n`]);
  const cwd = install(repositoryWith({ ...files, ...Object.fromEntries(shown) }), packages);
  for (const name of executable) chmodSync(path.join(cwd, name), 0o755);
  const message = textIsCommitMessage ? `Change\n\n${blocks.find(({ lang }) => lang === 'text').text}` : undefined;
  return onBranch(cwd, change ?? {}, message);
}

/** Gives the result of each command and action. A section that shows neither gets a plain run. */
export async function play(blocks, scenario, github) {
  const bin = programs({ 'test-runner': `exec "${process.execPath}" "${CLI}" "$@"`, ...scenario.programs });
  const env = { PATH: `${bin}${path.delimiter}${cleanEnv.PATH}`, ...scenario.env };
  const place = { cwd: projectFor(blocks, scenario), env, scenario, github };
  const runs = [];
  for (const { lang, text } of blocks.filter((block) => !fileOf(block))) {
    if (lang === 'yaml') runs.push(...(await runWorkflow(place, text)));
    else if (lang === 'sh') {
      const lines = text.split('\n').filter((line) => !PASSED_OVER.includes(line.replace(/ +#.*/, '')));
      for (const line of lines) runs.push(await inShell(place, line));
    } else if (!scenario.textIsCommitMessage) expect(runs.at(-1)?.log, 'what the last command printed').toContain(text);
  }
  for (const name of scenario.leaves ?? []) expect(read(place.cwd, name), name).toBeTruthy();
  return runs.length > 0 ? runs : [await cli(place.cwd, scenario.change ? ['--base', 'main'] : [], env)];
}
