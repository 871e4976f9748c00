import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { type Assignment, cancelledBy, type Ending, type Execution } from '../model/execution.js';
import type { Suite } from '../model/plan.js';
import type { Problem } from '../model/problem.js';
import { withVariables } from '../support/environment.js';
import { LineSplitter } from '../support/lines.js';
import type { Redactor } from '../support/redactor.js';
import { tryJson } from '../support/values.js';
import { withKeptVariables } from './kept-variables.js';
import type { Launch, RunContext } from './launch.js';
import { OutputBuffer } from './output-buffer.js';
import { startOfLine } from './shells/start.js';
import { Supervisor } from './supervision.js';
import { endPosixTree } from './supervisor/posix-tree.cjs';
import { endWindowsTree } from './supervisor/windows-tree.cjs';

export interface Audience {
  redactor: Redactor;
  cancelled: AbortSignal;
  /** Gets the suite's output as it comes, in whole lines. */
  show(lines: readonly string[]): void;
  /** The suite has asked GitHub to hide this value. */
  mask(secret: string): void;
}

const ADD_MASK = /^\s*::add-mask(?: [^:]*)?::(.*)|##\[add-mask\](.*)/i;

const unescapeCommand = (data: string): string =>
  data.replaceAll('%0D', '\r').replaceAll('%0A', '\n').replaceAll('%25', '%');

/** Without its supervisor's word, a suite may still be running, and is ended from here. */
async function endingOf({ endingFile, pidFile, marker }: Assignment, exitCode: number | null): Promise<Ending> {
  const [ending, pid] = [endingFile, pidFile].map((file) =>
    existsSync(file) ? tryJson(readFileSync(file, 'utf8')) : undefined,
  );
  if (ending) return ending as Ending;
  if (typeof pid === 'number') await (process.platform === 'win32' ? endWindowsTree(pid) : endPosixTree(pid, marker));
  if (exitCode === null) return { kind: 'signalled', signal: "a signal to test-runner's process that watches it" };
  throw Object.assign(new Error(`how the suite ended could not be written to ${path.dirname(endingFile)}`), {
    syscall: 'write',
  });
}

/** Ends as a shell does that cannot start a program. */
function refused({ code, message, suggestion }: Problem, audience: Audience): Execution {
  const head = [message, suggestion];
  audience.show(head);
  const ending: Ending = { kind: 'exited', code: code === 'program-not-found' ? 127 : 126 };
  return { ending, durationMs: 0, output: { head, omitted: 0, tail: [] } };
}

/** Runs one suite to its end, whatever that is. */
export async function execute(
  suite: Pick<Suite, 'directory' | 'limits'>,
  launch: Launch,
  context: RunContext,
  audience: Audience,
): Promise<Execution> {
  const file = (name: string): string => path.join(launch.directory, name);
  const { directory, shell, inputFile } = launch;
  const cwd = path.join(context.repository.root, suite.directory);
  const env = withVariables(context.env, launch.env, { TEST_RUNNER_SUITE: directory });
  const line = (shell ?? 'bash') === 'bash' ? withKeptVariables(launch.command, env) : launch.command;
  const start = startOfLine({ line, directory, cwd, env }, shell);
  if (!('program' in start)) return refused(start, audience);
  const assignment: Assignment = {
    ...start,
    cwd,
    env,
    inputFile,
    totalMs: suite.limits.totalMs,
    idleMs: suite.limits.idleMs,
    eventsDirectory: launch.eventsDirectory,
    cancelFile: file('cancel'),
    endingFile: file('ending.json'),
    pidFile: file('pid'),
    marker: `TEST_RUNNER_SUITE=${launch.directory}\0`,
  };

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
  if (audience.cancelled.aborted) cancel();
  const [started, startedAt] = [new Date().toISOString(), process.uptime()];
  const exitCode = await Supervisor.for(context.installation, context.env, launch.directory).run(assignment, onData);
  audience.cancelled.removeEventListener('abort', cancel);
  const durationMs = (process.uptime() - startedAt) * 1000;
  const ending = audience.cancelled.aborted ? cancelledBy(audience.cancelled) : await endingOf(assignment, exitCode);
  return { ending, started, durationMs, output: buffer.finish(audience.redactor) };
}
