import { describe, test } from 'vitest';
import { cli, shell } from '../helpers/product.js';
import { commit, EVERYTHING, folderWith, install, repositoryWith, sample } from '../helpers/project.js';
import { toolchain, withOnPath } from '../helpers/toolchains.js';

const member = (name, body) => ({
  [`packages/${name}/package.json`]: { name, version: '1.0.0', scripts: { test: 'node --test' } },
  [`packages/${name}/${name}.test.js`]: `require('node:test')('${name}', () => { ${body} });`,
});
const QUIET = {
  TURBO_TELEMETRY_DISABLED: '1',
  TURBO_NO_UPDATE_NOTIFIER: '1',
  NX_NO_CLOUD: 'true',
  NX_DAEMON: 'false',
  DO_NOT_TRACK: '1',
};

describe.runIf(EVERYTHING).concurrent('a task runner', () => {
  test.for([
    ['turbo', 'turbo run test --continue', { 'turbo.json': { tasks: { test: {} } } }],
    ['nx', 'nx run-many -t test', { 'nx.json': { analytics: false, targetDefaults: { test: { cache: true } } } }],
  ])('%s runs each package once, although its cache is warm', async ([name, script, config], { expect }) => {
    const folder = repositoryWith({
      '.gitignore': 'node_modules\n.turbo\n.nx\n',
      'package.json': {
        name: 'shop',
        packageManager: 'npm@11.0.0',
        workspaces: ['packages/*'],
        scripts: { test: script },
      },
      ...config,
      ...member('a', "require('assert').ok(!require('fs').existsSync('../../node_modules/red'))"),
      ...member('b', ''),
    });
    await shell(folder, 'npm install --offline --no-audit --no-fund');
    commit(install(folder, [name], toolchain('npm/task-runners')));
    expect((await shell(folder, 'npm test', QUIET)).code).toBe(0);
    expect(await cli(folder, [], QUIET)).toMatchObject({ status: 'PASS', problems: [], summary: { total: 2 } });
    await shell(folder, 'touch node_modules/red');
    expect(await cli(folder, [], QUIET)).toMatchObject({ failures: [{ file_path: 'packages/a/a.test.js' }] });
  });
});

describe.concurrent("a Python project's own environment", () => {
  const env = { ...withOnPath(toolchain('python/bin')), UV_OFFLINE: '1' };
  const counted = { summary: { total: 4, failed: 1 }, suites: [{ framework: 'pytest' }], problems: [] };

  test('is the one that uv has made', async ({ expect }) => {
    const folder = repositoryWith(sample('pytest'));
    await shell(folder, 'uv venv --system-site-packages --python python', env);
    expect(await cli(folder)).toMatchObject({ ...counted, suites: [{ command: '.venv/bin/python -m pytest' }] });
    expect(await cli(folder, ['--command', 'uv run --no-sync python -m pytest'], env)).toMatchObject(counted);
  });

  test("is Poetry's", async ({ expect }) => {
    const pyproject = `${sample('pytest')['pyproject.toml']}\n[tool.poetry]\npackage-mode = false\n`;
    const folder = repositoryWith({ ...sample('pytest'), 'pyproject.toml': pyproject, 'poetry.lock': '' });
    const result = await cli(folder, [], {
      ...env,
      POETRY_VIRTUALENVS_PATH: folderWith(),
      POETRY_VIRTUALENVS_OPTIONS_SYSTEM_SITE_PACKAGES: 'true',
      POETRY_VIRTUALENVS_OPTIONS_NO_PIP: 'true',
    });
    expect(result).toMatchObject({ ...counted, suites: [{ command: 'poetry run python -m pytest' }] });
  });
});
