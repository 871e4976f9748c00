import type { Trigger } from '../../hooks/trigger.cjs';

// Karma and Jest use only `jasmine-core`, or a copy of it.
export = [
  { script: /\/jasmine\/bin\/jasmine\.js$/, hook: 'attach.cjs', mayRunOthers: true },
  { file: /\/node_modules\/jasmine\/lib\/(jasmine|parallel_runner)\.js$/, hook: 'runner.cjs' },
] satisfies Trigger[];
