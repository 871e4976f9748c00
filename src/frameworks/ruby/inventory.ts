import path from 'node:path';
import picomatch from 'picomatch';
import { codeOf, declaredBy, QUOTING_AS_IN_SCRIPTS } from '../declared.js';
import type { Inventory } from '../framework.js';
import type { Project } from '../project.js';
import { literalsIn, tasksOf } from './rakefile.js';
import { runnerOf } from './runners.js';

const TITLE = String.raw`[ (]+["']([^"'#\n]*)`;
const EXAMPLE = new RegExp(
  String.raw`^\s*(?:it|specify|scenario|it_behaves_like|include_examples)\b(?:${TITLE})?`,
  'gm',
);
const METHOD = new RegExp(String.raw`^\s*(?:def (test_\w+)|(?:test|it|should)${TITLE})`, 'gm');

/** A test task may take files off its list, as in `FileList[…].exclude(…)` or `Dir[…] - […]`. */
function purposeOf(top: Project, file: string): string | undefined {
  for (const folder of top.at(path.posix.dirname(file)).upwards())
    for (const { name, code, runs } of folder.once(tasksOf).values()) {
      const lists = runs ? (code.match(/\.exclude\b.*|[\])] -=? .*/g) ?? []) : [];
      const globs = lists.flatMap(literalsIn);
      if (globs.length > 0 && picomatch.isMatch(folder.nameOf(file), globs)) return `Rake's ${name} task excludes it`;
    }
  return undefined;
}

export const inventory: Inventory = {
  mayDeclare: (file) => /(^|\/)(test|spec)s?\/.*\.rb$|_(test|spec)\.rb$/.test(file),
  declared(top, file) {
    const source = top.read(file) ?? '';
    const code = source.includes('<%=') && /templates?\//.test(file) ? '' : codeOf(source, QUOTING_AS_IN_SCRIPTS);
    const runner = runnerOf(top, file);
    const unit = ['rake', 'rails', runner === 'test-unit' ? runner : 'minitest'];
    if (/^\s*class \S+ < \S*(Test|Spec)/m.test(code)) return declaredBy(code, METHOD, unit);
    // Shared examples run where a group includes them.
    const hasGroup = /^(\s*RSpec\.|)(describe|feature|context)\b/m.test(code);
    return hasGroup ? declaredBy(code, EXAMPLE, (runner ?? 'rspec') === 'rspec' ? ['rspec', 'rake'] : unit) : undefined;
  },
  separateKind: (file) =>
    /(^|\/)test\/(system|dummy)\//.test(file) ? 'Rails runs it separately, as with `rails test:system`' : undefined,
  purposeOf,
  remedy: (file, runner) =>
    runner === 'rspec' && !file.includes('test/')
      ? `name it \`…_spec.rb\`, or add \`rspec ${file}\` as a suite`
      : `add \`ruby -Itest ${file}\` as a suite`,
};
