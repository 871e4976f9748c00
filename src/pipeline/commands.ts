import { mkdtempSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Execution } from '../model/execution.js';
import type { Suite } from '../model/plan.js';
import type { Repository } from '../model/repository.js';
import { inContainer, portableEnvironment } from '../run/container.js';
import { execute } from '../run/execute.js';
import type { Launch, RunContext } from '../run/launch.js';
import { withInput } from '../run/shell-command.js';
import type { Host } from './host.js';

export const STEP_MS = 10 * 60_000;

type Place = Pick<Suite, 'name' | 'directory' | 'env' | 'container'>;

/** Starts commands, on this machine or in a suite's container, and shows what they print. */
export class Commands {
  constructor(
    private readonly repository: Repository,
    private readonly scratch: string,
    private readonly host: Host,
  ) {}

  newFolder(): string {
    return mkdtempSync(path.join(this.scratch, 's'));
  }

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
    const directory = this.newFolder();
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
