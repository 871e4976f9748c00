// Placing a test must not go through all files, or all of a file's lines, again.
import { expect, test, vi } from 'vitest';
import { Locator } from '../../src/record/locate/locator.ts';
import { lookup } from '../../src/record/locate/lookup.ts';
import { PathResolver } from '../../src/record/locate/paths.ts';
import { repositoryInMemory } from '../helpers/memory.js';

const MANY = Array.from({ length: 300 }, (_, n) => n);

/** Places the records, and counts how often a file is read, and how often a name is taken from the list of files. */
function placed(files, records, basesOf = () => ['.']) {
  const repository = repositoryInMemory(files);
  let taken = 0;
  const names = new Proxy(repository.files(), {
    get(list, key) {
      if (/^\d/.test(String(key))) taken += 1;
      return list[key];
    },
  });
  const read = vi.fn(repository.read);
  const locator = new Locator(new PathResolver({ ...repository, files: () => names, read }));
  const places = records.map((record, n) => locator.place({ titles: [], ...record }, basesOf(n)));
  expect(taken / names.length).toBeLessThanOrEqual(4);
  expect(read.mock.calls.length / names.length).toBeLessThanOrEqual(3);
  return places.map(({ file, line }) => `${file}:${line}`);
}

const each = (entries) => Object.fromEntries(MANY.flatMap(entries));

test.for([
  [
    'files of one name',
    (n) => [[`src/c${n}/index.test.js`, "it('a', f)"]],
    (n) => ({ file: `/app/src/c${n}/index.test.js`, titles: ['a'] }),
  ],
  [
    'Python modules of one name',
    (n) => [[`app${n}/tests.py`, 'def test_a():']],
    (n) => ({ className: `app${n}.tests.Views`, titles: ['test_a'] }),
  ],
  [
    'Go modules',
    (n) => [
      [`m${n}/p/a_test.go`, 'func TestA(t *testing.T) {'],
      [`m${n}/go.mod`, `module shop/m${n}\n`],
    ],
    (n) => ({ className: `shop/m${n}/p`, goPackage: `shop/m${n}/p`, titles: ['TestA'] }),
  ],
  [
    'Kotlin files of one name',
    (n) => [[`k${n}/CartTest.kt`, `package com.p${n}\n`]],
    (n) => ({ error: { stack: `\tat com.p${n}.CartTest.adds(CartTest.kt:1)` } }),
  ],
  [
    '.NET tests that hung',
    (n) => [[`Tests/F${n}.cs`, `public async Task Waits${n}() {`]],
    (n) => ({ titles: [`Waits${n}`], unfinished: true }),
  ],
])('many %s are each found', ([, filesOf, recordOf]) => {
  expect(placed(each(filesOf), MANY.map(recordOf))).toEqual(MANY.map((n) => `${filesOf(n)[0][0]}:1`));
});

test('a path that many packages hold is found in the one that reported it', () => {
  const files = each((n) => [[`p${n}/src/a.test.js`, '']]);
  const records = MANY.map(() => ({ file: '/app/src/a.test.js', line: 1 }));
  expect(placed(files, records, (n) => [`p${n}`, '.'])).toEqual(MANY.map((n) => `p${n}/src/a.test.js:1`));
});

test('failures without frames, which take turns among many files, are placed where each is declared', () => {
  const names = ['a', 'b', 'c', 'd', 'e'];
  const files = each((n) => [[`test_${n}.py`, names.map((name) => `def test_${name}(db):\n`).join('')]]);
  const records = names.flatMap((name) => MANY.map((n) => ({ file: `test_${n}.py`, titles: [`test_${name}[1]`] })));
  expect(placed(files, records)).toEqual(names.flatMap((_, line) => MANY.map((n) => `test_${n}.py:${line + 1}`)));
});

test('a lookup asks for the keys of each file once, also where it narrows another', () => {
  const lettersOf = vi.fn((file) => file);
  const [withLength, withLetter] = [lookup((file) => [String(file.length)]), lookup(lettersOf)];
  const files = ['ab', 'bb', 'abc'];
  const answers = ['a', 'b', 'c'].map((letter) => withLetter(withLength(files, '2'), letter));
  expect(answers).toEqual([['ab'], ['ab', 'bb'], []]);
  expect(lettersOf).toHaveBeenCalledTimes(2);
});
