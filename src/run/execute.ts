import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { exec } from '@actions/exec';
import type { Assignment, Ending, Execution } from '../model/execution.js';
import type { Suite } from '../model/plan.js';
import { LineSplitter } from '../support/lines.js';
import type { Redactor } from '../support/redactor.js';
import type { Launch, RunContext } from './launch.js';
import { OutputBuffer } from './output-buffer.js';
import { shellCommand } from './shell-command.js';

export interface Audience {
  redactor: Redactor;
  cancelled: AbortSignal;
  /** Gets the suite's output as it comes, in whole lines. */
  show(lines: readonly string[]): void;
  /** The suite has asked GitHub to hide this value. */
  mask(secret: string): void;
}

/** These are for the suite. In the supervisor they would only cost time, or do harm. */
const NOT_FOR_THE_SUPERVISOR = ['NODE_OPTIONS', 'NODE_EXTRA_CA_CERTS', 'NODE_V8_COVERAGE'];

const ADD_MASK = /^\s*::add-mask(?: [^:]*)?::(.*)|##\[add-mask\](.*)/i;

const unescapeCommand = (data: string): string =>
  data.replaceAll('%0D', '\r').replaceAll('%0A', '\n').replaceAll('%25', '%');

function splitEnvironment(
  base: NodeJS.ProcessEnv,
  added: Record<string, string>,
): [Record<string, string>, Record<string, string>] {
  const [own, handedOn]: [Record<string, string>, Record<string, string>] = [{}, {}];
  for (const [name, value = ''] of Object.entries(base)) {
    // Windows takes `Path` and `PATH` for one variable, and which of two it keeps is not defined.
    if ((process.platform === 'win32' ? name.toUpperCase() : name) in added) continue;
    (NOT_FOR_THE_SUPERVISOR.includes(name) ? handedOn : own)[name] = value;
  }
  // Without PATH, the supervisor could not find `ps`.
  const { PATH = '', ...rest } = added;
  return [
    { ...own, PATH },
    { ...handedOn, ...rest },
  ];
}

function endingIn(file: string, exitCode: number | null): Ending {
  if (existsSync(file)) return JSON.parse(readFileSync(file, 'utf8'));
  return exitCode === null
    ? { kind: 'signalled', signal: 'a signal' }
    : { kind: 'not-started', cause: 'its supervisor failed' };
}

/** Runs one suite to its end, whatever that is. */
export async function execute(
  suite: Pick<Suite, 'directory' | 'limits'>,
  launch: Launch,
  context: RunContext,
  audience: Audience,
): Promise<Execution> {
  const file = (name: string): string => path.join(launch.directory, name);
  const [supervisorEnv, env] = splitEnvironment(context.env, { ...launch.env, TEST_RUNNER_SUITE: launch.directory });
  const assignment: Assignment = {
    ...shellCommand(launch.command, context.env),
    cwd: path.join(context.repository.root, suite.directory),
    env,
    totalMs: suite.limits.totalMs,
    idleMs: suite.limits.idleMs,
    eventsDirectory: launch.eventsDirectory,
    cancelFile: file('cancel'),
    endingFile: file('ending.json'),
    marker: `TEST_RUNNER_SUITE=${launch.directory}\0`,
  };
  writeFileSync(file('assignment.json'), JSON.stringify(assignment));

  const [buffer, decoder] = [new OutputBuffer(), new StringDecoder()];
  let fresh: string[] = [];
  const splitter = new LineSplitter((line) => {
    const mask = ADD_MASK.exec(line);
    if (mask) audience.mask(unescapeCommand(mask[1] ?? mask[2] ?? ''));
    else fresh.push(line);
  });
  const onData = (data: Buffer): void => {
    splitter.write(decoder.write(data));
    for (const line of fresh) buffer.add(line);
    if (fresh.length > 0) audience.show(fresh);
    fresh = [];
  };

  const cancel = (): void => writeFileSync(assignment.cancelFile, '');
  audience.cancelled.addEventListener('abort', cancel);
  const startedAt = performance.now();
  const exitCode = await exec(
    `"${process.execPath}"`,
    [path.join(context.installation, 'supervisor', 'main.cjs'), file('assignment.json')],
    {
      env: supervisorEnv,
      silent: true,
      ignoreReturnCode: true,
      listeners: { stdout: onData, stderr: onData },
    },
  );
  audience.cancelled.removeEventListener('abort', cancel);
  const durationMs = performance.now() - startedAt;
  const ending = audience.cancelled.aborted
    ? { kind: 'cancelled' as const }
    : endingIn(assignment.endingFile, exitCode);
  return { ending, durationMs, output: buffer.finish(audience.redactor) };
}
