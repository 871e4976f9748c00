// For each section of the manual that has an example: a project to try it on, and what the section says will happen.
//
// files        the project, on main. A block that starts with `# path` is added to it.
// change       files that a pull request then changes. Null deletes one.
// gives        for each command line and each use of the action, a part of its result
// leaves       files that must be there afterwards
// uploads      the action uploads its artifact, for a reporter
// plansOnly    the example needs a toolchain, so its inputs go to `plan`
// replacing    a text of the example that cannot be used as it is, and what to use instead
import { createServer } from 'node:net';
import path from 'node:path';
import { expect } from 'vitest';
import { csproj } from '../helpers/dotnet.js';
import { CLI, cleanEnv } from '../helpers/product.js';
import { filesOf, folderWith, ROOT } from '../helpers/project.js';

const CONFIG = '.github/test-runner.yml';
const below = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));

const HEAD =
  "const { describe, test } = require('node:test'), assert = require('node:assert'), fs = require('node:fs');";
const testFile = (tests) =>
  [HEAD, ...Object.entries(tests).map(([name, body]) => `test('${name}', () => {\n  ${body}\n});`), ''].join('\n');
const cart = (total) => ({ 'src/cart.js': `exports.total = (price, off) => ${total};\n` });
const ADDS = { 'adds up': "assert.equal(require('../src/cart.js').total(100, 0), 100);" };
const DISCOUNT = { 'applies the discount': "assert.equal(require('../src/cart.js').total(100, 10), 90);" };
const scripts = (more) => ({ 'package.json': { name: 'shop', scripts: more } });

const SHOP = { ...scripts(), ...cart('price - off'), 'test/cart.test.js': testFile({ ...ADDS, ...DISCOUNT }) };
const BROKEN = cart('price');
const TWO_FILES = { ...SHOP, 'test/tax.test.js': testFile({ taxes: '' }) };
const TWO_PACKAGES = {
  ...below('api', SHOP),
  ...below('web', { ...SHOP, ...scripts({ 'test:unit': 'node --test' }) }),
};
const WITH_LEGACY = {
  ...SHOP,
  ...scripts({ test: 'node --test test/*.js' }),
  'legacy/tax.test.js': testFile({ taxes: 'assert.fail();' }),
};
const FAILS_ONCE = "if (!fs.existsSync('out')) { fs.writeFileSync('out', ''); assert.fail(); }";
const WRITTEN_FIRST = {
  'test/tax.test.js': testFile({ taxes: "assert.equal(require('../src/cart.js').tax(10), 2);" }),
};

const JUNIT = '<testsuite name="cart"><testcase name="adds"/><testcase name="rounds"/></testsuite>';
const writes = (file, text) => `mkdir -p ${path.posix.dirname(file)} && printf '${text}' > ${file}`;
const GRADLE = writes('build/test-results/test/TEST-cart.xml', JUNIT);

const playwright = (body) => ({
  packages: ['@playwright/test'],
  files: {
    ...SHOP,
    'package.json': { scripts: { dev: 'node server.js' }, devDependencies: { '@playwright/test': '*' } },
    'playwright.config.js': "module.exports = { testDir: 'e2e' };",
    'e2e/home.spec.js': `require('@playwright/test').test('opens', async () => { ${body} });`,
    'server.js': `require('node:http').createServer((_, response) => response.end()).listen(process.env.PORT, '127.0.0.1');`,
  },
});
const PORT = await new Promise((resolve) => {
  const server = createServer().listen(0, '127.0.0.1', () => {
    const { port } = server.address();
    server.close(() => resolve(port));
  });
});

const DOTNET = {
  'Shop.slnx': '<Solution><Project Path="Tests/Tests.csproj"/></Solution>',
  'Tests/Tests.csproj': csproj(['Microsoft.NET.Test.Sdk@18.0.0', 'xunit@2.9.3', 'xunit.runner.visualstudio@3.1.5']),
  'Tests/CartTests.cs': 'public class CartTests { [Fact, Trait("Category", "Smoke")] public void Adds() {} }',
};

