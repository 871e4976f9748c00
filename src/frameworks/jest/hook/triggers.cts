import type { Trigger } from '../../hooks/trigger.cjs';

// Jest is often started by another tool, so it is known by what it loads rather than by its script.
export = [{ module: 'jest-config', hook: 'attach.cjs' }] satisfies Trigger[];
