import fs from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { describe, test } from 'vitest';
import { frameworkContract } from '../../helpers/contract.js';
import { javascriptSource } from '../../helpers/javascript.js';
import { cli } from '../../helpers/product.js';
import { install, read, repositoryWith, sample } from '../../helpers/project.js';
import { toolchain, withOnPath } from '../../helpers/toolchains.js';

const env = { CHROMIUM_PATH: '/usr/bin/chromium' };
const setUp = (folder) => install(folder, ['@playwright/test'], toolchain('npm/playwright'));
const CONFIG = sample('playwright')['playwright.config.js'].toString();
const HEADER =
  "const assert = require('node:assert'), fs = require('node:fs'), { test } = require('@playwright/test'), { describe } = test;";

frameworkContract({
  id: 'playwright',
  isCostly: true,
  env,
  setUp,
  failsAt: { file: 'test/page.spec.js', line: 38 },
  path: (name) => `test/${name}.spec.js`,
  source: javascriptSource(HEADER),
  broken: { source: '// one\nconst = 2;\n', line: 2, says: 'SyntaxError' },
  hangSeconds: 20,
  lacks: ['coverage', 'plain sample'],
});

async function listening(port = 0) {
  const server = createServer((_, response) => response.end('<title>Shop</title>'));
  await new Promise((resolve, reject) => server.on('error', reject).listen(port, '127.0.0.1', resolve));
  return {
    port: server.address().port,
    stop: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}

async function freePort() {
  const { port, stop } = await listening();
  await stop();
  return port;
}

function webProject(port, config = '', files = {}) {
  return setUp(
    repositoryWith({
      'package.json': {
        scripts: { test: 'node --test unit.js', dev: 'node server.js' },
        devDependencies: { react: '19' },
      },
      'unit.js': "require('node:test')('adds', () => {});",
      'server.js': `require('http').createServer((_, response) => response.end('<title>Shop</title>')).listen(${port}, '127.0.0.1');`,
      'playwright.config.js': CONFIG.replace('use: {', `${config} use: { baseURL: 'http://127.0.0.1:${port}',`),
      'test/home.spec.js': `${HEADER} test('opens', async ({ page }) => { await page.goto('/'); assert.match(await page.content(), /Shop/); });`,
      ...files,
    }),
  );
}

describe.concurrent('browser tests', () => {
  test('count console errors by test, and keep the traces of failures', async ({ expect }) => {
    const config = CONFIG.replace('use: {', "use: { trace: 'retain-on-failure', screenshot: 'only-on-failure',");
    const folder = setUp(repositoryWith({ ...sample('playwright'), 'playwright.config.js': config }));
    const result = await cli(folder, ['run', '--output-dir', 'out'], env);
    expect(result).toMatchObject({
      summary: { total: 4, failed: 1 },
      failures: [{ file_path: 'test/page.spec.js', line: 38, expected: '"Goodbye"' }],
    });
    expect(result.problems).toMatchObject([
      { severity: 'warning', message: '2 browser console errors in "passes despite console errors": boom', line: 31 },
    ]);
    expect(read(folder, '.test-gate.md')).toContain(
      'browser_tests: true\nbrowser_passed: 2\nbrowser_console_errors: 2\n',
    );
    expect(fs.readdirSync(path.join(folder, 'out/attachments'), { recursive: true }).join()).toMatch(
      /\.png.*trace\.zip/,
    );
    const [picture] = result.failures[0].attachments.filter((name) => name.endsWith('.png'));
    const embedded = `data:image/png;base64,${fs.readFileSync(path.join(folder, 'out', picture), 'base64')}`;
    expect(read(folder, 'out/report.html')).toContain(embedded);
    await cli(folder, ['merge', 'out', '--output-dir', 'merged']);
    expect(read(folder, 'merged/report.html')).toContain(embedded);
  });

  const HELPER = `import subprocess, sys, time
server = subprocess.Popen(sys.argv[2], shell=True)
time.sleep(3)
sys.exit(subprocess.call(sys.argv[6:]))`;
  test.for([
    ['webServer', (port) => [webProject(port, `webServer: { command: 'node server.js', port: ${port} },`), []]],
    ['the server option', (port) => [webProject(port), ['--server', 'npm run dev']]],
    ['scripts/with_server.py', (port) => [webProject(port, '', { 'scripts/with_server.py': HELPER }), []]],
  ])(
    'run apart from the others, against a dev server from %s that is stopped afterwards',
    async ([, make], { expect }) => {
      const port = await freePort();
      const [folder, flags] = make(port);
      expect(await cli(folder, ['run', ...flags], env)).toMatchObject({
        status: 'PASS',
        problems: [],
        suites: [{ framework: 'node-test' }, { framework: 'playwright' }],
      });
      expect(read(folder, '.test-gate.md')).toMatch(/^passed: 2$[\s\S]*^browser_passed: 1$/m);
      await (await listening(port)).stop();
    },
  );

  test('use a server that is running, alone in e2e mode, and say so when there is none', async ({ expect }) => {
    const server = await listening();
    const folder = webProject(server.port);
    expect(await cli(folder, ['run', '--mode', 'e2e'], env)).toMatchObject({
      status: 'PASS',
      suites: [{ framework: 'playwright' }],
    });
    expect(read(folder, '.test-gate.md')).toBeUndefined();
    await server.stop();
    expect(await cli(folder, [], env)).toMatchObject({
      errors: ['server-missing'],
      summary: { passed: 1 },
      reason: expect.stringContaining('Dev server required but not running'),
    });
    expect((await cli(folder, ['run', '--server', 'echo no port; exit 1'], env)).problems).toMatchObject([
      { code: 'server-missing', details: 'no port' },
    ]);
  });

  test('in Python are a suite of their own too', async ({ expect }) => {
    const args = JSON.stringify([...CONFIG.matchAll(/'(--[\w-]+)'/g)].map(([, flag]) => flag));
    const folder = repositoryWith({
      'pytest.ini': '[pytest]\n',
      'tests/test_unit.py': 'def test_adds(): pass\n',
      'tests/e2e/conftest.py': `import pytest\n@pytest.fixture(scope="session")\ndef browser_type_launch_args(): return {"executable_path": "${env.CHROMIUM_PATH}", "args": ${args}}\n`,
      'tests/e2e/test_home.py':
        'def test_opens(page):\n    page.set_content("<script>console.error(1); throw 2</script>")\n    page.title()\n',
    });
    const result = await cli(folder, [], withOnPath(toolchain('python/bin')));
    expect(result).toMatchObject({
      status: 'PASS',
      summary: { total: 2 },
      suites: [{ framework: 'pytest' }, { framework: 'playwright' }],
    });
    expect(read(folder, '.test-gate.md')).toContain('browser_passed: 1\nbrowser_console_errors: 2\n');
  });
});

test('a browser that is not installed is a missing dependency', async ({ expect }) => {
  const folder = setUp(
    repositoryWith({
      'playwright.config.js': 'module.exports = {};',
      'a.spec.js': `${HEADER} test('opens', ({ page }) => page.title());`,
    }),
  );
  const { problems } = await cli(folder, [], { PLAYWRIGHT_BROWSERS_PATH: `${folder}/none` });
  expect(problems[0]).toMatchObject({
    code: 'dependencies-missing',
    suggestion: expect.stringContaining('playwright install'),
  });
});
