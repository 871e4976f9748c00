import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { ReportedTest } from '../../../model/reported-test.js';
import { splitStack } from '../../hooks/errors.cjs';
import type { EventStream } from '../../hooks/events.cjs';
import { sidesOfSentence } from '../../javascript/hook/sides.cjs';
import { usesOnly } from '../../javascript/hook/source.cjs';

interface Test {
  title: string[];
  /** `pending` is skipped by its author, and `skipped` by a failed hook. */
  state: string;
  duration?: number;
  displayError?: string | null;
  attempts?: { state: string }[];
}

interface Run {
  spec: { absolute: string };
  error?: string | null;
  tests?: Test[] | null;
  screenshots?: { path: string }[];
}

/** The test that Cypress makes up for a file that throws as it loads. */
const OUTSIDE = 'An uncaught error was detected outside of a test';

function testOf({ title, state, duration, displayError, attempts = [] }: Test, file: string): ReportedTest {
  const status = state === 'passed' ? 'passed' : /^(pending|skipped)$/.test(state) ? 'skipped' : 'failed';
  const error = splitStack(displayError ?? `The test is ${state}.`);
  return {
    titles: title,
    file,
    status,
    durationMs: duration,
    flaky: status === 'passed' && attempts.some((attempt) => attempt.state === 'failed'),
    error: status === 'failed' ? { ...error, ...sidesOfSentence(error.message) } : undefined,
  };
}

const lettersOf = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');

/** Cypress names a failure's screenshot `group -- title (failed).png`, without what a file's name may not hold. */
function withScreenshots(test: ReportedTest, files: readonly string[]): ReportedTest {
  const isOwn = RegExp(`^${lettersOf(test.titles.join(''))}((before|after)\\p{L}+hook)?failed`, 'u');
  return { ...test, attachments: files.filter((file) => isOwn.test(lettersOf(basename(file)))) };
}

function recordRun({ spec: { absolute: file }, error, tests, screenshots = [] }: Run, events: EventStream): void {
  const results = (tests ?? []).map((test) => testOf(test, file));
  for (const test of results)
    if (test.error && test.titles.at(-1) === OUTSIDE) events.error('load', test.error, file);
    else
      events.finish(
        undefined,
        test.error
          ? withScreenshots(
              test,
              screenshots.map(({ path }) => path),
            )
          : test,
      );
  if (error) events.error(results.length > 0 ? 'aborted' : 'load', splitStack(error), file);
  if (tests?.some(({ state }) => state === 'skipped')) events.write({ event: 'stops-early' });
  if (existsSync(file) && /\.[cm]?[jt]sx?$/.test(file) && usesOnly(file)) events.write({ event: 'only', file });
  if (results.some(({ status }) => status === 'failed'))
    for (const { path } of screenshots) events.write({ event: 'attachment', path });
}

/** False if Cypress has written none, as when it could not start. */
export function recordResults(file: string, events: EventStream): boolean {
  let runs: Run[] | undefined;
  try {
    ({ runs } = JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return false;
  }
  for (const run of runs ?? []) recordRun(run, events);
  return runs !== undefined;
}
