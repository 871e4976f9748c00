// A full disk, a read-only checkout and a signal each end in a true verdict and a clear message.
import { spawnSync } from 'node:child_process';
import { describe, test } from 'vitest';
import { CLI, cli, shell, until } from '../helpers/product.js';
import { folderWith, ON_WINDOWS, read, repositoryWith } from '../helpers/project.js';
import { GREEN, RED, RUN, saving, suiteThat } from '../helpers/suites.js';

const mayMount = spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'none', folderWith()]).status === 0;
const ONE_TEST = { 'a.test.js': "require('node:test')('adds', () => {});" };

/** Runs the CLI after a line that changes the mounts, which no other process sees. */
async function mounted(folder, line, args) {
  const { code, stdout } = await shell(
    folder,
    `unshare -rm sh -ec '${line}; cd "$PWD"; exec node ${CLI} ${args} --json'`,
  );
  return { code, ...JSON.parse(stdout) };
}

describe.concurrent.runIf(mayMount)('on a disk', () => {
  const full = (folder, room = 0) =>
    `mount -t tmpfs -o size=${room + 4}k none ${folder}; head -c 4096 /dev/zero >${folder}/ballast`;

  test('that is full, a shard fails and a whole run keeps its verdict', async ({ expect }) => {
    const [folder, out] = [repositoryWith(ONE_TEST), folderWith()];
    const said = { code: 'publish-failed', message: expect.stringContaining('no space left') };
    const shard = await mounted(folder, full(out), `run --shard 1/1 --output-dir ${out}/r`);
    expect([shard.code, shard.problems[0]]).toMatchObject([1, { ...said, severity: 'error' }]);
    const whole = await mounted(folder, full(out), `run --output-dir ${out}/r`);
    expect([whole.code, whole.problems[0]]).toMatchObject([0, { ...said, severity: 'warning' }]);
  });

  test.for([0, 28, 32, 36, 40, 64, 160])(
    'with %i KiB for temporary files, a failure says that it is full',
    async (room, { expect }) => {
      const scratch = folderWith();
      const result = await mounted(repositoryWith(ONE_TEST), `${full(scratch, room)}; export TMPDIR=${scratch}`, 'run');
      if (result.status === 'PASS') expect(result.summary.passed).toBe(1);
      else expect(JSON.stringify(result.problems)).toMatch(/disk has room/);
    },
  );

  test('that is read-only, the tests run, and an old gate file is named', async ({ expect }) => {
    const folder = repositoryWith(ONE_TEST);
    await cli(folder);
    const result = await mounted(folder, `mount --bind -o ro ${folder} ${folder}`, 'run');
    expect(result).toMatchObject({ code: 0, summary: { passed: 1 } });
    expect(result.problems[0].message).toMatch(/test-gate\.md, which is still that of an earlier run/);
  });
});

describe.concurrent.skipIf(ON_WINDOWS)('a signal', () => {
  test('that kills the supervisor ends the tests too', async ({ expect }) => {
    const folder = suiteThat(
      `${saving(GREEN)} save('pid', String(process.pid)); setTimeout(() => process.kill(process.ppid, 'SIGKILL'), 500); setInterval(() => {}, 1000);`,
    );
    expect(await cli(folder, ['run', '--command', 'exec node suite.cjs'])).toMatchObject({ errors: ['crashed'] });
    const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', read(folder, 'out/pid')], { encoding: 'utf8' });
    expect(stdout.trim()).toMatch(/^(Z|$)/);
  });

  test('that kills a process of node:test is named', async ({ expect }) => {
    const folder = repositoryWith({ 'a.test.js': "require('node:test'); process.kill(process.pid, 'SIGKILL');" });
    const { status, problems } = await cli(folder);
    expect([status, problems[0].message]).toEqual(['FAIL', expect.stringContaining('killed by SIGKILL')]);
  });

  test('is heard while a report is read', async ({ expect }) => {
    const write = "fs.writeFileSync('big.xml', '<testsuite>' + '<testcase name=\"a\"/>'.repeat(5e6) + '</testsuite>');";
    const folder = suiteThat(`${write} ${saving(RED)} save('done', '');`);
    const started = cli(folder, [...RUN, '--reports', 'big.xml']);
    await until(() => read(folder, 'out/done') !== undefined);
    await new Promise((resolve) => setTimeout(resolve, 500));
    started.child.kill('SIGTERM');
    const { errors, summary } = await started;
    expect([errors, summary.total < 5e6]).toEqual([expect.arrayContaining(['cancelled']), true]);
  });
});
