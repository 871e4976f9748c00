import { appendFileSync, openSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import type { ReportedTest } from '../../../model/reported-test.js';
import { flagValues, hasFlag, splitAt, withoutSwitches } from '../../hooks/arguments.cjs';
import { EventStream } from '../../hooks/events.cjs';
import { abandon, exitOf, startPiped } from '../../hooks/programs.cjs';
import { outputPath, settings } from '../../hooks/settings.cjs';
import { TimeLimit } from '../../hooks/time-limit.cjs';
import { oneByOne } from '../../hooks/turns.cjs';
import { inShard, narrow } from './select.cjs';

type GoEvent = Partial<Record<'Action' | 'Package' | 'Test' | 'Output', string>>;

const KEPT_OUTPUT = 1 << 20;

function parse(line: string): GoEvent {
  try {
    return JSON.parse(line) ?? {};
  } catch {
    return { Output: `${line}\n` };
  }
}

/** Prints what `go test` would have printed without `-json`: unless verbose, only the output of tests that fail. */
function consolePrinter(verbose: boolean): (event: GoEvent) => void {
  const held = new Map<string, string>();
  return ({ Action, Package, Test, Output = '' }) => {
    const id = `${Package} ${Test}`;
    if (verbose || Test === undefined) {
      // What a test printed before its package died.
      for (const [key, text] of Action === 'fail' ? held : []) {
        if (key.startsWith(`${Package} `) && held.delete(key)) process.stdout.write(text);
      }
      if (verbose || Output !== 'PASS\n') process.stdout.write(Output);
    } else if (Action === 'output') {
      if (!Output.startsWith('=== ')) held.set(id, ((held.get(id) ?? '') + Output).slice(-KEPT_OUTPUT));
    } else if (Action === 'pass' || Action === 'skip' || Action === 'fail') {
      if (Action === 'fail') process.stdout.write(held.get(id) ?? '');
      held.delete(id);
    }
  };
}

function coverageFlags(words: readonly string[], events: EventStream): string[] {
  const [own] = flagValues(words, '-coverprofile', '--coverprofile');
  const isWanted =
    settings.coverage === 'on' || (settings.coverage === 'auto' && (own || hasFlag(words, '-cover', '-coverpkg')));
  if (!isWanted) return [];
  const profile = own ? path.resolve(...flagValues(words, '-outputdir'), own) : outputPath('.out');
  events.write({ event: 'report', holds: 'coverage', path: profile });
  return own ? [] : [`-coverprofile=${profile}`];
}

/** Says when a test's own time runs: not while it waits for its turn, nor while a subtest runs. */
function timeTests(timeLimit: TimeLimit, { Action, Package, Test }: GoEvent): void {
  if (Test === undefined || Action === 'output') return;
  const titles = Test.split('/');
  const id = `${Package} ${Test}`;
  timeLimit.release(id);
  timeLimit.release(`${Package} ${titles.slice(0, -1).join('/')}`);
  if (Action === 'run' || Action === 'cont') timeLimit.watch(id, { titles, goPackage: Package });
}

async function runTests(words: readonly string[], passedOn: readonly string[], events: EventStream): Promise<number> {
  const report = outputPath('.json');
  const descriptor = openSync(report, 'a');
  const wantsJson = hasFlag(words, '-json', '--json');
  const print = consolePrinter(hasFlag(words, '-v', '--v'));
  // `-json` is verbose by itself. With `-v` too, Go loses the end of a test whose output has no last line end.
  const flags = wantsJson ? words : [...withoutSwitches(words, '-v', '--v'), '-json'];
  // A result that Go replays from its cache is no run.
  const count = hasFlag(words, '-count', '--count') ? [] : ['-count=1'];
  const args = ['test', ...flags, ...count, ...coverageFlags(words, events), ...passedOn];
  const go = startPiped('go', args, 'inherit');
  const failInReport = (_id: string, { goPackage: Package, titles, error }: ReportedTest): void => {
    for (const event of [{ Action: 'output', Output: `${error?.message}\n` }, { Action: 'fail' }])
      appendFileSync(descriptor, `${JSON.stringify({ Package, Test: titles.join('/'), ...event })}\n`);
  };
  const timeLimit = new TimeLimit(settings.testTimeoutMs, events, () => abandon(go), failInReport);
  const lines = createInterface({ input: go.stdout });
  lines.once('line', () => events.write({ event: 'report', holds: 'results', path: report }));
  lines.on('line', (line) => {
    appendFileSync(descriptor, `${line}\n`);
    const event = parse(line);
    timeTests(timeLimit, event);
    if (wantsJson) process.stdout.write(`${line}\n`);
    else print(event);
  });
  return exitOf(go);
}

/** Runs `go test` with `-json`, keeps the events as a report, and prints the usual text. */
export function wrap([subcommand, ...given]: string[]): boolean {
  const [own, passedOn] = splitAt(given, '-args', '--args', '--');
  if (subcommand !== 'test' || hasFlag(own, '-c', '-list', '-n', '-h', '-help', '-bench', '-fuzz')) return false;
  const events = new EventStream('go');
  const share = inShard([...own, ...settings.args]);
  void oneByOne(share ? narrow(share) : [], (words) => runTests(words, passedOn, events)).then(() => events.end());
  return true;
}
