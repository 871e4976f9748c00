import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { TestError } from '../../../model/reported-test.js';
import { flagValues, hasFlag, splitOperands, withoutOptions, withoutSwitches } from '../../hooks/arguments.cjs';
import { Checks } from '../../hooks/checks.cjs';
import { runReadingStderr } from '../../hooks/console.cjs';
import { splitStack } from '../../hooks/errors.cjs';
import { EventStream } from '../../hooks/events.cjs';
import { chosenFiles, isInside, namePattern, realPath } from '../../hooks/selection.cjs';
import { isNarrowed, outputPath, selectsFiles, settings } from '../../hooks/settings.cjs';
import { inTurns } from '../../hooks/turns.cjs';
import { elementsNamed } from '../../hooks/xml.cjs';
import { usesOnly } from '../../javascript/hook/source.cjs';

const RESULT = /^(\(pass\)|\(fail\)|\(skip\)|\(todo\)|✓|✗|»|✎) (.*?)(?: \[([\d.]+)ms\])?$/;
const FILE_HEADING = /^(?:::group::)?(\S.*\.[cm]?[jt]sx?):$/;
const SWITCH = /^(-u|--(bail|coverage|todo|only|concurrent|randomize|smol|update-snapshots|pass-with-no-tests))$/;
const KEPT_TEXT = 1 << 15;

function errorIn(text: string): TestError {
  // The error follows an excerpt of the source.
  const start = text.search(/^\w*(error|Error)\b.*:/m);
  const fromError = text.slice(Math.max(0, start));
  return splitStack(fromError.replace(/^error: /, '').trim());
}

/** Bun names the class neither of a plain `Error` nor of a failed `expect`. */
const named = (error: TestError): TestError =>
  !error.message || /^(\w*Error\b|expect\b|Expected\b)|^Received\b/m.test(error.message)
    ? error
    : { ...error, message: `Error: ${error.message}` };

/** Bun's JUnit report has no messages and is lost on a kill, so its console is read instead. */
class Console {
  /** The closing summary counts some tests as passed. */
  statesPasses = false;
  hasEnded = false;
  private file?: string;
  private text = '';
  private isUnhandled = false;
  /** The closing summary lists failed and skipped tests again. */
  private inSummary = false;
  /** A timeout is explained on the line after its test. */
  private amend?: (error: TestError) => void;
  /** The results that the console has shown, by their ids. */
  private readonly shown = new Map<string, string>();

  constructor(private readonly events: EventStream) {}

  read(line: string): void {
    const [, mark, name = '', ms] = RESULT.exec(line) ?? [];
    const heading = FILE_HEADING.exec(line)?.[1];
    if (/^ [1-9]\d* pass$/.test(line)) this.statesPasses = true;
    if (/^Ran \d+ tests? across|^(error: )?(0 test files matching|No tests found|regex .* matched 0 tests)/.test(line))
      this.hasEnded = true;
    else if (this.inSummary || /^\d+ tests? (failed|skipped|todo):$/.test(line)) this.inSummary = true;
    else if (heading && existsSync(heading)) this.enter(path.resolve(heading));
    else if (mark) this.record(mark, name, ms);
    else if (/^\s+\^ (this test|a .* hook) timed out/.test(line))
      this.amend?.({ message: line.replace('^', '').trim() });
    else if (line.startsWith('# Unhandled error')) [this.isUnhandled, this.text] = [true, ''];
    else if (!this.isUnhandled || !/^-{10,}$/.test(line)) this.text = `${this.text}${line}\n`.slice(-KEPT_TEXT);
    else if (this.text.trim()) this.reportUnhandled();
  }

