import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { EventStream } from '../../hooks/events.cjs';
import { namePattern } from '../../hooks/selection.cjs';
import { outputPath } from '../../hooks/settings.cjs';

interface Report {
  testResults: { name: string; assertionResults: { status: string }[] }[];
}

/** For when Jest does not say why it has left a test out, as in its report or before version 29.6. */
export const mentionsOnly = (file: string): boolean =>
  /^\s*((it|test|describe)(\.concurrent)?\.only\b|(fit|fdescribe)\()/m.test(readFileSync(file, 'utf8'));

/** Takes the results from the report of `--json`, and gives the path that it must be written to: the project's own, if any. */
export function expectBuiltInReport(own: string | undefined): string {
  const file = path.resolve(own ?? outputPath('.json'));
  // One that is left from an earlier run must not pass for this run's.
  const before = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  const events = new EventStream('jest');
  events.builtInReport(file, namePattern());
  process.on('exit', () => {
    if (statSync(file, { throwIfNoEntry: false })?.mtimeMs === before) return;
    const { testResults }: Report = JSON.parse(readFileSync(file, 'utf8'));
    for (const { name, assertionResults } of testResults) {
      if (assertionResults.some(({ status }) => status === 'pending') && mentionsOnly(name))
        events.write({ event: 'only', file: name });
    }
    events.end();
  });
  return file;
}
