import type { Trigger } from '../../hooks/trigger.cjs';

export = [
  { script: /\/tap\/(bin\/run\.js|dist\/esm\/run\.mjs)$/, hook: 'attach.cjs', mayRunOthers: true },
  // Where the root test is kept, from version 18 and before.
  { global: '@TAP private constructor', hook: 'root.cjs' },
  { file: /\/node_modules\/(lib)?tap\/lib\/tap\.js$/, hook: 'root.cjs' },
] satisfies Trigger[];
