import type { Trigger } from '../../hooks/trigger.cjs';

export = [
  {
    script: /\/(turbo\/bin\/turbo|lerna\/(dist\/)?cli\.js|bin\/pnpm\.[cm]?js|corepack\/dist\/pnpm\.js)$/,
    hook: 'attach.cjs',
  },
] satisfies Trigger[];
