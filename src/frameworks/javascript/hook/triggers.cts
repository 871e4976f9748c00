import type { Trigger } from '../../hooks/trigger.cjs';

export = [
  { script: /\/(c8\/bin\/c8|nyc\/bin\/nyc)\.js$/, hook: 'coverage-tool.cjs' },
  { script: /\/(yarn[^/]*\.c?js|yarn|cross-env(-shell)?\.js)$/, hook: 'keep-preload.cjs' },
  { script: /\/node_modules\/(qunit|karma|@hapi\/lab|@wdio\/cli|protractor)\//, hook: 'other-runner.cjs' },
] satisfies Trigger[];
