import { codeOf, declaredBy } from '../declared.js';
import type { Inventory } from '../framework.js';
import { isOwnTest, isTestFile } from './files.js';

const HERE_DOCUMENT = /<<-?\s*['"\\]?(\w+)[\s\S]*?\n\s*\1$/gm;
const TEST =
  /^[ \t]*(?:@test\s+['"]?([^'"$\\{\n]*)|(?:function\s+)?([\w:-]+)[\s()]*\{\s*#\s*@test|bats_test_function\b)/gm;

export const inventory: Inventory = {
  mayDeclare: isTestFile,
  declared: (top, file) =>
    isOwnTest(top, file) ? declaredBy(codeOf(top.read(file) ?? '', HERE_DOCUMENT), TEST, ['bats'], false) : undefined,
  remedy: (file) => `pass \`${file}\` or its folder to \`bats\``,
};