  /** A test may print a line that looks like a result. One that Bun's own report does not name is taken back. */
  async keepOnlyThoseIn(report: string): Promise<void> {
    const letters = (text: string): string => text.replace(/&(amp;)?#?\w+;|[^A-Za-z\d]/g, '');
    const names = new Set<string>();
    for await (const { name = '' } of elementsNamed('testcase', report)) names.add(letters(name));
    for (const [id, title] of this.shown)
      if (!names.has(letters(title)) && ![...names].some((name) => name.endsWith(letters(title))))
        this.events.finish(id);
  }

  private enter(file: string): void {
    [this.file, this.text] = [file, ''];
    // Bun does not tell what `.only` has hidden.
    if (usesOnly(file)) this.events.write({ event: 'only', file });
  }

  private record(mark: string, name: string, ms: string | undefined): void {
    const status = /pass|✓/.test(mark) ? 'passed' : /fail|✗/.test(mark) ? 'failed' : 'skipped';
    const test = { titles: name.split(' > '), status, file: this.file, durationMs: Number(ms ?? 0) } as const;
    const id = outputPath('');
    this.amend = (error) => this.events.start(id, { ...test, error });
    if (status === 'failed') this.amend(named(errorIn(this.text)));
    else this.events.start(id, test);
    this.shown.set(id, test.titles.at(-1) ?? '');
    this.text = '';
  }

  private reportUnhandled(): void {
    const error = errorIn(this.text);
    // Bun's parser words its errors in its own way, and names no function in the frame.
    const isSyntax = /^(Expected|Unexpected|Unterminated)\b/.test(error.message) && !/\(.*\)/.test(error.stack ?? '');
    this.events.error(isSyntax ? 'compile' : 'load', error, this.file);
    [this.isUnhandled, this.text] = [false, ''];
  }
}

/** A later turn must not write over the coverage of the first. */
function coverageFlags(flags: readonly string[], isFirst: boolean, events: EventStream): string[] {
  if (settings.coverage === 'off' || (settings.coverage === 'auto' && !hasFlag(flags, '--coverage'))) return [];
  const own = flagValues(flags, '--coverage-dir')[0] ?? (hasFlag(flags, '--coverage-reporter') && 'coverage');
  const folder = path.resolve((isFirst && own) || outputPath('.coverage'));
  events.write({ event: 'report', holds: 'coverage', path: path.join(folder, 'lcov.info') });
  return ['--coverage', '--coverage-reporter=text', '--coverage-reporter=lcov', `--coverage-dir=${folder}`];
}

async function runTests(flags: readonly string[], files: readonly string[], isFirst: boolean): Promise<number> {
  const events = new EventStream('bun');
  const reader = new Console(events);
  const hasReport =
    hasFlag(flags, '--reporter') ||
    (existsSync('bunfig.toml') && readFileSync('bunfig.toml', 'utf8').includes('junit'));
  const report = flagValues(flags, '--reporter-outfile')[0] ?? outputPath('.xml');
  const reporting = hasReport ? [] : ['--reporter=junit', `--reporter-outfile=${report}`];
  const words = ['test', ...reporting, ...flags, ...coverageFlags(flags, isFirst, events), ...files];
  const code = await runReadingStderr('bun', words, (line) => reader.read(line));
  if (reader.hasEnded && existsSync(report)) await reader.keepOnlyThoseIn(report);
  if (reader.hasEnded) events.end();
  if (reader.statesPasses && !events.hasResults) new Checks('Bun').missing('line for each test', 'verdict');
  return code;
}

export function wrap([subcommand, ...given]: string[]): boolean {
  if (subcommand !== 'test' || hasFlag(given, '--help', '-h')) return false;
  let words = withoutSwitches([...given, ...settings.args], '--watch', '--hot', '--only-failures', '--dots');
  const pattern = namePattern(flagValues(words, '-t', '--test-name-pattern')[0]);
  // The pattern cannot carry flags, but a group can.
  if (pattern) words = [...withoutOptions(words, '-t', '--test-name-pattern'), '-t', `(?i:${pattern.source})`];
  if (isNarrowed || selectsFiles) words.push('--pass-with-no-tests');
  if (settings.testTimeoutMs) words = [...withoutOptions(words, '--timeout'), `--timeout=${settings.testTimeoutMs}`];
  const [filters, flags] = settings.shard ? splitOperands(words, SWITCH) : [[], words];
  const files = chosenFiles(/[._](test|spec)\.[cm]?[jt]sx?$/)
    .filter((file) => isInside('.', realPath(file)))
    .filter((file) => filters.length === 0 || filters.some((text) => file.includes(path.normalize(text))));
  if (selectsFiles && files.length === 0) {
    new EventStream('bun').end();
    return true;
  }
  // With these, Bun prints no passing test.
  for (const name of ['AGENT', 'CLAUDECODE', 'REPL_ID']) delete process.env[name];
  void inTurns('bun', files, (part, isFirst) => runTests(flags, part, isFirst));
  return true;
}
