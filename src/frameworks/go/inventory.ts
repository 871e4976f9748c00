import path from 'node:path';
import { codeOf, declaredBy, QUOTING_AS_IN_C } from '../declared.js';
import type { Inventory } from '../framework.js';
import type { Project } from '../project.js';

const TEST = /^func ((?:Test(?!Main\()|Fuzz)(?![a-z])\w*)\(\w+ \*/gm;
const FOR_A_PLATFORM =
  /_(aix|android|darwin|dragonfly|freebsd|illumos|ios|js|linux|netbsd|openbsd|plan9|solaris|wasip1|windows|zos|386|amd64|arm|arm64|loong64|mips\w*|ppc64\w*|riscv64|s390x|wasm)_test\.go$/;

/** A `TestMain` that uses its parameter, but only under some condition, is Go's way to skip a package. */
function byTestMain(folder: Project): string | undefined {
  const mayRun = /^func TestMain\((\w+) [\s\S]*?\b\1\b/m;
  const main = folder.ownEntries().find((name) => name.endsWith('_test.go') && folder.says(name, mayRun));
  return main && folder.says(main, /\b(if|switch) /) ? `TestMain in ${folder.path(main)} has a condition` : undefined;
}

export const inventory: Inventory = {
  // Go itself passes over `testdata`, `vendor`, and names that start with a dot or an underscore.
  mayDeclare: (file) => /_tests?\.go$/.test(file) && !/(^|\/)(testdata\/|vendor\/|[._])/.test(file),
  declared: (top, file) => declaredBy(codeOf(top.read(file) ?? '', QUOTING_AS_IN_C), TEST, ['go', 'gotestsum']),
  purposeOf(top, file) {
    const condition = /^\/\/(?:go:| \+)build (.*)/m.exec(top.read(file) ?? '')?.[1] ?? FOR_A_PLATFORM.exec(file)?.[1];
    if (condition) return `it is built only for \`${condition.trim()}\``;
    return top.at(path.posix.dirname(file)).once(byTestMain);
  },
  remedy: (file) =>
    `have the command include \`go test ./${path.posix.dirname(file)}\`, and any \`TestMain\` there call \`m.Run()\``,
};
