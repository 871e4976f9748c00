import { runTests } from '../../dart/hook/run.cjs';

export const wrap = (args: string[]): boolean => runTests('flutter', args);
