import type { Trigger } from '../../hooks/trigger.cjs';

export = [{ script: /\/vitest\/vitest\.mjs$/, hook: 'attach.cjs' }] satisfies Trigger[];
