import { describe, expect, test } from 'vitest';
import { takeInventory } from '../../src/inventory/inventory.ts';
import { notRunOf } from '../../src/judge/rules/accounts.ts';
import { named } from '../../src/record/table.ts';
import { planOf, repositoryInMemory } from '../helpers/memory.js';
import { recordOf } from '../helpers/results.js';

const it = (title) => `it('${title}', () => {});`;
const JEST = { 'src/a.test.js': it('adds'), 'src/b.spec.js': it('taxes') };
const scripts = (more, folder = '') => ({
  [`${folder}package.json`]: { scripts: { test: 'jest', ...more }, devDependencies: { jest: '30' } },
});
const step = (fields) => ({
  '.github/workflows/ci.yml': JSON.stringify({ on: { push: { paths: ['**'] } }, jobs: { a: { steps: [fields] } } }),
});

/** What is not run after the first suite has given these results, each as its file and its title. */
async function notRun(files, results = [['src/a.test.js', 'adds']], scope = {}) {
  const [plan, repository] = [planOf(files), repositoryInMemory(files)];
  const [suite] = plan.suites;
  const record = recordOf([['a']], {
    name: suite.name,
    ran: { suite },
    tests: { rows: () => results.map(([file, title]) => ({ file, variant: '', ...named(title) })) },
    evidence: { files: new Map(results.map(([file]) => [file, suite.framework])) },
  });
  const all = { repository, plan, files: repository.files(), isTakenCareOf: () => false, ...scope };
  const inventory = await takeInventory(all, [record]);
  return notRunOf({ inventory, records: [record] }).map((each) => [each.file_path, each.on_purpose && each.reason]);
}

test("a filter in the list of Go's packages leaves a file out on purpose", async () => {
  const source = 'package a\nfunc TestA(t *testing.T) {}';
  const files = {
    'go.mod': 'module a',
    'a_test.go': source,
    'internal/e2e/a_test.go': source,
    'b/a_test.go': source.replace('A', 'B'),
  };
  const withScript = { ...files, 'package.json': { scripts: { test: "go test $(go list ./... | grep -v '/e2e$')" } } };
  expect(await notRun(withScript, [['a_test.go', 'TestA']])).toEqual([
    ['b/a_test.go', false],
    ['internal/e2e/a_test.go', expect.stringContaining('grep -v')],
  ]);
});

describe('a file that has not run', () => {
  test.each([
    ['nothing says so', scripts()],
    ['a linter names it', scripts({ lint: 'eslint src/b.spec.js', check: 'npx prettier -c src' })],
    ['a type checker names its folder', scripts({ types: 'tsc -p src' })],
    ['another script calls the same runner', scripts({ 'test:watch': 'jest --watch' })],
    ['a workflow calls the same runner', { ...scripts(), ...step({ run: 'npx jest --coverage' }) }],
    ['a comment names it', { ...scripts(), Makefile: '# jest src/b.spec.js' }],
    ['only the pattern that has missed it fits it', scripts({ test: 'npm run unit', unit: 'jest src/*.js' })],
  ])('is a slip if %s', async (_, files) =>
    expect(await notRun({ ...JEST, ...files })).toEqual([['src/b.spec.js', false]]),
  );

  test.each([
    ['npm run live', scripts({ live: 'node run.js src/b.spec.js' })],
    ['npm run live', scripts({ live: "anything 'src/**/*.spec.js'" })],
    ['Makefile', { ...scripts(), Makefile: 'live:\n\t@cd src && jest \\\n\t  b.spec.js' }],
    ['ci.yml', { ...scripts(), ...step({ run: 'jest b.spec.js', 'working-directory': 'src' }) }],
    ['.gitlab-ci.yml', { ...scripts(), '.gitlab-ci.yml': 'live:\n  script:\n    - jest src/b.spec.js' }],
    ['second configuration', { ...scripts(), 'jest.live.config.js': "module.exports = { testRegex: '.spec.js$' };" }],
    ['--testPathIgnorePatterns', scripts({ test: 'jest --testPathIgnorePatterns src/b.spec.js' })],
    ['--selectProjects unit', scripts({ test: 'jest --selectProjects unit' })],
  ])('is left out on purpose by %s', async (who, files) =>
    expect(await notRun({ ...JEST, ...files })).toEqual([['src/b.spec.js', expect.stringContaining(who)]]),
  );

  test('is left out on purpose by `exclude`', async () => {
    const isExcluded = (file) => file.endsWith('.spec.js');
    expect(await notRun({ ...JEST, ...scripts() }, undefined, { isExcluded })).toEqual([
      ['src/b.spec.js', '`exclude` lists it'],
    ]);
  });

  test.each([
    ['under a file that loads it', 'src/a.test.js', 'taxes'],
    ['as a built copy', 'dist/b.spec.js', 'taxes'],
    ['with no file, under a longer name', '', 'shop taxes in full'],
  ])('has run if its test is reported %s', async (_, file, title) => {
    const files = { ...JEST, ...scripts(), ...(file.startsWith('dist') && { [file]: it('taxes') }) };
    expect(
      await notRun(files, [
        ['src/a.test.js', 'adds'],
        [file, title],
      ]),
    ).toEqual([]);
  });

  test('has not run if another file has a test of the same name', async () => {
    expect(await notRun({ ...JEST, ...scripts(), 'src/b.spec.js': it('adds') })).toEqual([['src/b.spec.js', false]]);
  });

  test('is not excused by a command that names another package', async () => {
    const files = { 'src/a.test.js': it('adds'), ...scripts(), 'b/package.json': {}, 'b/b.spec.js': it('taxes') };
    expect(await notRun({ ...files, ...step({ run: 'npm test -w c' }) })).toEqual([['b/b.spec.js', false]]);
    expect(await notRun({ ...files, ...step({ run: 'npm test -w b' }) })).toEqual([
      ['b/b.spec.js', expect.stringContaining('ci.yml')],
    ]);
  });

  test('is no test if one that ran names its folder', async () => {
    const files = { 'src/a.test.js': `read('cases'); ${it('adds')}`, 'src/cases/b.spec.js': it('taxes'), ...scripts() };
    expect(await notRun(files)).toEqual([]);
  });

  test('is for a script to answer for, if that starts its runner, which we do not know', async () => {
    const files = { ...JEST, 'src/b.spec.js': "import test from 'brittle'; test('taxes', () => {});" };
    expect(await notRun({ ...files, ...scripts({ test: 'jest && brittle test' }) })).toEqual([]);
    expect(await notRun({ ...files, ...scripts() })).toEqual([['src/b.spec.js', false]]);
  });

  test('is left out by a command that starts a file which loads it', async () => {
    const files = { 'src/a.test.js': it('adds'), 'live/all.js': '', 'live/b.spec.js': it('taxes') };
    expect(await notRun({ ...files, ...scripts({ live: 'node live/all.js' }) })).toEqual([
      ['live/b.spec.js', '`npm run live` runs it'],
    ]);
  });
});

