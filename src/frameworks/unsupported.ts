import { declaredBy } from './declared.js';
import type { Inventory } from './framework.js';

// Tests for runners that are not detected. They are known, so that a run which leaves them out says so.

const testsOf = (files: RegExp, test: RegExp, tools: string[], command: string): Inventory => ({
  mayDeclare: (file) => files.test(file),
  declared: (top, file) => declaredBy(top.read(file) ?? '', test, tools, false),
  remedy: () => `add \`${command}\` as a suite`,
});

export const UNSUPPORTED: readonly Inventory[] = [testsOf(/_test\.exs$/, /^\s*test "/gm, ['mix'], 'mix test')];
