import type { Trigger } from '../../hooks/trigger.cjs';

export = [
  { script: /\/tape\/bin\/tape$/, hook: 'attach.cjs', mayRunOthers: true },
  { file: /\/node_modules\/tape\/lib\/results\.js$/, hook: 'results.cjs' },
] satisfies Trigger[];
