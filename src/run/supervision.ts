import { renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { exec } from '@actions/exec';
import type { Assignment } from '../model/execution.js';
import { scratchFolder } from '../support/scratch.js';

/** These are for the suite. In the supervisor they would only cost time, or do harm. */
const NOT_FOR_THE_SUPERVISOR = ['NODE_OPTIONS', 'NODE_EXTRA_CA_CERTS', 'NODE_V8_COVERAGE'];

const entriesOf = (env: NodeJS.ProcessEnv): [string, string][] =>
  Object.entries(env).map(([name, value = '']) => [name, value]);

/** A supervisor's process. It waits for its assignment for as long as `folder` is there. */
export class Supervisor {
  private static spare?: Supervisor;
  private readonly env: Record<string, string>;
  private readonly file: string;
  private readonly exitCode: Promise<number | null>;
  private onStart?: () => void;
  private onOutput?: (data: Buffer) => void;

  private constructor(installation: string, env: NodeJS.ProcessEnv, folder: string) {
    this.env = Object.fromEntries(
      entriesOf(env).filter(([name]) => !NOT_FOR_THE_SUPERVISOR.includes(name.toUpperCase())),
    );
    this.file = path.join(folder, 'assignment.json');
    const relay = (data: Buffer): void => this.onOutput?.(data);
    this.exitCode = exec(`"${process.execPath}"`, [path.join(installation, 'supervisor', 'main.cjs'), this.file], {
      env: this.env,
      silent: true,
      ignoreReturnCode: true,
      // exec() first looks for the program, and writes to its debug log as it starts it.
      listeners: { stdout: relay, stderr: relay, debug: () => this.onStart?.() },
    });
  }

  /** One whose suite will have all of `env`, and nothing that `env` lacks. */
  static for(installation: string, env: NodeJS.ProcessEnv, folder: string): Supervisor {
    const { spare } = Supervisor;
    if (!spare || !Object.keys(spare.env).every((name) => name in env))
      return new Supervisor(installation, env, folder);
    Supervisor.spare = undefined;
    return spare;
  }

  /** Node takes about as long to start as a run takes to plan, so the first suite's supervisor starts meanwhile. */
  static async startingEarly<T>(installation: string, env: NodeJS.ProcessEnv, work: () => Promise<T>): Promise<T> {
    const folder = scratchFolder();
    try {
      const spare = new Supervisor(installation, env, folder);
      Supervisor.spare = spare;
      const forget = (): void => {
        if (Supervisor.spare === spare) Supervisor.spare = undefined;
      };
      await new Promise<void>((resolve) => {
        spare.onStart = resolve;
        void spare.exitCode.then(forget, forget).then(resolve);
      });
      return await work();
    } finally {
      Supervisor.spare = undefined;
      rmSync(folder, { recursive: true, force: true });
    }
  }

  /** Gives the supervisor's own exit code. Only the variables that it does not have already go through the file. */
  run(assignment: Assignment, onOutput: (data: Buffer) => void): Promise<number | null> {
    const env = Object.fromEntries(entriesOf(assignment.env).filter(([name, value]) => this.env[name] !== value));
    this.onOutput = onOutput;
    writeFileSync(`${this.file}.part`, JSON.stringify({ ...assignment, env }));
    renameSync(`${this.file}.part`, this.file);
    return this.exitCode;
  }
}
