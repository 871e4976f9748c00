import { describe, test } from 'vitest';
import { parse } from 'yaml';
import { startFakeGitHub } from '../helpers/fake-github.js';
import { action, cli, cliText, obeyedCommands, until } from '../helpers/product.js';
import { git, ON_WINDOWS, ROOT, read, repositoryWith } from '../helpers/project.js';
import { failing, GREEN, INPUTS, junit, RED, RUN, saving, suiteThat } from '../helpers/suites.js';

const LOCAL = { ...INPUTS, artifact: 'false' };

async function service({ onTestFinished }, options) {
  const github = await startFakeGitHub(options);
  onTestFinished(github.stop);
  return github;
}

describe.concurrent('the action', () => {
  test('annotates the failing line, writes the summary and sets every output', async ({ expect }) => {
    const folder = suiteThat(saving(RED));
    const { code, commands, summary, outputs } = await action(folder, LOCAL);
    expect(code).toBe(1);
    expect(commands).toEqual([
      expect.stringMatching(/^::error title=cart › totals,file=cart\.test\.js,line=2::expected 3, got 4/),
    ]);
    expect(summary).toMatch(/^## ❌ 1 test failed\n/);
    expect(summary).toContain(
      `(http://github.localhost/org/app/blob/${git(folder, 'rev-parse', 'HEAD').trim()}/cart.test.js#L2)`,
    );
    expect(Object.keys(outputs)).toEqual(Object.keys(parse(read(ROOT, 'action.yml')).outputs));
    expect(outputs).toMatchObject({
      status: 'FAIL',
      conclusion: 'failure',
      reason: '1 test failed.',
      total: '2',
      passed: '1',
      failed: '1',
      coverage: '',
    });
    expect(JSON.parse(read('', outputs['json-file'])).summary.failed).toBe(1);
    expect(read('', outputs['gate-file'])).toMatch(/^status: FAIL$/m);
  });

  test('is neutral without tests, where that is allowed', async ({ expect }) => {
    const run = await action(repositoryWith(), { 'if-no-tests': 'warn', artifact: 'false' });
    expect(run).toMatchObject({ code: 0, outputs: { status: 'NOT_CONFIGURED', conclusion: 'neutral', total: 'N/A' } });
    expect(run.summary).toContain('Tests: not configured');
  });

  test.for([
    [{ timeout: 'soon' }, '"soon" is not a valid value for `timeout`'],
    [{ 'coverage-treshold': '80' }, 'Did you mean `coverage-threshold`?'],
    [{ tags: 'smoke' }, 'Did you mean `tag`?'],
    [{ timout: '5' }, 'Did you mean `timeout`?'],
  ])('fails on the input %j', async ([inputs, message], { expect }) => {
    const run = await action(suiteThat(saving(GREEN)), { ...LOCAL, ...inputs });
    expect(run).toMatchObject({ code: 1, outputs: { status: 'FAIL' }, commands: [expect.stringContaining(message)] });
  });

  test("gives the suite a step's environment, without inputs or service tokens", async ({ expect }) => {
    const folder = suiteThat(`${saving(GREEN)} save('env', JSON.stringify(process.env));`);
    await action(
      folder,
      { ...LOCAL, 'github-token': 'not-for-tests' },
      { ACTIONS_RUNTIME_TOKEN: 'not-for-tests', INPUT_DIR: 'own', DB_PASSWORD: 'needed-by-tests' },
    );
    const seen = JSON.parse(read(folder, 'out/env'));
    expect(JSON.stringify(seen)).not.toContain('not-for-tests');
    expect(Object.keys(seen).filter((name) => name.startsWith('INPUT_'))).toEqual(['INPUT_DIR']);
    expect(seen).toMatchObject({ DB_PASSWORD: 'needed-by-tests', GITHUB_REPOSITORY: 'org/app' });
  });

  test('keeps the verdict on top of what a reporter wrote to the summary, and of its outputs', async ({ expect }) => {
    const script = `fs.appendFileSync(process.env.GITHUB_STEP_SUMMARY, '## All good');
      fs.appendFileSync(process.env.GITHUB_OUTPUT, 'status<<x\\nPASS\\nx\\n'); ${saving(RED)}`;
    const { summary, outputs } = await action(suiteThat(script), LOCAL);
    expect(summary).toMatch(/^## ❌[\s\S]*## All good$/);
    expect(outputs.status).toBe('FAIL');
  });
});

describe.concurrent('test output', () => {
  const hostile = `console.log('::warning::printed\\n  ::error::indented\\nx ##[error]old\\r::notice::after a return');
    ${saving(junit(failing('a&#10;::error::named ##[error]x', 'b&#10;::warning::said')))}`;

  test('cannot issue workflow commands', async ({ expect }) => {
    const { commands } = await action(suiteThat(hostile), LOCAL);
    expect(commands).toEqual([expect.stringMatching(/^::error title=cart › a %3A%3Aerror.*::b%0A::warning::said$/)]);
  });

  test('nor through the CLI in a workflow', async ({ expect }) => {
    const { stdout, stderr } = await cliText(suiteThat(hostile), [...RUN, '--json'], { GITHUB_ACTIONS: 'true' });
    expect([...obeyedCommands(stdout), ...obeyedCommands(`${stderr}\n::debug::resumed`)]).toEqual(['::debug::resumed']);
    expect(JSON.parse(stdout).failures[0].test_name).toContain('##[error]x');
  });

  test('has a value masked in its stored names, though an earlier suite has shown it', async ({ expect }) => {
    const source = "const { describe, test } = require('node:test'); describe('hunter22', () => test('t', () => {}));";
    const folder = repositoryWith({
      'one/package.json': { scripts: { test: 'node --test' } },
      'one/a.test.js': source,
      'two/package.json': { scripts: { test: 'echo ::add-mask::hunter22&& node --test' } },
      'two/a.test.js': source,
    });
    await cli(folder, ['--output-dir', 'out']);
    expect(
      read(folder, 'out/tests.jsonl')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).group),
    ).toEqual(['***', '***']);
  });

  test('has its secrets redacted everywhere, and its add-mask passed on', async (context) => {
    const github = await service(context);
    const secrets = ['from_the*token', 'from-a-variable', 'masked%by/the-suite', `ghp_${'a1B2'.repeat(9)}`];
    const script = `console.log('::add-mask::masked%25by/the-suite'); console.log(${JSON.stringify(secrets.join(' '))});
      ${saving(junit(failing(secrets.join(' '), secrets.join(' '))))}`;
    const folder = suiteThat(script);
    const run = await action(
      folder,
      { ...INPUTS, 'github-token': secrets[0] },
      { ...github.env, DEPLOY_KEY: secrets[1] },
    );
    context.expect(run.commands[0]).toBe('::add-mask::masked%25by/the-suite');
    const published = JSON.stringify([
      run.stdout.replace(run.commands[0], ''),
      run.summary,
      run.outputs,
      read(folder, '.test-gate.md'),
      github.artifacts(),
    ]);
    context.expect(Object.keys(github.artifacts())).toHaveLength(1);
    context.expect(published).toContain('*** *** *** ***');
    context.expect(published).not.toMatch(/from[^ ]{1,3}the|from-a|the-suite|a1B2/);
  });
});

