import type { ReportedTest } from '../model/reported-test.js';
import { CoverageDraft } from './coverage/draft.js';
import { type Known, readFile } from './file.js';
import type { Holds } from './format.js';
import { BrokenReport } from './limits.js';

export interface Survey {
  format?: string;
  isBroken: boolean;
  hasProblem: boolean;
}

/** Reads a file only to learn about it. What is wrong with it is left for the reading that counts. */
export async function survey(
  file: string,
  test: (reported: ReportedTest) => void = () => {},
  { holds = 'results', known }: { holds?: Holds; known?: Known } = {},
): Promise<Survey> {
  const found: Survey = { isBroken: false, hasProblem: false };
  const problem = (): void => {
    found.hasProblem = true;
  };
  const results = { isOurRun: true, test, problem, duration: () => {} };
  try {
    found.format = await readFile(file, holds, { results, coverage: new CoverageDraft() }, known);
  } catch (cause) {
    if (!(cause instanceof BrokenReport) && !(cause instanceof Error && 'syscall' in cause)) throw cause;
    found.isBroken = true;
  }
  return found;
}
