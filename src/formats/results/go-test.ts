import { type Problem, warning } from '../../model/problem.js';
import type { ReportedTest, ResultSink, TestError } from '../../model/reported-test.js';
import { withoutColour } from '../../support/text.js';
import { asText, type Fields } from '../../support/values.js';
import type { LineFormat } from '../format.js';
import { BrokenReport, CUT_SHORT, LIMITS } from '../limits.js';
import { jsonLines } from '../syntax/lines.js';
import { type Attempts, FailedAttempts } from './attempts.js';
import { secondsToMs, statusOf } from './fields.js';
import { aborted, groupFailure, runError } from './run-errors.js';

interface Node {
  output: string;
  hasChildren?: boolean;
  childFailed?: boolean;
  /** It waits for its turn among the parallel tests. */
  paused?: boolean;
  /** The package's own last line came while this test was running, so the process exited inside it. */
  exited?: boolean;
  /** Its result as printed. After output without a line end, Go makes no event of that. */
  said?: { action: string; seconds: string };
}

interface Package extends Node {
  running: Map<string, Node>;
  hasRun?: boolean;
  saidOk?: boolean;
  /** The subtest that has failed last. If it has panicked, Go tells of that later, as the output of a test around it. */
  held?: ReportedTest;
}

const KEPT_OUTPUT = 1 << 15;
/** Of the tests that a package leaves unfinished, this many get its output as theirs. */
const MOST_TOLD = 50;
const ENDINGS = ['pass', 'fail', 'skip'];
const PANIC = /^panic: .*/m;
const BUILD_FAILED = /\[(build|setup) failed\]/;
const PACKAGE_RESULT = /^(?:ok {2}|FAIL)\t([^\t]*)\t/;
const TEST_RESULT = /^--- (PASS|FAIL|SKIP): (\S+) \(([\d.]+)s\)\n/;
const FRAMING = /^\s*(=== (RUN|PAUSE|CONT|NAME)|--- (PASS|FAIL|SKIP)\b)|^(PASS|FAIL|ok {2})(\t.*)?\n?$/;

function append(node: Node, text: string): void {
  if (FRAMING.test(text) && !BUILD_FAILED.test(text)) return;
  node.output += text;
  if (node.output.length > 2 * KEPT_OUTPUT)
    node.output = `${node.output.slice(0, KEPT_OUTPUT / 2)}\n…\n${node.output.slice(-KEPT_OUTPUT / 2)}`;
}

function noteResult({ running }: Package, output: string): void {
  const start = output.endsWith('s)\n') ? output.lastIndexOf('--- ') : -1;
  const [, word = '', test = '', seconds = ''] = (start >= 0 && TEST_RESULT.exec(output.slice(start))) || [];
  const node = word ? running.get(test) : undefined;
  if (node) node.said = { action: word.toLowerCase(), seconds };
}

/** What `t.Error` or `t.Log` has written, with its further lines. */
const LOGGED = /^([ \t]+)\S+\.go:\d+:.*(?:\n\1[ \t].*)*/gm;

/** A panic is the message if there is one; otherwise what the test logged, without the places; else all that it printed. */
function errorOf(printed: string): TestError {
  const output = withoutColour(printed);
  const panic = PANIC.exec(output);
  if (panic)
    return { message: panic[0], stack: output.slice(panic.index).trimEnd(), output: output.slice(0, panic.index) };
  const stack = output.match(LOGGED)?.join('\n') ?? output.trimEnd();
  const logged = stack.replace(/^[ \t]*\S+\.go:\d+: ?/gm, '').replace(/^ {4,8}/gm, '');
  const start = /^[ \t]*Error:\s+/m.exec(logged);
  const rest = start ? logged.slice(start.index + start[0].length) : '';
  const end = rest.search(/\n[ \t]*Test:\s/);
  const testify = end < 0 ? undefined : rest.slice(0, end).replace(/^[ \t]*\t/gm, '');
  // One line is the failure itself, and has been said.
  return {
    message: testify ?? logged.trim(),
    stack,
    output: logged.includes('\n') || stack !== output.trimEnd() ? output : undefined,
  };
}

const neverRan = (name: string): Problem =>
  warning(
    'no-tests',
    `The tests of ${name} did not run: the package exited with code 0 before they began.`,
    'If they should run here, see why `TestMain` does not call `m.Run`.',
  );

const testOf = (goPackage: string, test: string, result: Omit<ReportedTest, 'titles'>): ReportedTest => ({
  titles: test.split('/'),
  goPackage,
  className: goPackage,
  runner: 'go',
  ...result,
});

class GoTestReader {
  private readonly packages = new Map<string, Package>();
  private readonly builds = new Map<string, Node>();
  private readonly failedBuilds = new Set<string>();
  private readonly attempts?: Attempts;

  constructor(private readonly sink: ResultSink) {
    if (sink.hasSucceeded) this.attempts = new FailedAttempts(sink);
  }

  read(event: Fields): void {
    const [action, name, test, output = ''] = [event.Action, event.Package ?? '', event.Test, event.Output].map(asText);
    if (action === 'build-output' || action === 'build-fail')
      this.readBuild(action, asText(event.ImportPath) ?? '', output);
    else if (action === undefined || name === undefined) return;
    else if (test === undefined) this.readPackage(action, name, output, event);
    // A benchmark starts as a test does, but only ends if it fails.
    else if (!test.startsWith('Benchmark') || action === 'fail') this.readTest(action, name, test, output, event);
  }

  /** Before Go 1.24, a failed build is told of in a line that is not JSON. */
  readText(text: string): void {
    if (text.startsWith('FAIL') && BUILD_FAILED.test(text)) this.sink.problem(runError('compile', { message: text }));
  }

