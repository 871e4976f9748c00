import { declaredBy } from './declared.js';
import type { Inventory } from './framework.js';

// Tests for runners that are not detected. They are known, so that a run which leaves them out says so.

const testsOf = (files: RegExp, test: RegExp, tools: string[], command: string): Inventory => ({
  mayDeclare: (file) => files.test(file),
  declared: (top, file) => declaredBy(top.read(file) ?? '', test, tools, false),
  remedy: () => `add \`${command}\` as a suite`,
});

export const UNSUPPORTED: readonly Inventory[] = [
  testsOf(
    /(^|\/)CMakeLists\.txt$/,
    /^\s*(?:add_test|(?:gtest|catch)_discover_tests)\s*\(/gim,
    ['ctest', 'cmake'],
    'ctest',
  ),
  testsOf(/\.bats$/, /^@test /gm, ['bats'], 'bats -r .'),
];
