import type { Trigger } from '../../hooks/trigger.cjs';

export = [{ script: /\/(@playwright\/test|playwright)\/cli\.js$/, hook: 'attach.cjs' }] satisfies Trigger[];