  end(): void {
    for (const [name, open] of this.packages) this.closeRunning(name, open);
    this.attempts?.end();
    if (this.packages.size > 0) throw new BrokenReport(CUT_SHORT);
  }

  private packageNamed(name: string): Package {
    const found = this.packages.get(name) ?? { output: '', running: new Map() };
    this.packages.set(name, found);
    return found;
  }

  private readBuild(action: string, importPath: string, output: string): void {
    const build = this.builds.get(importPath) ?? { output: '' };
    this.builds.set(importPath, build);
    append(build, output);
    if (action !== 'build-fail') return;
    this.failedBuilds.add(importPath);
    this.sink.problem(runError('compile', { message: build.output || importPath }));
  }

  private readPackage(action: string, name: string, output: string, event: Fields): void {
    const found = this.packageNamed(name);
    append(found, output);
    noteResult(found, output);
    found.hasRun ||= output.startsWith('PASS');
    found.saidOk ||= output.startsWith('ok  \t');
    if (!ENDINGS.includes(action)) return;
    this.packages.delete(name);
    if (found.saidOk && !found.hasRun) this.sink.problem(neverRan(name));
    this.closeRunning(name, found);
    this.sink.duration(secondsToMs(event.Elapsed) ?? 0);
    if (action !== 'fail' || found.childFailed || this.failedBuilds.has(asText(event.FailedBuild) ?? '')) return;
    const isBuild = event.FailedBuild !== undefined || BUILD_FAILED.test(found.output);
    this.sink.problem(groupFailure(name, errorOf(found.output), isBuild ? 'compile' : 'setup'));
  }

  private readTest(action: string, name: string, test: string, output: string, event: Fields): void {
    const found = this.packageNamed(name);
    found.hasRun = true;
    noteResult(found, output);
    if (action === 'run') this.endAsSaid(name, found, test);
    const known = found.running.get(test);
    // Output can follow a test's end, as a panic's does.
    if (!known && action !== 'run' && !ENDINGS.includes(action)) return;
    const node = known ?? { output: '' };
    if (!known) {
      for (const parent of this.parentsOf(found, test)) parent.hasChildren = true;
      found.running.set(test, node);
    }
    append(node, output);
    if (PACKAGE_RESULT.exec(output)?.[1] === name) node.exited = true;
    if (action === 'pause' || action === 'cont') node.paused = action === 'pause';
    if (!ENDINGS.includes(action)) return;
    // Go then gives the package's result under the test's name.
    if (node.exited) {
      this.sink.problem(aborted(`The test binary of ${name} exited inside ${test}.`));
      this.readPackage(action, name, '', event);
      return;
    }
    this.endTest(name, found, test, action, event.Elapsed);
  }

  private endAsSaid(name: string, found: Package, test: string): void {
    const said = found.running.get(test)?.said;
    if (said) this.endTest(name, found, test, said.action, said.seconds);
  }

  private endTest(name: string, found: Package, test: string, action: string, seconds: unknown): void {
    const node = found.running.get(test) ?? { output: '' };
    found.running.delete(test);
    const parents = action === 'fail' ? this.parentsOf(found, test) : [];
    if (action === 'fail') for (const parent of [found, ...parents]) parent.childFailed = true;
    const { held } = found;
    if (held?.error && node.childFailed && PANIC.test(node.output) && held.titles.join('/').startsWith(`${test}/`))
      held.error = { ...errorOf(node.output), output: held.error.output ?? held.error.stack };
    if (parents.length === 0 || !node.childFailed) this.release(found);
    if (node.childFailed && node.output)
      this.sink.parent?.(testOf(name, test, { status: 'failed', error: errorOf(node.output) }));
    if (node.hasChildren && (action !== 'fail' || node.childFailed)) return;
    const error = action === 'fail' ? errorOf(node.output) : undefined;
    const reported = testOf(name, test, { status: statusOf(action), durationMs: secondsToMs(seconds), error });
    if (parents.length > 0) found.held = reported;
    else (this.attempts ?? this.sink).test(reported);
  }

  private release(found: Package): void {
    if (found.held) (this.attempts ?? this.sink).test(found.held);
    found.held = undefined;
  }

  /** A subtest's own name may hold a slash, so not every prefix is a parent. */
  private parentsOf({ running }: Package, test: string): Node[] {
    if (!test.includes('/')) return [];
    let end = -1;
    return test.split('/', LIMITS.nesting).flatMap((part) => {
      end += part.length + 1;
      return (end < test.length && running.get(test.slice(0, end))) || [];
    });
  }

  private closeRunning(name: string, found: Package): void {
    // Subtests first, since their parents' records depend on them.
    for (const test of [...found.running.keys()].reverse()) this.endAsSaid(name, found, test);
    this.release(found);
    const waitingParents = new Set([...found.running.keys()].flatMap((test) => this.parentsOf(found, test)));
    let told = 0;
    for (const [test, node] of found.running) {
      found.childFailed = true;
      if (waitingParents.has(node) || node.childFailed) continue;
      const error = node.paused
        ? { message: 'The run ended while this test was waiting to run.' }
        : errorOf(node.output + (told++ < MOST_TOLD ? found.output : ''));
      this.sink.test(testOf(name, test, { status: 'failed', unfinished: !node.paused, error }));
    }
  }
}

export const goTest: LineFormat = {
  name: '`go test -json`',
  signature: /^[ \t]*\{(?=.{0,1000}"Action": ?"(start|run|output|pass|fail|skip|build-output|build-fail)")/m,
  reader: ({ results }) => jsonLines(new GoTestReader(results)),
};
