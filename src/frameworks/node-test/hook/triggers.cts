import type { Trigger } from '../../hooks/trigger.cjs';

export = [{ flag: '--test', hook: 'attach.cjs' }] satisfies Trigger[];
