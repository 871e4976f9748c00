import { codeOf, declaredBy, QUOTING_AS_IN_C } from '../declared.js';
import type { Inventory } from '../framework.js';

const TEST = /^\s*(?:test|testWidgets|blocTest(?:<.*>)?)\(\s*(?:r?['"]([^'"$\n]*))?/gm;

export const inventory: Inventory = {
  mayDeclare: (file) => /(^|\/)(integration_)?test\/.*\.dart$|_test\.dart$/.test(file),
  declared(top, file) {
    const code = codeOf(top.read(file) ?? '', QUOTING_AS_IN_C);
    return /\bmain\(/.test(code) ? declaredBy(code, TEST, ['dart', 'flutter', 'melos']) : undefined;
  },
  separateKind: (file) =>
    /(^|\/)(integration_test|test_driver)\//.test(file) ? 'Flutter runs it separately' : undefined,
  purposeOf(top, file) {
    const marker = /^@(TestOn|Tags|Skip)\(.*\)|\b(testOn|tags): [^,)]+/m.exec(top.read(file) ?? '')?.[0];
    return marker && `it is marked \`${marker}\``;
  },
  remedy: () => 'name it `…_test.dart`, below the `test` folder of its package',
};
