import type { Trigger } from '../../hooks/trigger.cjs';

export = [
  { script: /\/ava\/(entrypoints\/cli\.m?js|cli\.js)$/, hook: 'attach.cjs', mayRunOthers: true },
  // Before version 4, AVA is CommonJS.
  { file: /\/node_modules\/ava\/lib\/api\.js$/, hook: 'api.cjs' },
] satisfies Trigger[];
