import type { TestError } from '../../model/records.js';
import { splitError } from './errors.js';

/**
 * The text under each top-level key of a TAP diagnostic block. These blocks are YAML in name only: several producers
 * write what no YAML parser accepts.
 */
export function diagnosticFields(lines: readonly string[]): Map<string, string> {
  const margin = lines.find((line) => line.trim())?.search(/\S/) ?? 0;
  const fields = new Map<string, string[]>();
  let current: string[] = [];
  for (const line of lines) {
    const [, key, value = ''] = /^([\w-]+):\s*(.*)$/.exec(line.slice(margin)) ?? [];
    if (key === undefined) current.push(line.slice(margin).replace(/^ {1,2}/, ''));
    else {
      current = /^[|>][+-]?$/.test(value) ? [] : [value.replace(/^(["'])(.*)\1$/, '$2')];
      fields.set(key, current);
    }
  }
  return new Map([...fields].map(([key, text]) => [key, text.join('\n').trim()]));
}

/** `comments` are the lines of `#` after the test point, where Perl and Bats explain a failure. */
export function tapError(fields: ReadonlyMap<string, string>, comments: readonly string[]): TestError {
  const first = (...keys: string[]): string | undefined =>
    keys.map((key) => fields.get(key)).find((text) => text !== undefined);
  const at = first('at', 'location') ?? '';
  const [file, line] = [/\bfile(?:Name)?: (.+)/.exec(at)?.[1], /\bline(?:Number)?: (\d+)/.exec(at)?.[1]];
  const said = comments.join('\n');
  const places = [...said.matchAll(/\b(?:at|in test file) (\S.*?),? line (\d+)/g)].map(
    ([, path, number]) => `${path}:${number}`,
  );
  return {
    message: first('error', 'message', 'diff', 'operator') ?? splitError(said).message,
    stack: [first('stack'), splitError(said).stack, file && line ? `${file}:${line}` : at, ...places]
      .filter(Boolean)
      .join('\n'),
    expected: first('expected', 'wanted'),
    received: first('actual', 'found'),
  };
}
