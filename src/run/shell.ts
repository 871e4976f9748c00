import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Execution } from '../model/execution.js';
import type { Suite } from '../model/plan.js';
import type { Repository } from '../model/repository.js';
import type { Redactor } from '../support/redactor.js';
import { scratchFolder } from '../support/scratch.js';
import { inContainer, portableEnvironment } from './container.js';
import { execute } from './execute.js';
import type { Launch, RunContext } from './launch.js';
import { withInput } from './shell-command.js';

export const STEP_MS = 10 * 60_000;

type Place = Pick<Suite, 'name' | 'directory' | 'env' | 'container'>;

export interface ShellHost {
  /** The `dist` folder. */
  installation: string;
  /** The environment that suites get. */
  env: NodeJS.ProcessEnv;
  redactor: Redactor;
  log: { show(lines: readonly string[]): void; mask(secret: string): void };
  cancelled: AbortSignal;
}

/** Starts commands, on this machine or in a suite's container, and shows what they print. */
export class Shell {
  constructor(
    readonly repository: Repository,
    readonly host: ShellHost,
  ) {}

  around({ env, container }: Place): RunContext {
    const inherited = container ? portableEnvironment(this.host.env, this.repository.root) : this.host.env;
    return { installation: this.host.installation, repository: this.repository, env: { ...inherited, ...env } };
  }

  /** Runs a command that is no test, and so gets no hooks. `input` reaches it as JSON on standard input. */
  plain(
    place: Place,
    command: string,
    {
      totalMs = STEP_MS,
      stop = this.host.cancelled,
      input,
    }: { totalMs?: number; stop?: AbortSignal; input?: object } = {},
  ): Promise<Execution> {
    this.host.log.show([`▶ ${place.name}: ${command}`]);
    const directory = scratchFolder();
    const file = path.join(directory, 'input.json');
    if (input) writeFileSync(file, JSON.stringify(input));
    const launch = {
      directory,
      eventsDirectory: directory,
      command: input ? withInput(command, file) : command,
      env: { PATH: this.around(place).env.PATH ?? '' },
    };
    return this.execute({ ...place, limits: { totalMs } }, launch, stop);
  }

  async execute(
    suite: Place & Pick<Suite, 'limits'>,
    launch: Launch,
    cancelled = this.host.cancelled,
  ): Promise<Execution> {
    const { log, redactor } = this.host;
    const outside = this.around({ ...suite, container: undefined });
    const contained = suite.container
      ? inContainer(suite.container, suite.directory, launch, this.around(suite), outside.env)
      : undefined;
    try {
      return await execute(suite, contained?.launch ?? launch, outside, {
        redactor,
        cancelled,
        show: (lines) => log.show(lines),
        mask: (secret) => log.mask(secret),
      });
    } finally {
      contained?.remove();
    }
  }
}
