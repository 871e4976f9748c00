import { expect, test } from 'vitest';
import { asRed, redProblems } from '../../src/judge/policies/expect.ts';
import { failure, recordOf } from '../helpers/results.js';

test.for([
  ['ReferenceError: total is not defined', true],
  ['ReferenceError: größe is not defined', true],
  ['total is not defined', true],
  ["NameError: name 'total' is not defined", true],
  ["AttributeError: module 'cart' has no attribute 'total'", true],
  ["NoMethodError: undefined method 'total' for an instance of Cart", true],
  ['Error: db url is not defined', false],
  ["AttributeError: 'NoneType' object has no attribute 'total'", false],
  ["NoMethodError: undefined method 'total' for nil", false],
])('%j shows a missing function: %s', ([message, isRed]) => {
  const problems = redProblems(
    [recordOf([], { failures: [failure({ kind: 'exception', error_message: message })] })],
    [],
  );
  expect(problems.map(({ code }) => code)).toEqual(isRed ? [] : ['not-red']);
});

const JS = `const assert = require('node:assert');
test('a', () => { const result = addItem(); const t = new Tree(); t.insert(); addItems(); assert.eqaul(reslt, other); cart.total(); });`;
const SOURCES = {
  'a.test.js': JS,
  'test_a.py':
    'class CartTest(TestCase):\n    def test_a(self):\n        totals = total()\n        cart = Cart()\n        assert totls\n',
  'a_spec.rb': 'result = total\nexpect(reslt).to eqq(1)',
  'a_test.go': 'func TestA(t *testing.T) {\n\tresult := Total()\n\tt.Fatall(reslt)\n}',
};
const sourceOf = (file) => SOURCES[file];

test.for([
  ['a.test.js', 'TypeError: assert.eqaul is not a function', 'eqaul'],
  ['a.test.js', 'TypeError: __vi_import_0__.default.eqaul is not a function', 'eqaul'],
  ['a.test.js', 'TypeError: expect(...).not.toBee is not a function', 'toBee'],
  ['a.test.js', 'TypeError: (0 , _globals.expect)(...).toBee is not a function', 'toBee'],
  ['a.test.js', 'Invalid Chai property: toBee. Did you mean "toBe"?', 'toBee'],
  ['a.test.js', 'ReferenceError: expcet is not defined', 'expcet'],
  ['a.test.js', 'ReferenceError: reslt is not defined', 'reslt'],
  ['a.test.js', 'ReferenceError: other is not defined', 'other'],
  ['a.test.js', 'ReferenceError: addItems is not defined'],
  ['a.test.js', 'TypeError: t.insert is not a function'],
  ['a.test.js', 'TypeError: cart.total is not a function'],
  ['a.test.js', 'TypeError: require(...).total is not a function'],
  ['a_test.go', 'undefined: require.Eqaul', 'Eqaul'],
  ['a.test.js', 'TypeError: (0 , _cart.assertValid) is not a function'],
  ['test_a.py', "AttributeError: 'CartTest' object has no attribute 'assertEquals'", 'assertEquals'],
  ['test_a.py', "AttributeError: 'CartTest' object has no attribute 'crat'", 'crat'],
  ['test_a.py', "AttributeError: module 'pytest' has no attribute 'raise'", 'raise'],
  ['test_a.py', "NameError: name 'totls' is not defined", 'totls'],
  ['test_a.py', "NameError: name 'total' is not defined"],
  ['test_a.py', "NameError: name 'Cart' is not defined"],
  ['test_a.py', "AttributeError: 'Cart' object has no attribute 'totals'"],
  ['a_spec.rb', "NoMethodError: undefined method `eqq' for #<RSpec::ExampleGroups::Cart>", 'eqq'],
  ['a_spec.rb', "NameError: undefined local variable or method 'reslt' for an instance of CartTest", 'reslt'],
  ['a_spec.rb', "NameError: undefined local variable or method 'total' for an instance of CartTest"],
  ['ATest.php', 'Error: Call to undefined method Shop\\CartTest::assertSaem()', 'assertSaem'],
  ['ATest.php', 'Error: Call to undefined method Shop\\Cart::total()'],
])('in %s, %j is a mistake in the test: %s', ([file_path, error_message, slip]) => {
  const failures = [failure({ kind: 'exception', error_message, file_path })];
  const problems = redProblems([recordOf([], { failures })], [], sourceOf);
  expect(problems.map(({ suggestion }) => suggestion)).toEqual(slip ? [expect.stringContaining(`\`${slip}\``)] : []);
});

test.for([
  ['a_test.go', 'undefined: reslt', 'error'],
  ['a_test.go', 't.Fatall undefined (type *testing.T has no field or method Fatall)', 'error'],
  ['a_test.go', 'undefined: assert.Eqaul', 'error'],
  ['a_test.go', 'undefined: Total', 'warning'],
  ['ATest.java', 'cannot find symbol\n  symbol:   method assertEqauls(int,int)\n  location: class shop.ATest', 'error'],
  ['ATest.java', 'cannot find symbol\n  symbol:   method total()\n  location: class shop.Cart', 'warning'],
  ['A.cs', "CS0117: 'Assert' does not contain a definition for 'Eqaul'", 'error'],
  ['A.cs', "CS0117: 'Cart' does not contain a definition for 'Total'", 'warning'],
  ['a.rs', 'cannot find macro `asert_eq` in this scope', 'error'],
  ['a.rs', 'cannot find function `total` in this scope', 'warning'],
])('in %s, the compiler saying %j is an %s', ([file_path, message, severity]) => {
  expect(asRed({ severity: 'error', code: 'compile-error', message, file_path }, sourceOf).severity).toBe(severity);
});
