import { stripVTControlCharacters } from 'node:util';
import type { RunnerErrorKind } from '../../../model/hook-protocol.js';
import type { ReportedTest, TestError } from '../../../model/reported-test.js';
import { describeThrown, splitStack } from '../../hooks/errors.cjs';
import { isNarrowed } from '../../hooks/settings.cjs';
import type { Recorder } from '../../javascript/hook/recorder.cjs';
import { sidesOfDiff } from '../../javascript/hook/sides.cjs';
import { placed } from '../../javascript/hook/source.cjs';

type Detail = { label: string; formatted: string };

/** Before version 6, `formattedDetails` is `values`, and `formattedError` is `formatted`. */
interface SerializedError {
  name?: string;
  message?: string;
  stack?: string;
  assertion?: string;
  formattedDetails?: Detail[];
  values?: Detail[];
  formattedError?: string;
  formatted?: string;
}

export interface StateChange {
  type: string;
  testFile?: string;
  title?: string;
  duration?: number;
  skip?: boolean;
  todo?: boolean;
  logs?: string[];
  err?: SerializedError;
  stack?: string;
  period?: number;
}

interface FileState {
  declared: number;
  selected: number;
  /** The tests without a result, and whether each has begun. */
  pending: Map<string, boolean>;
  hasError?: boolean;
}

function errorOf({ err = {}, logs = [] }: StateChange): TestError {
  const details = (err.formattedDetails ?? err.values ?? []).map(({ label, formatted }) => ({
    label: stripVTControlCharacters(label),
    text: stripVTControlCharacters(formatted),
  }));
  const diff = details.find(({ label }) => label.startsWith('Difference'));
  const gist = err.message || (err.assertion && `${err.assertion.replace(/^t\.|\(\)$/g, '')} failed`);
  const { message, stack } = describeThrown(
    err.name ? { ...err, message: gist ?? '' } : (err.formattedError ?? err.formatted),
  );
  return {
    message: [message, ...details.map(({ label, text }) => `${label}\n${text}`)].join('\n'),
    stack: stack ?? err.stack,
    output: logs.join('\n') || undefined,
    ...(diff && sidesOfDiff(diff.text.split('\n'), '+', 2)),
  };
}

/** Turns what AVA's workers tell its main process into our events. */
export class StateRecorder {
  /** No test was chosen, and nothing went wrong. */
  isIdle = true;
  private readonly files = new Map<string, FileState>();

  /** `match` is the project's own. */
  constructor(
    private readonly recorder: Recorder,
    private readonly match: readonly string[],
  ) {}

  record(change: StateChange): void {
    const { type, testFile: file = '', title = '', duration: durationMs } = change;
    const state: FileState = this.files.get(file) ?? { declared: 0, selected: 0, pending: new Map() };
    this.files.set(file, state);
    if (type === 'declared-test') state.declared += 1;
    else if (type === 'selected-test') {
      this.isIdle = false;
      state.selected += 1;
      if (change.skip || change.todo) this.finish(file, title, { status: 'skipped' });
      else state.pending.set(title, false);
    } else if (type === 'test-register-log-reference') {
      state.pending.set(title, true);
      this.recorder.start(`${file}\n${title}`, { titles: [title], file });
    } else if (type === 'test-passed') this.finish(file, title, { status: 'passed', durationMs });
    else if (type === 'test-failed') this.finish(file, title, { status: 'failed', durationMs, error: errorOf(change) });
    else if (type === 'hook-failed') {
      const error = errorOf(change);
      this.fault('setup', { ...error, message: `${title}: ${error.message}` }, file);
    } else if (type === 'uncaught-exception')
      this.fault(state.selected ? 'unhandled' : 'load', placed(errorOf(change), file), file);
    else if (/^(unhandled-rejection|internal-error|shared-worker-error)$/.test(type))
      this.fault('unhandled', errorOf(change), file);
    else if (type === 'missing-ava-import') this.fault('load', { message: 'It does not import AVA.' }, file);
    else if (type === 'process-exit') this.fault('aborted', splitStack(change.stack ?? ''), file);
    else if (type === 'worker-failed' && !state.hasError)
      this.fault('aborted', change.err ? errorOf(change) : { message: "The file's worker exited early." }, file);
    else if (type === 'timeout') this.timeOut(change.period);
    else if (type === 'worker-finished') this.account(file, state);
  }

  private finish(file: string, title: string, result: Omit<ReportedTest, 'titles'>): void {
    this.files.get(file)?.pending.delete(title);
    this.recorder.finish(`${file}\n${title}`, { titles: [title], file, ...result });
  }

  private fault(kind: RunnerErrorKind, error: TestError, file?: string): void {
    this.isIdle = false;
    Object.assign(this.files.get(file ?? '') ?? {}, { hasError: true });
    this.recorder.events.error(kind, error, file || undefined);
  }

  /** AVA ends every worker once none has been heard from for a while. */
  private timeOut(periodMs = 0): void {
    const message = `Timed out: AVA had no new result for ${periodMs / 1000}s.`;
    for (const [file, { pending }] of this.files)
      for (const [title, hasBegun] of pending)
        if (hasBegun) this.finish(file, title, { status: 'failed', error: { message } });
    this.fault('aborted', { message });
  }

  /** AVA says nothing of the tests that `.only` or `--match` leaves out, but it has declared them. */
  private account(file: string, { declared, selected, hasError }: FileState): void {
    const { events } = this.recorder;
    if (declared === selected || hasError || isNarrowed) return;
    const byLine = process.argv.slice(2).find((word) => /\.\w+:\d[\d,-]*$/.test(word));
    const given = this.match.length > 0 ? `--match ${this.match.join(' ')}` : byLine;
    if (given) events.write({ event: 'left-out', file, why: `AVA is given \`${given}\``, tests: declared - selected });
    else if (selected > 0) events.write({ event: 'only', file });
  }
}
