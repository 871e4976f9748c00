import { FRAMEWORKS, frameworkNamed } from '../frameworks/index.js';
import { Project } from '../frameworks/project.js';
import { type Execution, lastLines } from '../model/execution.js';
import type { Suite } from '../model/plan.js';
import { isError, type Problem } from '../model/problem.js';
import type { Repository } from '../model/repository.js';
import type { Findings } from '../model/result.js';
import { unique } from '../support/collections.js';
import { runError } from './results/run-errors.js';

/** A line of tsc, the C# and Java compilers, rustc or Go. */
const COMPILER_ERROR =
  /\berror (TS|CS|FS|BC)\d+|\[ERROR\] (TS|NG)-?\d+: |^error\[E\d+\]|\.(java|c|cc|cpp):\d+(:\d+)?: error:|^\S+\.go:\d+:\d+: |^\[ERROR\] \S.*\.java:\[\d+|\.rb:\d+: syntax error|^e: \S.*\.kts?:/;

/** Looks in the output of a failed suite for a cause that its reports do not give. */
export function diagnose(
  suite: Suite,
  { ending, output }: Execution,
  findings: Findings,
  repository: Repository,
): Problem | undefined {
  if (ending.kind !== 'exited' || ending.code === 0) return undefined;
  const lines = lastLines(output, 250);
  const notLoaded = findings.problems.filter(({ code }) => code === 'load-error' || code === 'compile-error');
  // Once tests have run, their output may quote any error.
  const text = findings.counts?.total
    ? notLoaded.map(({ details, message }) => details ?? message).join('\n')
    : lines.join('\n');
  const known = suite.invocations.flatMap(({ framework }) => frameworkNamed(framework) ?? []);
  const ecosystems = unique((suite.origin === 'detected' ? known : FRAMEWORKS).map(({ ecosystem }) => ecosystem));
  const project = new Project(repository, suite.directory);
  const missing = ecosystems.map((ecosystem) => ecosystem.missingDependencies?.(project, text)).find(Boolean);
  if (missing) return missing;

  const isOurs = (problem: Problem): boolean =>
    isError(problem) && problem.code !== 'report-missing' && problem.code !== 'report-stale';
  const at = lines.findIndex((line) => COMPILER_ERROR.test(line));
  if (at < 0 || findings.failures.length > 0 || findings.problems.some(isOurs)) return undefined;
  // Ruby names the place of the `require` first.
  return runError('compile', {
    message: lines
      .slice(at, at + 40)
      .join('\n')
      .replace(/^\S+:\d+:in [`'][^']*': /, ''),
  });
}
