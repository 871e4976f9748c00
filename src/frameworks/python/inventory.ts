import { codeOf, declaredBy, QUOTING_AS_IN_SCRIPTS } from '../declared.js';
import type { Inventory } from '../framework.js';

const IN_A_FOLDER_OF_TESTS = /(^|\/)(tests?|\w+_tests?|tests?_\w+)\//;
const NAMED_LIKE_A_TEST = /(^|\/)(tests?(_[^/]*)?|[^/]*_tests?)\.py$/;
const FUNCTION = String.raw`^(?<!@[\w.]*fixture.*\n)(?:async )?def (test(?:_\w*|[A-Z\d]\w*)?)\(`;
/** A method of a class that a runner takes. Any other class is a mixin. */
const METHOD = String.raw`^[ \t]+(?:async )?def (test\w*)\(`;
const TEST_CLASS = /^class (Test\w*|\w+\([^)]*Test(Case)?\w*\s*[,)])/;
const ANY_TEST = new RegExp(`${FUNCTION}|${METHOD}`, 'gm');

/** The code without the blocks at its top level that can hold no test. */
const withoutHelpers = (code: string): string =>
  code.replace(/^(?:class|(?:async )?def) .*(?:\n(?:[ \t)].*|$))*/gm, (block) =>
    TEST_CLASS.test(block) ? block : block.replace(/\n.+/g, '\n'),
  );

export const inventory: Inventory = {
  mayDeclare: (file) =>
    file.endsWith('.py') &&
    !/(conftest|conanfile)\.py$/.test(file) &&
    (IN_A_FOLDER_OF_TESTS.test(file) || NAMED_LIKE_A_TEST.test(file)),
  declared(top, file) {
    const code = codeOf(top.read(file) ?? '', QUOTING_AS_IN_SCRIPTS);
    // A program that people start by hand may well call its functions `test_…`.
    const isProgram = /^if __name__ ==/m.test(code) && !/\b(unittest|pytest|TestCase)\b/.test(code);
    if (isProgram && !(IN_A_FOLDER_OF_TESTS.test(file) && /\bassert\b/.test(code))) return undefined;
    return declaredBy(withoutHelpers(code), ANY_TEST, ['pytest', 'unittest', 'manage.py']);
  },
  remedy: (file) => `name it \`test_….py\` within \`testpaths\`, or add \`python -m pytest ${file}\` as a suite`,
};
