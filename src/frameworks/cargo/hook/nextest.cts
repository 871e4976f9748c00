import { writeFileSync } from 'node:fs';
import type { StartedTest } from '../../../model/hook-protocol.js';
import type { TestError } from '../../../model/reported-test.js';
import { hasFlag, withoutOptions } from '../../hooks/arguments.cjs';
import { Checks } from '../../hooks/checks.cjs';
import { runReadingStderr } from '../../hooks/console.cjs';
import type { EventStream } from '../../hooks/events.cjs';
import { isNarrowed, outputPath, settings } from '../../hooks/settings.cjs';
import type { Call } from './calls.cjs';
import { buildReader, errorIn, testIn, withLine } from './results.cjs';
import { type Target, workspace } from './workspace.cjs';

/** The status is set flush right in twelve columns, which what a test prints seldom is. */
const STATUS_LINE =
  /^(?=.{12} \[) *(?:TRY (\d+) )?([A-Z][^[a-z]*?) \[[ >]*(?:([\d.]+)s)? *\] (?:\([^)]*\) )?(\S+) (.+)$/;
const IS_NO_RESULT = /^(START|SLOW|SLW|RETRY|DELAY|TERMINATING|TRMNTG|SETUP)/;
const PASSES = /^(PASS|LEAK)$/;
/** The output of a passing test shows whether it ran to its end. */
const REPORTING = { '--status-level': 'skip', '--success-output': 'immediate', '--failure-output': 'immediate' };

type Result = { id: string; test: StartedTest; status: string; isRetry: boolean; printed: string };

const firstErrors = new Map<string, string>();

function record({ id, test, status, isRetry, printed }: Result, events: EventStream): void {
  const output = printed.replace(/^ *(output|stdout|stderr) [─-]+$/gm, '').trim();
  const fail = (error: TestError): void => events.start(id, { ...test, status: 'failed', error });
  if (status === 'SKIP') events.finish(id, { ...test, status: 'skipped' });
  else if (/^(SIG)?(INT|TERM)$/.test(status)) events.start(id, test);
  else if (/^(TIMEOUT|TMT)$/.test(status)) fail({ message: 'Test timed out', output });
  else if (!PASSES.test(status)) {
    if (!isRetry) firstErrors.set(id, output);
    fail(errorIn(output));
  } else if (/^running 1 test$/m.test(output) && !/^test result: /m.test(output))
    fail({ message: 'The test exited its process before it had ended.', output });
  else {
    const error = isRetry ? errorIn(firstErrors.get(id) ?? '') : undefined;
    events.finish(id, { ...test, status: 'passed', flaky: isRetry, error });
  }
}

/** A binary's id is `package`, `package::test` or `package::kind/name`. */
function targetOf(id: string): Target | undefined {
  const [, packageName, kind = 'test', name] = /^(.+?)(?:::(?:([\w-]+)\/)?(.+))?$/.exec(id) ?? [];
  const targets = workspace.targets.filter((target) => target.packageName === packageName);
  return targets.find((target) => (name ? target.name === name && target.kind === kind : target.kind === 'lib'));
}

function flagsFor(cargo: readonly string[]): string[] {
  const words = [...withoutOptions(cargo, ...Object.keys(REPORTING)), ...Object.entries(REPORTING).flat()];
  if (settings.testTimeoutMs) {
    const [file, period] = [outputPath('.toml'), `${settings.testTimeoutMs}ms`];
    writeFileSync(file, `[profile.default]\nslow-timeout = { period = "${period}", terminate-after = 1 }\n`);
    words.push(`--tool-config-file=test-runner:${file}`);
  }
  return hasFlag(cargo, '--no-tests') ? words : [...words, '--no-tests=pass'];
}

/** Reads nextest's console. Its JUnit report lacks the ignored tests, and its JSON comes only as each binary ends. */
export async function runNextest({ command, cargo, harness }: Call, events: EventStream): Promise<number> {
  const readBuild = buildReader(events);
  let phase: 'build' | 'tests' | 'summary' = 'build';
  let result: Result | undefined;
  let statesPasses = false;
  const code = await runReadingStderr('cargo', [...command, ...flagsFor(cargo), '--', ...harness], (line) => {
    const [, attempt = '1', status, seconds = 0, binary = '', name = ''] = STATUS_LINE.exec(line) ?? [];
    statesPasses ||= /^ +Summary \[.* [1-9]\d* passed/.test(line);
    if (phase === 'summary') return;
    if (phase === 'build') {
      if (/^ +Starting \d+ tests? across/.test(line)) phase = 'tests';
      else readBuild(line);
    } else if (status || /^(─{12}|-{12}| {5}Summary \[.*| +Cancel\w+ due to .*)$/.test(line)) {
      if (result) record(result, events);
      result = undefined;
      if (!status && line.includes('Summary [')) phase = 'summary';
      if (!status || IS_NO_RESULT.test(status)) return;
      // A test that the selection leaves out is shown as skipped too.
      if (status === 'SKIP' && isNarrowed && !harness.includes(name)) return 'hide';
      const test = { ...testIn(targetOf(binary), name), durationMs: Number(seconds) * 1000 };
      result = { id: `${binary} ${name}`, test, status, isRetry: attempt !== '1', printed: '' };
    } else if (result) {
      result.printed = withLine(result.printed, line.replace(/^ {4}/, ''));
      if (PASSES.test(result.status)) return 'hide';
    }
  });
  if (result) record(result, events);
  if (statesPasses && !events.hasResults) new Checks('nextest').missing('line for each test', 'verdict');
  return code;
}
