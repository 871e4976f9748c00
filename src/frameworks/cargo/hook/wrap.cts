import { spawn } from 'node:child_process';
import { openSync, readSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { hasFlag, splitAt, withoutSwitches } from '../../hooks/arguments.cjs';
import { EventStream } from '../../hooks/events.cjs';
import { abandon, exitOf } from '../../hooks/programs.cjs';
import { isNarrowed, outputPath, settings } from '../../hooks/settings.cjs';
import { TimeLimit } from '../../hooks/time-limit.cjs';
import { measured } from './coverage.cjs';
import { runNextest } from './nextest.cjs';
import { type Arguments, forCargoTest, inShard, narrow, TARGET_FLAGS, usesNextest } from './select.cjs';
import { readWorkspace, type Workspace } from './targets.cjs';
import type { Session } from './test-binary.cjs';
import { Transcript } from './transcript.cjs';

const POLL_MS = 20;
const LONGEST_LINE = 1 << 16;

/** Gives a function that prints what has been added to `file`, and hands over its new whole lines. */
function follow(file: string, onLine: (line: string) => void): () => void {
  const [descriptor, buffer, decoder] = [openSync(file, 'r'), Buffer.alloc(1 << 16), new StringDecoder()];
  let pending = '';
  return () => {
    for (let size = readSync(descriptor, buffer); size > 0; size = readSync(descriptor, buffer)) {
      const text = decoder.write(buffer.subarray(0, size));
      process.stdout.write(text);
      const lines = (pending + text).split(/\r?\n/);
      pending = lines.pop()?.slice(0, LONGEST_LINE) ?? '';
      lines.forEach(onLine);
    }
  };
}

/** Resolves with the exit code, and whether a signal ended the run. */
async function runCargo(
  { command, cargo, harness }: Arguments,
  session: Omit<Session, 'timeLimit'>,
): Promise<[number, boolean]> {
  // Cargo names each binary on standard error and the tests report on standard output. One file keeps their order.
  const log = outputPath('.log');
  const descriptor = openSync(log, 'a');
  const child = spawn('cargo', [...command, ...cargo, '--', ...harness], {
    stdio: ['inherit', descriptor, descriptor],
  });
  const timeLimit = new TimeLimit(settings.testTimeoutMs, session.events, () => abandon(child));
  const transcript = new Transcript({ ...session, timeLimit });
  const catchUp = follow(log, (line) => transcript.read(line));
  const polling = setInterval(catchUp, POLL_MS);
  const code = await exitOf(child);
  const wasKilled = child.signalCode !== null;
  clearInterval(polling);
  catchUp();
  transcript.close(wasKilled);
  return [code, wasKilled];
}

/** Coverage tools and nextest leave out the documentation tests, so those get a call of their own. */
function callsFor(args: Arguments, workspace: Workspace, events: EventStream): Arguments[] {
  const call = (settings.coverage === 'on' && measured(args, events)) || args;
  // A script that calls nextest has made its own choice.
  const leavesThemOut = usesNextest(args) ? process.env.TEST_RUNNER_CARGO_DOC_TESTS : call !== args;
  const hasThem = !hasFlag(args.cargo, ...TARGET_FLAGS) && workspace.targets.some(({ kind }) => kind === 'lib');
  const plain = forCargoTest(args);
  return leavesThemOut && hasThem ? [call, { ...plain, cargo: [...plain.cargo, '--doc'] }] : [call];
}

async function runTests(calls: readonly Arguments[], workspace: Workspace, events: EventStream): Promise<void> {
  let isStopped = false;
  process.on('SIGINT', () => {
    isStopped = true;
  });
  for (const call of calls) {
    const session = { events, workspace, harnessArgs: call.harness };
    const [code, wasKilled] = usesNextest(call)
      ? [await runNextest(call, session), false]
      : await runCargo(call, session);
    process.exitCode ||= code;
    if (wasKilled || isStopped) return;
  }
  events.end();
}

/** Runs `cargo test` or `cargo nextest run` and reads its text, since libtest's JSON is for nightly only. */
export function wrap(given: string[]): boolean {
  const start = given[0]?.startsWith('+') ? 1 : 0;
  const command = given.slice(0, start + (given[start] === 'nextest' ? 2 : 1));
  const [[own, ownHarness], [more, moreHarness]] = [
    splitAt(given.slice(command.length), '--'),
    splitAt(settings.args, '--'),
  ];
  const isTestRun = /^(test|t|nextest (run|r))$/.test(command.slice(start).join(' '));
  if (!isTestRun || hasFlag(given, '--no-run', '--list', '--help', '-h', '--message-format', '--format')) return false;
  // Quiet output names no tests.
  const loud = (words: string[]): string[] => withoutSwitches(words, '-q', '--quiet');
  const args = {
    command,
    cargo: loud([...own, ...more]),
    harness: loud([...ownHarness.slice(1), ...moreHarness.slice(1)]),
  };
  const [events, workspace] = [new EventStream('cargo'), readWorkspace(args.cargo)];
  const share = inShard(args, workspace);
  const narrowed = share && isNarrowed ? narrow(share, workspace) : share;
  void runTests(narrowed ? callsFor(narrowed, workspace, events) : [], workspace, events);
  return true;
}
