import { frameworkNamed } from '../../frameworks/index.js';
import { type Execution, lastLines, succeeded, wasStopped } from '../../model/execution.js';
import { isNarrowed, type Options } from '../../model/options.js';
import { type Suite, unitsOf, type Work } from '../../model/plan.js';
import { error, isError, type Problem, warning } from '../../model/problem.js';
import { countsOf, type RunRecord } from '../../record/record.js';
import type { Counts } from '../../record/schema.js';
import { unique } from '../../support/collections.js';
import { formatSeconds } from '../../support/duration.js';
import { isHousekeeping } from '../../support/shell.js';
import { clip, listOf, oneLine } from '../../support/text.js';
import { optionProblems } from './options.js';

/** A record that this process ran, with the problems that reading it has shown. */
interface SuiteFacts extends RunRecord {
  suite: Suite;
  execution: Execution;
  counts: Counts | undefined;
  isNarrowed: boolean;
}

const SHOWN_LINES = 30;
/** What `sh` and `cmd.exe` exit with. */
const NOT_FOUND_CODES = [127, 9009];

const commandOf = ({ command }: SuiteFacts): string => `"${clip(oneLine(command ?? ''), 120)}"`;
const tailOf = ({ execution }: SuiteFacts): { details?: string } => ({
  details: lastLines(execution.output, SHOWN_LINES).join('\n').trim() || undefined,
});

function whileRunning({ failures }: SuiteFacts): string {
  const names = failures
    .filter((failure) => failure.unfinished)
    .map(({ test_name }) => `"${clip(oneLine(test_name), 200)}"`);
  return names.length > 0 ? `, while ${listOf(names)} ${names.length > 1 ? 'were' : 'was'} running` : '';
}

/** Whether the runner looked, and the repository has no file that it could have found. */
const hasNoTestFiles = ({ suite, counts, evidence }: SuiteFacts): boolean =>
  counts?.total === 0 && !suite.hasTestFiles() && !evidence.fromReports && evidence.cutShort.length === 0;

function exitProblem(facts: SuiteFacts, code: number): Problem | undefined {
  const errors = facts.problems.filter(isError);
  const hasCause =
    facts.failures.length + facts.retried > 0 || errors.some((problem) => !problem.code.startsWith('report-'));
  if (hasCause || (hasNoTestFiles(facts) && !facts.suite.split && !facts.suite.related)) return undefined;
  if (NOT_FOUND_CODES.includes(code)) {
    const complaint = lastLines(facts.execution.output, SHOWN_LINES).findLast((line) =>
      /not found|not recognized/.test(line),
    );
    const message = `A program that ${commandOf(facts)} needs is not installed${complaint ? `: ${oneLine(complaint).replace(/^\S*sh: (line )?\d+: /, '')}` : '.'}`;
    return error('program-not-found', message, 'Install it before the tests run, or put it on PATH.', tailOf(facts));
  }
  const when = !facts.counts ? '' : facts.counts.total > 0 ? ', although no test failed' : ' before any test ran';
  const isBeforeRunner = !facts.counts && facts.suite.invocations.length > 0;
  const message = `${commandOf(facts)} exited with code ${code}${isBeforeRunner ? ' before any test ran' : when}.`;
  return error('exit-code', message, 'Its last lines of output should say which step or check failed.', tailOf(facts));
}

/** Every suite must run to its end, within its time, and exit 0. */
function ranToItsEnd(facts: SuiteFacts): Problem | undefined {
  const { execution, evidence } = facts;
  const { ending } = execution;
  const crashAdvice = 'Look for a call that exits the process, a native crash, or a lack of memory.';
  switch (ending.kind) {
    case 'timeout': {
      const limit = `${formatSeconds(ending.limitMs)}${ending.idle ? ' without output' : ''}`;
      const suggestion =
        'Check for infinite loops, unresolved promises, or open handles. If the suite is just slow, raise `timeout`.';
      return error(
        'timeout',
        `Test execution timed out after ${limit}${whileRunning(facts)}.`,
        suggestion,
        tailOf(facts),
      );
    }
    case 'cancelled':
      if (ending.by)
        return error(
          'timeout',
          `${facts.name} was stopped, since ${ending.by} timed out while both were running.`,
          `Find out why ${ending.by} timed out.`,
        );
      return error(
        'cancelled',
        `The run was cancelled${whileRunning(facts)}.`,
        'Run it again. If `timeout-minutes` ended it, set `timeout` below that.',
      );
    case 'signalled':
      return error(
        'crashed',
        `${commandOf(facts)} was killed by ${ending.signal}${whileRunning(facts)}.`,
        crashAdvice,
        tailOf(facts),
      );
    case 'not-started':
      if (facts.problems.some(isError)) return undefined;
      return error(
        'program-not-found',
        `${commandOf(facts)} could not be started: ${ending.cause}.`,
        'Check that a shell is installed, and that the folder exists.',
        tailOf(facts),
      );
    case 'exited': {
      const [runner] = evidence.cutShort;
      const isExplained = facts.problems.some(({ code }) => code === 'aborted' || code === 'dependencies-missing');
      if (runner === undefined || isExplained) return ending.code === 0 ? undefined : exitProblem(facts, ending.code);
      const message = `${runner} exited with code ${ending.code} before it had finished${whileRunning(facts)}.`;
      const hasBegun = Boolean(facts.counts?.total);
      return error(
        'crashed',
        message,
        hasBegun ? crashAdvice : 'Its last lines of output should say why it could not start.',
        tailOf(facts),
      );
    }
  }
}

