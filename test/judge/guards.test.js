// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the texts of other programs
import { describe, expect, test } from 'vitest';
import { changedFile } from '../../src/inventory/changed-files.ts';
import { noveltyOf } from '../../src/judge/declared.ts';
import { differenceInSource, differenceOf } from '../../src/judge/difference.ts';
import { paired } from '../../src/judge/pairing.ts';
import { waiversIn } from '../../src/judge/policies/guards/waivers.ts';
import { quarantineProblems, withQuarantine } from '../../src/judge/policies/quarantine.ts';
import { readConfigFile } from '../../src/options/config-file.ts';
import { resolveOptions } from '../../src/options/resolve.ts';
import { named } from '../../src/record/table.ts';
import { repositoryInMemory } from '../helpers/memory.js';
import { frozen, recordOf } from '../helpers/results.js';

function changeOf(before, now) {
  const names = [...new Set([...Object.keys(before), ...Object.keys(now)])].filter(
    (file) => before[file] !== now[file],
  );
  const files = names.map((file) => [file, changedFile(file, repositoryInMemory(now), (name) => before[name], true)]);
  return { commit: 'c', name: 'main', files: new Map(files) };
}
const runOf = (file, names) => [
  { tests: { rows: () => names.map((name) => ({ suite: 's', file, variant: '', status: 'passed', ...named(name) })) } },
];
const countsOf = (changes) =>
  Object.entries(changes)
    .flatMap(([kind, { length }]) => (length > 0 ? `${length} ${kind}` : []))
    .join(', ');

