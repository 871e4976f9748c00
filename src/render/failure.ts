import type { RunResult } from '../record/result.js';
import type { Failure } from '../record/schema.js';
import { groupBy } from '../support/collections.js';
import { clip, firstLine, plural } from '../support/text.js';

// The parts of a failure, as several outputs show them.

const CONTEXT_LINES = 3;

type Place = Partial<Pick<Failure, 'file_path' | 'line'>>;

export const placeText = ({ file_path: file, line }: Place): string => (file ? `${file}${line ? `:${line}` : ''}` : '');

export const firstErrorLine = ({ error_message }: Failure): string => clip(firstLine(error_message), 200);

/** What is known of the test from outside this run. */
export const noteOn = ({ flaked, quarantined_until: until }: Failure): string | undefined =>
  [
    flaked && `Flaked in ${flaked.times} of the last ${plural(flaked.runs, 'run')} on ${flaked.branch}.`,
    until && `In quarantine until ${until}.`,
  ]
    .filter(Boolean)
    .join(' ') || undefined;

/** In a hunt, each flaky test is a problem too. */
export const flakesBesideProblems = ({ mode, flaky_tests }: RunResult): readonly Failure[] =>
  mode === 'hunt' ? [] : flaky_tests;

/** It was there before the change, or is in quarantine. */
export const isKnown = ({ change, quarantined }: Failure): boolean => change === 'existing' || quarantined === true;

/** Those that are news, those that the base has too, and those in quarantine. */
export const byStanding = (failures: readonly Failure[]): Record<'fresh' | 'old' | 'quarantined', Failure[]> => ({
  fresh: failures.filter((failure) => !isKnown(failure)),
  old: failures.filter((failure) => isKnown(failure) && !failure.quarantined),
  quarantined: failures.filter(({ quarantined }) => quarantined),
});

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

/** What a language or a runner puts into an error's message that tells one test's data from another's. */
const PARTICULARS = [
  // MSTest
  /^Test method \S+ threw exception:/,
  // Ruby's receiver
  /(?<=undefined (?:local variable or )?method \S+) for .*/g,
  /\b0x[\da-f]{6,}/gi,
];
const OF_AN_INDEX = /out of (bounds|range)|Undefined (array key|offset)/i;

function gistOf(message: string): string {
  const gist = PARTICULARS.reduce((text, pattern) => text.replace(pattern, ''), message);
  return OF_AN_INDEX.test(gist) ? gist.replace(/-?\d+/g, '') : gist;
}

/** Failures with the same error from the same line have one cause. One without a line stands alone. */
export function byCause(failures: readonly Failure[]): [Failure, ...Failure[]][] {
  let unplaced = 0;
  return groupBy(failures, (failure) => {
    const place = failure.origin ?? failure;
    // The values of an assertion are what it has to say.
    const error = failure.kind === 'assertion' ? failure.error_message : gistOf(failure.error_message);
    return place.line ? `${placeText(place)}\0${error}` : String(unplaced++);
  });
}

/** A line that names a place, as JavaScript, the JVM, .NET and Rust write it, or Python, or Ruby, PHP and Go. */
const FRAME = /^\s+at |^\s*File "|^\s*(from |#\d+ )?\S+(:\d+(:in .*| \+0x\w+)?|\(\d+\): .*)$/;
const IN_A_LIBRARY = [
  /\/(node_modules|site-packages|dist-packages|vendor|\.cargo|rustc|pkg\/mod)\/|\/gems\/[\w.-]+-\d/,
  /\/lib\/(python\d[\d.]*|ruby)\/|\/Python\/[\d.]+\/\w+\/Lib\/|\/usr\/share\/php\/|phar:\/\//i,
  /\/go[\d.-]*\/([\d.]+\/)?(x64\/|arm64\/)?src\/[a-z]+\/|_testmain\.go/,
  /\bnode:|\(<anonymous>\)|<(frozen |internal:)|\/bin\/[\w-]+:\d+:in /,
  /^\s+at (\S+\/)?((worker\.)?org\.(junit|testng|gradle|apache\.maven|springframework|mockito)|junit|javax?|jdk|sun|com\.sun|kotlinx?|scala)\./,
  /^\s+at ((System|Microsoft|Xunit|NUnit|TUnit)\.|InvokeStub_)/,
];
/** Go and Rust name the function on the line above its place. */
const UNDER_ITS_FUNCTION = /^\t\S+\.go:\d+( |$)|^ {8,}at \S+\.rs:\d/;

function isOfLibrary(line: string): boolean {
  const text = line.slice(0, 500).replaceAll('\\', '/');
  return FRAME.test(text) && IN_A_LIBRARY.some((pattern) => pattern.test(text));
}

/** A stack with one line for each run of frames in libraries. */
export function withoutLibraries(stack: string): string {
  const parts: (string | number)[] = [];
  let isInPythonFrame = false;
  for (const line of stack.split('\n')) {
    // Python quotes the source below a frame.
    if (isInPythonFrame && line.startsWith('    ')) continue;
    const isFolded = isOfLibrary(line);
    isInPythonFrame = isFolded && line.startsWith('  File "');
    if (isFolded && UNDER_ITS_FUNCTION.test(line) && typeof parts.at(-1) === 'string') parts.pop();
    parts.push(isFolded ? (typeof parts.at(-1) === 'number' ? Number(parts.pop()) : 0) + 1 : line);
  }
  return parts
    .map((part) => (typeof part === 'number' ? `    … ${plural(part, 'frame')} of libraries` : part))
    .join('\n');
}
