import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { describe, test } from 'vitest';
import { cli, start, until } from '../helpers/product.js';
import { folderWith, ON_WINDOWS, ROOT, read, write } from '../helpers/project.js';
import { GREEN, RUN, saving, suiteThat } from '../helpers/suites.js';

const STUBBORN =
  'process.on("SIGINT", () => {}).on("SIGTERM", () => {}); require("fs").writeFileSync("out/pid", String(process.pid)); setTimeout(() => {}, 100000)';
const startsChild = (options) =>
  `${saving(GREEN)} cp.spawn(process.execPath, ['-e', ${JSON.stringify(STUBBORN)}], ${options});`;
const whenChildIsUp = (statement) =>
  `setInterval(() => { if (fs.existsSync('out/pid') && fs.statSync('out/pid').size) ${statement} }, 20);`;

function childLives(folder) {
  const pid = Number(read(folder, 'out/pid'));
  if (!pid) throw new Error('the child never started');
  try {
    process.kill(pid, 0);
  } catch {
    return false;
  }
  // In a container, nothing may be there to reap a process that has died.
  const state =
    process.platform === 'linux'
      ? read('/proc', `${pid}/stat`)?.split(') ')[1]
      : spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout;
  return ON_WINDOWS || /^\s*[^Z\s]/.test(state ?? '');
}

describe.concurrent('a timeout ends the whole tree', () => {
  test.for([
    ['a child that ignores signals', startsChild("{ stdio: 'inherit' }")],
    ['a child in a group of its own', startsChild("{ stdio: 'inherit', detached: true }")],
  ])('%s', async ([, script], { expect }) => {
    const folder = suiteThat(script);
    expect(await cli(folder, [...RUN, '--timeout', '4'])).toMatchObject({
      errors: ['timeout'],
      summary: { passed: 1 },
      suites: [{ exit_code: null }],
    });
    expect(childLives(folder)).toBe(false);
  });

  test.runIf(process.platform === 'linux')('a daemon, which has left both group and tree', async ({ expect }) => {
    const folder = suiteThat(`${startsChild("{ stdio: 'ignore', detached: true }")} process.exit(0);`);
    await cli(folder, ['run', '--command', 'node suite.cjs; sleep 100', '--timeout', '4']);
    expect(childLives(folder)).toBe(false);
  });

  test.skipIf(ON_WINDOWS)('with SIGINT first, so that a runner can still write its report', async ({ expect }) => {
    const folder = suiteThat(
      `process.on('SIGINT', () => { ${saving(GREEN)} process.exit(0); }); setTimeout(() => {}, 100000);`,
    );
    expect(await cli(folder, [...RUN, '--timeout', '3'])).toMatchObject({
      status: 'FAIL',
      errors: ['timeout'],
      summary: { passed: 1 },
    });
  });
});

describe.concurrent.skipIf(ON_WINDOWS)('nothing outlives', () => {
  test('a suite that has passed', async ({ expect }) => {
    const folder = suiteThat(startsChild("{ stdio: 'inherit' }") + whenChildIsUp('process.exit(0);'));
    expect(await cli(folder, RUN)).toMatchObject({ status: 'PASS' });
    expect(childLives(folder)).toBe(false);
  });

  test.for(['SIGINT', 'SIGTERM'])('a run that gets %s', async (signal, { expect }) => {
    const folder = suiteThat(startsChild("{ stdio: 'inherit' }"));
    const running = cli(folder, RUN);
    await until(() => read(folder, 'out/pid'));
    running.child.kill(signal);
    expect(await running).toMatchObject({ code: 1, errors: ['cancelled'], summary: { passed: 1 } });
    expect(childLives(folder)).toBe(false);
  });

  test('test-runner itself being killed, and neither does an old PASS', async ({ expect }) => {
    const folder = write(suiteThat(startsChild("{ stdio: 'inherit' }")), {
      '.test-gate.md': '---\nstatus: PASS\n---\n',
    });
    const running = cli(folder, RUN, { RUNNER_TEMP: folderWith() });
    running.catch(() => {});
    await until(() => read(folder, 'out/pid'));
    running.child.kill('SIGKILL');
    await until(() => !childLives(folder));
    expect(read(folder, '.test-gate.md')).toBeUndefined();
  });
});

