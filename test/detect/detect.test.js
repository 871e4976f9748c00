import { describe, expect, test } from 'vitest';
import { planOf } from '../helpers/memory.js';

const frameworks = (files, values) => planOf(files, values).suites.map((suite) => suite.framework);
const withScripts = (scripts, more) => ({ 'package.json': { scripts, ...more }, 'a.test.js': '' });
const dependingOn = (...names) =>
  withScripts({}, { devDependencies: Object.fromEntries(names.map((name) => [name, '1'])) });

describe('scripts.test is read as shell', () => {
  test.each([
    [{ test: 'pnpm lint && vitest run --typecheck', lint: 'eslint .' }, 'vitest'],
    [{ test: 'npm run lint && npm run test-ci', 'test-ci': 'nyc --reporter lcov mocha' }, 'mocha'],
    [{ test: "NODE_OPTIONS='--a --b' jest" }, 'jest'],
    [{ test: 'run-s -s lint test:*', 'test:unit': 'npx jest@29' }, 'jest'],
    [{ test: 'concurrently "npm:unit" "tsc"', unit: 'yarn vitest' }, 'vitest'],
    [{ test: 'dotenv -e .env -- tsx --test src' }, 'node-test'],
    [{ test: 'react-scripts test' }, 'jest'],
    [{ test: 'bash -c "cd api && uv run python -m pytest"' }, 'pytest'],
    [{ test: 'go test ./...' }, 'go'],
    [{ test: 'xo && qunit && tsd' }, 'script'],
    [{ test: 'out=$(./run.sh) && echo "$out"' }, 'script'],
    [{ test: 'out="$(jest 2>&1)" || echo "$out"' }, 'jest'],
    [{ test: 'until ./run.sh; do echo again; done' }, 'script'],
    [{ test: 'for ((i = 0; i < 3; i++)); do vitest; done' }, 'vitest'],
    [{ test: 'echo jest && rm -rf .jest && ./run.sh --mocha' }, 'script'],
    [{ test: 'npm i -D jest && jest --version && make' }, 'script'],
    [{ test: 'npm run a && qunit', a: 'npm test' }, 'script'],
  ])('%j is %s', (scripts, framework) =>
    expect(frameworks(withScripts(scripts, { devDependencies: { mocha: '1' } }))).toEqual([framework]),
  );

  test.each(['echo "Error: no test specified" && exit 1', 'echo ok', 'exit 0', 'true', '', 'npm run nothing'])(
    '%j counts as no script',
    (script) => {
      expect(planOf(withScripts({ test: script, nothing: ': ' })).problems).toMatchObject([{ code: 'no-framework' }]);
      expect(frameworks(withScripts({ test: script, nothing: ': ' }, { devDependencies: { jest: '1' } }))).toEqual([
        'jest',
      ]);
    },
  );

  test('a runner in a branch is not counted on to run', () => {
    const [{ invocations }] = planOf(withScripts({ test: 'mocha || jest; if [ -n "$CI" ]; then vitest; fi' })).suites;
    expect(invocations.map(({ framework, conditional }) => [framework, conditional])).toEqual([
      ['mocha', false],
      ['jest', true],
      ['vitest', true],
    ]);
  });
});

describe('without a script', () => {
  test.each([
    ['two dependencies', dependingOn('mocha', 'vitest', 'jest'), ['jest']],
    ['the one that is configured', { ...dependingOn('jest', 'vitest'), 'vitest.config.ts': '' }, ['vitest']],
    ['a configuration alone', { 'jest.config.js': '' }, ['jest']],
    ['node:test', { 'a.test.mjs': "import test from 'node:test';" }, ['node-test']],
    ['pytest', { 'pyproject.toml': '[tool.pytest.ini_options]', 'tests/test_a.py': '' }, ['pytest']],
    [
      'a manifest for each language',
      { ...dependingOn('jest'), 'go.mod': '', 'a_test.go': '', 'Cargo.toml': '', 'src/lib.rs': '#[test]' },
      ['jest', 'go', 'cargo'],
    ],
    [
      'a script that covers another language',
      { ...withScripts({ test: 'go test ./...' }), 'go.mod': '', 'a_test.go': '' },
      ['go'],
    ],
  ])('%s', (_, files, expected) => expect(frameworks(files)).toEqual(expected));

  test.each([
    [{ 'go.mod': '', 'main.go': '', 'testdata/a_test.go': '' }, '**/*_test.go'],
    [{ 'Cargo.toml': '', 'src/main.rs': 'fn main() {}' }, '**/*.rs'],
    [{ 'pytest.ini': '' }, '**/test_*.py'],
  ])('a manifest without tests is no suite: %j', (files, pattern) => {
    expect(planOf(files)).toMatchObject({
      suites: [],
      problems: [{ message: `No test files found matching pattern "${pattern}".` }],
    });
  });

  test('a broken package.json is an error, even beside another suite', () => {
    expect(planOf({ 'package.json': '{ "scripts": ', 'go.mod': '', 'a_test.go': '' })).toMatchObject({
      suites: [],
      problems: [{ file_path: 'package.json' }],
    });
  });
});

test.each([
  [{ 'yarn.lock': '' }, {}, 'yarn test'],
  [{ 'bun.lockb': '' }, {}, 'bun run test'],
  [{ 'package-lock.json': '' }, { packageManager: 'pnpm@10.0.0' }, 'npm test'],
])('the package manager of %j %j', (files, manifest, command) => {
  expect(planOf({ ...withScripts({ test: 'jest' }, manifest), ...files }).suites[0].command).toBe(command);
});

test('`framework` passes over a script that runs another', () => {
  const files = withScripts({ test: 'mocha' }, { devDependencies: { vitest: '1' } });
  expect(planOf(files, { framework: 'VITEST' }).suites).toMatchObject([{ command: 'npm exec --no -- vitest run' }]);
});