describe('by its results, a test', () => {
  const it = (title, body) => `it('${title}', () => {\n  ${body}\n});\n`;
  const [TWO, THREE] = ['expect(price(2)).toBe(20);', 'expect(price(3)).toBe(30);'];
  const each = (rows) => `it.each(${rows})('costs %i', (count) => { expect(price(count)).toBe(count * 10); });`;
  const table = (rows) =>
    `@pytest.mark.parametrize(\n    "count", ${rows}\n)\ndef test_costs(count):\n    assert price(count)\n`;
  const cases = (...names) =>
    `func TestPrice(t *testing.T) {\n\tfor _, name := range []string{${names.map((name) => `"${name}"`)}} {\n\t\tt.Run(name, check)\n\t}\n}\n`;

  test.each([
    [
      'gives way to another that shares only common words',
      'a.test.js',
      [it('refuses', 'assert.throws(() => m.must(null));'), 'refuses'],
      [it('links', 'assert.ok(m.url(null));'), 'links'],
      '1 added, 1 removed',
    ],
    ['has another title', 'a.test.js', [it('two', TWO), 'two'], [it('a pair', TWO), 'a pair'], '1 renamed'],
    [
      'is renamed with what it tests',
      'a.test.js',
      [it('price', TWO), 'price'],
      [it('cost', TWO.replace('price', 'cost')), 'cost'],
      '1 renamed',
    ],
    [
      'has another title and more',
      'a.test.js',
      [it('two', TWO), 'two'],
      [it('some', TWO + THREE), 'some'],
      '1 renamed',
    ],
    ['is in another group', 'a.test.js', [it('two', TWO), 'a › two'], [it('two', THREE), 'b › two'], '1 renamed'],
    ['is swapped for an empty one', 'a.test.js', [it('two', TWO), 'two'], [it('x', ''), 'x'], '1 added, 1 removed'],
    [
      'is swapped for one with other values',
      'a.test.js',
      [it('two', TWO), 'two'],
      [it('three', THREE), 'three'],
      '1 added, 1 removed',
    ],
    [
      'has other rows',
      'a.test.js',
      [each('[1, 2]'), 'costs 1', 'costs 2'],
      [each('[5, 6]'), 'costs 5', 'costs 6'],
      '2 renamed',
    ],
    ['has lost a row', 'a.test.js', [each('[1, 2]'), 'costs 1', 'costs 2'], [each('[1]'), 'costs 1'], '1 removed'],
    [
      'has lost a row for an empty test',
      'a.test.js',
      [each('[1, 2]'), 'costs 1', 'costs 2'],
      [each('[1]') + it('x', ''), 'costs 1', 'x'],
      '1 added, 1 removed',
    ],
    [
      'has other parameters',
      'test_a.py',
      [table('[1, 2]'), 'test_costs[1]', 'test_costs[2]'],
      [table('[7, 8]'), 'test_costs[7]', 'test_costs[8]'],
      '2 renamed',
    ],
    [
      'has other cases',
      'a_test.go',
      [cases('one'), 'TestPrice › one'],
      [cases('many'), 'TestPrice › many'],
      '1 renamed',
    ],
    ['has lost a namesake', 'a.test.js', [it('a', TWO) + it('a', THREE), 'a', 'a'], [it('a', TWO), 'a'], '1 removed'],
  ])('%s', (_, file, [before, ...old], [now, ...fresh], expected) => {
    const change = changeOf({ [file]: before }, { [file]: now });
    expect(countsOf(paired(differenceOf(runOf(file, old), runOf(file, fresh), change)))).toBe(expected);
  });

  test('whose title is by chance is the same', () =>
    expect(countsOf(paired(differenceOf(runOf('a.js', ['at 1']), runOf('a.js', ['at 2']), changeOf({}, {}))))).toBe(
      '1 renamed',
    ));

  test('of a table elsewhere in its file is added if its title is new', () => {
    const withRows = (rows) => ({ 'a_test.go': `var rows = []string{${rows}}\n${cases()}` });
    const change = changeOf(withRows('"one"'), withRows('"one", "a pair"'));
    const novelties = ['one', 'a_pair'].map((title) =>
      noveltyOf({ file: 'a_test.go', name: `TestPrice › ${title}` }, change),
    );
    expect(novelties).toEqual(['same', 'added']);
  });

  test('is added, edited or the same', () => {
    const change = changeOf(
      { 'a.test.js': it('kept', TWO) + it('edited', TWO), 'b.test.js': it('moved', THREE) },
      { 'a.test.js': it('kept', `// same\n${TWO}`) + it('edited', THREE) + it('moved', THREE) + it('new', '') },
    );
    const names = ['kept', 'edited', 'moved', 'new'];
    expect(names.map((name) => noveltyOf({ file: 'a.test.js', name }, change))).toEqual([
      'same',
      'edited',
      'same',
      'added',
    ]);
  });
});

test.each([
  ['a.test.ts', "it('NAME', () => { check(2); });", "describe.skip('g', () => { BODY });"],
  ['tests/test_a.py', 'def test_NAME():\n    check(2)', '@pytest.mark.skip(reason="later")\nBODY'],
  ['a_test.go', 'func TestNAME(t *testing.T) {\n\tcheck(2)\n}', (body) => body.replace('{', '{\n\tt.Skip()')],
  ['src/lib.rs', '#[test]\nfn NAME() {\n    check(2);\n}', '#[ignore]\nBODY'],
  ['spec/a_spec.rb', "it 'NAME' do\n  check(2)\nend", 'xBODY'],
  ['src/test/java/ATest.java', '@Test\nvoid NAME() {\n  check(2);\n}', '@Disabled\nBODY'],
  ['src/test/kotlin/ATest.kt', '@Test\nfun `NAME it`() {\n  check(2)\n}', '@Ignore\nBODY'],
  [
    'Shop.Tests/ATests.cs',
    '[Fact]\npublic async Task NAME()\n{\n  Check(2);\n}',
    (body) => body.replace('Fact', 'Fact(Skip = "later")'),
  ],
  [
    'tests/ATest.php',
    'public function testNAME(): void\n{\n  check(2);\n}',
    (body) => body.replace('{', '{\n  $this->markTestSkipped();'),
  ],
  ['test/a_test.exs', 'test "NAME" do\n  check(2)\nend', '@tag :skip\nBODY'],
])('the source of %s shows a rename, a removal and a skip', (file, template, skipping) => {
  const [one, other] = ['one', 'other'].map((name) => template.replace('NAME', name));
  const after = (now) => countsOf(paired(differenceInSource(changeOf({ [file]: one }, { [file]: now }))));
  const skipped = typeof skipping === 'string' ? skipping.replace('BODY', () => one) : skipping(one);
  expect([other, '', skipped].map(after)).toEqual(['1 renamed', '1 removed', '1 skipped']);
});

