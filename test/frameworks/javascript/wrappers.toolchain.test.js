import fs from 'node:fs';
import path from 'node:path';
import { describe, test } from 'vitest';
import { cli, shell } from '../../helpers/product.js';
import { EVERYTHING, git, repositoryWith, sample, write } from '../../helpers/project.js';
import { toolchain } from '../../helpers/toolchains.js';

const env = {
  NG_CLI_ANALYTICS: 'false',
  NUXT_TELEMETRY_DISABLED: '1',
  NX_NO_CLOUD: 'true',
  NX_DAEMON: 'false',
  NO_COLOR: '1',
  CHROME_BIN: '/usr/bin/chromium',
};
const run = (folder, ...args) => cli(folder, ['run', '--browser-tests', 'off', ...args], env);

function installed(name, files) {
  const folder = repositoryWith({ ...files, '.gitignore': 'node_modules\n.nx\n.angular\n.nuxt\ncoverage\n' });
  fs.symlinkSync(toolchain(`npm/${name}/node_modules`), path.join(folder, 'node_modules'));
  return folder;
}

function angularFiles(builder, options, types, files = {}) {
  const build = {
    builder: '@angular/build:application',
    options: { browser: 'src/main.ts', tsConfig: 'tsconfig.json', index: false },
    configurations: { development: {} },
  };
  const architect = { build, test: { builder, options: { tsConfig: 'tsconfig.json', ...options } } };
  return {
    'package.json': { devDependencies: { vitest: '4', '@angular/core': '21' } },
    'angular.json': {
      version: 1,
      cli: { analytics: false, cache: { enabled: false } },
      projects: { shop: { projectType: 'application', root: '', sourceRoot: 'src', architect } },
    },
    'tsconfig.json': {
      compilerOptions: { strict: true, skipLibCheck: true, target: 'ES2022', module: 'preserve', types },
      include: ['src'],
    },
    'src/main.ts':
      "import { Component } from '@angular/core';\n@Component({ template: '{{ 2 + 2 }}' })\nexport class Total {}\n",
    'src/total.spec.ts': `import { TestBed } from '@angular/core/testing';
import { Total } from './main';
it('is made', () => { expect(TestBed.createComponent(Total)).toBeTruthy(); });
it('shows five', async () => {
  const fixture = TestBed.createComponent(Total);
  await fixture.whenStable();
  expect(fixture.nativeElement.textContent).toBe('5');
});
`,
    ...files,
  };
}

const angularProject = (...given) => installed('angular', angularFiles(...given));

const BROWSER_FLAGS = [...String(sample('playwright')['playwright.config.js']).matchAll(/'(--[\w-]+)'/g)].map(
  ([, flag]) => flag,
);
const KARMA = `module.exports = (config) => config.set({
  frameworks: ['jasmine'],
  plugins: ['karma-jasmine', 'karma-chrome-launcher', 'karma-coverage'].map(require),
  listenAddress: '127.0.0.1',
  browsers: ['Quiet'],
  customLaunchers: { Quiet: { base: 'ChromeHeadless', flags: ${JSON.stringify(['--no-sandbox', ...BROWSER_FLAGS])} } },
});`;
const withKarma = (files) =>
  angularProject('@angular/build:karma', { karmaConfig: 'karma.conf.js' }, ['jasmine'], {
    'karma.conf.js': KARMA,
    ...files,
  });
const ONE_OF_TWO_FAILS = {
  summary: { passed: 1, failed: 1 },
  suites: [{ framework: 'angular' }],
  failures: [{ file_path: 'src/total.spec.ts', line: 7 }],
};

describe('Angular', () => {
  test('runs Vitest through its own builder', async ({ expect }) => {
    const folder = angularProject('@angular/build:unit-test', {}, ['vitest/globals']);
    const result = await run(folder);
    expect(result).toMatchObject({ problems: [], ...ONE_OF_TWO_FAILS });
    expect((await shell(folder, result.failures[0].reproduce, env)).stdout).toContain('1 failed | 1 skipped');
    expect(await run(folder, 'src/total.spec.ts', '--filter', 'is made')).toMatchObject({
      status: 'PASS',
      summary: { total: 1 },
    });
  });

  test.runIf(EVERYTHING)('runs Karma, with coverage, files and a filter', async ({ expect }) => {
    const folder = withKarma();
    const result = await run(folder, '--coverage');
    expect(result).toMatchObject({ problems: [], ...ONE_OF_TWO_FAILS });
    expect(result.coverage.lines.covered).toBeGreaterThan(0);
    write(folder, { 'src/other.spec.ts': "it('is made too', () => fail());" });
    expect(await run(folder, 'src/total.spec.ts', '--filter', 'IS made')).toMatchObject({
      status: 'PASS',
      summary: { total: 1 },
    });
    expect(await run(folder, '--filter', 'zebra')).toMatchObject({ errors: ['no-match'] });
  });

  test.runIf(EVERYTHING).for([
    ["fit('alone', () => {});\nit('hidden', () => {});\nxit('off', () => {});", { errors: ['only'] }],
    ["it('on', () => {});\nxdescribe('off', () => it('too', () => {}));", { status: 'PASS', summary: { skipped: 1 } }],
    [
      "\nit('typed', () => { const n: number = ''; });",
      { problems: [{ code: 'compile-error', file_path: 'src/total.spec.ts', line: 2 }] },
    ],
  ])('judges %j under Karma', async ([source, expected], { expect }) => {
    expect(await run(withKarma({ 'src/total.spec.ts': source }))).toMatchObject(expected);
  });
});

