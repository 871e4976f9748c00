import { runTests } from './run.cjs';

export const wrap = (args: string[]): boolean => runTests('dart', args);
