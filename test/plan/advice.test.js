import { describe, expect, test } from 'vitest';
import { planOf } from '../helpers/memory.js';

const scripts = { test: 'jest' };
const react = { react: '*' };

describe('Playwright is suggested', () => {
  const codesOf = (manifest, files) =>
    planOf({ 'package.json': { scripts, ...manifest }, 'a.test.js': '', ...files }).problems.map(({ code }) => code);

  test.each([
    ['an app', { dependencies: react }, {}],
    ['an app made by `npm init`', { main: 'index.js', dependencies: react }, {}],
    ['a private app with exports', { private: true, exports: './a.js', dependencies: react }, {}],
    ['a library with a page', { peerDependencies: react, devDependencies: react }, { 'index.html': '' }],
  ])('to %s', (_, manifest, files) => expect(codesOf(manifest, files)).toEqual(['no-browser-tests']));

  test.each([
    ['a state library for React', { peerDependencies: react, devDependencies: react }, { 'src/context.tsx': '' }],
    ['a library that Vite builds', { exports: './dist/index.js' }, { 'vite.config.ts': '' }],
  ])('not to %s', (_, manifest, files) => expect(codesOf(manifest, files)).toEqual([]));
});

test.each([
  ['npm test --workspaces --if-present', {}, 'p/b/package.json has no test script', 'add a `test` script to p/b/'],
  ['npm test -w a', { scripts }, 'tests other packages of the workspace, but not p/b', 'add p/b to the packages'],
])('a package that "%s" does not reach is told why', (script, manifest, reason, remedy) => {
  const { dropped } = planOf({
    'package.json': { workspaces: ['p/*'], scripts: { test: script } },
    'p/a/package.json': { name: 'a', scripts },
    'p/a/a.test.js': '',
    'p/b/package.json': { name: 'b', devDependencies: { jest: '1' }, ...manifest },
    'p/b/b.test.js': '',
  });
  expect(dropped.filter(({ isSlip }) => isSlip)).toMatchObject([
    { directory: 'p/b', reason: expect.stringContaining(reason), remedy: expect.stringContaining(remedy) },
  ]);
});

test.each([
  [{}, {}, 'The folder is empty.', 'actions/checkout'],
  [{ 'lib/a.lua': '', 'lib/b.lua': '', 'main.lua': '' }, {}, 'The folder has lib/, main.lua.', '`command: <'],
  [{ 'build.zig': '' }, {}, 'There is build.zig.', '`command: zig build test`'],
  [{ 'main.lua': '' }, { framework: 'go' }, 'The folder has main.lua.', 'Check `framework`'],
])('without a framework, the message names what is there: %j', (files, values, seen, remedy) => {
  expect(planOf(files, values).problems).toMatchObject([
    { code: 'no-framework', message: expect.stringContaining(seen), suggestion: expect.stringContaining(remedy) },
  ]);
});
