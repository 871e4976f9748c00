import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Transform } from 'node:stream';
import { fileURLToPath } from 'node:url';
import type { ReportedTest } from '../../../model/reported-test.js';
import { describeThrown, splitStack } from '../../hooks/errors.cjs';
import { EventStream } from '../../hooks/events.cjs';
import { isFilteredOut } from '../../hooks/selection.cjs';
import { settings } from '../../hooks/settings.cjs';
import { onlyAsserts, usesOnly } from '../../javascript/hook/source.cjs';
import { type CoveredFile, saveCoverage } from './coverage.cjs';
import { Running } from './running.cjs';

interface Data {
  name: string;
  nesting: number;
  file?: string;
  line?: number;
  column?: number;
  skip?: unknown;
  todo?: unknown;
  message?: string;
  summary?: { files: CoveredFile[] };
  details?: {
    type?: string;
    duration_ms?: number;
    error?: { failureType?: string; cause?: unknown; printed?: string };
  };
}

const KEPT_STDERR = 8000;
/** Beside a failed test, nothing but this note tells of such an error. */
const LATE_ERROR = /^Error: .* generated asynchronous activity after the test ended/s;

const fileOf = ({ file = '' }: Data): string => (file.startsWith('file:') ? fileURLToPath(file) : file);
const isFile = (data: Data): boolean => data.nesting === 0 && path.resolve(data.name) === path.resolve(fileOf(data));
const idOf = (data: Data): string =>
  isFile(data) ? fileOf(data) : [fileOf(data), data.line, data.nesting, data.name].join(':');

const events = new EventStream('node-test');
const running = new Running(events);
const testFiles = new Set<string>();
const stderr = new Map<string, string>();
/** By nesting: what was last started, and what is being reported. Reports come in the order of the source. */
const started: Data[] = [];
const reported: { data: Data; hasChildren: boolean; childFailed: boolean }[] = [];
/** The failures below the outermost group that is being reported. */
const failedBelow = new Map<string, ReportedTest>();
let interrupted = false;
/** The last thing that was reported is a late error, which explains the failure of its file. */
let endsInLateError = false;

function begin(data: Data): void {
  if (isFile(data)) {
    testFiles.add(fileOf(data));
    running.open(
      idOf(data),
      { titles: [path.relative('.', fileOf(data))], file: fileOf(data), selector: '0' },
      undefined,
      true,
    );
    return;
  }
  started.splice(data.nesting, started.length, data);
  const parent = started[data.nesting - 1];
  const test = { titles: started.map(({ name }) => name), file: fileOf(data), line: data.line };
  running.open(idOf(data), test, parent ? idOf(parent) : fileOf(data), false);
}

/** Node reports a file as a test if it failed outside its tests, or had none. A script of bare assertions is a test. */
function reportFile(data: Data, passed: boolean): void {
  const file = fileOf(data);
  const titles = [path.relative('.', file)];
  const source = readFileSync(file, 'utf8');
  const printed = splitStack((stderr.get(file) ?? '').replace(/\nNode\.js v\S+\s*$/, '').trim());
  const signal: unknown = Object(data.details?.error).signal;
  const said = printed.message ? printed : describeThrown(data.details?.error);
  const error = signal
    ? { ...said, message: `The process of ${titles[0]} was killed by ${signal}.\n${printed.message}` }
    : said;
  // A helper in a folder of tests is run like any other file there.
  const isScript = !source.includes('node:test') && (/[._-](test|spec)\.\w+$/.test(file) || onlyAsserts(file));
  if (passed) events.write({ event: 'loaded', files: [file] });
  if (passed && isScript && !isFilteredOut(titles)) events.finish(undefined, { titles, file, status: 'passed' });
  else if (!passed && isScript && error.message.includes('AssertionError')) {
    events.finish(undefined, { titles, file, status: 'failed', error, selector: '0' });
  } else if (!passed && !endsInLateError) events.error(printed.message && !signal ? 'load' : 'aborted', error, file);
}

/** A subtest runs only through its parent, and only a parent's result tells that it is a test and not a group. */
function selectThrough(parent: readonly string[]): void {
  for (const test of failedBelow.values()) {
    if (parent.every((title, index) => title === test.titles[index])) test.selector = String(parent.length);
  }
}

