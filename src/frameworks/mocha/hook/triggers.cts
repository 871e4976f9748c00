import type { Trigger } from '../../hooks/trigger.cjs';

export = [{ script: /\/mocha\/bin\/_?mocha(\.js)?$/, hook: 'attach.cjs' }] satisfies Trigger[];
