import { mkdtempSync, statSync } from 'node:fs';
import path from 'node:path';
import { frameworkNamed } from '../frameworks/index.js';
import { Project } from '../frameworks/project.js';
import { type Ending, type Execution, lastLines, NO_OUTPUT, succeeded } from '../model/execution.js';
import type { Plan, Selection, Suite } from '../model/plan.js';
import { error, type Problem } from '../model/problem.js';
import type { Repository } from '../model/repository.js';
import { noFindings, type SuiteResult } from '../model/result.js';
import type { Reader } from '../read/reader.js';
import { inContainer, portableEnvironment, pullCommand } from '../run/container.js';
import { type Audience, execute } from '../run/execute.js';
import { isListening, waitUntilListening } from '../run/server.js';
import { type Bench, prepareWorkbench, type Surroundings } from '../run/workbench.js';
import { formatSeconds } from '../support/duration.js';
import { findOnPath } from '../support/paths.js';
import type { Host } from './host.js';

const BUILD_MS = 10 * 60_000;
const SERVER_START_MS = 2 * 60_000;

const onHost = (suite: Suite): Suite => ({ ...suite, container: undefined });

function notRun(suite: Suite, problems: Problem[]): SuiteResult {
  const [problem] = problems;
  const { name, framework, directory } = suite;
  const ending: Ending = problem ? { kind: 'not-started', cause: problem.message } : { kind: 'cancelled' };
  const execution = { ending, durationMs: 0, output: NO_OUTPUT };
  return {
    name,
    framework,
    directory,
    ran: { suite, execution },
    findings: { ...noFindings(), problems },
  };
}

/** Runs each suite, with what has to come before it, and reads what it left. */
export class SuiteRunner {
  constructor(
    private readonly plan: Plan,
    private readonly repository: Repository,
    private readonly reader: Reader,
    private readonly scratch: string,
    private readonly host: Host,
    /** Called with each suite's result, while its server still runs. `run` runs a narrower suite in the same way. */
    private readonly afterwards: (
      suite: Suite,
      result: SuiteResult,
      run: (again: Suite, reader: Reader) => Promise<SuiteResult>,
    ) => Promise<void>,
  ) {}

  /** After one suite has failed the others still run; after a cancellation they do not. */
  async runAll(): Promise<SuiteResult[]> {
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
          await this.afterwards(suite, result, (again, reader) =>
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
      (await this.pull(suite)) ??
      (await this.step(suite, 'restore')) ??
      (await this.step(suite, 'build')) ??
      this.notInstalled(suite) ??
      (await this.serve(suite, stopServer, serving))
    );
  }

  /** A script may install or fetch its runner itself, so only for our own commands is that looked at beforehand. */
  private notInstalled(suite: Suite): Problem | undefined {
    const project = new Project(this.repository, suite.directory);
    return suite.origin === 'detected' && !suite.container
      ? frameworkNamed(suite.framework)?.notInstalled?.(project, suite)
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
    const { ending, output } = await this.runPlain(onHost(suite), pullCommand(image), BUILD_MS, this.host.cancelled);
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
    if (!command) return undefined;
    const { ending, output } = await this.runPlain(suite, command, BUILD_MS, this.host.cancelled);
    const how = ending.kind === 'timeout' ? `timed out after ${formatSeconds(BUILD_MS)}` : 'failed';
    const details = lastLines(output, 50).join('\n');
    return succeeded(ending)
      ? undefined
      : error(
          `${phase}-failed`,
          `The ${phase} step "${command}" ${how}.`,
          `Fix the ${phase}. No test of this suite ran.`,
          { details },
        );
  }

  private async serve(suite: Suite, stop: AbortSignal, serving: Promise<unknown>[]): Promise<Problem | undefined> {
    const { url, command } = suite.server ?? {};
    if (!url || (await isListening(url))) return undefined;
    if (!command) {
      const message = 'Dev server required but not running — start it manually or add scripts/with_server.py';
      return error(
        'server-missing',
        message,
        `Nothing listens at ${url}. You can also set \`server\`, or Playwright's \`webServer\`.`,
      );
    }
    const failed = new AbortController();
    const ended = this.runPlain(
      onHost(suite),
      command,
      SERVER_START_MS + suite.limits.totalMs,
      AbortSignal.any([stop, failed.signal, this.host.cancelled]),
    );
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
    const { suites } = this.plan;
    this.host.log.show([`▶ ${suite.name}: ${suite.command}`]);
    const folder = mkdtempSync(path.join(this.scratch, 's'));
    const bench = prepareWorkbench(folder, suite, this.around(suite));
    const startedAt = statSync(folder).mtimeMs;
    const execution = await this.execute(suite, bench, this.host.cancelled);
    const findings = await reader.readSuite(suite, selection, {
      ...bench,
      execution,
      startedAt,
      isLast: suite === suites.at(-1),
    });
    // A script may turn out to call another runner than reading it showed.
    const isAsPlanned = suite.origin === 'detected' || findings.runners.includes(suite.framework);
    const framework = isAsPlanned ? suite.framework : (findings.runners[0] ?? suite.framework);
    return { name: suite.name, framework, directory: suite.directory, ran: { suite, execution }, findings };
  }

  /** Runs a command of the suite's that is no test, and so gets no hooks. */
  private runPlain(suite: Suite, command: string, totalMs: number, stop: AbortSignal): Promise<Execution> {
    this.host.log.show([`▶ ${suite.name}: ${command}`]);
    const directory = mkdtempSync(path.join(this.scratch, 's'));
    const bench = { directory, eventsDirectory: directory, command, env: { PATH: this.around(suite).env.PATH ?? '' } };
    return this.execute({ ...suite, limits: { totalMs } }, bench, stop);
  }

  private async execute(suite: Suite, bench: Bench, stop: AbortSignal): Promise<Execution> {
    const outside = this.around(onHost(suite));
    const contained =
      suite.container && inContainer(suite.container, suite.directory, bench, this.around(suite), outside.env);
    try {
      return await execute(suite, contained ? contained.bench : bench, outside, this.audience(stop));
    } finally {
      if (contained) contained.remove();
    }
  }

  private around({ env, container }: Suite): Surroundings {
    const inherited = container ? portableEnvironment(this.host.env, this.repository.root) : this.host.env;
    return { installation: this.host.installation, repository: this.repository, env: { ...inherited, ...env } };
  }

  private audience(cancelled: AbortSignal): Audience {
    const { log, redactor } = this.host;
    return { redactor, cancelled, show: (lines) => log.show(lines), mask: (secret) => log.mask(secret) };
  }
}
