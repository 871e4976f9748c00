import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { Locator } from '../../src/record/locate/locator.ts';
import { PathResolver } from '../../src/record/locate/paths.ts';
import { repositoryInMemory } from '../helpers/memory.js';
import { cli } from '../helpers/product.js';
import { commit, filesOf, folderWith, ROOT } from '../helpers/project.js';

function place(files, record, bases = ['.']) {
  const repository = repositoryInMemory(
    Array.isArray(files) ? Object.fromEntries(files.map((name) => [name, ''])) : files,
  );
  const { stack, ...rest } = record;
  const { file, line } = new Locator(new PathResolver(repository)).place(
    { titles: ['a'], error: { message: '', stack }, ...rest },
    bases,
  );
  return file && `${file}:${line}`;
}

describe('a failure is placed at the innermost frame in its own file', () => {
  test.each([
    [
      'JavaScript',
      'my tests/é (1).test.js',
      '    at f (/ci/lib.js:1:1)\n    at g (/ci/my tests/é (1).test.js:7:3)\n    at /ci/my tests/é (1).test.js:9:1',
    ],
    ['a file URL', 'my tests/é.test.mjs', '    at async file:///D:/ci/my%20tests/%C3%A9.test.mjs?v=1:7:3'],
    ["Vitest's own style", 'src/a.test.ts', ' ❯ check lib.js:1:1\n ❯ helper src/a.test.ts:7:3'],
    ['a bundler', 'e2e/a.cy.ts', '    at Context.eval (webpack://shop/./e2e/a.cy.ts:7:3)'],
    [
      'Python',
      'tests/test_a.py',
      'Traceback (most recent call last):\n  File "/app/tests/test_a.py", line 9, in test_a\n  File "/app/tests/test_a.py", line 7, in helper\n  File "/app/lib.js", line 1',
    ],
    [
      'Java',
      'api/src/test/java/a/b/CartTest.java',
      '\tat org.junit.Assert.fail(Assert.java:89)\n\tat app//a.b.CartTest$Inner.lambda$x$0(CartTest.java:7)',
    ],
    [
      '.NET in French',
      'Shop Tests/CartTests.cs',
      '   à Shop.CartTests.Totals(Int32 a) dans D:\\A\\shop tests\\CartTests.cs:ligne 7',
    ],
    ['testify', 'cart/cart_test.go', '\tError Trace:\t/go/src/shop/cart/cart_test.go:7'],
    [
      'a Go panic',
      'cart/cart_test.go',
      'testing.tRunner.func1()\n\t/usr/local/go/src/testing/testing.go:1 +0x1\n\t/ci/cart/cart_test.go:7 +0x25',
    ],
    ['Rust', 'tests/cart.rs', "thread 'totals' panicked at tests/cart.rs:7:5:"],
    ['minitest', 'test/cart_test.rb', 'test_totals(Minitest::Result) [/ci/test/cart_test.rb:7]:'],
    ['PHP', 'tests/CartTest.php', '#0 /app/vendor/a/tests/CartTest.php(1): f()\n#1 /app/tests/CartTest.php(7): g()'],
    ['Flutter', 'test/cart_test.dart', '#4      main.<anonymous closure> (file:///ci/test/cart_test.dart:7:5)'],
  ])('%s', (_, file, stack) => expect(place([file, 'lib.js', 'other/Assert.java'], { stack })).toBe(`${file}:7`));

  test('Kotlin, whose files need not follow their package', () => {
    expect(
      place(
        { 'a/CartTest.kt': 'package com.shop', 'b/CartTest.kt': 'package com.bank' },
        { stack: '\tat com.shop.CartTest.adds up(CartTest.kt:7)' },
      ),
    ).toBe('a/CartTest.kt:7');
  });
});

describe('otherwise', () => {
  test('at its declared line, or where the source declares it', () => {
    const files = { 'a.test.js': "\nit('a', () => {});", 'helper.js': '' };
    expect(place(files, { file: 'a.test.js', line: 5, stack: 'at helper.js:1:1' })).toBe('a.test.js:5');
    expect(place(files, { file: 'a.test.js' })).toBe('a.test.js:2');
  });

  test.each([
    ["doesn't wait", `it("doesn't wait", f)`],
    ["doesn't wait", "it('doesn\\'t wait', f)"],
    ['App\\Cart', "it 'App\\Cart' do"],
    ['adds up', "describe('cart', () => it.only(`adds up`, f))"],
    ['adds up', 'fun `adds up`() {'],
    ['test_größe[1]', 'def test_größe(n):'],
  ])('%s is declared by %s', (title, line) => {
    const record = { file: 'a', titles: [title] };
    expect(place({ a: `it('doesn', f)\n${line}\n` }, record)).toBe('a:2');
    expect(place({ a: `${line}\n${line}\n` }, record)).toBe('a:undefined');
  });

  test('a path that two files fit is not guessed, unless the report lies nearer to one', () => {
    const [files, record] = [['a/test/x.test.js', 'b/test/x.test.js'], { file: 'test/x.test.js', line: 1 }];
    expect(place(files, record)).toBeUndefined();
    expect(place(files, record, ['b/out', 'b', '.'])).toBe('b/test/x.test.js:1');
  });

  test.each(['/ci/node_modules/p/index.js', '/ci/test/absent.js', '../../etc/passwd', 'node:internal/index.js'])(
    '%s is no place',
    (file) => {
      expect(place(['index.js'], { file, line: 1, stack: `    at ${file}:1:1` })).toBeUndefined();
    },
  );
});

describe.concurrent('reports that are easily misread', () => {
  const cases = path.join(ROOT, 'test/samples/cases');
  test.for(fs.readdirSync(cases))('%s', async (name, { expect }) => {
    const { 'case.json': about, ...files } = filesOf(path.join(cases, name));
    const {
      reports,
      coverage = [],
      expect: { status, failures = [], lines, problem, durationMs, ...counts },
    } = JSON.parse(about);
    const result = await cli(commit(folderWith(files)), [
      'report',
      ...reports,
      ...coverage.flatMap((glob) => ['--coverage-files', glob]),
    ]);
    expect(result).toMatchObject({
      status,
      summary: { ...counts, ...(durationMs && { duration_ms: durationMs }) },
      ...(lines && { coverage: { lines } }),
    });
    for (const { name: title, file, line } of failures) {
      expect(result.failures.find((failure) => failure.test_name.includes(title))).toMatchObject({
        file_path: file,
        line,
      });
    }
    expect(result.reason).toContain(problem ?? '');
  });
});

test('a test in a folder named vendor has a place, and a library that is committed there has none', () => {
  const files = ['src/vendor/fees.test.js', 'vendor/assert.js'];
  const stack = '    at f (vendor/assert.js:1:1)\n    at src/vendor/fees.test.js:7:3';
  expect(place(files, { file: files[0], stack })).toBe('src/vendor/fees.test.js:7');
  expect(place(files, { stack: stack.split('\n')[0] })).toBeUndefined();
});
