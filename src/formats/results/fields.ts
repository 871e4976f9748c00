import type { TestError, TestStatus } from '../../model/reported-test.js';
import { plain } from '../../support/text.js';
import { asText } from '../../support/values.js';

// How the outcomes, numbers and errors that reports state are read.

const PASSED = /^(pass(ed)?|success(ful)?|ok|completed|warning|run|flaky)$/i;
const SKIPPED =
  /^(skip(ped)?|pending|todo|disabled|ignored|inconclusive|explicit|untested|suppressed|not_?(run|runnable|executed))$/i;

/** What a report's word for an outcome means. One that is not known, or missing, is a failure. */
export function statusOf(word: unknown): TestStatus {
  if (typeof word !== 'string') return 'failed';
  return PASSED.test(word) ? 'passed' : SKIPPED.test(word) ? 'skipped' : 'failed';
}

/** As `Number`, which costs a fiftieth of all the time on a large report, for a text such as `0.25`. */
function numberIn(text: string): number {
  let digits = 0;
  let scale = 0;
  for (let at = 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (text[at] === '.' && scale === 0 && at > 0) scale = 1;
    else if (digit < 0 || digit > 9 || at > 14) return Number(text);
    else {
      digits = digits * 10 + digit;
      scale *= 10;
    }
  }
  return digits / (scale || 1);
}

/**
 * A number as a report in any locale writes it: `0.5`, `0,5`, `1,502.75`, `1.502,75`, `1 502,75`.
 * Only times are read this way, and a lone comma is taken as decimal, since `1,502` s is far rarer than 1.502 s.
 */
export function parseDecimal(text: string | undefined): number | undefined {
  if (!text) return undefined;
  let value = numberIn(text);
  if (Number.isNaN(value)) {
    const digits = text.replace(/[\s'’]|s$/g, '');
    const point = Math.max(digits.lastIndexOf('.'), digits.lastIndexOf(','));
    const isGrouping = point < 0 || digits.indexOf(digits.charAt(point)) < point;
    const whole = (isGrouping ? digits : digits.slice(0, point)).replace(/[.,]/g, '');
    value = Number(isGrouping ? whole : `${whole}.${digits.slice(point + 1)}`);
  }
  return Number.isFinite(value) && value >= 0 ? value : undefined;
}

export function secondsToMs(seconds: unknown): number | undefined {
  const value = typeof seconds === 'number' ? seconds : parseDecimal(asText(seconds));
  return value === undefined ? undefined : value * 1000;
}

/** A line number from 1, or undefined. */
export function lineNumber(value: unknown): number | undefined {
  const line = Number(value);
  return Number.isSafeInteger(line) && line >= 1 ? line : undefined;
}

/** What a test has printed to each of its streams, as one text. */
export const linesOf = (...texts: (string | undefined)[]): string =>
  texts.flatMap((text) => text?.trimEnd() || []).join('\n');

/** For formats that give a JavaScript error as one text. */
export function splitError(text: unknown): TestError {
  const whole = plain(asText(text) ?? '');
  const frames = whole.search(/\n[ \t]+at \S/);
  return frames < 0 ? { message: whole } : { message: whole.slice(0, frames), stack: whole.slice(frames + 1) };
}