const go = (name) => `func Test${name}(t *testing.T) {}`;
const GO = [{ 'go.mod': '', 'a_test.go': go('A') }, [['a_test.go', 'TestA']]];
const RUST = (lib) => [{ 'Cargo.toml': '[package]', 'src/lib.rs': `${lib}\n#[test] fn a() {}` }, [['src/lib.rs', 'a']]];
const java = (name, mark = '') => `class ${name} { @Test ${mark} void of${name}() {} }`;
const MAVEN = (pom) => [
  { 'pom.xml': `<project>${pom}</project>`, 'src/test/java/ATest.java': java('A') },
  [['src/test/java/ATest.java', 'ofA']],
];
const surefire =
  '<plugin><artifactId>maven-surefire-plugin</artifactId><excludes><exclude>**/B*.java</exclude></excludes></plugin>';
const php = (name) => `<?php\nclass ${name}Test extends TestCase {\nfunction test${name}() {}\n}`;
const PHP = (suite) => [
  {
    'phpunit.xml': `<phpunit><testsuite><directory>tests/a</directory>${suite}</testsuite></phpunit>`,
    'tests/a/ATest.php': php('A'),
  },
  [['tests/a/ATest.php', 'testA']],
];
const PYTEST = (more) => [
  { 'pyproject.toml': `[tool.pytest]\n${more}`, 'tests/test_a.py': 'def test_a(): pass' },
  [['tests/test_a.py', 'test_a']],
];

test.each([
  ['b_test.go', `//go:build live\n${go('B')}`, GO, '`live`'],
  ['b_windows_test.go', go('B'), GO, '`windows`'],
  ['b/b_test.go', `func TestMain(m *testing.M) { if ok() { m.Run() } }\n${go('B')}`, GO, 'TestMain'],
  ['b/b_test.go', `func TestMain(m *testing.M) { if ok() { setUp() } }\n${go('B')}`, GO, false],
  ['src/b.rs', '#[test] fn b() {}', RUST('#[cfg(windows)] mod b;'), '`windows`'],
  ['src/b.rs', '#[cfg(unix)] #[test] fn b() {}', RUST(''), false],
  ['src/test/java/BIT.java', java('B'), MAVEN(''), 'Failsafe'],
  ['src/test/java/BTest.java', java('B', '@Tag("slow")'), MAVEN(''), 'slow'],
  ['src/test/java/BTest.java', java('B'), MAVEN(surefire), 'pom.xml excludes it'],
  ['src/test/java/BSpec.java', java('B'), MAVEN(''), false],
  ['tests/b/BTest.php', php('B'), PHP('<exclude>./tests/b</exclude>'), 'phpunit.xml excludes it'],
  ['tests/b/BTest.php', php('B'), PHP(''), false],
  ['tests/typing/b.py', 'def test_b(): pass', PYTEST('[tool.mypy]\nfiles = ["tests/typing"]'), 'pyproject.toml'],
  ['tests/live/test_b.py', 'def test_b(): pass', PYTEST('[tool.mypy]\nfiles = ["tests"]'), false],
])('%s, with %j', async (file, source, [files, results], purpose) => {
  expect(await notRun({ ...files, [file]: source }, results)).toEqual([
    [file, purpose && expect.stringContaining(purpose)],
  ]);
});
