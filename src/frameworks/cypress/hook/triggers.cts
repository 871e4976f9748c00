import type { Trigger } from '../../hooks/trigger.cjs';

export = [{ script: /\/cypress\/(dist\/)?bin\/cypress$/, hook: 'attach.cjs' }] satisfies Trigger[];
