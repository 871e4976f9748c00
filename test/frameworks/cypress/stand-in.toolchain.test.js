// Cypress's launcher is the real one. Its binary is a stand-in, which writes results as the module API documents them.
import { chmodSync } from 'node:fs';
import path from 'node:path';
import { describe, test } from 'vitest';
import { costly, installing, namesOf } from '../../helpers/libraries.js';
import { cli, inShards } from '../../helpers/product.js';
import { folderWith, read, repositoryWith, sample } from '../../helpers/project.js';
import { toolchain } from '../../helpers/toolchains.js';

const BINARY = `#!/usr/bin/env node
const fs = require('node:fs'), path = require('node:path');
const valueOf = (flag) => (process.argv.includes(flag) ? process.argv[process.argv.indexOf(flag) + 1] : undefined);
const ping = process.argv.find((word) => word.startsWith('--ping='));
if (ping) return console.log(ping.slice(7));
if (!valueOf('--run-project')) throw new Error('a window was opened');
const all = Object.entries(JSON.parse(fs.readFileSync('results.json', 'utf8')));
const chosen = valueOf('--spec')?.split(',');
const runs = all
  .map(([relative, run]) => ({ error: null, screenshots: [], spec: { relative, absolute: path.resolve(relative) }, ...run }))
  .filter(({ spec }) => chosen?.includes(spec.absolute) ?? true);
if (runs.length === 0) process.exit(1);
fs.writeFileSync(valueOf('--output-path'), JSON.stringify({ runs }));
process.exit(runs.flatMap(({ tests, error }) => (error ? 1 : tests.filter(({ state }) => state === 'failed'))).length);
`;
const { version } = JSON.parse(read(toolchain('npm/cypress/node_modules/cypress'), 'package.json'));
const cache = folderWith({
  [`${version}/Cypress/Cypress`]: BINARY,
  [`${version}/Cypress/resources/app/package.json`]: { version },
  [`${version}/binary_state.json`]: { verified: true },
});
chmodSync(path.join(cache, version, 'Cypress/Cypress'), 0o755);
// With a display named, the launcher starts no Xvfb. Nothing connects to it.
const [WITH_BINARY, WITHOUT] = [cache, folderWith()].map((folder) => ({
  CYPRESS_CACHE_FOLDER: folder,
  DISPLAY: ':99',
}));

const result = (title, state, displayError = null) => ({
  title,
  state,
  displayError,
  duration: 5,
  attempts: [{ state }],
});
const FAILURE =
  'AssertionError: expected 4 to equal 5\n    at Context.eval (webpack://sample-cypress/./cypress/e2e/math.cy.js:14:19)';
const MATH = {
  'cypress/e2e/math.cy.js': {
    tests: [
      result(['math', 'adds'], 'passed'),
      result(['math', 'adds zero'], 'passed'),
      result(['math', 'fails on purpose'], 'failed', FAILURE),
      result(['math', 'is skipped'], 'pending'),
    ],
  },
};
const HOME = { 'cypress/e2e/home.cy.js': { tests: [result(['opens @smoke'], 'passed')] } };
const HOME_SPEC = { 'cypress/e2e/home.cy.js': "it('opens @smoke', () => { cy.visit('/'); });" };
const project = (results, more) =>
  installing('cypress')(repositoryWith({ ...sample('cypress'), 'results.json': results, ...more }));
const both = (more) => project({ ...MATH, ...HOME }, { ...HOME_SPEC, ...more });
const run = (folder, ...args) => cli(folder, ['run', ...args], WITH_BINARY);

