import type { Failure } from '../record/schema.js';
import { groupBy } from '../support/collections.js';
import { clip, firstLine, plural } from '../support/text.js';

// The parts of a failure, as several outputs show them.

const CONTEXT_LINES = 3;

type Place = Partial<Pick<Failure, 'file_path' | 'line'>>;

export const placeText = ({ file_path: file, line }: Place): string => (file ? `${file}${line ? `:${line}` : ''}` : '');

export const firstErrorLine = ({ error_message }: Failure): string => clip(firstLine(error_message), 200);

export const flakeWords = ({ flaked }: Failure): string | undefined =>
  flaked && `Flaked in ${flaked.times} of the last ${plural(flaked.runs, 'run')} on ${flaked.branch}.`;

/** It was there before the change, or is in quarantine. */
export const isKnown = ({ change, quarantined }: Failure): boolean => change === 'existing' || quarantined === true;

/** Expected against received, in the notation of a diff. The lines that both begin and end with are shown once. */
export function comparisonLines({ expected, received }: Pick<Failure, 'expected' | 'received'>): string[] {
  if (expected === null || received === null || expected === received) return [];
  const [wanted, got] = [expected.split('\n'), received.split('\n')];
  if (wanted.length === 1 && got.length === 1) return [`- expected ${expected}`, `+ received ${received}`];
  const shortest = Math.min(wanted.length, got.length);
  let start = 0;
  while (start < shortest && wanted[start] === got[start]) start++;
  let end = 0;
  while (end < shortest - start && wanted.at(-1 - end) === got.at(-1 - end)) end++;
  const marked = (mark: string, lines: string[]): string[] => lines.map((line) => `${mark} ${line}`);
  return [
    '- expected',
    '+ received',
    '',
    ...marked(' ', wanted.slice(Math.max(0, start - CONTEXT_LINES), start)),
    ...marked('-', wanted.slice(start, wanted.length - end)),
    ...marked('+', got.slice(start, got.length - end)),
    ...marked(' ', wanted.slice(wanted.length - end).slice(0, CONTEXT_LINES)),
  ];
}

/** The message without the lines that only repeat the comparison. */
export function messageBesideComparison(failure: Failure): string {
  if (comparisonLines(failure).length === 0) return failure.error_message;
  const repeats =
    /^\s*((Expected|Received|Actual|But was|left|right|got)\s*:|[-+] (Expected|Received|actual)\b|\S+ !== \S+$)/im;
  const at = failure.error_message.search(repeats);
  return at > 0 ? failure.error_message.slice(0, at).trim() : failure.error_message;
}

/** Failures with the same error from the same line have one cause. One without a line stands alone. */
export function byCause(failures: readonly Failure[]): [Failure, ...Failure[]][] {
  let unplaced = 0;
  return groupBy(failures, (failure) => {
    const place = failure.origin ?? failure;
    return place.line ? `${placeText(place)}\0${failure.error_message}` : String(unplaced++);
  });
}

const OF_A_LIBRARY =
  /^\s+at .*([\\/](node_modules|site-packages|dist-packages|gems)[\\/]|\bnode:|\(<anonymous>\)|\b(org\.junit|java\.base|jdk\.internal|System|Xunit|NUnit)[./])/;

/** A stack with one line for each run of frames in libraries. */
export function withoutLibraries(stack: string): string {
  const parts: (string | number)[] = [];
  for (const line of stack.split('\n')) {
    const count = OF_A_LIBRARY.test(line)
      ? (typeof parts.at(-1) === 'number' ? Number(parts.pop()) : 0) + 1
      : undefined;
    parts.push(count ?? line);
  }
  return parts
    .map((part) => (typeof part === 'number' ? `    … ${plural(part, 'frame')} of libraries` : part))
    .join('\n');
}