function record(test: ReportedTest): void {
  if (test.status !== 'failed') {
    events.finish(undefined, test);
    return;
  }
  const id = `failed ${failedBelow.size}`;
  failedBelow.set(id, test);
  events.start(id, test);
}

const checked = new Set<string>();
const sharesProcess = /-test-isolation[= ]none/.test([...process.execArgv, process.env.NODE_OPTIONS].join(' '));

/** Without isolation Node obeys `.only` unasked, and tells of no test that it hides. */
function checkOnly(file: string): void {
  if (!sharesProcess || !file || checked.has(file)) return;
  checked.add(file);
  if (usesOnly(file)) events.write({ event: 'only', file });
}

function reportTest(data: Data, passed: boolean): void {
  const chain = reported.slice(0, data.nesting + 1);
  const { hasChildren = false, childFailed = false } = chain[data.nesting] ?? {};
  const { type, duration_ms: durationMs, error: wrapper } = data.details ?? {};
  const isSkipped = data.skip !== undefined || data.todo !== undefined;
  const failed = !passed && !isSkipped;
  for (const outer of chain.slice(0, -1))
    Object.assign(outer, { hasChildren: true, childFailed: outer.childFailed || failed });
  const titles = chain.map((link) => link.data.name);
  const file = fileOf(chain[0]?.data ?? data);
  if (data.nesting === 0) checkOnly(file);
  const error = failed ? { ...describeThrown(wrapper?.cause ?? wrapper), output: wrapper?.printed } : undefined;
  const byItself = failed && wrapper?.failureType !== 'subtestsFailed';
  if (type === 'suite') {
    const wasOnlyCancelled = childFailed && wrapper?.failureType === 'cancelledByParent';
    if (error && byItself && !wasOnlyCancelled) events.error('setup', error, file);
    return;
  }
  if (childFailed) selectThrough(titles);
  if ((hasChildren && !byItself) || (isSkipped && isFilteredOut(titles))) return;
  const status = isSkipped ? 'skipped' : passed ? 'passed' : 'failed';
  record({ titles, status, durationMs, file, line: file === fileOf(data) ? data.line : undefined, error });
}

function handle(type: string, data: Data): void {
  const isCancelled = /^(cancelledByParent|testAborted)$/.test(data.details?.error?.failureType ?? '');
  if (interrupted && data.details && (isCancelled || isFile(data))) return;
  if (type === 'test:dequeue') begin(data);
  else if (type === 'test:complete') running.close(idOf(data));
  else if (type === 'test:start')
    reported.splice(data.nesting, reported.length, { data, hasChildren: false, childFailed: false });
  else if (type === 'test:diagnostic' && LATE_ERROR.test(data.message ?? '')) {
    events.error('unhandled', { message: data.message ?? '' }, fileOf(data) || undefined);
    endsInLateError = true;
  } else if (type === 'test:stderr') {
    const file = path.resolve(fileOf(data));
    stderr.set(file, `${stderr.get(file) ?? ''}${data.message?.replace(/\n?$/, '\n')}`.slice(-KEPT_STDERR));
  } else if (type === 'test:coverage' && settings.coverage !== 'off')
    saveCoverage(data.summary?.files ?? [], testFiles);
  else if (type === 'test:pass' || type === 'test:fail') {
    running.close(idOf(data));
    (isFile(data) ? reportFile : reportTest)(data, type === 'test:pass');
    endsInLateError = false;
    if (data.nesting > 0) return;
    for (const [id, test] of failedBelow) events.finish(id, test);
    failedBelow.clear();
  }
}

// Node holds back a file's results until the files before it have ended. On SIGINT it lets them go and exits at once,
// before any reporter has seen them, so that exit is put off for a moment.
process.prependListener('SIGINT', () => {
  interrupted = true;
  const { exit } = process;
  process.exit = (() => undefined) as typeof exit;
  setTimeout(() => exit(1), 500);
});

export = new Transform({
  writableObjectMode: true,
  transform({ type, data }: { type: string; data: Data }, _encoding, done): void {
    handle(type, data);
    done();
  },
  flush(done): void {
    if (!interrupted) events.end();
    done();
  },
});
