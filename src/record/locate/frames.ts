import { detached } from '../../support/text.js';

/** One place that a stack trace names. */
export interface Frame {
  /** What the path may be: where it starts is not always clear, since it can hold spaces. */
  paths: string[];
  line: number;
  /** The whole line of the trace. */
  text: string;
  /** Of a JVM frame, whose file need not lie in the package's folder. */
  jvmPackage?: string;
}

const LONGEST_LINE = 1000;
const MOST_LINES = 2000;

const PYTHON = /File "([^"]+)", line (\d+)/;
const PYTEST = /^(\S.*\.py):(\d+):( |$)/;
const JVM =
  /\bat (?:\S*\/)?((?:[a-z_\x80-\uffff][\w\x80-\uffff]*\.)*)[^\s.(]+\.[^(]*\(([^():]+\.(?:java|kts?|scala|groovy|clj)):(\d+)\)/;
/** The words "in" and "line" are translated. */
const DOTNET = /\) (?:\[0x\w+\] )?\S{1,12} (.+\.(?:cs|fs|vb|razor|cshtml|feature)):(?:\D{1,12} )?(\d+)/;
const BABEL = /^\s*SyntaxError: (.+?\.[cm]?[jt]sx?): .*\((\d+):\d+\):?$/;
const DART = /^\s*(\S.*\.dart) (\d+)(?::\d+)?(?:\s|$)/;
/** `file.ext:12` for most languages, `file.ext(12)` for PHP and some compilers, and in words for Perl, Bats and Pester. */
const PLACE = /\.[A-Za-z]\w{0,9}(?:\?[^\s:]*)?(?=:\[?(\d+)|\((\d+)[,)]|[:,]? (?:on )?line (\d+))/;
const LEAD_IN =
  /^\s*(?:.*panicked at (?:'.*', )?|.*\bin (?:test )?file |Error Trace:\s*|at (?:async |<\w+>, )?|from |\[ERROR\] |e: |[#❯]\d* +|--> )?/;
/** Xcode's location, whose lines count from zero. */
const XCODE = /#(?:\w+=\w+&){0,9}StartingLineNumber=(\d+)/;
/** Boost.Test gives each on a line of its own. */
const FIELDS = /^- file *: (.+)\n- line *: (?=\d)/gm;
/** Playwright heads a failure with the place where the test is declared. */
const HEADING = /:\d+:\d+ › /;

function generalFrame(text: string): Frame | undefined {
  const place = PLACE.exec(text);
  if (!place) return undefined;
  const before = text.slice(0, place.index + place[0].length);
  const whole = before.replace(LEAD_IN, '');
  const bracketed = / [([](.*)$/.exec(whole)?.[1];
  const lastWord = /[^\s(['"@]*$/.exec(before)?.[0] ?? '';
  return {
    paths: [...new Set([bracketed ?? whole, whole, lastWord])],
    line: Number(place[1] ?? place[2] ?? place[3]),
    text,
  };
}

function frameOf(text: string): Frame | undefined {
  const jvm = text.includes('at ') ? JVM.exec(text) : null;
  if (jvm) {
    const [, prefix = '', file, line] = jvm;
    return { paths: [prefix.replaceAll('.', '/') + file], line: Number(line), text, jvmPackage: prefix.slice(0, -1) };
  }
  const [, file, line] = PYTHON.exec(text) ?? DOTNET.exec(text) ?? DART.exec(text) ?? BABEL.exec(text) ?? [];
  if (file) return { paths: [file], line: Number(line), text };
  return generalFrame(text.replace(XCODE, (_, start) => `:${Number(start) + 1} `));
}

/** Traces share most of their lines, so a line gives the same frame for a while. */
const remembered = new Map<string, Frame | undefined>();

function sharedFrameOf(text: string): Frame | undefined {
  const known = remembered.get(text);
  if (known || remembered.has(text)) return known;
  if (remembered.size >= MOST_LINES) remembered.clear();
  const line = detached(text);
  return remembered.set(line, frameOf(line)).get(line);
}

/** The frames of a trace in any of the languages that we know, innermost first. */
export function* framesOf(trace: string): Generator<Frame> {
  const joined = trace.includes('\n- line') ? trace.replace(FIELDS, '$1:') : trace;
  const all = joined.split('\n', MOST_LINES).filter((line) => line.length <= LONGEST_LINE);
  const headings = trace.includes(' › ') ? all.filter((line) => HEADING.test(line)) : [];
  const lines = headings.length > 0 ? [...all.filter((line) => !HEADING.test(line)), ...headings] : all;
  // Python prints the innermost frame last. Other traces may quote one, as the output of a child process.
  const isPython =
    trace.includes('.py') &&
    lines.some((line) => PYTHON.test(line) || PYTEST.test(line)) &&
    !/^[ \t]+at \S/m.test(trace);
  for (const line of isPython ? lines.reverse() : lines) {
    const frame = sharedFrameOf(line);
    if (frame && frame.line >= 1) yield frame;
  }
}
