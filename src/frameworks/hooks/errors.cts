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

const MOST_CAUSES = 5;

/** The lines to add to an error's message, one for each `cause` behind it. */
export function causesOf(thrown: unknown, left = MOST_CAUSES): string {
  const { cause } = Object(thrown);
  if (cause === undefined || cause === null || left === 0) return '';
  const { name = 'Error', message } = Object(cause);
  return `\nCaused by: ${typeof message === 'string' ? `${name}: ${message}` : show(cause)}${causesOf(cause, left - 1)}`;
}

/** Anything can be thrown. */
export function describeThrown(thrown: unknown): TestError {
  if (typeof thrown !== 'object' || thrown === null) return { message: String(thrown) };
  const { name, message, stack } = thrown as Record<string, unknown>;
  if (typeof message !== 'string') return { message: show(thrown) };
  const fromStack = splitStack(typeof stack === 'string' ? stack : '');
  // Node puts the offending source line, and its place, above the message of a syntax error.
  const showsSource = name === 'SyntaxError' && fromStack.message.includes(message);
  const text = showsSource ? fromStack.message : `${typeof name === 'string' ? name : 'Error'}: ${message}`;
  return { message: text + causesOf(thrown), stack: fromStack.stack, ...comparison(thrown) };
}
