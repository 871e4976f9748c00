import { openSync, readSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { stripVTControlCharacters } from 'node:util';
import { Checks } from '../../hooks/checks.cjs';
import type { EventStream } from '../../hooks/events.cjs';
import { abandon, exitOf, startProgram } from '../../hooks/programs.cjs';
import { outputPath, settings } from '../../hooks/settings.cjs';
import { TimeLimit } from '../../hooks/time-limit.cjs';
import type { Call } from './calls.cjs';
import { buildReader } from './results.cjs';
import { binaryReader } from './test-binary.cjs';
import { announced, type Binary } from './workspace.cjs';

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
      for (const line of lines) onLine(stripVTControlCharacters(line));
    }
  };
}

/** Reads the build, then one test binary after another. Resolves with the exit code, and whether a signal ended the run. */
export async function runCargoTest({ command, cargo, harness }: Call, events: EventStream): Promise<[number, boolean]> {
  // Cargo names each binary on standard error and the tests report on standard output. One file keeps their order.
  const log = outputPath('.log');
  const output = openSync(log, 'a');
  const child = startProgram('cargo', [...command, ...cargo, '--', ...harness], { stdio: ['inherit', output, output] });
  const timeLimit = new TimeLimit(settings.testTimeoutMs, events, () => abandon(child));
  const readBuild = buildReader(events);
  let binary: Binary | undefined;
  let reader: ReturnType<typeof binaryReader> | undefined;
  /** Test binaries that tests have started, printing into the same stream. */
  let nested = 0;
  /** Whether the last binary's results explain a failure. One with a harness of its own leaves none. */
  let isExplained = false;
  let statesPasses = false;

  /** The last binary has reported no test and no failure, so it has a harness of its own. */
  let isOneTest = false;

  function closeOwnHarness(): void {
    const target = isOneTest ? binary?.target : undefined;
    if (target) events.finish(undefined, { titles: [target.name], file: target.root, status: 'passed' });
    isOneTest = false;
  }

  function closeBinary(whole: boolean): void {
    reader?.close(whole);
    const message = 'A test binary exited before it had run all of its tests.';
    if (reader && !whole) events.error('aborted', { message }, binary?.target?.root);
    reader = undefined;
  }

  const catchUp = follow(log, (line) => {
    const next = announced(line);
    if (/^error: (doc)?test failed/.test(line)) isOneTest = false;
    if (/^running \d+ tests?$/.test(line)) {
      isOneTest = false;
      if (reader) nested += 1;
      else reader = binaryReader(binary, harness, events, timeLimit);
    } else if (/^test result: (ok|FAILED)\. \d+ passed/.test(line)) {
      if (nested > 0) nested -= 1;
      else closeBinary(true);
      isExplained ||= line.includes('FAILED');
      statesPasses ||= !line.includes(' 0 passed');
    } else if (nested > 0) return;
    else if (next || /^\s+Doc-tests \S+$/.test(line)) {
      closeBinary(false);
      closeOwnHarness();
      [binary, isExplained, isOneTest] = [next, false, harness.length === 0];
    } else if (reader) reader.read(line);
    else if (isExplained || !/^error: (doc)?test failed/.test(line)) readBuild(line);
    else events.error('setup', { message: line.replace('error: ', '') }, binary?.target?.root);
  });
  const polling = setInterval(catchUp, POLL_MS);
  const code = await exitOf(child);
  clearInterval(polling);
  catchUp();
  if (child.signalCode) reader?.close(false);
  else closeBinary(false);
  if (!child.signalCode) closeOwnHarness();
  if (statesPasses && !events.hasResults) new Checks('Cargo').missing('line for each test', 'verdict');
  return [code, child.signalCode !== null];
}
