import type { Trigger } from '../../hooks/trigger.cjs';

export = [
  { script: /\/@angular\/cli\/bin\/ng(\.js)?$/, hook: 'attach.cjs' },
  // Nx runs Angular's builders, as it does Jest, in a process of its own.
  { script: /\/nx\/.*run-executor\.js$/, hook: 'nx.cjs', mayRunOthers: true },
] satisfies Trigger[];