describe.concurrent('the supervisor that is started while a run is planned', () => {
  test('goes away with its folder if no suite runs', async ({ expect }) => {
    const RUNNER_TEMP = folderWith();
    expect(await cli(folderWith(), [], { RUNNER_TEMP })).toMatchObject({ errors: ['no-framework'] });
    expect(readdirSync(RUNNER_TEMP)).toEqual([]);
  });

  test('goes away if whoever started it has died', async ({ expect }) => {
    const never = path.join(folderWith(), 'assignment.json');
    const { code } = await start(process.execPath, [path.join(ROOT, 'dist/supervisor/main.cjs'), never], {});
    expect(code).toBe(0);
  });

  test("gives the suite its own variables, and writes none of the run's to a file", async ({ expect }) => {
    const holdsIt = `(name) => name.endsWith('.json') && fs.readFileSync(process.env.RUNNER_TEMP + '/' + name, 'utf8').includes(process.env.KEPT)`;
    const folder = write(
      suiteThat(
        `const files = fs.readdirSync(process.env.RUNNER_TEMP, { recursive: true });
        console.log('saw', process.env.KEPT, process.env.CHANGED, files.some(${holdsIt})); ${saving(GREEN)}`,
      ),
      { '.github/test-runner.yml': { suites: [{ name: 's', command: 'node suite.cjs', env: { CHANGED: 'new' } }] } },
    );
    const { log } = await cli(folder, [], { RUNNER_TEMP: folderWith(), KEPT: 'inherited', CHANGED: 'old' });
    expect(log).toContain('saw inherited new false');
  });
});

describe.concurrent('output', () => {
  test('is shown while the suite is still running', async ({ expect }) => {
    const folder = suiteThat(
      `console.log('first'); setInterval(() => { if (fs.existsSync('seen')) { ${saving(GREEN)} process.exit(0); } }, 20);`,
    );
    const running = cli(folder, RUN);
    running.child.stderr.on('data', (text) => text.includes('first') && write(folder, { seen: '' }));
    expect(await running).toMatchObject({ status: 'PASS' });
  });

  test('is passed on whole, however much there is and however long its lines', async ({ expect }) => {
    const folder = suiteThat(
      `process.stdout.write('é'.repeat(5_000_000)); for (let i = 0; i < 100_000; i++) console.error('line ' + i); ${saving(GREEN)}`,
    );
    const { status, log } = await cli(folder, RUN);
    expect([status, log.match(/é+/g).join('').length, log.match(/^line \d+$/gm).length]).toEqual([
      'PASS',
      5_000_000,
      100_000,
    ]);
  });

  test('standard input is empty', async ({ expect }) => {
    expect(await cli(suiteThat(`if (fs.readFileSync(0).length === 0) ${saving(GREEN)}`), RUN)).toMatchObject({
      status: 'PASS',
    });
  });
});

describe.concurrent('the limit on silence', () => {
  /** The limit is five minutes and is no option, so the supervisor is driven directly. */
  async function endingOf(script) {
    const folder = folderWith({ 'events/.keep': '', 'script.cjs': script });
    const at = (name) => path.join(folder, name);
    const assignment = {
      program: process.execPath,
      args: ['script.cjs'],
      cwd: folder,
      env: {},
      totalMs: 6000,
      idleMs: 3000,
      marker: folder,
    };
    write(folder, {
      'assignment.json': {
        ...assignment,
        eventsDirectory: at('events'),
        cancelFile: at('cancel'),
        endingFile: at('ending'),
        pidFile: at('pid'),
      },
    });
    await start(process.execPath, [path.join(ROOT, 'dist/supervisor/main.cjs'), at('assignment.json')], {
      cwd: folder,
      stdin: 'pipe',
    });
    return JSON.parse(read(folder, 'ending'));
  }

  test.for([
    ['nothing', '', true],
    ['output', 'console.log(".")', false],
    ['test events', 'require("fs").appendFileSync("events/a", ".")', false],
  ])('for a suite that gives %s', async ([, statement, idle], { expect }) => {
    expect(await endingOf(`setInterval(() => { ${statement} }, 100);`)).toEqual({
      kind: 'timeout',
      limitMs: idle ? 3000 : 6000,
      idle,
    });
  });
});
