import path from 'node:path';
import type { EventStream } from '../../hooks/events.cjs';
import { onlyAsserts, syntaxErrorIn } from '../../javascript/hook/source.cjs';
import { Level, type Parser } from './points.cjs';

/** The root test of a file's process, or that process as tap's program sees it. */
export interface FileTest {
  parser: Parser;
  options: { exitCode?: number | null; signal?: string | null };
  results?: { ok?: boolean; bailout?: unknown; plan?: { skipAll?: boolean; skipReason?: string } };
}

/** Records one file, whose assertions outside of any subtest make one test. Gives what to call when it has ended. */
export function followFile(test: FileTest, file: string, events: EventStream): () => void {
  const whole = { titles: [path.basename(file)], file, selector: 'file' };
  const level = new Level(test.parser, whole, events);
  return () => {
    level.close();
    const [{ exitCode, signal }, { ok, bailout, plan } = {}] = [test.options, test.results];
    if (bailout) events.write({ event: 'stops-early' });
    if (level.hasFailed && !signal) return;
    if (exitCode || signal || !ok) {
      const how = signal
        ? `was ended by ${signal}`
        : exitCode
          ? `exited with code ${exitCode}`
          : 'did not keep to its plan';
      const message = typeof bailout === 'string' ? `Bail out! ${bailout}` : `${whole.titles[0]} ${how}.`;
      if (level.hasPoints || signal || bailout) events.error('aborted', { message }, file);
      else events.error('load', syntaxErrorIn(file) ?? { message }, file);
    } else if (level.hasPoints) return;
    else if (plan?.skipReason && plan.skipReason !== 'no tests found')
      events.finish(undefined, { ...whole, status: 'skipped' });
    else if (onlyAsserts(file)) events.finish(undefined, { ...whole, status: 'passed' });
  };
}
