// Settings and sources are parsed, so a comment says nothing, and every way to write a value is understood.
import { describe, expect, test } from 'vitest';
import { planOf } from '../helpers/memory.js';
import { cli } from '../helpers/product.js';
import { folderWith } from '../helpers/project.js';

const planned = (files) => planOf(files).suites.map(({ directory, framework }) => `${directory} ${framework}`);

describe("a runner's configuration", () => {
  const withConfig = (text) => ({
    'package.json': { scripts: { test: 'vitest' } },
    'vitest.config.ts': text,
    'tools/package.json': { scripts: { test: 'vitest' } },
  });
  test.each([
    ['a variable', "const include: string[] = ['src/**']; export default { test: { include } };", 2],
    ['a glob with brackets', "export default { test: { include: ['src/*.[jt]s', 'tools/**'] } };", 1],
    ['a comment', "export default { test: { /* include: ['src/**'] */ } };", 1],
    ['coverage', "export default { test: { coverage: { thresholds: {}, exclude: ['tools/**'] } } };", 1],
    ['a project', "export default { test: { projects: [{ test: { name: 'tools', dir: `src` } }] } };", 2],
  ])('with %s', (_, text, suites) => expect(planned(withConfig(text))).toHaveLength(suites));
});

test.each([
  ["// import test from 'node:test';", []],
  ["const { test } = require(\n'node:test');\nconst a = <number>b;", ['. node-test']],
  ["import test from 'node:test'; test('cut short', (", ['. node-test']],
  ['import { test } from "bun:test"; const a = <b />;', ['. bun']],
])('a test file with %j', (source, suites) => expect(planned({ 'a.test.ts': source })).toEqual(suites));

test.each([
  ['const baseURL = process.env.URL ?? "http://localhost:3000"; export default { use: { baseURL } };', true],
  ['export default { use: { baseURL: "http://localhost:3000" } /* , webServer: {} */ };', true],
  ['export default { use: { baseURL: "http://localhost:3000" }, webServer };', false],
])("Playwright's server, by %j", (config, isNeeded) => {
  const [{ server }] = planOf({ 'playwright.config.js': config, 'a.spec.js': '' }).suites;
  expect(server).toEqual(isNeeded ? { url: 'http://localhost:3000' } : undefined);
});

test("a file that asks for a page is Playwright's, and one that only has such a variable is not", () => {
  const files = {
    'package.json': { scripts: { test: 'vitest' } },
    'playwright.config.js': '',
    'a.spec.js': "import { test } from './fixtures.js'; test('opens', async ({ page }) => {});",
    'b.spec.js': "test('counts', () => expect(page).toBe(1));",
  };
  const ownerOf = (file) => planOf(files, { files: file }).suites.map(({ framework }) => framework);
  expect([ownerOf('a.spec.js'), ownerOf('b.spec.js')]).toEqual([['playwright'], ['vitest']]);
});

test.each([
  ['pyproject.toml', '[tool.pytest]\ntestpaths = [\n  "tests", # [own]\n  "plugin",\n]'],
  ['pyproject.toml', '[tool]\npytest.ini_options.testpaths = "tests plugin"'],
  ['tox.ini', '[other]\ntestpaths = docs\n[pytest]\ntestpaths =\n  tests\n\n  plugin\n'],
])("pytest's testpaths in %s", (file, text) => {
  const files = { 'tests/test_a.py': '', 'plugin/pytest.ini': '', 'plugin/test_b.py': '', [file]: text };
  expect(planned(files)).toEqual(['. pytest']);
});

test('a module in a comment is not built by its parent', () => {
  const files = (modules) => ({
    'pom.xml': `<project><modules>${modules}</modules></project>`,
    'a/pom.xml': '<project/>',
    'a/src/test/A.java': '',
  });
  expect(planned(files('<module>\n a/ </module>'))).toEqual(['. maven']);
  expect(planned(files('<!-- <module>a</module> -->'))).toEqual(['. maven', 'a maven']);
});

test.concurrent.for([
  ['vitest', { 'vitest.config.json': '{' }],
  ['mocha', { '.mocharc.yml': 'a: [' }],
  ['bun', { 'bunfig.toml': '[', 'a.test.ts': '' }],
  ['pytest', { 'pyproject.toml': '[', 'test_a.py': '' }],
  ['cargo', { 'Cargo.toml': '[', 'tests/a.rs': '' }],
  ['phpunit', { 'phpunit.xml': '<a', 'ATest.php': '' }],
  ['maven', { 'pom.xml': '<a', 'src/test/A.java': '' }],
  ['dart', { 'pubspec.yaml': 'a: [', 'test/a_test.dart': '' }],
])(
  '%s loads its parser, and leaves a broken file for the runner to explain',
  async ([framework, files], { expect }) => {
    expect(await cli(folderWith(files), ['plan', '--retries', '1'])).toMatchObject({
      code: 0,
      suites: [{ framework }],
    });
  },
);

test("Angular's workspace is read by its test targets", () => {
  const files = (architect) => ({
    'angular.json': { projects: { lib: { root: 'lib', architect } }, schematics: { test: {} } },
    'lib/a.spec.ts': '',
  });
  const callsOf = (builder) => planOf(files({ test: { builder } })).suites.flatMap(({ invocations }) => invocations);
  expect(callsOf('@angular/build:unit-test')).toMatchObject([{ framework: 'angular', conditional: false }]);
  expect(callsOf('@angular-builders/jest:run')).toMatchObject([{ framework: 'angular', conditional: true }]);
  expect(planned(files({}))).toEqual([]);
});

test('`nuxt test` is for a test that needs the app and does not start it', () => {
  const files = (body) => ({
    'package.json': { devDependencies: { '@nuxt/test-utils': '4', vitest: '4' } },
    'nuxt.config.ts': '',
    'a.test.ts': `import { setup } from '@nuxt/test-utils/e2e';\n${body}`,
  });
  expect([planned(files('// setup()')), planned(files('await setup();'))]).toEqual([['. nuxt'], ['. vitest']]);
});

test("pytest's base URL is the server of Playwright's Python tests", () => {
  const [{ server }] = planOf({
    'pyproject.toml': '[tool.pytest.ini_options]\naddopts = "--base-url http://localhost:8000"',
    'tests/e2e/test_a.py': 'def test_a(page): pass',
  }).suites;
  expect(server).toEqual({ url: 'http://localhost:8000' });
});
