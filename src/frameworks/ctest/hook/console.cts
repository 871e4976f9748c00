import type { EventStream } from '../../hooks/events.cjs';
import { show } from '../../hooks/lines.cjs';
import { type Outcome, resultsOf, sourcesRunBy, startOf } from '../../native/hook/results.cjs';
import type { CtestTest } from './listing.cjs';

const START = /^\s+Start +(\d+): (.*?)(?: \(run \d+\/\d+\))?$/;
const RESULT = /^\s*(?:\d+\/\d+ )?Test +#(\d+): .*?\.*(?: {3}(Passed)|\*{3}(.*?)) +([\d.]+) sec$/s;
const OUTPUT = /^(\d+): ?(.*)/s;
const PREAMBLE =
  /^$|^test \d+$|^(UpdateCTestConfiguration|Parse Config file|Constructing a list|Done constructing|Updating test list|Added \d+ tests|Checking test dependency)/;
const MOST_OUTPUT = 1 << 25;

interface Running {
  test: CtestTest;
  output: string;
  /** CTest has said how it starts the test, and what follows is the test's own. */
  hasBegun: boolean;
  /** Why CTest cannot start it. */
  complaint?: string;
}

function outcomeOf(said: string, { output, complaint, test }: Running): Outcome {
  const status = said === 'Passed' ? 'passed' : /^(Skipped|Not Run \(Disabled\))/.test(said) ? 'skipped' : 'failed';
  const words: Record<string, string> = {
    Failed: '',
    Timeout: 'Test timed out',
    'Not Run': `Not run: ${complaint ?? 'CTest could not start it'}`,
  };
  return { status, output, how: words[said] ?? said.replace(/\s+/g, ' '), isJudgedOtherwise: test.isJudgedOtherwise };
}

/**
 * Reads what CTest prints when it is verbose, and shows what it would have printed otherwise. Its JUnit report comes only
 * at the end, cuts the output short, and has a test that could not be started as skipped.
 */
export class CtestConsole {
  /** How many tests it has heard the end of. */
  ended = 0;
  private readonly running = new Map<string, Running>();
  private readonly earlier = new Map<string, { results: number; hasFailed: boolean }>();
  private readonly sources = new Set<string>();
  private latest?: Running;
  private held = '';

  /** CTest may run a test that was not chosen, such as the set-up of a fixture. That one counts only if it fails. */
  constructor(
    private readonly events: EventStream,
    private readonly testNamed: (name: string) => CtestTest,
    private readonly isChosen: (test: CtestTest) => boolean,
    private readonly isVerbose: boolean,
  ) {}

  read(line: string): void {
    if (this.isVerbose) show(line);
    const [, of = '', text = ''] = OUTPUT.exec(line) ?? [];
    if (of) this.addOutput(this.running.get(of), text);
    else this.readOwn(line);
  }

  private readOwn(line: string): void {
    if (!this.isVerbose && !PREAMBLE.test(line)) show(line);
    const [, number = '', name] = START.exec(line) ?? [];
    // The pattern that a test's output lacks is printed in the midst of its result, with a line end.
    const whole = `${this.held}${line}`;
    const result = RESULT.exec(whole);
    const mayGoOn = !result && name === undefined && /^\s*(\d+\/\d+ )?Test +#\d+: .*Regex=\[/.test(whole);
    this.held = mayGoOn ? `${whole} ` : '';
    if (name !== undefined) this.start(number, name);
    else if (result) this.finish(result);
    else if (this.latest && /^(Could not find executable|Failed test dependencies|Test not available)/.test(line))
      this.latest.complaint = line;
  }

  /** A test that is still running was stopped with CTest. */
  end(): void {
    for (const [number, running] of this.running)
      this.record(number, running.test, { ...outcomeOf('Failed', running), unfinished: true });
    this.events.write({ event: 'ran', files: [...this.sources] });
  }

  private start(number: string, name: string): void {
    const test = this.testNamed(name);
    if (this.running.has(number)) return;
    this.latest = { test, output: '', hasBegun: false };
    this.running.set(number, this.latest);
    for (let place = 1; place < (this.earlier.get(number)?.results ?? 0); place++)
      this.events.finish(`${number}/${place}`);
    this.events.start(`${number}/0`, startOf(test));
  }

  private addOutput(running: Running | undefined, text: string): void {
    if (running?.hasBegun)
      running.output = `${running.output.length > MOST_OUTPUT ? running.output.slice(-MOST_OUTPUT / 2) : running.output}${text}\n`;
    else if (running) running.hasBegun = text.startsWith('Test timeout computed to be');
  }

  private finish([, number = '', passed, said = '', seconds]: RegExpExecArray): void {
    const running = this.running.get(number);
    if (!running) return;
    this.running.delete(number);
    this.ended += 1;
    const outcome = { ...outcomeOf(passed ?? said, running), durationMs: Number(seconds) * 1000 };
    if (outcome.status === 'failed' && !this.isVerbose) process.stdout.write(running.output);
    if (outcome.status === 'failed' || this.isChosen(running.test)) this.record(number, running.test, outcome);
    else this.events.finish(`${number}/0`);
  }

  /** With `--repeat`, a test may run again, so each result stands only if nothing more is heard. */
  private record(number: string, test: CtestTest, outcome: Outcome): void {
    const results = resultsOf(test, outcome);
    const hasFailed = this.earlier.get(number)?.hasFailed ?? false;
    for (const [place, result] of results.entries())
      this.events.start(`${number}/${place}`, {
        ...result,
        flaky: (hasFailed && results.length === 1 && result.status === 'passed') || undefined,
      });
    this.earlier.set(number, { results: results.length, hasFailed: hasFailed || outcome.status === 'failed' });
    for (const file of sourcesRunBy(test)) this.sources.add(file);
  }
}