const having = (text) => expect.stringMatching(text);
const printed = (text, code = 0) => ({ code, log: having(text) });
const counted = (passed) => printed(`Passed: ${passed}, Failed: 0`);
const passes = (passed, more) => ({ code: 0, status: 'PASS', summary: { passed }, ...more });
const fails = (...codes) => ({
  code: 1,
  problems: expect.arrayContaining(codes.map((code) => expect.objectContaining({ code, severity: 'error' }))),
});
const planned = (command) => ({ code: 0, suites: [{ command: having(command) }] });
const POSTED = { code: 1, posted: { checks: ['Tests'], comments: 1 } };

export const SCENARIOS = {
  'README.md#test-runner': {
    files: {
      ...below('examples/shop', filesOf(path.join(ROOT, 'examples/shop'))),
      ...SHOP,
      'dist/cli/index.js': `process.argv[1] = ${JSON.stringify(CLI)}; import(process.argv[1]);`,
    },
    gives: [passes(2), counted(2), counted(2)],
  },

  'docs/get-started.md#add-the-workflow': {
    files: SHOP,
    change: BROKEN,
    gives: [{ code: 1, failures: [{ test_name: 'applies the discount' }], log: having(/::error .*cart\.test\.js/) }],
  },
  'docs/get-started.md#try-it-on-your-machine': { files: SHOP, gives: [printed('node --test'), counted(2)] },
  'docs/get-started.md#if-a-test-file-never-ran': {
    files: WITH_LEGACY,
    gives: [passes(2, { not_run: [{ file_path: 'legacy/tax.test.js', on_purpose: true }] })],
  },

  'docs/monorepos.md#one-job-for-everything': { files: TWO_PACKAGES, gives: [passes(4)] },
  'docs/monorepos.md#one-job-for-each-folder': {
    files: TWO_PACKAGES,
    gives: [passes(2, { suites: [{ directory: 'api' }] })],
  },
  'docs/monorepos.md#list-the-suites-yourself': {
    files: {
      ...TWO_PACKAGES,
      ...below('api', scripts({ generate: 'echo "$DATABASE" > generated' })),
      'api/test/built.test.js': testFile({ built: "assert.match(fs.readFileSync('generated', 'utf8'), /memory/);" }),
    },
    gives: [passes(5, { suites: [{ name: 'api' }, { name: 'web', command: 'npm run test:unit' }] })],
  },

  'docs/matrix.md#one-check-for-several-jobs': { files: SHOP, uploads: true, gives: [passes(2), passes(2), passes(4)] },
  'docs/matrix.md#split-a-slow-suite': { files: TWO_FILES, uploads: true, gives: [passes(2), passes(1), passes(3)] },
  'docs/matrix.md#in-a-reusable-workflow': { files: SHOP, gives: [passes(2, { page: having('Postgres 17') })] },
  'docs/matrix.md#in-another-ci-system': { files: TWO_FILES, gives: [counted(2), counted(1), counted(3)] },

  'docs/coverage.md#require-a-minimum': {
    files: SHOP,
    change: { 'src/tax.js': 'exports.tax = (price) => price / 5;\n' },
    gives: [{ ...fails('coverage-below-threshold'), coverage: { patch: { covered: 0, total: 1 } } }],
  },
  'docs/coverage.md#only-show-it': { files: SHOP, gives: [printed(/coverage.*100/i)] },
  'docs/coverage.md#use-your-own-coverage-report': {
    files: {
      ...SHOP,
      ...scripts({
        'test:coverage': `node --test && ${writes('coverage/lcov.info', 'SF:src/cart.js\\nDA:1,1\\nend_of_record\\n')}`,
      }),
    },
    gives: [passes(2, { coverage: { line_coverage: 100 } })],
  },

  'docs/flaky-tests.md#retry-failures': {
    files: { ...scripts(), 'test/cart.test.js': testFile({ expires: FAILS_ONCE }) },
    gives: [{ code: 0, summary: { passed: 1, flaky: 1 } }],
  },
  'docs/flaky-tests.md#find-the-cause': { files: SHOP, gives: [printed(/5 runs/)] },
  'docs/flaky-tests.md#quarantine-a-test': {
    files: {
      ...SHOP,
      'test/cart.test.js': `${testFile(ADDS)}describe('cart', () => { test('expires after an hour', () => assert.fail()); });`,
    },
    replacing: [/\d{4}-\d\d-\d\d/, `${new Date().getFullYear() + 2}-03-31`],
    gives: [passes(1, { failures: [{ quarantined: true }] })],
  },
  'docs/flaky-tests.md#rerun-only-what-failed': { files: SHOP, gives: [passes(2)] },

  'docs/guards.md#turn-them-on': {
    files: SHOP,
    change: { ...BROKEN, 'test/cart.test.js': testFile(ADDS) },
    gives: [{ ...fails('tests-removed', 'not-proven'), summary: { failed: 0 } }],
  },
  'docs/guards.md#allow-an-exception': {
    files: { ...SHOP, [CONFIG]: 'guard: proof' },
    change: cart('-off + price'),
    textIsCommitMessage: true,
    gives: [passes(2, { guards: [{ guard: 'proof', state: 'waived' }] })],
  },

  'docs/migrating.md#start-from-your-workflows': {
    files: {
      ...SHOP,
      ...scripts({ verify: 'node --test' }),
      '.github/workflows/ci.yml': {
        on: 'push',
        jobs: { test: { 'runs-on': 'ubuntu-latest', steps: [{ run: 'npm run verify' }] } },
      },
    },
    gives: [printed('uses: org/test-runner@v1'), printed('command: npm run verify'), printed('npm run verify')],
  },
  'docs/migrating.md#replace-only-the-reporting-step': {
    files: scripts({ test: writes('reports/junit.xml', JUNIT) }),
    gives: [passes(2)],
  },

  'docs/existing-reports.md#after-your-own-test-step': {
    files: { gradlew: `#!/bin/sh\n${GRADLE}\nexit 1\n` },
    executable: ['gradlew'],
    gives: [{ ...fails('step-outcome'), summary: { passed: 2 } }],
  },
  'docs/existing-reports.md#on-the-command-line': {
    files: { 'build/test-results/test/TEST-cart.xml': JUNIT },
    gives: [counted(2)],
  },

  'docs/affected.md#on-pull-requests': {
    files: {
      'package.json': { workspaces: ['api', 'web'] },
      ...TWO_PACKAGES,
      'api/package.json': { name: 'api', scripts: { test: 'node --test' } },
      'web/package.json': { name: 'web', scripts: { test: 'node --test' } },
    },
    change: below('api', cart('-off + price')),
    gives: [passes(2, { suites: [{ directory: 'api' }] })],
  },
  'docs/affected.md#ignore-files-that-no-test-reads': {
    files: SHOP,
    change: { 'README.md': 'Shop' },
    gives: [counted(0)],
  },

  'docs/new-failures.md#block-only-new-failures': {
    files: { ...SHOP, ...BROKEN },
    change: { 'README.md': 'Shop' },
    gives: [passes(1, { failures: [{ change: 'existing' }] })],
  },

  'docs/own-commands.md#a-script-or-a-task': {
    files: { 'test/mode.test.js': testFile({ strict: "assert.equal(process.env.SHOP_MODE, 'strict');" }) },
    gives: [passes(1, { suites: [{ command: having(/^make .*test$/) }] })],
  },
  'docs/own-commands.md#name-the-command': {
    files: { ...SHOP, ...scripts({ test: 'exit 1', 'test:unit': 'node --test' }) },
    gives: [passes(2)],
  },
  'docs/own-commands.md#a-framework-that-is-not-supported': {
    files: { 'run-checks.sh': `#!/bin/sh\n${writes('build/junit.xml', JUNIT)}\n` },
    executable: ['run-checks.sh'],
    gives: [passes(2)],
  },
  'docs/own-commands.md#in-a-container': {
    files: SHOP,
    programs: { docker: `exec "${process.execPath}" "${ROOT}/test/helpers/fake-docker.cjs" "$@"` },
    env: { DOCKER_LOG: path.join(folderWith(), 'log'), DOCKER_IMAGE_PATH: cleanEnv.PATH },
    gives: [passes(2, { log: having('node:24') })],
  },

  'docs/comments.md#post-them': { files: SHOP, change: BROKEN, gives: [POSTED] },
  'docs/comments.md#for-pull-requests-from-forks': { files: SHOP, change: BROKEN, uploads: true, gives: [POSTED] },

  'docs/browser-tests.md#playwright': {
    ...playwright(''),
    gives: [passes(1, { suites: [{ framework: 'playwright' }] })],
  },
  'docs/browser-tests.md#start-the-dev-server': {
    ...playwright(`await fetch('http://127.0.0.1:${PORT}');`),
    env: { PORT: String(PORT) },
    replacing: ['localhost:5173', `127.0.0.1:${PORT}`],
    gives: [passes(3, { suites: [{ framework: 'node-test' }, { framework: 'playwright' }] })],
  },
  'docs/browser-tests.md#require-them-or-turn-them-off': {
    files: { ...SHOP, 'vite.config.js': '', 'index.html': '', 'src/App.vue': '' },
    gives: [fails('no-browser-tests')],
  },

  'docs/dotnet.md#run-a-solutions-tests': { files: DOTNET, plansOnly: true, gives: [planned('^dotnet test')] },
  'docs/dotnet.md#choose-projects-and-tests': { files: DOTNET, gives: [printed(/dotnet test.*Category=Smoke/)] },
  'docs/dotnet.md#find-a-crash-or-a-hang': { files: DOTNET, plansOnly: true, gives: [planned('--blame-crash')] },

  'docs/command-line.md#run-some-tests': {
    files: TWO_FILES,
    change: { 'test/tax.test.js': testFile({ one: '', two: '', three: '' }) },
    gives: [counted(2), { code: 0, stdout: having(/"passed": ?1\b/) }, counted(3)],
  },
  'docs/command-line.md#write-the-test-first': { files: SHOP, change: WRITTEN_FIRST, gives: [printed('Failed: 1')] },
  'docs/command-line.md#then-write-the-code': {
    files: SHOP,
    change: { ...WRITTEN_FIRST, 'src/cart.js': `${SHOP['src/cart.js']}exports.tax = (price) => price / 5;\n` },
    gives: [counted(3)],
  },
  'docs/command-line.md#before-you-push': { files: SHOP, gives: [counted(2)] },

  'docs/features.md#require-each-type-of-test-for-a-feature': {
    files: {
      ...scripts(),
      'src/cart/index.test.js': testFile({ adds: '' }),
      'server/tests/cart/api.test.js': testFile({ answers: '' }),
    },
    gives: [printed(/API tests[\s\S]*Passed: 2, Failed: 0/)],
  },
  'docs/features.md#fix-failures-with-a-script': {
    files: {
      ...SHOP,
      ...cart('price - discount'),
      'scripts/repair.js': `require('node:fs').writeFileSync('src/cart.js', ${JSON.stringify(SHOP['src/cart.js'])});`,
    },
    gives: [printed(/\+.*price - off/)],
  },

  'docs/page.md#the-html-report': { files: SHOP, gives: [counted(2)], leaves: ['out/report.html'] },

  'docs/errors.md#error-codes': {
    files: WITH_LEGACY,
    gives: [{ code: 1, stdout: having(/"code": ?"tests-not-run"/) }],
  },

  'docs/reference/config.md#the-config-file': {
    files: { ...WITH_LEGACY, 'src/pay.manual.test.js': testFile({ pays: '' }) },
    gives: [passes(2, { not_run: [{ on_purpose: true }, { on_purpose: true }] })],
  },
  'docs/reference/platforms.md#platforms-and-shells': { files: DOTNET, plansOnly: true, gives: [planned('seed.ps1')] },
};