describe.concurrent('cypress', () => {
  test('counts the sample and places its failure', async ({ expect }) => {
    const failure = { file_path: 'cypress/e2e/math.cy.js', line: 14, expected: '5', received: '4' };
    expect(await run(project(MATH))).toMatchObject({
      problems: [],
      suites: [{ framework: 'cypress' }],
      summary: { total: 4, passed: 2, failed: 1, skipped: 1 },
      failures: [{ ...failure, reproduce: 'npm exec --no -- cypress run --spec cypress/e2e/math.cy.js' }],
    });
  });

  test('gives a failure its own screenshots', async ({ expect }) => {
    const names = ['math -- fails on purpose (failed).png', 'math -- fails on purpose too (failed).png', 'home.png'];
    const screenshots = names.map((name) => ({ path: `/shots/math.cy.js/${name}` }));
    const { failures } = await run(project({ 'cypress/e2e/math.cy.js': { ...Object.values(MATH)[0], screenshots } }));
    expect(failures).toMatchObject([{ attachments: [`attachments/math.cy.js/${names[0]}`] }]);
  });

  test('`cypress open` runs once, without a window', async ({ expect }) => {
    const folder = project(MATH, { 'package.json': { scripts: { test: 'cypress open' } } });
    expect(namesOf(await run(folder))).toEqual(['math › fails on purpose']);
  });

  costly.for([['cypress/e2e/home.cy.js'], ['--filter', 'Opens'], ['--tag', 'smoke']])(
    '%s chooses a file',
    async (args, { expect }) => {
      expect(await run(both(), ...args)).toMatchObject({ status: 'PASS', summary: { total: 1 } });
    },
  );

  costly('each file runs in one shard', async ({ expect }) => {
    expect(await inShards(both(), 2, WITH_BINARY)).toMatchObject({ errors: [], summary: { total: 5 } });
  });

  costly('`.only`, a broken file, a missed file and a run without results each fail', async ({ expect }) => {
    const errorsOf = async (...given) => (await run(project(...given))).errors;
    expect(await errorsOf({ ...MATH, ...HOME }, { 'cypress/e2e/home.cy.js': "it.only('opens', () => {});" })).toEqual([
      'only',
    ]);
    const broken = { error: 'Oops...we found an error preparing this test file', tests: [] };
    expect(await errorsOf({ 'cypress/e2e/math.cy.js': broken })).toEqual(['load-error']);
    expect(await errorsOf(HOME, HOME_SPEC)).toEqual(['tests-not-run']);
    expect(await errorsOf({})).toEqual(['crashed']);
  });

  costly('a script that lacks the binary is told how to install it', async ({ expect }) => {
    const { problems } = await cli(project(MATH), ['run'], WITHOUT);
    expect(problems).toMatchObject([
      { code: 'dependencies-missing', suggestion: expect.stringContaining('cypress install') },
    ]);
  });
});

describe.concurrent('cypress beside another suite', () => {
  const beside = (more) =>
    project(MATH, {
      'package.json': { scripts: { test: 'node --test test/a.test.js' } },
      'test/a.test.js': "require('node:test')('adds', () => {});",
      ...more,
    });
  const SERVED = { 'cypress.config.js': "module.exports = { e2e: { baseUrl: 'http://localhost:3000' } };" };
  const suitesOf = async (folder, ...args) =>
    (await cli(folder, ['plan', ...args], WITH_BINARY)).suites.map(({ framework }) => framework);

  test('runs if it has all that it needs', async ({ expect }) => {
    expect(await suitesOf(beside())).toEqual(['node-test', 'cypress']);
    expect(await suitesOf(beside(SERVED), '--server-url', 'http://localhost:3000')).toEqual(['node-test', 'cypress']);
  });

  costly('a plan lists its specs, and no others, as left out', async ({ expect }) => {
    const { not_run } = await cli(beside(), ['plan'], WITHOUT);
    expect(not_run).toMatchObject([{ file_path: 'cypress/e2e/math.cy.js', on_purpose: true }]);
  });

  test.for([
    ['has not installed its binary', {}, WITHOUT],
    ['against a server', SERVED, WITH_BINARY],
    [
      'e2e.yml runs',
      { '.github/workflows/e2e.yml': 'jobs: { e2e: { steps: [uses: cypress-io/github-action@v6] } }' },
      WITH_BINARY,
    ],
  ])('is left out on purpose: %s', async ([reason, files, env], { expect }) => {
    expect(await cli(beside(files), ['run'], env)).toMatchObject({
      status: 'PASS',
      not_run: [{ file_path: 'cypress/e2e/math.cy.js', on_purpose: true, reason: expect.stringContaining(reason) }],
    });
  });
});
