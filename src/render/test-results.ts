import { lastLines } from '../model/execution.js';
import type { Problem } from '../model/problem.js';
import type { RunResult } from '../record/result.js';
import type { Failure } from '../record/schema.js';
import { formatSeconds } from '../support/duration.js';
import { clip, oneLine } from '../support/text.js';
import { lowCoverageTable, thresholdTable } from './coverage.js';
import { placeText } from './failure.js';
import * as md from './markdown.js';
import { figureTable } from './rows.js';
import { andMore, NOT_AVAILABLE, whyFailuresPass } from './words.js';

// Together these keep the document under 500 lines.
const MOST_PROBLEMS = 10;
const MOST_FAILURES = 20;
const MOST_FILES = 50;
const OUTPUT_LINES = 200;
const STACK_LINES = 3;

const value = (raw: string | null): string => (raw === null ? NOT_AVAILABLE : md.code(clip(oneLine(raw), 500)));

function failureSection(failure: Failure, index: number): string {
  const frames = failure.stack_trace
    .split('\n')
    .filter((line) => line.trim() && !failure.error_message.includes(line.trim()));
  return [
    `### Failure ${index + 1}: ${md.text(failure.test_name)}`,
    `- **File**: ${md.text(placeText(failure)) || NOT_AVAILABLE}`,
    `- **Error**: ${md.text(clip(failure.error_message, 500))}`,
    `- **Expected**: ${value(failure.expected)}`,
    `- **Received**: ${value(failure.received)}`,
    `- **Stack**: ${frames.slice(0, STACK_LINES).map(value).join(' ') || NOT_AVAILABLE}`,
  ].join('\n');
}

/** Readers of this format look for their own words for a timeout, and know some errors as warnings. */
function problemLines(problem: Problem, { suites }: RunResult): string {
  const ending = suites.find(({ name }) => name === problem.suite)?.ran?.execution.ending;
  const isTimeout = problem.code === 'timeout' && ending?.kind === 'timeout';
  const message = isTimeout ? `Test execution exceeded ${formatSeconds(ending.limitMs)} timeout.` : problem.message;
  const isWarning = problem.severity === 'warning' || isTimeout || problem.code === 'no-test-files';
  return `${isWarning ? 'WARNING' : 'ERROR'}: ${oneLine(message)}\nSUGGESTION: ${oneLine(problem.suggestion)}`;
}

/** The Test Results document, which tools in a pipeline read from `.sparc-session/test-results.md`. */
export function renderTestResults(result: RunResult): string {
  const { summary, coverage, failures, problems, suites } = result;
  const exitCodes = suites.map(({ exit_code }) => exit_code);
  const figures = figureTable(summary, {
    Duration: `${(summary.duration_ms / 1000).toFixed(1)}s`,
    'Exit Code': exitCodes.find(Boolean) ?? (exitCodes.includes(null) ? undefined : exitCodes[0]),
    Result: result.status,
  });
  const output = suites
    .flatMap(({ ran }) => (ran ? lastLines(ran.execution.output, OUTPUT_LINES) : []))
    .slice(-OUTPUT_LINES);
  const said = problems.slice(0, MOST_PROBLEMS).map((problem) => problemLines(problem, result));
  const why = whyFailuresPass(result);
  return `${md.paragraphs(
    '# Test Results',
    '## Execution Summary',
    figures,
    why && md.prose(why),
    said.length > 0 && md.fenced(said.join('\n\n')),
    '## Coverage Summary',
    thresholdTable(result),
    '## Failed Tests',
    ...(failures.length > 0 ? failures.slice(0, MOST_FAILURES).map(failureSection) : ['None.']),
    andMore((summary.failed ?? 0) - MOST_FAILURES, 'failure'),
    '## Low Coverage Files',
    coverage ? (lowCoverageTable(result, MOST_FILES) ?? 'None.') : 'Coverage was not measured.',
    '## Test Output (Raw)',
    `<details>\n<summary>Full test output</summary>\n\n${md.fenced(output.join('\n'))}\n\n</details>`,
  )}\n`;
}