test.each([
  ['src/price.js', 'a(1);', 'a(2);', 'source'],
  ['src/price.js', '(a + b) * c', 'a + b * c', 'source'],
  ['src/price.js', "a('x'); // old", '/* new */\na(\n  "x",\n);', 'other'],
  ['src/price.js', 'a(1);', undefined, 'source'],
  [
    'src/price.ts',
    'export const a = (b) => c(b);',
    'export type B = 1;\nexport const a = (b: B): B => c<B>(b!) as B;',
    'other',
  ],
  ['src/price.js', 'a(`x  y`);', 'a(`x y`);', 'source'],
  ['price.go', 'var a = `http://old`', 'var a = `http://new`', 'source'],
  ['price.go', 'f(a)', 'f(a...)', 'source'],
  ['shop/price.py', "a = b('x', 1)", 'a = b(\n    "x",\n    1,\n)\n\n', 'other'],
  ['shop/price.py', 'if a:\n    b()\n    c()', 'if a:\n    b()\nc()', 'source'],
  ['shop/price.py', 'def a():\n    """Old."""\n    b()', 'def a():\n    """New."""\n    b()  # why', 'other'],
  ['shop/__init__.py', '__version__ = "1.0"', '__version__ = "1.1"', 'other'],
  ['src/lib.rs', 'fn a() {}', 'fn a() {}\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn b() {}\n}', 'test'],
  ['src/types.d.ts', '', 'type A = 1;', 'other'],
  ['scripts/release.js', '', 'a();', 'other'],
  ['src/scripts/price.js', '', 'a();', 'source'],
  ['vite.config.ts', '', 'a();', 'setting'],
  ['package.json', '{}', '{ "scripts": {} }', 'setting'],
  ['package.json', '{ "devDependencies": { "a": "1" } }', '{}', 'dependencies'],
  ['test/helpers/a.js', '', 'a();', 'helper'],
  ['src/__snapshots__/a.snap', '', 'a', 'helper'],
  ['docs/a.md', '', 'a', 'document'],
  ['lib/price.rb', String.raw`a = '\d+'`, "a = 'd+'", 'source'],
  ['Price.java', 'for (a; b; c) d();', 'for (a; b; c); d();', 'source'],
  ['price.go', 'f(a, b)', 'f(\n\ta, // why\n\tb,\n)', 'other'],
  ['lib/shop/version.rb', "  VERSION = '1.0.0'.freeze", "  VERSION = '1.1.0'.freeze", 'other'],
  ['src/version.ts', "export const VERSION = '1.0.0';", "export const VERSION = '1.0.1';", 'other'],
  ['src/old.js', "old = off || version === '1.0';", "old = on && version === '1.0';", 'source'],
  ['src/old.js', "old = version === '1.0';", "old = version === '2.0';", 'source'],
  ...['shop/tasks.py', 'src/app.config.js', 'src/abTest/pick.js', 'src/spec/parse.js', 'src/db.setup.js'].map(
    (file) => [file, '', 'a(1)', 'source'],
  ),
  ['tasks.py', '', 'a(1)', 'setting'],
  ['config/jest.config.js', '', 'a(1)', 'setting'],
  ['spec/support/a.rb', '', 'a(1)', 'helper'],
  ['vendor/example.com/a/a.go', 'a(1)', 'a(2)', 'dependencies'],
])('%s, from %j to %j, is %s', (file, before, now, role) =>
  expect(changeOf({ [file]: before }, now === undefined ? {} : { [file]: now }).files.get(file).role).toBe(role),
);

