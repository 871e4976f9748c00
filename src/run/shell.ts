import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Execution } from '../model/execution.js';
import type { Suite } from '../model/plan.js';
import type { Problem } from '../model/problem.js';
import type { Repository } from '../model/repository.js';
import { withVariables } from '../support/environment.js';
import type { ShellName } from '../support/quote.js';
import type { Redactor } from '../support/redactor.js';
import { scratchFolder } from '../support/scratch.js';
import { inContainer, portableEnvironment } from './container.js';
import { execute } from './execute.js';
import type { Launch, RunContext } from './launch.js';
import { missingShell } from './shells/start.js';

export const STEP_MS = 10 * 60_000;

type Place = Pick<Suite, 'name' | 'directory' | 'env' | 'container' | 'own'>;

interface PlainOptions {
  totalMs?: number;
  stop?: AbortSignal;
  /** It reaches the command as JSON on standard input. */
  input?: object;
  /** We have written the line, so the option `shell` is not for it. */
  isOurs?: boolean;
}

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
    private readonly usualShell: ShellName,
  ) {}

  /** The same, for another audience. */
  with(host: Partial<ShellHost>): Shell {
    return new Shell(this.repository, { ...this.host, ...host }, this.usualShell);
  }

  private shellFor({ own }: Place, isOurs: boolean): ShellName | undefined {
    return isOurs ? undefined : (own?.shell ?? this.usualShell);
  }

  /** The reason, if the shell for a suite's command is not there. What an image has shows only inside it. */
  lacking(suite: Suite): Problem | undefined {
    const shell = this.shellFor(suite, suite.origin !== 'command');
    return suite.container && shell !== 'cmd' ? undefined : missingShell(suite.command, shell, this.around(suite).env);
  }

  around({ env, container }: Place): RunContext {
    const inherited = container ? portableEnvironment(this.host.env, this.repository.root) : this.host.env;
    return { installation: this.host.installation, repository: this.repository, env: withVariables(inherited, env) };
  }

  /** Runs a command that is no test, and so gets no hooks. */
  plain(
    place: Place,
    command: string,
    { totalMs = STEP_MS, stop = this.host.cancelled, input, isOurs = false }: PlainOptions = {},
  ): Promise<Execution> {
    this.host.log.show([`▶ ${place.name}: ${command}`]);
    const directory = scratchFolder();
    const inputFile = input && path.join(directory, 'input.json');
    if (inputFile) writeFileSync(inputFile, JSON.stringify(input));
    const launch = {
      directory,
      eventsDirectory: directory,
      command,
      shell: this.shellFor(place, isOurs),
      inputFile,
      env: { PATH: this.around(place).env.PATH ?? '' },
    };
    return this.execute({ ...place, limits: { totalMs } }, launch, stop);
  }

  test(suite: Suite, launch: Launch): Promise<Execution> {
    return this.execute(suite, { ...launch, shell: this.shellFor(suite, suite.origin !== 'command') });
  }

  private async execute(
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
