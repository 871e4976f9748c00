import { expect, test } from 'vitest';
import { planOf } from '../../helpers/memory.js';

const suitesOf = (files) => planOf(files).suites.map(({ framework, command }) => [framework, command]);
const dependingOn = (...names) => ({
  'package.json': { devDependencies: Object.fromEntries(names.map((name) => [name, '1'])) },
});

test.each([
  ['xo && c8 ava && tsd', 'ava'],
  ["nyc tape 'test/**/*.js' | tap-spec", 'tape'],
  ['tap test/*.js', 'tap'],
  ['tsx node_modules/uvu/bin.js test', 'uvu'],
  ['nyc jasmine', 'jasmine'],
  ['cypress run --browser chrome', 'cypress'],
  ['cypress open', 'script'],
  ['jasmine init', 'script'],
  ['./run.sh | tap -', 'script'],
  ['npx qunit --reporter tap', 'script'],
  ['node scripts/tap.js', 'script'],
])('`%s` is %s', (script, framework) => {
  expect(suitesOf({ 'package.json': { scripts: { test: script } } })).toEqual([[framework, 'npm test']]);
});

test.each([
  ['ava', 'ava'],
  ['tap', 'tap'],
  ['uvu', 'uvu'],
  ['tape', 'tape test/a.js'],
])('%s is detected if a test imports it', (name, words) => {
  const files = { ...dependingOn(name), 'test/a.js': `require('${name}');` };
  expect(suitesOf(files)).toEqual([[name, `npm exec --no -- ${words}`]]);
  expect(suitesOf({ ...files, 'test/a.js': "require('node:test');" })).toEqual([['node-test', 'node --test']]);
});

test("Jasmine is not taken for the runner of Karma's or Jest's specs", () => {
  const frameworksOf = (...names) => suitesOf({ ...dependingOn(...names), 'a.spec.js': '' }).map(([id]) => id);
  expect(frameworksOf('jasmine')).toEqual(['jasmine']);
  expect(frameworksOf('jasmine', 'karma')).toEqual([]);
  expect(frameworksOf('jasmine-core')).toEqual([]);
  expect(frameworksOf('jasmine', 'jest', 'jest-jasmine2')).toEqual(['jest']);
});

test('a project of Cypress with only components runs those', () => {
  const files = { 'cypress.config.ts': 'export default { component: {} };', 'src/a.cy.tsx': '' };
  expect(suitesOf(files)).toEqual([['cypress', 'npm exec --no -- cypress run --component']]);
});
