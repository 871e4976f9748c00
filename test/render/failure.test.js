import { expect, test } from 'vitest';
import { causesBeside, shortStack } from '../../src/record/failure/causes.ts';
import { describeFailure } from '../../src/record/failure/describe.ts';
import { byCause, withoutLibraries } from '../../src/render/failure.ts';
import { Redactor } from '../../src/support/redactor.ts';

test.for([
  ['JavaScript', '    at total (/app/cart.js:2:3)', '    at map (C:\\app\\node_modules\\a\\a.js:1:1)'],
  ['Python', '    at total (/app/cart.py:2)', '    at loads (/usr/lib/python3.11/json/__init__.py:346)'],
  ['a traceback', '  File "cart.py", line 2, in a\n    b()', '  File "/v/site-packages/a.py", line 1, in b\n    c()'],
  ['Ruby', "/app/gems/cart/lib/cart.rb:2:in `total'", "/var/lib/gems/3.1.0/gems/rspec-core-3.12.0/a.rb:1:in 'run'"],
  ['PHP', ' /app/src/Cart.php:2', ' /app/vendor/a/b/C.php:1'],
  [
    'Go',
    'shop.Total(...)\n\t/go/src/example.org/cart.go:2',
    'testing.tRunner()\n\t/usr/local/go/src/testing/a.go:1 +0x1',
  ],
  ['Rust', '   3: cart::total\n             at ./src/lib.rs:2:5', '   4: core::a\n             at /rustc/1/a.rs:1:5'],
  ['Java', '\tat shop.java.Cart.total(Cart.java:2)', '\tat java.base/java.util.List.of(List.java:1)'],
  ['.NET', '   at Shop.Cart.Total(System.String a) in Cart.cs:line 2', '   at System.Linq.Enumerable.Sum()'],
])("the frames of libraries are folded in %s, and the project's are not", ([, own, other]) => {
  expect(withoutLibraries([own, other, other, own].join('\n'))).toBe(`${own}\n    … 2 frames of libraries\n${own}`);
});

test.for([
  [1, 'exception', "undefined method `redcue' for [1]:Array", "undefined method `redcue' for [2]:Array"],
  [1, 'exception', 'Test method A.B threw exception: \nOops', 'Test method A.C threw exception: \nOops'],
  [1, 'exception', 'index out of range [1] with length 1', 'index out of range [2] with length 2'],
  [2, 'exception', "undefined method `a' for nil", "undefined method `b' for nil"],
  [2, 'exception', 'Error: status 404', 'Error: status 500'],
  [2, 'assertion', 'expected 0xff0000', 'expected 0x00ff00'],
])('%i entries for the %s "%s" and "%s" from one line', ([count, kind, ...messages]) => {
  const origin = { file_path: 'cart', line: 2 };
  expect(byCause(messages.map((error_message) => ({ origin, kind, error_message })))).toHaveLength(count);
});

test.for([
  ['Java', 'A: outer\n\tat a.B.c(B.java:1)\nCaused by: KeyError: inner\n\t... 3 more'],
  ['PHPUnit', ' a.php:1\n \n Caused by\n KeyError: inner\n \n a.php:2'],
  ['unittest', '    a()\nKeyError: inner\n\nThe above exception was the direct cause of the following exception:\n'],
  ['pytest', 'E   KeyError: inner\n\na.py:2: KeyError\n\nDuring handling of the above exception, another'],
])('a cause is read off a stack of %s, unless the message has it', ([, stack]) => {
  expect(causesBeside('outer', stack)).toBe('\nCaused by: KeyError: inner');
  expect(causesBeside('outer: KeyError: inner', stack)).toBe('');
});

test('the frames of an error leave room for those of its cause', () => {
  const frames = (name) => `\n\tat ${name}`.repeat(100);
  const lines = shortStack(`A${frames('outer')}\nCaused by: B${frames('inner')}`, 50).split('\n');
  expect([lines.length, lines[25], lines[49]]).toEqual([50, 'Caused by: B', '\tat inner']);
});

test('of a long output the end is kept, and no part of a secret at any cut', () => {
  const [secret, redactor] = ['qwertyuiopasdfghjklzxcvbnm', new Redactor()];
  redactor.add(secret);
  const locator = { mapped: (stack) => stack, place: () => ({}), origin: () => undefined };
  const error = { message: 'no luck', output: `${secret.slice(5)} ${`${secret} `.repeat(600)}THE END` };
  const tools = { locator, redactor, reproduce: () => undefined };
  const { output } = describeFailure(
    { titles: ['a'], error },
    { name: 'a', status: 'failed' },
    { bases: [] },
    0,
    tools,
  );
  expect(output).toMatch(/^…[* ]+THE END$/);
});
