import type { Trigger } from '../../hooks/trigger.cjs';

export = [
  { script: /\/uvu\/bin\.js$/, hook: 'attach.cjs', mayRunOthers: true },
  { global: 'UVU_QUEUE', hook: 'queue.cjs' },
] satisfies Trigger[];
