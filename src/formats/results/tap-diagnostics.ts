import { parseDocument } from 'yaml';
import type { TestError } from '../../model/reported-test.js';
import { parseDecimal, splitError } from './fields.js';

/** The lines of one top-level key of a diagnostic block. */
function entryOf(block: readonly string[], key: string): string | undefined {
  const margin = block.find((line) => line.trim())?.search(/\S/) ?? 0;
  const start = block.findIndex((line) => line.startsWith(`${' '.repeat(margin)}${key}:`));
  if (start < 0) return undefined;
  const lines = block.slice(start).map((line) => line.slice(margin));
  const end = lines.findIndex((line, index) => index > 0 && line !== '' && !' -'.includes(line.charAt(0)));
  return lines.slice(0, end < 0 ? undefined : end).join('\n');
}

/** Every test has one, and the parser would take most of the time of reading. */
export const tapDuration = (block: readonly string[]): number | undefined =>
  parseDecimal(entryOf(block, 'duration_ms')?.slice('duration_ms:'.length));

/**
 * Node and tape quote as JavaScript does, which YAML may not allow. So each entry is parsed by itself, where a fault
 * spoils no other, and what is not YAML's text is given as it was written.
 */
function textAt(block: readonly string[], key: string, inner: string[]): string | undefined {
  const entry = entryOf(block, key);
  if (entry === undefined) return undefined;
  const document = parseDocument(entry, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false });
  const value = document.getIn([key, ...inner]);
  if (typeof value === 'string' && document.errors.length + document.warnings.length === 0) return value.trim();
  const written = entry.slice(key.length + 1).replaceAll('\n  ', '\n');
  return inner.length > 0 ? undefined : written.trim();
}

/** `comments` are the lines of `#` after the test point, where Perl and Bats explain a failure. */
export function tapError(block: readonly string[], comments: readonly string[]): TestError {
  const value = (key: string, ...inner: string[]): string | undefined => textAt(block, key, inner);
  const file = value('at', 'file') ?? value('at', 'fileName');
  const line = value('at', 'line') ?? value('at', 'lineNumber');
  const at = file && line ? `${file}:${line}` : (value('at') ?? value('location'));
  const { message, stack } = splitError(comments.join('\n'));
  const stated = value('error', 'message') ?? value('error') ?? value('message') ?? value('diff') ?? value('operator');
  return {
    message: stated ?? message,
    stack: [value('stack'), stack, at].filter(Boolean).join('\n'),
    expected: value('expected') ?? value('wanted'),
    received: value('actual') ?? value('found'),
  };
}
