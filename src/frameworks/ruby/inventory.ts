import { codeOf, declaredBy, QUOTING_AS_IN_SCRIPTS } from '../declared.js';
import type { Inventory } from '../framework.js';

const TITLE = String.raw`[ (]+["']([^"'#\n]*)`;
const EXAMPLE = new RegExp(
  String.raw`^\s*(?:it|specify|scenario|it_behaves_like|include_examples)\b(?:${TITLE})?`,
  'gm',
);
const METHOD = new RegExp(String.raw`^\s*(?:def (test_\w+)|(?:test|it|should)${TITLE})`, 'gm');

export const inventory: Inventory = {
  mayDeclare: (file) => /(^|\/)(test|spec)s?\/.*\.rb$|_(test|spec)\.rb$/.test(file),
  declared(top, file) {
    const source = top.read(file) ?? '';
    const code = source.includes('<%=') && /templates?\//.test(file) ? '' : codeOf(source, QUOTING_AS_IN_SCRIPTS);
    if (/^\s*class \S+ < \S*(Test|Spec)/m.test(code))
      return declaredBy(code, METHOD, ['rake', 'rails', 'minitest'], !code.includes('Test::Unit'));
    // Shared examples run where a group includes them.
    const hasGroup = /^(\s*RSpec\.|)(describe|feature|context)\b/m.test(code);
    return hasGroup ? declaredBy(code, EXAMPLE, ['rspec', 'rake']) : undefined;
  },
  separateKind: (file) =>
    /(^|\/)test\/(system|dummy)\//.test(file) ? 'Rails runs it separately, as with `rails test:system`' : undefined,
  remedy: (file, runner) =>
    runner === 'rspec' && !file.includes('test/')
      ? `name it \`…_spec.rb\`, or add \`rspec ${file}\` as a suite`
      : `add \`ruby -Itest ${file}\` as a suite`,
};