describe.runIf(EVERYTHING)('Angular under Nx', () => {
  /** Two apps, each with the files of `angularFiles`. */
  function workspace(executor, options, types, scripts) {
    const { 'package.json': manifest, 'angular.json': _, ...own } = angularFiles(executor, {}, types);
    const app = (name) => {
      const tsConfig = `apps/${name}/tsconfig.json`;
      const build = {
        executor: '@angular/build:application',
        options: { browser: `apps/${name}/src/main.ts`, tsConfig, index: false },
        configurations: { development: {} },
      };
      const project = {
        name,
        projectType: 'application',
        sourceRoot: `apps/${name}/src`,
        targets: { build, test: { executor, options: { tsConfig, ...options } } },
      };
      return Object.entries({ ...own, 'project.json': project }).map(([file, content]) => [
        `apps/${name}/${file}`,
        content,
      ]);
    };
    return installed('angular', {
      'package.json': { ...manifest, scripts },
      'nx.json': { analytics: false },
      'karma.conf.js': KARMA,
      ...Object.fromEntries([...app('admin'), ...app('shop')]),
    });
  }

  test("runs each project's test target, and not Vitest itself", async ({ expect }) => {
    const folder = workspace('@angular/build:unit-test', {}, ['vitest/globals']);
    expect((await cli(folder, ['plan'])).suites).toMatchObject(
      ['admin', 'shop'].map((name) => ({
        framework: 'angular',
        command: expect.stringContaining(`nx run ${name}:test`),
      })),
    );
    const result = await run(folder, 'apps/shop/src/total.spec.ts');
    expect(result).toMatchObject({
      problems: [],
      ...ONE_OF_TWO_FAILS,
      failures: [{ file_path: 'apps/shop/src/total.spec.ts', line: 7 }],
    });
    expect((await shell(folder, result.failures[0].reproduce, env)).stdout).toContain('1 failed | 1 skipped');
  });

  test.for([
    ['@angular/build:unit-test', {}, 'vitest/globals'],
    ['@angular/build:karma', { karmaConfig: 'karma.conf.js' }, 'jasmine'],
  ])('runs %s once through a script, and narrows it', async ([executor, options, types], { expect }) => {
    const folder = workspace(executor, options, [types], { test: 'nx run-many -t test --parallel=1' });
    expect(await run(folder)).toMatchObject({
      problems: [],
      suites: [{ framework: 'angular' }],
      summary: { passed: 2, failed: 2 },
    });
    expect(await run(folder, 'apps/shop/src/total.spec.ts', '--filter', 'is made')).toMatchObject({
      status: 'PASS',
      summary: { total: 1 },
    });
  });
});

test('Nuxt starts the app for tests that need it', async ({ expect }) => {
  const folder = installed('nuxt', {
    'package.json': { type: 'module', devDependencies: { nuxt: '4', '@nuxt/test-utils': '4', vitest: '4' } },
    'nuxt.config.js':
      "export default { telemetry: false, devtools: { enabled: false }, compatibilityDate: '2026-01-01' };",
    'app.vue': '<template><p>Shop</p></template>',
    'test/home.test.js': `import { $fetch } from '@nuxt/test-utils/e2e';
it('opens', async () => expect(await $fetch('/')).toContain('Shop'));
it('adds', () => expect(4).toBe(5));`,
  });
  expect(await run(folder)).toMatchObject({
    problems: [],
    summary: { passed: 1, failed: 1 },
    suites: [{ framework: 'nuxt' }],
    failures: [{ file_path: 'test/home.test.js', line: 3 }],
  });
  expect(git(folder, 'status', '--porcelain')).toBe('');
});
