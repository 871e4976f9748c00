import { inspect } from 'node:util';
import type { TestError } from '../../model/reported-test.js';

export const show = (value: unknown): string => inspect(value, { depth: 6, sorted: true, breakLength: 60 });

// biome-ignore lint/suspicious/noControlCharactersInRegex: a frame may start with a colour code
const FIRST_FRAME = /\n(?:\s|\x1b\[\d+m)+at (?:\x1b\[\d+m)*\S/;

/** Splits the text of `error.stack` into the message and the frames. */
export function splitStack(text: string): TestError {
  const at = text.search(FIRST_FRAME);
  return at < 0 ? { message: text } : { message: text.slice(0, at).trimEnd(), stack: text.slice(at + 1) };
}

export const comparison = ({ expected, actual }: { expected?: unknown; actual?: unknown }) =>
  expected === undefined && actual === undefined ? {} : { expected: show(expected), received: show(actual) };

const MOST_CAUSES = 8;

/** Each `cause` behind an error, and the members of an `AggregateError`. */
function behind(thrown: unknown): unknown[] {
  const found = new Set([thrown]);
  try {
    for (const each of found) {
      const { cause, errors } = Object(each);
      const members = Array.isArray(errors) ? errors.slice(0, MOST_CAUSES) : [];
      for (const next of [...members, cause])
        if (next !== undefined && next !== null && found.size <= MOST_CAUSES) found.add(next);
    }
  } catch {
    // A getter may throw.
  }
  return [...found].slice(1);
}

function headingOf(cause: unknown): string {
  const { name = 'Error', message } = Object(cause);
  return `\nCaused by: ${typeof message === 'string' ? `${String(name)}: ${message}` : show(cause)}`;
}

/** The lines to add to an error's message, one for each cause behind it. */
export const causesOf = (thrown: unknown): string => behind(thrown).map(headingOf).join('');

/** The lines to add to its stack. */
const stacksBehind = (thrown: unknown): string =>
  behind(thrown)
    .map((cause) => {
      const { stack } = splitStack(String(Object(cause).stack));
      return stack ? `${headingOf(cause)}\n${stack}` : '';
    })
    .join('');

/** Anything can be thrown. */
export function describeThrown(thrown: unknown): TestError {
  if (typeof thrown !== 'object' || thrown === null) return { message: String(thrown) || show(thrown) };
  const { name, message, stack } = thrown as Record<string, unknown>;
  if (typeof message !== 'string') return { message: show(thrown) };
  const fromStack = splitStack(typeof stack === 'string' ? stack : '');
  // Node puts the offending source line, and its place, above the message of a syntax error.
  const showsSource = name === 'SyntaxError' && fromStack.message.includes(message);
  const text = showsSource ? fromStack.message : `${typeof name === 'string' ? name : 'Error'}: ${message}`;
  return {
    message: text + causesOf(thrown),
    stack: fromStack.stack?.concat(stacksBehind(thrown)),
    ...comparison(thrown),
  };
}
