import { writeFileSync } from 'node:fs';
import type { StartedTest } from '../../../model/hook-protocol.js';
import { hasFlag, withoutOptions } from '../../hooks/arguments.cjs';
import { Checks } from '../../hooks/checks.cjs';
import { runReadingStderr } from '../../hooks/console.cjs';
import { isNarrowed, outputPath, settings } from '../../hooks/settings.cjs';
import { BuildOutput } from './build-output.cjs';
import { errorIn, testIn } from './records.cjs';
import type { Arguments } from './select.cjs';
import type { Target } from './targets.cjs';
import type { Session } from './test-binary.cjs';

/** The status is set flush right in twelve columns, which what a test prints seldom is. */
const STATUS_LINE =
  /^(?=.{12} \[) *(?:TRY (\d+) )?([A-Z][^[a-z]*?) \[[ >]*(?:([\d.]+)s)? *\] (?:\([^)]*\) )?(\S+) (.+)$/;
const IS_NO_RESULT = /^(START|SLOW|SLW|RETRY|DELAY|TERMINATING|TRMNTG|SETUP)/;
const KEPT_OUTPUT = 1 << 15;
/** The output of a passing test shows whether it ran to its end. */
const REPORTING = { '--status-level': 'skip', '--success-output': 'immediate', '--failure-output': 'immediate' };

interface Result {
  id: string;
  test: StartedTest;
  status: string;
  isRetry: boolean;
  output: string;
}

const passes = ({ status }: Result): boolean => /^(PASS|LEAK)$/.test(status);

/** Reads nextest's console. Its JUnit report lacks the ignored tests, and its JSON comes only as each binary ends. */
class Console {
  private readonly build: BuildOutput;
  private readonly firstErrors = new Map<string, string>();
  private phase: 'build' | 'tests' | 'summary' = 'build';
  private result?: Result;

  constructor(private readonly session: Omit<Session, 'timeLimit'>) {
    this.build = new BuildOutput(session.events, session.workspace);
  }

  read(line: string): 'hide' | undefined {
    const [, attempt = '1', status, seconds = 0, binary = '', name = ''] = STATUS_LINE.exec(line) ?? [];
    if (this.phase === 'build') {
      if (/^ +Starting \d+ tests? across/.test(line)) this.phase = 'tests';
      else this.build.read(line);
    } else if (this.phase === 'summary') return undefined;
    else if (status || /^(─{12}|-{12}| {5}Summary \[.*| +Cancel\w+ due to .*)$/.test(line)) {
      this.close();
      if (!status && line.includes('Summary [')) this.phase = 'summary';
      if (!status || IS_NO_RESULT.test(status)) return undefined;
      const test = { ...testIn(this.targetOf(binary), name), durationMs: Number(seconds) * 1000 };
      this.result = { id: `${binary} ${name}`, test, status, isRetry: attempt !== '1', output: '' };
      // A test that the selection leaves out is shown as skipped too.
      if (status !== 'SKIP' || !isNarrowed || this.session.harnessArgs.includes(name)) return undefined;
      this.result = undefined;
      return 'hide';
    } else if (this.result) {
      this.result.output = `${this.result.output}${line.replace(/^ {4}/, '')}\n`.slice(-KEPT_OUTPUT);
      if (passes(this.result)) return 'hide';
    }
    return undefined;
  }

  close(): void {
    const { result, session } = this;
    this.result = undefined;
    if (!result) return;
    const { id, test, status, isRetry } = result;
    const output = result.output.replace(/^ *(output|stdout|stderr) [─-]+$/gm, '').trim();
    const errorOf = (text: string): ReturnType<typeof errorIn> => errorIn(text, session.workspace);
    const fail = (error: ReturnType<typeof errorIn>): void =>
      session.events.start(id, { ...test, status: 'failed', error });
    if (status === 'SKIP') session.events.finish(id, { ...test, status: 'skipped' });
    else if (/^(SIG)?(INT|TERM)$/.test(status)) session.events.start(id, test);
    else if (/^(TIMEOUT|TMT)$/.test(status)) fail({ message: 'Test timed out', output });
    else if (!passes(result)) {
      if (!isRetry) this.firstErrors.set(id, output);
      fail(errorOf(output));
    } else if (/^running 1 test$/m.test(output) && !/^test result: /m.test(output))
      fail({ message: 'The test exited its process before it had ended.', output });
    else {
      const error = isRetry ? errorOf(this.firstErrors.get(id) ?? '') : undefined;
      session.events.finish(id, { ...test, status: 'passed', flaky: isRetry, error });
    }
  }

  /** A binary's id is `package`, `package::test` or `package::kind/name`. */
  private targetOf(id: string): Target | undefined {
    const [, packageName, kind, name] = /^(.+?)(?:::(?:([\w-]+)\/)?(.+))?$/.exec(id) ?? [];
    return this.session.workspace.targets.find(
      (target) =>
        target.packageName === packageName &&
        (name === undefined ? target.kind === 'lib' : target.name === name && target.kind === (kind ?? 'test')),
    );
  }
}

function limitFlags(): string[] {
  if (!settings.testTimeoutMs) return [];
  const file = outputPath('.toml');
  writeFileSync(
    file,
    `[profile.default]\nslow-timeout = { period = "${settings.testTimeoutMs}ms", terminate-after = 1 }\n`,
  );
  return [`--tool-config-file=test-runner:${file}`];
}

/** Resolves with the exit code. */
export async function runNextest(
  { command, cargo, harness }: Arguments,
  session: Omit<Session, 'timeLimit'>,
): Promise<number> {
  const words = [
    ...withoutOptions(cargo, ...Object.keys(REPORTING)),
    ...Object.entries(REPORTING).flat(),
    ...limitFlags(),
    ...(hasFlag(cargo, '--no-tests') ? [] : ['--no-tests=pass']),
  ];
  const reader = new Console(session);
  let statesPasses = false;
  const code = await runReadingStderr('cargo', [...command, ...words, '--', ...harness], (line) => {
    statesPasses ||= /^ +Summary \[.* [1-9]\d* passed/.test(line);
    return reader.read(line);
  });
  reader.close();
  if (statesPasses && !session.events.hasResults) new Checks('nextest').missing('line for each test', 'verdict');
  return code;
}
