import type { TestError } from '../../model/records.js';
import { plain } from '../../support/text.js';

/** For formats that give a JavaScript error as one text. */
export function splitError(text: string): TestError {
  const whole = plain(text);
  const frames = whole.search(/\n\s+at \S/);
  return frames < 0 ? { message: whole } : { message: whole.slice(0, frames), stack: whole.slice(frames + 1) };
}

/** A compared value that a JSON report holds as it was. */
export const shown = (value: unknown): string | undefined =>
  value === undefined || typeof value === 'string' ? value : JSON.stringify(value, null, 2);
