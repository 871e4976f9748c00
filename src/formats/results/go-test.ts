import { type Problem, warning } from '../../model/problem.js';
import type { ReportedTest, ResultSink, TestError } from '../../model/reported-test.js';
import { withoutColour } from '../../support/text.js';
import { asText, type Fields } from '../../support/values.js';
import type { LineFormat } from '../format.js';
import { BrokenReport, CUT_SHORT } from '../limits.js';
import { jsonLines } from '../syntax/lines.js';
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
}

interface Package extends Node {
  running: Map<string, Node>;
  hasRun?: boolean;
  saidOk?: boolean;
}

const KEPT_OUTPUT = 1 << 15;
const ENDINGS = ['pass', 'fail', 'skip'];
const BUILD_FAILED = /\[(build|setup) failed\]/;
const PACKAGE_RESULT = /^(?:ok {2}|FAIL)\t([^\t]*)\t/;
const FRAMING = /^\s*(=== (RUN|PAUSE|CONT|NAME)|--- (PASS|FAIL|SKIP)\b)|^(PASS|FAIL|ok {2})(\t.*)?\n?$/;

function append(node: Node, text: string): void {
  if (FRAMING.test(text) && !BUILD_FAILED.test(text)) return;
  node.output += text;
  if (node.output.length > 2 * KEPT_OUTPUT)
    node.output = `${node.output.slice(0, KEPT_OUTPUT / 2)}\n…\n${node.output.slice(-KEPT_OUTPUT / 2)}`;
}

/** A panic is the message if there is one; otherwise what the test logged, without the places. */
function errorOf(printed: string): TestError {
  const output = withoutColour(printed);
  const panic = /^panic: .*/m.exec(output)?.[0];
  const logged = output.replace(/^\s*\S+\.go:\d+: ?/gm, '').replace(/^ {4,8}/gm, '');
  const testify = /^\s*Error:\s+([\s\S]*?)\n\s*Test:\s/m.exec(logged)?.[1]?.replace(/^\s*\t/gm, '');
  return { message: panic ?? testify ?? logged.trim(), stack: output.trimEnd() };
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

  constructor(private readonly sink: ResultSink) {}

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
    found.running.delete(test);
    if (action === 'fail') for (const parent of [found, ...this.parentsOf(found, test)]) parent.childFailed = true;
    if (node.childFailed && node.output)
      this.sink.parent?.(testOf(name, test, { status: 'failed', error: errorOf(node.output) }));
    if (node.hasChildren && (action !== 'fail' || node.childFailed)) return;
    const error = action === 'fail' ? errorOf(node.output) : undefined;
    this.sink.test(testOf(name, test, { status: statusOf(action), durationMs: secondsToMs(event.Elapsed), error }));
  }

  /** A subtest's own name may hold a slash, so not every prefix is a parent. */
  private parentsOf({ running }: Package, test: string): Node[] {
    if (!test.includes('/')) return [];
    return [...test.matchAll(/\//g)].flatMap(({ index }) => running.get(test.slice(0, index)) ?? []);
  }

  private closeRunning(name: string, found: Package): void {
    const waitingParents = new Set([...found.running.keys()].flatMap((test) => this.parentsOf(found, test)));
    for (const [test, node] of found.running) {
      found.childFailed = true;
      if (waitingParents.has(node) || node.childFailed) continue;
      const error = node.paused
        ? { message: 'The run ended while this test was waiting for its turn.' }
        : errorOf(node.output + found.output);
      this.sink.test(testOf(name, test, { status: 'failed', unfinished: !node.paused, error }));
    }
  }
}

export const goTest: LineFormat = {
  name: '`go test -json`',
  signature: /^[ \t]*\{(?=.{0,1000}"Action": ?"(start|run|output|pass|fail|skip|build-output|build-fail)")/m,
  reader: ({ results }) => jsonLines(new GoTestReader(results)),
};
