import type { Candidate } from '../model/plan.js';
import { shellLine } from '../support/quote.js';

/** A command of ours, for a framework that finds its suites through `subprojects.detect`. `args` follow `program`. */
export function detected(
  framework: string,
  directory: string,
  program: readonly string[],
  args: string[],
  reason: string,
): Candidate {
  const invocations = [{ framework, directory, args, env: {}, conditional: false }];
  return { framework, directory, command: shellLine([...program, ...args]), reason, origin: 'detected', invocations };
}
