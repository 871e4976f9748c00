import { statSync } from 'node:fs';
import { frameworkNamed } from '../frameworks/index.js';
import { Project } from '../frameworks/project.js';
import { type Ending, type Execution, lastLines, NO_OUTPUT, succeeded } from '../model/execution.js';
import type { BuildStep } from '../model/feature.js';
import type { Plan, Selection, Suite } from '../model/plan.js';
import { error, type Problem } from '../model/problem.js';
import type { Repository } from '../model/repository.js';
import { noFindings, type SuiteResult } from '../model/result.js';
import type { Reader } from '../read/reader.js';
import { pullCommand } from '../run/container.js';
import { prepareLaunch } from '../run/launch.js';
import { isListening, waitUntilListening } from '../run/server.js';
import { formatSeconds } from '../support/duration.js';
import { findOnPath } from '../support/paths.js';
import { type Commands, STEP_MS } from './commands.js';
import type { Host } from './host.js';

const SERVER_START_MS = 2 * 60_000;
/** A server is stopped after its suite, and needs no limit of its own. Timers overflow past this. */
const NO_LIMIT_MS = 2 ** 31 - 1;

/** Called with each suite's result, while its server still runs. `run` runs a narrower suite in the same way. */
export type Afterwards = (
  suite: Suite,
  result: SuiteResult,
  run: (again: Suite, reader: Reader) => Promise<SuiteResult>,
) => Promise<void>;

const onHost = (suite: Suite): Suite => ({ ...suite, container: undefined });

/** Without a problem, it was cancelled. */
function notRun(suite: Suite, problems: Problem[]): SuiteResult {
  const { name, framework, directory } = suite;
  const ending: Ending = problems[0] ? { kind: 'not-started', cause: problems[0].message } : { kind: 'cancelled' };
  const execution = { ending, durationMs: 0, output: NO_OUTPUT };
  return { name, framework, directory, ran: { suite, execution }, findings: { ...noFindings(), problems } };
}

function stepProblem(phase: 'restore' | 'build', command: string, { ending, output }: Execution): Problem | undefined {
  if (succeeded(ending)) return undefined;
  const how = ending.kind === 'timeout' ? `timed out after ${formatSeconds(STEP_MS)}` : 'failed';
  return error(
    `${phase}-failed`,
    `The ${phase} step "${command}" ${how}.`,
    `Fix the ${phase}. No test of this suite ran.`,
    { details: lastLines(output, 50).join('\n') },
  );
}

/** Runs each suite, with what has to come before it, and reads what it left. */
export class SuiteRunner {
  private readonly sharedBuilds = new Map<string, Problem | undefined>();
  private spentMs = 0;

  constructor(
    private readonly plan: Plan,
    private readonly repository: Repository,
    private readonly reader: Reader,
    private readonly commands: Commands,
    private readonly host: Host,
  ) {}

  /** After one suite has failed the others still run; after a cancellation they do not. */
  async runAll(afterwards: Afterwards): Promise<SuiteResult[]> {
    const results: SuiteResult[] = [];
    for (const suite of this.plan.suites) {
      const stopServer = new AbortController();
      const serving: Promise<unknown>[] = [];
      try {
        const problem = this.host.cancelled.aborted ? undefined : await this.prepare(suite, stopServer.signal, serving);
        await this.reader.noteExistingFiles();
        if (this.host.cancelled.aborted) results.push(notRun(suite, []));
        else if (problem) results.push(notRun(suite, this.reader.explain(suite, problem)));
        else {
          const result = await this.run(suite, this.reader, this.plan.selection);
          await afterwards(suite, result, (again, reader) =>
            this.run(again, reader, { files: [], filters: [], tags: [] }),
          );
          results.push(result);
        }
      } finally {
        stopServer.abort();
        await Promise.all(serving);
      }
    }
    return results;
  }

  private async prepare(
    suite: Suite,
    stopServer: AbortSignal,
    serving: Promise<unknown>[],
  ): Promise<Problem | undefined> {
    return (
      suite.blocker ??
      this.outOfTime() ??
      (await this.pull(suite)) ??
      (await this.sharedBuild(suite)) ??
      (await this.step(suite, 'restore')) ??
      (await this.step(suite, 'build')) ??
      this.notInstalled(suite) ??
      (await this.serve(suite, stopServer, serving))
    );
  }

  private outOfTime(): Problem | undefined {
    const { totalMs = Number.POSITIVE_INFINITY } = this.plan;
    return this.spentMs < totalMs
      ? undefined
      : error(
          'timeout',
          `The ${formatSeconds(totalMs)} for all suites were used up before this one.`,
          'Find what hangs, or set `timeout`.',
        );
  }