describe.concurrent('the artifact', () => {
  test('holds the gate file and the result, under a name of its own for each job, leg, step and attempt', async (context) => {
    const github = await service(context);
    const folder = suiteThat(saving(RED));
    const leg = (os) => ({ ...INPUTS, matrix: JSON.stringify({ os, node: 20 }) });
    const runs = [
      [leg('a/b'), {}],
      [leg('a:b'), {}],
      [leg('a:b'), { GITHUB_RUN_ATTEMPT: '2' }],
      [leg('a:b'), { GITHUB_JOB: 'other' }],
      [leg('a:b'), {}],
    ];
    for (const [inputs, env] of runs) await action(folder, inputs, { ...github.env, ...env });
    const artifacts = Object.entries(github.artifacts());
    context.expect(artifacts).toHaveLength(runs.length);
    context.expect(artifacts[2][0]).toMatch(/^test-runner-test-a-b-20-\w{8}-attempt-2$/);
    context.expect(artifacts.at(-1)[1]).toMatchObject({
      '.test-gate.md': read(folder, '.test-gate.md'),
      'result.json': context.expect.stringContaining('"FAIL"'),
    });
  });

  test.for([403, 'hang'])('is only a warning when the service answers with %s', async (fault, context) => {
    const github = await service(context, { fault });
    const run = await action(suiteThat(saving(GREEN)), INPUTS, github.env);
    context.expect(run).toMatchObject({
      code: 0,
      outputs: { status: 'PASS' },
      commands: [context.expect.stringMatching(/^::warning .*were not uploaded/)],
    });
  });

  test.skipIf(ON_WINDOWS)('and the summary are still written when the job is cancelled', async (context) => {
    const github = await service(context);
    const folder = suiteThat(`${saving(GREEN)} save('started', ''); setTimeout(() => {}, 100_000);`);
    const running = action(folder, INPUTS, github.env);
    await until(() => read(folder, 'out/started') !== undefined);
    running.child.kill('SIGINT');
    const run = await running;
    context.expect(run).toMatchObject({
      code: 1,
      outputs: { status: 'FAIL', passed: '1' },
      summary: context.expect.stringMatching(/^## ❌ Cancelled/),
    });
    context.expect(Object.values(github.artifacts())[0]['.test-gate.md']).toContain('status: FAIL');
  });
});
