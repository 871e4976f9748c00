import fs from 'node:fs';
import path from 'node:path';
import { describe, test } from 'vitest';
import { cleanEnv, cli, until } from '../helpers/product.js';
import { folderWith, ON_WINDOWS, ROOT, read, repositoryWith, sample } from '../helpers/project.js';

/** No Docker engine is needed: see helpers/fake-docker.cjs. */
function fakeDocker() {
  const folder = folderWith({
    docker: `#!/bin/sh\nexec "${process.execPath}" "${ROOT}/test/helpers/fake-docker.cjs" "$@"\n`,
  });
  fs.chmodSync(path.join(folder, 'docker'), 0o755);
  return {
    env: { PATH: `${folder}:${cleanEnv.PATH}`, DOCKER_LOG: path.join(folder, 'log'), DOCKER_IMAGE_PATH: cleanEnv.PATH },
    calls: () => read(folder, 'log').trim().split('\n').map(JSON.parse),
  };
}

describe.skipIf(ON_WINDOWS).concurrent('container', () => {
  test('runs the suite in the image, with the checkout mounted, and reads its results', async ({ expect }) => {
    const [folder, docker] = [repositoryWith(sample('node-test')), fakeDocker()];
    expect(await cli(folder, ['run', '--container', 'node:24'], docker.env)).toMatchObject({
      problems: [],
      summary: { total: 4, failed: 1 },
      failures: [{ file_path: 'test/math.test.js' }],
    });
    const [, pull, run] = docker.calls();
    expect(pull).toEqual(['pull', 'node:24']);
    expect(run).toEqual(
      expect.arrayContaining([
        '--rm',
        `--mount=type=bind,source=${folder},target=${folder}`,
        `--workdir=${folder}`,
        `--user=${process.getuid()}:${process.getgid()}`,
        'node:24',
      ]),
    );
  });

  test('hands on a variable whose name `sh` would drop', async ({ expect }) => {
    const folder = repositoryWith({
      'package.json': {},
      'a.test.js': "require('node:test')('sees it', () => require('assert').equal(process.env['db.host'], 'a b'));",
    });
    const { env } = fakeDocker();
    const run = await cli(folder, ['--container', 'node:24', '--command', 'node --test'], { ...env, 'db.host': 'a b' });
    expect(run).toMatchObject({ code: 0, summary: { passed: 1 } });
  });

  test("hands on the job's variables, by name, but not this machine's paths", async ({ expect }) => {
    const docker = fakeDocker();
    const folder = repositoryWith({
      '.github/test-runner.yml': `suites:
  - name: api
    container: alpine
    env: { OWN: /data }
    build: echo "$TINI_KILL_PROCESS_GROUP" > built.txt
    command: echo "$API_TOKEN,$JAVA_HOME,$OWN" > seen.txt`,
    });
    await cli(folder, [], { ...docker.env, API_TOKEN: "it's $ecret", JAVA_HOME: '/opt/java' });
    expect([read(folder, 'built.txt'), read(folder, 'seen.txt')]).toEqual(['1\n', "it's $ecret,,/data\n"]);
    expect(docker.calls().join()).not.toContain('$ecret');
  });

  test('is removed when the time runs out', async ({ expect }) => {
    const docker = fakeDocker();
    const folder = repositoryWith({
      'hang.js': "require('fs').writeFileSync('pid', String(process.pid)); setInterval(() => {}, 1000);",
    });
    const flags = ['--container', 'node:24', '--command', 'node hang.js', '--timeout', '8'];
    expect(await cli(folder, flags, docker.env)).toMatchObject({ errors: ['timeout'] });
    const [run, removal] = docker.calls().slice(-2);
    expect(removal).toEqual(['rm', '--force', run.find((word) => word.startsWith('--name=')).slice(7)]);
    await until(() => !/\) [^Z]/.test(read('/proc', `${Number(read(folder, 'pid'))}/stat`) ?? ''));
  });

  test('names the cause if the image cannot be had, or is no image', async ({ expect }) => {
    const folder = repositoryWith(sample('node-test'));
    expect((await cli(folder, ['--container', 'absent'], fakeDocker().env)).problems).toMatchObject([
      { code: 'container-failed', details: 'pull access denied for absent' },
    ]);
    expect(await cli(folder, ['--container', 'node'], { PATH: folder })).toMatchObject({
      errors: ['container-failed'],
    });
    expect(await cli(folder, ['--container=--privileged'])).toMatchObject({ code: 2 });
  });
});
