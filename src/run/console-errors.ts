import type { HookEvent } from '../model/hook-protocol.js';
import { type Problem, warning } from '../model/problem.js';
import { fullName } from '../model/reported-test.js';
import { plural } from '../support/text.js';

type ConsoleError = Extract<HookEvent, { event: 'console-error' }>;

const MESSAGES_KEPT = 10;

/** The errors of pages in a browser, gathered by the test that had them open. */
export class ConsoleErrors {
  count = 0;
  private readonly byTest = new Map<string, { first: ConsoleError; count: number; messages: string[] }>();

  add(error: ConsoleError): void {
    const key = `${error.file}:${fullName(error)}`;
    const test = this.byTest.get(key) ?? { first: error, count: 0, messages: [] };
    this.byTest.set(key, test);
    this.count += 1;
    if (test.count++ < MESSAGES_KEPT) test.messages.push(error.message);
  }

  warnings(): Problem[] {
    return [...this.byTest.values()].map(({ first, count, messages }) => {
      const where = first.titles.length > 0 ? `in "${fullName(first)}"` : 'outside of any test';
      const message = `${plural(count, 'browser console error')} ${where}: ${first.message}`;
      const extras = { details: messages.join('\n'), file: first.file, line: first.line };
      return warning('console-errors', message, 'Fix what the page logged or threw. It does not fail the run.', extras);
    });
  }
}