  /** A script may install or fetch its runner itself, so only for our own commands is that looked at beforehand. */
  private notInstalled(suite: Suite): Problem | undefined {
    const project = new Project(this.repository, suite.directory);
    return suite.origin === 'detected' && !suite.container
      ? frameworkNamed(suite.framework)?.explains?.notInstalled?.(project, suite)
      : undefined;
  }

  private async pull(suite: Suite): Promise<Problem | undefined> {
    const { container: image } = suite;
    if (!image) return undefined;
    if (process.platform === 'win32' || !findOnPath('docker', this.host.env))
      return error(
        'container-failed',
        '`container` needs Docker, on Linux or macOS.',
        'Use a runner that has it, such as `ubuntu-latest`, or remove `container`.',
      );
    const { ending, output } = await this.commands.plain(onHost(suite), pullCommand(image));
    const suggestion =
      'Check its name, that the Docker engine runs, and for a private registry, that an earlier step has logged in.';
    return succeeded(ending)
      ? undefined
      : error('container-failed', `The image ${image} could not be pulled.`, suggestion, {
          details: lastLines(output, 30).join('\n'),
        });
  }

  private async step(suite: Suite, phase: 'restore' | 'build'): Promise<Problem | undefined> {
    const command = suite[phase];
    return command ? stepProblem(phase, command, await this.commands.plain(suite, command)) : undefined;
  }

  private async sharedBuild(suite: Suite): Promise<Problem | undefined> {
    for (const step of suite.type?.build ?? []) {
      const key = JSON.stringify(step);
      if (!this.sharedBuilds.has(key)) this.sharedBuilds.set(key, await this.buildStep(suite, step));
      const problem = this.sharedBuilds.get(key);
      if (problem) return problem;
    }
    return undefined;
  }

  /** Generated code can be stale, so a step gets a second try. */
  private async buildStep(suite: Suite, step: BuildStep): Promise<Problem | undefined> {
    const run = ({ directory, command }: BuildStep): Promise<Execution> =>
      this.commands.plain({ ...suite, name: 'build', directory }, command);
    let execution = await run(step);
    if (execution.ending.kind === 'exited' && !succeeded(execution.ending)) {
      if (step.repair) await run(step.repair);
      execution = await run(step);
    }
    return stepProblem('build', step.command, execution);
  }

  private async serve(suite: Suite, stop: AbortSignal, serving: Promise<unknown>[]): Promise<Problem | undefined> {
    const { url, command } = suite.server ?? {};
    if (!url || (await isListening(url))) return undefined;
    if (!command) {
      const message = 'Dev server required but not running — start it manually or add scripts/with_server.py';
      return error(
        'server-missing',
        message,
        `Nothing listens at ${url}. Give Playwright's configuration a \`webServer\`, or set \`server\` in .github/test-runner.yml.`,
      );
    }
    const failed = new AbortController();
    const ended = this.commands.plain(onHost(suite), command, {
      totalMs: NO_LIMIT_MS,
      stop: AbortSignal.any([stop, failed.signal, this.host.cancelled]),
    });
    serving.push(ended);
    if (await waitUntilListening(url, SERVER_START_MS, ended)) return undefined;
    failed.abort();
    const details = lastLines((await ended).output, 30).join('\n');
    return error(
      'server-missing',
      `Dev server required but not running: "${command}" did not come to listen at ${url}.`,
      'Check `server` and `server-url`.',
      { details },
    );
  }

  private async run(suite: Suite, reader: Reader, selection: Selection): Promise<SuiteResult> {
    const { suites, totalMs = Number.POSITIVE_INFINITY } = this.plan;
    this.host.log.show([`▶ ${suite.name}: ${suite.command}`]);
    const folder = this.commands.newFolder();
    const launch = prepareLaunch(folder, suite, this.commands.around(suite));
    const startedAt = statSync(folder).mtimeMs;
    const limits = { ...suite.limits, totalMs: Math.min(suite.limits.totalMs, Math.ceil(totalMs - this.spentMs)) };
    const execution = await this.commands.execute({ ...suite, limits }, launch);
    this.spentMs += execution.durationMs;
    const findings = await reader.readSuite(suite, selection, {
      ...launch,
      execution,
      startedAt,
      isLast: suite === suites.at(-1),
    });
    // A script may turn out to call another runner than reading it showed.
    const isAsPlanned = suite.origin === 'detected' || findings.runners.includes(suite.framework);
    const framework = isAsPlanned ? suite.framework : (findings.runners[0] ?? suite.framework);
    return { name: suite.name, framework, directory: suite.directory, ran: { suite, execution }, findings };
  }
}
