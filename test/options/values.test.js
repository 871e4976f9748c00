import { describe, expect, test } from 'vitest';
import { selectsByArgs } from '../../src/model/options.ts';
import { parseCommandLine } from '../../src/options/flags.ts';
import { resolveOptions } from '../../src/options/resolve.ts';

const resolve = (values, ...weaker) => resolveOptions({ values }, weaker, process.cwd());
const fromFlags = (...argv) => resolveOptions(parseCommandLine(argv, () => false).given, [], process.cwd());

function refusal(work) {
  try {
    return work();
  } catch (thrown) {
    return `${thrown.message} ${thrown.suggestion}`;
  }
}

describe('values as people type them', () => {
  test.each([
    ['timeout', '90', { timeout: 90_000 }],
    ['timeout', ' 10M ', { timeout: 600_000 }],
    ['timeout', '1h 30m', { timeout: 5_400_000 }],
    ['timeout', '1,5 minutes', { timeout: 90_000 }],
    ['test-timeout', '250ms', { testTimeout: 250 }],
    ['framework', 'PyTest', { framework: 'pytest' }],
    ['framework', 'node:test', { framework: 'node-test' }],
    ['mode', 'Full_Suite', { mode: 'full-suite' }],
    ['coverage', 'Yes', { coverage: 'true' }],
    ['artifact', "'False'", { artifact: false }],
    ['min-tests', '1,200', { minTests: 1200 }],
    ['coverage-threshold', '80%', { coverageThreshold: { lines: 80 } }],
    ['coverage-threshold', '80,5', { coverageThreshold: { lines: 80.5 } }],
    ['coverage-threshold', 'lines=80,branches=70', { coverageThreshold: { lines: 80, branches: 70 } }],
    ['coverage-threshold', 'Line: 80 %\r\nBranch: 70.5', { coverageThreshold: { lines: 80, branches: 70.5 } }],
    ['reports', '- "a b.xml"\r\n\r\n  out/*.{xml,trx}  ', { reports: ['a b.xml', 'out/*.{xml,trx}'] }],
    ['tag', '@slow, db', { tag: ['slow', 'db'] }],
    ['filter', 'adds, then "saves"', { filter: ['adds, then "saves"'] }],
    ['timeout', '  ', { timeout: undefined }],
  ])('%s: %j', (name, text, options) => expect(resolve({ [name]: text })).toMatchObject(options));

  test.each([
    ['timeout', '0'],
    ['timeout', '-5'],
    ['timeout', '1,000'],
    ['timeout', '5 days'],
    ['timeout', '9999h'],
    ['min-tests', '1.5'],
    ['mode', 'constructor'],
    ['framework', 'karma'],
    ['coverage-threshold', '101'],
    ['coverage-threshold', '0.8'],
    ['coverage-threshold', 'lanes=80'],
    ['coverage-threshold', '80 70'],
  ])('but not %s: %j', (name, text) => {
    expect(refusal(() => resolve({ [name]: text }))).toMatch(
      `"${text}" is not a valid value for \`${name}\`. Allowed: `,
    );
  });
});

describe('options together', () => {
  test('a stronger layer wins, and an error names the file of a weaker one', () => {
    const file = { file: 'settings.yml', values: { timeout: '5', 'min-tests': 'many' } };
    expect(resolve({ 'min-tests': '2', timeout: '' }, file)).toMatchObject({ timeout: 5000, minTests: 2 });
    expect(refusal(() => resolve({}, file))).toContain('for `min-tests` in settings.yml');
  });

  test('files make a run targeted, unless a mode is given', () => {
    expect([resolve({ files: 'a' }).mode, resolve({ files: 'a', mode: 'full-suite' }).mode]).toEqual([
      'targeted',
      'full-suite',
    ]);
  });

  test.each([
    [{ mode: 'report', command: 'make' }, '`command` has no effect in report mode'],
    [{ coverage: 'false', 'coverage-threshold': '80' }, 'cannot be checked while `coverage` is false'],
  ])('%j is refused', (values, message) => expect(refusal(() => resolve(values))).toContain(message));
});

describe('flags', () => {
  test.each([
    [['a.test.js', '--files', 'b.test.js'], { files: ['b.test.js', 'a.test.js'] }],
    [['report', '*.xml', '*.trx'], { mode: 'report', reports: ['*.xml', '*.trx'] }],
    [['--coverage', 'a.test.js'], { coverage: 'true', files: ['a.test.js'] }],
    [['--coverage', 'false'], { coverage: 'false' }],
    [['--args', '--bail', '--timeout=5'], { args: ['--bail'], timeout: 5000 }],
    [
      ['--coverage-threshold', 'lines=1', '--coverage-threshold', 'branches=2'],
      { coverageThreshold: { lines: 1, branches: 2 } },
    ],
  ])('%j', (argv, options) => expect(fromFlags(...argv)).toMatchObject(options));

  test.each([
    [['--coverage', '80'], 'Did you mean `--coverage-threshold 80`?'],
    [['--timout', '2'], 'There is no option --timout. Did you mean `--timeout`?'],
    [['--timeout', '--json'], '--timeout needs a value.'],
    [['--github-token', 'x'], 'There is no option --github-token.'],
    [['chek'], 'There is no command "chek". Did you mean `check`?'],
    [['plna'], 'There is no command "plna". Did you mean `plan`?'],
    [['--covrage-min', '80'], 'Did you mean `--coverage-files` or `--coverage` or `--coverage-threshold`?'],
    [['--format', 'html'], 'Allowed: `terminal`, `report`'],
  ])('%j is refused', (argv, message) => expect(refusal(() => fromFlags(...argv))).toContain(message));
});

test.each([
  ['src/cart', true],
  ['cart', true],
  ['--runInBand src/cart', true],
  ['--workers=2 cart', true],
  ['--coverage src/cart', true],
  ['--ignore=tests/slow', true],
  ['-ktest_cart', true],
  ['--testPathIgnorePatterns=slow', true],
  ['--exclude-group slow', true],
  ['--workers 2 --config ci.json', false],
  ['-coverprofile out/c.out -coverpkg ./... -mod=mod', false],
  ['-tags integration', false],
  ['--junitxml out/test.xml --cov src/', false],
])('args of "%s" may choose among the tests: %s', (args, expected) =>
  expect(selectsByArgs({ args: args.split(' ') })).toBe(expected),
);
