import type { Problem } from '../model/problem.js';
import type { Failure, RunResult, SuiteResult } from '../model/result.js';
import type { Redactor } from '../support/redactor.js';

const FAILURE_TEXTS = ['name', 'message', 'stack', 'expected', 'received', 'output', 'reproduce'] as const;

export function redactProblem(problem: Problem, redactor: Redactor): Problem {
  const { message, suggestion, details } = problem;
  return {
    ...problem,
    message: redactor.redact(message),
    suggestion: redactor.redact(suggestion),
    details: details && redactor.redact(details),
  };
}

function redactFailure(failure: Failure, redactor: Redactor): void {
  for (const key of FAILURE_TEXTS) {
    const text = failure[key];
    if (text) failure[key] = redactor.redact(text);
  }
}

function redactSuite(result: SuiteResult, redactor: Redactor): SuiteResult {
  if (!result.ran) return result;
  const { suite, execution } = result.ran;
  const [head, tail] = [execution.output.head, execution.output.tail].map((lines) =>
    lines.map((line) => redactor.redact(line)),
  ) as [string[], string[]];
  const output = { ...execution.output, head, tail };
  return {
    ...result,
    ran: { suite: { ...suite, command: redactor.redact(suite.command) }, execution: { ...execution, output } },
  };
}

/** The last pass, for commands and for values that a later suite masked. Failures are changed in place, since they can be many. */
export function redactResult(result: RunResult, redactor: Redactor): RunResult {
  if (result.suites.length > 1 || result.merged)
    for (const failure of [...result.failures, ...result.flakes]) redactFailure(failure, redactor);
  return {
    ...result,
    choices: result.choices?.map((choice) => redactor.redact(choice)),
    name: result.name && redactor.redact(result.name),
    reason: redactor.redact(result.reason),
    problems: result.problems.map((problem) => redactProblem(problem, redactor)),
    suites: result.suites.map((suite) => redactSuite(suite, redactor)),
  };
}
