import { spawn } from 'node:child_process';
import { openSync, readSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { hasFlag, splitAt, withoutSwitches } from '../shared/arguments.cjs';
import { EventStream } from '../shared/events.cjs';
import { abandon, ask, exitCodeOf } from '../shared/programs.cjs';
import { isNarrowed, outputPath, settings } from '../shared/settings.cjs';
import { Watchdog } from '../shared/watchdog.cjs';
import { type Arguments, narrow, TARGET_FLAGS } from './select.cjs';
import { readWorkspace, type Workspace } from './targets.cjs';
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

/** The commands that run the tests, and measure them if that is asked for. */
function withCoverage(args: Arguments, workspace: Workspace, events: EventStream): Arguments[] {
  if (settings.coverage !== 'on') return [args];
  const toolchain = args.command.slice(0, -1);
  if (!ask('cargo', [...toolchain, 'llvm-cov', '--version'])) {
    events.write({ event: 'coverage-tool-missing', tool: 'cargo-llvm-cov' });
    return [args];
  }
  const path = outputPath('.lcov');
  events.write({ event: 'report', holds: 'coverage', path });
  // With `--no-fail-fast` a failing run writes no report. The failures still fail the run, through their records.
  const cargo = [
    ...withoutSwitches(args.cargo, '--no-fail-fast'),
    '--ignore-run-fail',
    '--lcov',
    `--output-path=${path}`,
  ];
  // cargo-llvm-cov leaves out the documentation tests.
  const hasDocTests = !hasFlag(args.cargo, ...TARGET_FLAGS) && workspace.targets.some(({ kind }) => kind === 'lib');
  const docTests = hasDocTests ? [{ ...args, cargo: [...args.cargo, '--doc'] }] : [];
  return [{ ...args, command: [...toolchain, 'llvm-cov'], cargo }, ...docTests];
}

function runTests([first, ...rest]: readonly Arguments[], workspace: Workspace, events: EventStream): void {
  if (!first) {
    events.end();
    return;
  }
  const { command, cargo, harness } = first;
  // Cargo names each binary on standard error and the tests report on standard output. One file keeps their order.
  const log = outputPath('.log');
  const descriptor = openSync(log, 'a');
  const child = spawn('cargo', [...command, ...cargo, '--', ...harness], {
    stdio: ['inherit', descriptor, descriptor],
  });
  const watchdog = new Watchdog(settings.testTimeoutMs, events, () => abandon(child));
  const transcript = new Transcript({ events, watchdog, workspace, harnessArgs: harness });
  const catchUp = follow(log, (line) => transcript.read(line));
  const polling = setInterval(catchUp, POLL_MS);
  child.on('error', (error) => console.error(`cargo: ${error.message}`));
  child.on('close', (code, signal) => {
    clearInterval(polling);
    catchUp();
    transcript.close(signal !== null);
    process.exitCode ||= exitCodeOf(code, signal);
    if (!signal) runTests(rest, workspace, events);
  });
}

/** Runs `cargo test` and reads its text, since libtest's JSON is for nightly only. */
export function wrap(given: string[]): boolean {
  const command = given.slice(0, given[0]?.startsWith('+') ? 2 : 1);
  const [[own, ownHarness], [more, moreHarness]] = [
    splitAt(given.slice(command.length), '--'),
    splitAt(settings.args, '--'),
  ];
  const isTestRun = ['test', 't'].includes(command.at(-1) ?? '');
  if (!isTestRun || hasFlag(given, '--no-run', '--list', '--help', '-h', '--message-format', '--format')) return false;
  // Quiet output names no tests.
  const loud = (words: string[]): string[] => withoutSwitches(words, '-q', '--quiet');
  const args = {
    command,
    cargo: loud([...own, ...more]),
    harness: loud([...ownHarness.slice(1), ...moreHarness.slice(1)]),
  };
  const [events, workspace] = [new EventStream('cargo'), readWorkspace(args.cargo)];
  const narrowed = isNarrowed ? narrow(args, workspace) : args;
  process.on('SIGINT', () => {});
  runTests(narrowed ? withCoverage(narrowed, workspace, events) : [], workspace, events);
  return true;
}
