import type { Trigger } from '../../hooks/trigger.cjs';

export = [{ script: /\/bin\/nux[ti]\.mjs$/, hook: 'attach.cjs' }] satisfies Trigger[];