/** The step whose exit code is the only evidence, if the line discards it. That is one named for tests, if any is. */
function discardedCheck({ work = [] }: Suite): Work | undefined {
  const steps = work.filter(({ words }) => !isHousekeeping(words));
  const named = steps.filter(({ words }) => /test|spec|\bchecks?\b/.test(words.join(' ')));
  const checks = named.length > 0 ? named : steps;
  return checks.every(({ isDiscarded }) => isDiscarded) ? checks.at(-1) : undefined;
}

/** A runner that we know must report. One that we do not know is taken at its exit code. */
function gaveResults(facts: SuiteFacts): Problem | undefined {
  const { suite, execution, evidence } = facts;
  if (evidence.fromReports || facts.problems.some(isError) || wasStopped(execution.ending)) return undefined;
  const certain = suite.invocations.filter(({ conditional }) => !conditional).map(({ framework }) => framework);
  const expected = unique(suite.invocations.length === 0 && suite.framework !== 'script' ? [suite.framework] : certain);
  // In a narrowed chain, a runner that has none of the files is not started.
  const silent = facts.isNarrowed && facts.counts ? [] : expected.filter((id) => !evidence.runners.includes(id));
  const advice = 'Have the test framework write JUnit XML, and name that file in `reports`.';
  if (silent.length > 0) {
    const message = `${commandOf(facts)} should run ${listOf(silent)}, but no results came from it.`;
    const suggestion = `Check in its output that the tests ran. test-runner collects results through environment variables (such as PATH, NODE_OPTIONS and PYTHONPATH), which a script or a container may have dropped. Pass them on, or have the test framework write JUnit XML, and name that file in \`reports\`.`;
    return succeeded(execution.ending) ? error('no-results', message, suggestion, tailOf(facts)) : undefined;
  }
  if (facts.counts) return undefined;
  if (suite.steps === '' && succeeded(execution.ending))
    return error(
      'no-tests',
      `${commandOf(facts)} runs no tests.`,
      'Set `command` to the line that runs them, or remove it to have them detected.',
    );
  const discarded = succeeded(execution.ending) && discardedCheck(suite);
  if (discarded)
    return error(
      'exit-code-discarded',
      `${commandOf(facts)} gave no per-test results, and it discards the exit code of "${clip(discarded.words.join(' '), 120)}".`,
      `Remove what follows that call, such as \`|| true\`, \`| tee\` or \`; rm\`. ${advice}`,
    );
  return warning(
    'no-results',
    `${commandOf(facts)} gave no per-test results, so only its exit code was judged.`,
    advice,
  );
}

/** In a run that is not narrowed, every suite must find tests. */
function foundTests(facts: SuiteFacts, others: readonly Problem[]): Problem | undefined {
  const { counts } = facts;
  const { idleRunners, fromReports } = facts.evidence;
  if (facts.isNarrowed || facts.suite.split || facts.suite.related || !counts || others.some(isError)) return undefined;
  // A workspace may well have a package without tests.
  if (counts.total > 0 && counts.skipped === counts.total)
    return warning(
      'no-tests',
      `Every test of ${commandOf(facts)} was skipped.`,
      'If they should run here, find what makes them skip.',
    );
  if (counts.total > 0) {
    const message = `A call of ${listOf(idleRunners)} in ${commandOf(facts)} found no tests.`;
    return idleRunners.length > 0 && !fromReports
      ? warning('no-tests', message, 'If it should have, check its paths and patterns.')
      : undefined;
  }
  const suggestion = 'Verify test files were created in the correct directory.';
  if (!hasNoTestFiles(facts))
    return error(
      'no-tests',
      `${commandOf(facts)} found no tests.`,
      `${suggestion} Check the test framework's own patterns and filters.`,
      tailOf(facts),
    );
  const pattern = frameworkNamed(facts.evidence.runners[0])?.about.testFiles;
  return error('no-test-files', `No test files found matching pattern "${pattern}".`, suggestion);
}

/** Without a hook, a shard would have run the whole suite. */
function ranItsShare(facts: SuiteFacts, others: readonly Problem[]): Problem | undefined {
  if (
    !facts.suite.split ||
    unitsOf(facts.suite.split).length === 0 ||
    !facts.counts ||
    facts.evidence.runners.length > 0 ||
    others.some(isError)
  )
    return undefined;
  return error(
    'option-not-applied',
    `${commandOf(facts)} ignored \`shard\`, and ran every test.`,
    "test-runner could not pass the shard to the test framework. Remove `shard`, and split the tests with the framework's own flag.",
  );
}

/** `.only` hides nothing from a run that is narrowed anyway, and `reports` is the remedy for a runner that has changed. */
function standingProblems({ problems, evidence }: RunRecord, options: Options): Problem[] {
  const hasRemedy = options.reports.length > 0 && evidence.fromReports;
  return problems
    .filter(({ code }) => code !== 'only' || !isNarrowed(options))
    .map((problem) => (hasRemedy && problem.code === 'runner-changed' ? { ...problem, severity: 'warning' } : problem));
}

/** All that is wrong with one record, the most telling first. */
export function recordProblems(record: RunRecord, options: Options): Problem[] {
  const read = [...standingProblems(record, options), ...optionProblems(record, options)];
  const ofSuite = (problem: Problem): Problem => ({ ...problem, suite: record.name });
  if (!record.ran) return read.map(ofSuite);
  const facts = {
    ...record,
    ...record.ran,
    problems: read,
    counts: countsOf(record),
    isNarrowed: isNarrowed(options) || record.ran.suite.isPart === true,
  };
  const problems = [...[ranToItsEnd(facts) ?? []].flat(), ...read];
  const more = [gaveResults(facts), foundTests(facts, problems), ranItsShare(facts, problems)];
  return [...problems, ...more.filter((problem) => problem !== undefined)].map(ofSuite);
}
