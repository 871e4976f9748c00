import { existsSync, fstatSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { isError, type Problem, problemOf } from './model/problem.js';
import type { RunResult } from './model/result.js';
import { GATE_FILE, RESULT_VERSION } from './model/stored.js';
import { type Format, parseCommandLine } from './options/flags.js';
import { helpText } from './options/help.js';
import { Changes } from './pipeline/changes.js';
import { checkJob } from './pipeline/check.js';
import { cancellation, installationFolder } from './pipeline/host.js';
import { identityOf } from './pipeline/identity.js';
import { Memory } from './pipeline/memory.js';
import { type Job, openJob, planFor } from './pipeline/prepare.js';
import { failedResult, runJob } from './pipeline/run.js';
import { writeInBatches } from './publish/files.js';
import { Log, writeSynchronously } from './publish/log.js';
import { redactProblem } from './publish/redact.js';
import { executionReports } from './render/execution-report.js';
import { problemJson, resultJson, toJson } from './render/json.js';
import { planJson, renderPlan } from './render/plan.js';
import { renderSummary } from './render/summary.js';
import { problemLines, renderTerminal } from './render/terminal.js';
import { renderTestResults } from './render/test-results.js';
import { Supervisor } from './run/supervision.js';
import { Redactor } from './support/redactor.js';

const EXIT = { pass: 0, fail: 1, usage: 2 };
const DOCUMENTS: Record<Exclude<Format, 'terminal'>, (result: RunResult) => string> = {
  report: (result) => executionReports(result).join('\n\n'),
  results: renderTestResults,
  summary: (result) => renderSummary(result),
};

const { env, stdout, stderr } = process;
const argv = process.argv.slice(2);
const installation = installationFolder();
const wantsJson = argv.includes('--json');
const redactor = Redactor.fromEnvironment(env);
const reachesRunner = (descriptor: number): boolean => env.GITHUB_ACTIONS === 'true' && !fstatSync(descriptor).isFile();
const logTo = (stream: typeof stdout | typeof stderr): Log => new Log(stream, redactor, reachesRunner(stream.fd));
const aside = logTo(stderr);
const answer = wantsJson ? aside : logTo(stdout);

function printJson(pieces: Iterable<string>): void {
  if (wantsJson) writeInBatches(pieces, (text) => stdout.write(text));
}

const printValue = (value: object): void => printJson([toJson(value, 2), '\n']);

async function run(job: Job, format: Format, mends: boolean): Promise<number> {
  // A document is alone on standard output, so that it can be saved or piped.
  const log = format === 'terminal' ? answer : aside;
  const host = { installation, env, redactor, log, cancelled: cancellation() };
  const result = mends ? await (await import('./pipeline/fix.js')).fixJob(job, host) : (await runJob(job, host)).result;
  const inColour = Boolean((log === aside ? stderr : stdout).hasColors?.());
  log.show(renderTerminal(result, inColour));
  log.resumeCommands();
  if (format !== 'terminal') answer.show([DOCUMENTS[format](result).trimEnd()]);
  printJson(resultJson(result));
  return result.status === 'FAIL' ? EXIT.fail : EXIT.pass;
}

async function plan(job: Job): Promise<number> {
  const memory = new Memory(job, {}, identityOf(job.options, job.directory, undefined).key);
  const made = await planFor(job, memory, new Changes(job, {}));
  const isAllowed = ({ code }: Problem): boolean =>
    job.options.ifNoTests === 'warn' && (code === 'no-framework' || code === 'no-test-files');
  const problems = made.problems.map((problem) =>
    redactProblem(isAllowed(problem) ? { ...problem, severity: 'warning' } : problem, redactor),
  );
  const suites = made.suites.map((suite) => ({
    ...suite,
    command: redactor.redact(suite.command),
    reason: redactor.redact(suite.reason),
  }));
  answer.show(renderPlan({ ...made, suites, problems }));
  printValue(planJson({ ...made, suites, problems }));
  return problems.some(isError) ? EXIT.fail : EXIT.pass;
}

function check(job: Job): number {
  const problem = checkJob(job);
  const reason = problem?.message ?? `${GATE_FILE} records a full run that passed, on the files as they are now.`;
  answer.show(problem ? problemLines(problem) : [`PASS: ${reason}`]);
  printValue({
    version: RESULT_VERSION,
    status: problem ? 'FAIL' : 'PASS',
    success: !problem,
    reason,
    problems: problem ? [problemJson(problem)] : [],
  });
  return problem ? EXIT.fail : EXIT.pass;
}

function tell(key: string, text: string): number {
  if (!wantsJson) stdout.write(`${text}\n`);
  printValue({ [key]: text });
  return EXIT.pass;
}

async function main(): Promise<number> {
  const { command, format, given } = parseCommandLine(argv, existsSync);
  if (command === 'help') return tell('help', helpText());
  if (command === 'version')
    return tell('version', JSON.parse(readFileSync(path.join(installation, '..', 'package.json'), 'utf8')).version);
  const open = (): Promise<Job> => openJob(given, process.cwd());
  if (command === 'check') return check(await open());
  if (command === 'plan') return plan(await open());
  const work = async (): Promise<number> => run(await open(), format, command === 'fix');
  return command === 'run' ? Supervisor.startingEarly(installation, env, work) : work();
}

function fail(thrown: unknown): number {
  const problem = redactProblem(problemOf(thrown), redactor);
  aside.show(problemLines(problem));
  printJson(resultJson(failedResult(problem)));
  return problem.code === 'usage' ? EXIT.usage : EXIT.fail;
}

// Whatever ends this process early, it must not look like a pass.
process.exitCode = EXIT.fail;
for (const stream of [stdout, stderr]) writeSynchronously(stream);
void main()
  .catch(fail)
  .then((exitCode) => {
    for (const log of [answer, aside]) log.resumeCommands();
    process.exitCode = exitCode;
  });
