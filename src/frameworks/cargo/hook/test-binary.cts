import { availableParallelism } from 'node:os';
import { flagValues } from '../../hooks/arguments.cjs';
import type { EventStream } from '../../hooks/events.cjs';
import { ask } from '../../hooks/programs.cjs';
import { outputPath } from '../../hooks/settings.cjs';
import type { TimeLimit } from '../../hooks/time-limit.cjs';
import { errorIn, listedTest, testIn, withLine } from './results.cjs';
import type { Binary } from './workspace.cjs';

const STATUS_LINE = /^test (.+?)(?: - should panic(?: with .*)?| - compile(?: fail)?)? \.\.\. ?(.*)$/;
const LIST_LIMIT_MS = 10_000;

/** Reads what one of libtest's test binaries prints, from `running 4 tests` to `test result:`. */
export function binaryReader(binary: Binary | undefined, harness: string[], events: EventStream, timeLimit: TimeLimit) {
  // A binary that is built for coverage would leave its data in the project.
  const env = { ...process.env, LLVM_PROFILE_FILE: outputPath('.profraw') };
  const listed = binary && ask(binary.file, [...harness, '--list'], { timeout: LIST_LIMIT_MS, env });
  /** In the order that the binary starts them: libtest does not say when one starts. */
  const waiting = new Set(listed?.split(/\r?\n/).flatMap((line) => listedTest(line) ?? []));
  const running = new Map<string, number>();
  const failed = new Map<string, string>();
  /** Announced, but what the test printed hid its result. */
  const unclear = new Set<string>();
  const threads =
    Number(flagValues(harness, '--test-threads')[0] ?? process.env.RUST_TEST_THREADS) || availableParallelism();
  const identify = (name: string) => testIn(binary?.target, name);
  let describing: string | undefined;
  let [inFailures, printed] = [false, ''];

  function startNext(): void {
    for (const name of waiting) {
      if (running.size >= threads) return;
      waiting.delete(name);
      running.set(name, Date.now());
      events.start(name, identify(name));
      timeLimit.watch(name, identify(name));
    }
  }

  function readStatus(name: string, result: string): void {
    const startedAt = running.get(name);
    const test = { ...identify(name), durationMs: startedAt && Date.now() - startedAt };
    waiting.delete(name);
    running.delete(name);
    timeLimit.release(name);
    if (result === 'ok') events.finish(name, { ...test, status: 'passed' });
    else if (/^ignored\b/.test(result)) events.finish(name, { ...test, status: 'skipped' });
    else if (result === 'FAILED') {
      failed.set(name, '');
      events.start(name, { ...test, status: 'failed' });
    } else unclear.add(name);
    // With one thread the name is printed as the test starts, and its line ends only with the test or the binary.
    if (result === '') events.start(name, test);
    else startNext();
  }

  function readFailures(line: string): void {
    const heading = /^---- (.+?)(?: - should panic| - compile(?: fail)?)? stdout ----$/.exec(line)?.[1];
    if (line === 'failures:') describing = undefined;
    else if (heading && (failed.has(heading) || unclear.has(heading))) describing = heading;
    else if (describing) failed.set(describing, withLine(failed.get(describing) ?? '', line));
    else if (unclear.has(line.trim()) && !failed.has(line.trim())) failed.set(line.trim(), '');
  }

  function read(line: string): void {
    inFailures ||= line === 'failures:';
    // With `--nocapture`, what a test printed without a line end stands before its result.
    const start = Math.max(0, ...[...running.keys()].map((name) => line.lastIndexOf(`test ${name} `)));
    const [, name, result = ''] = STATUS_LINE.exec(line.slice(start)) ?? [];
    if (inFailures) readFailures(line);
    // A test may print a line that looks like a result.
    else if (name && (!listed || running.has(name) || waiting.has(name) || unclear.has(name))) readStatus(name, result);
    else printed = withLine(printed, line);
  }

  /** Without `whole`, the binary died, and the tests that it was running stay open. */
  function close(whole: boolean): void {
    for (const [name, captured] of failed) {
      const output = captured.trim() || printed.slice(Math.max(0, printed.indexOf(`thread '${name}'`))).trim();
      events.finish(name, { ...identify(name), status: 'failed', error: errorIn(output) });
    }
    for (const name of running.keys()) timeLimit.release(name);
    if (!whole) return;
    for (const name of unclear) if (!failed.has(name)) events.finish(name, { ...identify(name), status: 'passed' });
    for (const name of running.keys()) events.finish(name);
  }

  startNext();
  return { read, close };
}