test.each([
  ['Test-Waiver: removed, no longer sold', [['removed', 'no longer sold']], 0],
  ['Why\r\n\r\n* test-waiver: Proof - a refactoring\r\n', [['proof', 'a refactoring']], 0],
  ['Test-Waiver: removed', [], 1],
  ['Test-Waiver: all, in a hurry', [], 1],
  ['Test-Waiver: removed, <reason>', [], 1],
  [
    '<!--\nTest-Waiver: removed, an example\n-->\n```\nTest-Waiver: proof, another\n```\n> Test-Waiver: skipped, quoted',
    [],
    0,
  ],
])('%j has the waivers %j', (text, expected, warnings) => {
  const { waivers, problems } = waiversIn([text]);
  expect([waivers.map(Object.values), problems.length]).toEqual([expected, warnings]);
});

test.each([
  ['all', ['removed', 'skipped', 'proof', 'stability']],
  ['Proof, removed', ['removed', 'proof']],
  ['[removed skipped]', ['removed', 'skipped']],
  ['none', []],
])('`guard: %s` is %j', (guard, expected) =>
  expect(resolveOptions({ values: { guard } }, [], '/').guard).toEqual(expected),
);

describe('quarantine', () => {
  const entriesOf = (entry) => readConfigFile('c.yml', `quarantine:\n  - ${entry}`).configuration.quarantine;
  const records = frozen([
    recordOf([
      ['a › slow', 'failed'],
      ['b › slow', 'failed'],
      ['c › odd', 'failed'],
    ]),
  ]);

  test.each([
    ['{ test: a › slow, until: 2999-01-01 }', ['a › slow']],
    ['{ test: odd, until: 2999/1/1 }', ['c › odd']],
    ['{ test: slow, until: 2999-01-01 }', []],
    ['{ test: slow, file: ./b › slow.js, until: 2999-01-01 }', ['b › slow']],
    ['{ test: odd, until: 2000-01-01 }', []],
    [`{ test: odd, until: ${new Date(Date.now() + 60_000).toISOString().slice(0, 10)} }`, ['c › odd']],
  ])('%s excuses %j', (entry, names) => {
    const [{ failures }] = withQuarantine(records, entriesOf(entry));
    expect(failures.flatMap(({ quarantined, test_name }) => (quarantined ? test_name : []))).toEqual(names);
  });

  test('gives a failure the last day of its latest entry', () => {
    const entries = entriesOf('{ test: odd, until: 2999-03-01 }\n  - { test: c › odd, until: 2999-01-01 }');
    const [{ failures }] = withQuarantine(records, entries);
    expect(failures.map(({ quarantined_until }) => quarantined_until)).toEqual([undefined, undefined, '2999-03-01']);
  });

  test.each([
    ['test: slow', [['fits 2 tests', 'test: "a › slow"']]],
    ['test: c/odd', [['fits no test', 'test: "c › odd"']]],
    ["test: 'c.py::c::odd'", [['fits no test', 'test: "c › odd"']]],
    ['test: odd, file: other.js', [['fits no test', 'file: c › odd.js']]],
    ['test: odd', []],
    ['test: of another shard', []],
  ])('says how to mend the entry with %s', (fields, expected) => {
    const entries = entriesOf(`{ ${fields}, until: 2999-01-01 }`);
    expect(quarantineProblems(withQuarantine(records, entries), entries)).toMatchObject(
      expected.map(([what, how]) => ({
        severity: 'warning',
        message: expect.stringContaining(what),
        suggestion: expect.stringContaining(how),
      })),
    );
  });

  test.each([
    '{ test: a }',
    '{ test: a, until: 03/04/2027 }',
    '{ test: a, until: 2027-02-30 }',
    '{ until: 2027-01-01 }',
  ])('refuses %s', (entry) => expect(() => entriesOf(entry)).toThrow(/`until`|`test`/));
});
