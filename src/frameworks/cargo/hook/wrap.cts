import { hasFlag, splitAt, withoutSwitches } from '../../hooks/arguments.cjs';
import { EventStream } from '../../hooks/events.cjs';
import { settings } from '../../hooks/settings.cjs';
import { type Call, callsFor, usesNextest } from './calls.cjs';
import { runCargoTest } from './cargo-test.cjs';
import { runNextest } from './nextest.cjs';
import { readWorkspace } from './workspace.cjs';

async function runTests(given: Call): Promise<void> {
  const events = new EventStream('cargo');
  readWorkspace(given.cargo);
  const calls = callsFor(given, events);
  let isStopped = false;
  process.on('SIGINT', () => {
    isStopped = true;
  });
  for (const call of calls) {
    const [code, wasKilled] = usesNextest(call) ? [await runNextest(call, events)] : await runCargoTest(call, events);
    process.exitCode ||= code;
    if (wasKilled || isStopped) return;
  }
  events.end();
}

/** Runs `cargo test` or `cargo nextest run` and reads its text, since libtest's JSON is for nightly only. */
export function wrap(given: string[]): boolean {
  const start = given[0]?.startsWith('+') ? 1 : 0;
  const command = given.slice(0, start + (given[start] === 'nextest' ? 2 : 1));
  const isTestRun = /^(test|t|nextest (run|r))$/.test(command.slice(start).join(' '));
  if (!isTestRun || hasFlag(given, '--no-run', '--list', '--help', '-h', '--message-format', '--format')) return false;
  // Quiet output names no tests.
  const parts = (words: readonly string[]) => splitAt(withoutSwitches(words, '-q', '--quiet'), '--');
  const [[own, ownHarness], [more, moreHarness]] = [parts(given.slice(command.length)), parts(settings.args)];
  void runTests({ command, cargo: [...own, ...more], harness: [...ownHarness.slice(1), ...moreHarness.slice(1)] });
  return true;
}
