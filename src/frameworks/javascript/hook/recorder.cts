import type { StartedTest } from '../../../model/hook-protocol.js';
import type { ReportedTest } from '../../../model/reported-test.js';
import { hasFlag, setArguments, withoutSwitches } from '../../hooks/arguments.cjs';
import { EventStream } from '../../hooks/events.cjs';
import { detach, settings } from '../../hooks/settings.cjs';
import { TimeLimit } from '../../hooks/time-limit.cjs';
import { restartUnderCoverageTool } from './packages.cjs';

// Tests replace these.
const { exit, hrtime } = process;
export const now = (): number => Number(hrtime.bigint()) / 1e6;

/** The stream of the one runner that this process is. It also applies `test-timeout`. */
export class Recorder {
  private static own?: Recorder;
  readonly events: EventStream;
  private readonly limit: TimeLimit;

  private constructor(private readonly runner: string) {
    detach();
    this.events = new EventStream(runner);
    this.limit = new TimeLimit(settings.testTimeoutMs, this.events, () => exit.call(process, 1));
  }

  /** Undefined if the process is another runner's, whose tests have loaded this one. */
  static of(runner: string): Recorder | undefined {
    Recorder.own ??= new Recorder(runner);
    return Recorder.own.runner === runner ? Recorder.own : undefined;
  }

  start(id: string, test: StartedTest): void {
    this.events.start(id, test);
    this.limit.watch(id, test);
  }

  /** A result that a later event may still change. */
  update(id: string, test: ReportedTest): void {
    this.limit.release(id);
    this.events.start(id, test);
  }

  finish(id: string, test?: ReportedTest): void {
    this.limit.release(id);
    this.events.finish(id, test);
  }
}

/** Makes a runner's own program run once, with `args` and under a coverage tool. False if it is to run no tests. */
export function prepareCommand(subcommands: readonly string[], ...watchFlags: string[]): boolean {
  const given = process.argv.slice(2);
  if (subcommands.includes(given[0] ?? '') || hasFlag(given, '--version', '--help', '-h')) return false;
  if (settings.coverage === 'on') restartUnderCoverageTool();
  setArguments(withoutSwitches([...given, ...settings.args], ...watchFlags));
  return true;
}
