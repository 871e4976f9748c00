import { expect, test } from 'vitest';
import { kindOf } from '../../src/record/failure/kind.ts';

test.each([
  ['AssertionError: expected 4 to be 5 // Object.is equality', 'assertion'],
  ["AssertionError: expected 'ECONNREFUSED: test timed out' to be 'ReferenceError'", 'assertion'],
  ['calc_test.go:19: got 4, want 5', 'assertion'],
  ['assert 4 == 5', 'assertion'],
  ["TypeError: Cannot read properties of undefined (reading 'id')", 'exception'],
  ['System.ArgumentException : id should not be empty', 'exception'],
  ['Test method Shop.Cart.Adds threw exception: \nSystem.ArgumentException: id should not be empty', 'exception'],
  ['java.util.NoSuchElementException', 'exception'],
  ['index out of bounds: the len is 0 but the index is 0', 'exception'],
  ['attempt to divide by zero', 'exception'],
  ['Method is not public', 'exception'],
  ["Test 'Slow' timed out after 50ms", 'timeout'],
  ['Error: expected 200 "OK", got 404 "Not Found"', 'assertion'],
  ['Moq.MockException : \nExpected invocation on the mock once, but was 0 times', 'assertion'],
  ['org.opentest4j.MultipleFailuresError: Multiple Failures (2 failures)', 'assertion'],
  ['panic: runtime error: index out of range', 'exception'],
  ['Error: Snapshot `cart 1` mismatched', 'mismatch'],
  ['Error: expect(received).toMatchSnapshot()\n\nSnapshot name: `cart 1`', 'mismatch'],
  ['Golden "goldens/home.png": Pixel test failed, 2.1% diff detected.', 'mismatch'],
  ["MissingStubError: 'getPosts'\nNo stub was found which matches the arguments", 'missing-mock'],
  ['TestingLibraryElementError: Unable to find an element with the text: Pay', 'element-not-found'],
  [
    'Expected: exactly one matching candidate\n  Actual: _TextWidgetFinder:<Found 0 widgets with text "Pay": []>',
    'element-not-found',
  ],
  ['ReferenceError: join is not defined', 'missing-import'],
  ["NameError: name 'total' is not defined", 'missing-import'],
  ['Error: Test timed out in 5000ms.', 'timeout'],
  ['TimeoutException after 0:00:30.000000: Test timed out after 30 seconds.', 'timeout'],
  ['Error: connect ECONNREFUSED 127.0.0.1:5432', 'external'],
  [
    "ImportError: cannot import name 'a' from partially initialized module 'b' (most likely due to a circular import)",
    'architecture',
  ],
])('%j is of the kind %s', (message, kind) => expect(kindOf(message, false)).toBe(kind));
