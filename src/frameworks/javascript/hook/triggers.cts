import type { Trigger } from '../../hooks/trigger.cjs';

export = [
  { script: /\/(c8\/bin\/c8|nyc\/bin\/nyc)\.js$/, hook: 'coverage-tool.cjs' },
  { script: /\/(yarn[^/]*\.c?js|yarn|cross-env(-shell)?\.js)$/, hook: 'keep-preload.cjs' },
  { script: /\/node_modules\/(ava|tap|tape|uvu|jasmine|qunit|karma|@hapi\/lab)\//, hook: 'other-runner.cjs' },
] satisfies Trigger[];
