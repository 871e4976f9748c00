import { frameworkNamed } from '../frameworks/index.js';
import { Project } from '../frameworks/project.js';
import { type Execution, lastLines, succeeded } from '../model/execution.js';
import type { BuildStep } from '../model/feature.js';
import type { Suite } from '../model/plan.js';
import { error, type Problem } from '../model/problem.js';
import { formatSeconds } from '../support/duration.js';
import { findOnPath } from '../support/programs.js';
import { pullCommand } from './container.js';
import { tellingLines } from './diagnose.js';
import { isListening, waitUntilListening } from './server.js';
import { type Shell, STEP_MS } from './shell.js';

const SERVER_START_MS = 2 * 60_000;
/** A server is stopped after its suite, and needs no limit of its own. Timers overflow past this. */
const NO_LIMIT_MS = 2 ** 31 - 1;

const onHost = (suite: Suite): Suite => ({ ...suite, container: undefined });

function stepProblem(phase: 'restore' | 'build', command: string, { ending, output }: Execution): Problem | undefined {
  if (succeeded(ending)) return undefined;
  const how = ending.kind === 'timeout' ? `timed out after ${formatSeconds(STEP_MS)}` : 'failed';
  return error(
    `${phase}-failed`,
    `The ${phase} step "${command}" ${how}.`,
    `Fix the ${phase}. No test of this suite ran.`,
    { details: tellingLines(output, 50).join('\n') },
  );
}

/** What has to come before a suite: its image, its build and its server. */
export class SetUp {
  private server?: { stop: AbortController; ended: Promise<unknown> };

  /** `sharedBuilds` has how each step has ended that serves several suites. */
  constructor(
    private readonly shell: Shell,
    private readonly sharedBuilds: Map<string, Problem | undefined>,
  ) {}

  /** Gives the reason if the suite cannot run. */
  async begin(suite: Suite): Promise<Problem | undefined> {
    return (
      this.shell.lacking(suite) ??
      (await this.pull(suite)) ??
      (await this.sharedBuild(suite)) ??
      (await this.step(suite, 'restore')) ??
      (await this.step(suite, 'build')) ??
      (await this.step(suite, 'ourBuild')) ??
      this.notInstalled(suite) ??
      (await this.serve(suite))
    );
  }

  async end(): Promise<void> {
    this.server?.stop.abort();
    await this.server?.ended;
  }

  /** A script may install or fetch its runner itself, so only for our own commands is that looked at beforehand. */
  private notInstalled(suite: Suite): Problem | undefined {
    const project = new Project(this.shell.repository, suite.directory);
    return suite.origin === 'detected' && !suite.container
      ? frameworkNamed(suite.framework)?.explains?.notInstalled?.(project, suite)
      : undefined;
  }

  private async pull(suite: Suite): Promise<Problem | undefined> {
    const { container: image } = suite;
    if (!image) return undefined;
    if (process.platform === 'win32' || !findOnPath('docker', this.shell.host.env))
      return error(
        'container-failed',
        '`container` needs Docker, on Linux or macOS.',
        'Install Docker (in a workflow, use `runs-on: ubuntu-latest`), or remove `container`.',
      );
    const { ending, output } = await this.shell.plain(onHost(suite), pullCommand(image), { isOurs: true });
    const suggestion =
      'Check its name, that the Docker engine runs, and for a private registry, that `docker login` has been run.';
    return succeeded(ending)
      ? undefined
      : error('container-failed', `The image ${image} could not be pulled.`, suggestion, {
          details: lastLines(output, 30).join('\n'),
        });
  }

  private async step(suite: Suite, line: 'restore' | 'build' | 'ourBuild'): Promise<Problem | undefined> {
    const [command, phase] = [suite[line], line === 'restore' ? line : 'build'] as const;
    if (!command) return undefined;
    const execution = await this.shell.plain(suite, command, { isOurs: line !== 'build' });
    const lacksProgram = execution.ending.kind === 'exited' && [127, 9009].includes(execution.ending.code);
    return (lacksProgram && this.notInstalled(suite)) || stepProblem(phase, command, execution);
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
      this.shell.plain({ ...suite, name: 'build', directory, own: undefined }, command);
    let execution = await run(step);
    if (execution.ending.kind === 'exited' && !succeeded(execution.ending)) {
      if (step.repair) await run(step.repair);
      execution = await run(step);
    }
    return stepProblem('build', step.command, execution);
  }

  private async serve(suite: Suite): Promise<Problem | undefined> {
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
    const stop = new AbortController();
    const ended = this.shell.plain(onHost(suite), command, {
      totalMs: NO_LIMIT_MS,
      stop: AbortSignal.any([stop.signal, this.shell.host.cancelled]),
    });
    this.server = { stop, ended };
    if (await waitUntilListening(url, SERVER_START_MS, ended)) return undefined;
    await this.end();
    const details = lastLines((await ended).output, 30).join('\n');
    return error(
      'server-missing',
      `Dev server required but not running: "${command}" did not start listening at ${url}.`,
      'Check `server` and `server-url`.',
      { details },
    );
  }
}
