import { runTests } from '../dart/run.cjs';

export const wrap = (args: string[]): boolean => runTests('flutter', args);
