import type { Trigger } from '../../hooks/trigger.cjs';

export = [
  { script: /\/uvu\/bin\.js$/, hook: 'attach.cjs', mayRunOthers: true },
  // Before version 0.5, the queue is exported.
  { file: /\/node_modules\/uvu\/dist\/index\.js$/, hook: 'queue.cjs' },
  { global: 'UVU_QUEUE', hook: 'queue.cjs' },
] satisfies Trigger[];
