import type { ResultSink, TestStatus } from '../../model/reported-test.js';
import type { LineFormat, LineReader } from '../format.js';
import { BrokenReport, CUT_SHORT, checkNesting } from '../limits.js';
import { parseDecimal } from './fields.js';
import { Footer } from './footer.js';
import { isProvesOk, provedFile, provesResult } from './prove.js';
import { aborted, groupFailure } from './run-errors.js';
import { tapDuration, tapError } from './tap-diagnostics.js';

const POINT = /^(not )?ok(?=\s|$)\s*(\d+\b)?\s*(?:- )?(.*)$/s;
const PLAN = /^1\.\.\d+\s*(#|$)/;
const SKIP = /(?<=^|\s)#\s*(skip(ped|ping)?|todo)\b/i;
/** tape does not escape the `#` in a title such as `Stream #skip`, so it takes more to excuse a failure. */
const EXCUSE = /(?<=^|\s)#(?![a-z])\s*([Ss][Kk][Ii][Pp]|[Tt][Oo][Dd][Oo])\b/;
const TIME = /(?<=^|\s)#\s*time=/;
const MOST_DIAGNOSTIC_LINES = 500;
const LONGEST_DIAGNOSTIC_LINE = 2000;
/** A subtest is indented by this much. */
const STEP = 4;

/** The points at one indentation. */
interface Level {
  indent: number;
  /** The subtest that the next point at this level will close. */
  subtest?: string;
  hasFailure: boolean;
  points: number;
  planned?: number;
  /** Zero if the points' numbers, in whatever order, add up as 1 to n do. */
  drift?: number;
}

/** A point is held until the diagnostics after it have been read. */
interface Point {
  titles: string[];
  status: TestStatus;
  indent: number;
  /** Of a point that closes a subtest with points of its own. */
  inner?: Level;
  block: string[];
  comments: string[];
}

const isShort = ({ planned, points }: Level): boolean => planned !== undefined && planned !== points;

const closesQuote = (text: string): boolean => text.endsWith('"') && !text.endsWith('\\"');

/** What stands before the first of these marks. */
function before(text: string, ...marks: RegExp[]): string {
  const places = text.includes('#') ? marks.map((mark) => text.search(mark)).filter((at) => at >= 0) : [];
  return text.slice(0, Math.min(text.length, ...places)).trim();
}

class TapReader implements LineReader {
  private levels: Level[] = [{ indent: 0, hasFailure: false, points: 0 }];
  private point?: Point;
  /** Where the `---` of an open diagnostic block stands. */
  private blockIndent?: number;
  private isInQuotes = false;
  /** A buffered subtest's point comes before its own points, and a `}` after them. */
  private readonly buffered = new Map<number, RegExpExecArray>();
  /** A point that ends in a brace. The next line tells whether that opens a subtest or is part of a title. */
  private braced?: { point: RegExpExecArray; indent: number };
  /** What stands before every line, as psql's one space does. Unknown until the first line of TAP. */
  private margin?: number;
  /** The file that `prove` is running. It has ended when there is none again. */
  private proved?: string;
  private isFromProve = false;
  private footer = new Footer();
  private sawFailure = false;
  private hasBailedOut = false;
  private statedMs?: number;

  constructor(private readonly sink: ResultSink) {}

  line(written: string): void {
    const raw = this.withoutMargin(written);
    const text = raw.trim();
    const indent = text ? raw.search(/\S/) : (this.blockIndent ?? 0);
    if (this.readBlock(raw, text, indent) || !text) return;
    this.settleBrace(text, indent);
    this.blockIndent = text === '---' && this.point && indent > this.point.indent ? indent : undefined;
    if (indent === 0 && this.readProve(text)) return;
    const point = POINT.exec(text);
    const closed = text === '}' ? this.buffered.get(indent) : undefined;
    // Node announces every test by name, so there a brace is part of the name.
    if (point && text.endsWith(' {') && this.levelAt(indent).subtest !== point[3]) this.braced = { point, indent };
    else if (point ?? closed) this.readPoint((point ?? closed) as RegExpExecArray, indent);
    else if (text.startsWith('#')) this.readComment(text, indent);
    else if (PLAN.test(text)) this.levelAt(indent).planned = Number.parseInt(text.slice(3), 10);
    else if (/^Bail out!/i.test(text)) {
      this.hasBailedOut = true;
      this.sink.problem(aborted(text));
    } else if (indent === 0 && /^TAP version/.test(text) && this.levels[0]?.points) this.endDocument();
    // Mocha explains a failure in plain indented lines.
    else if (this.point && indent > this.point.indent && text !== '---') this.keep('comments', raw.slice(2));
  }

  end(): void {
    this.settleBrace('', 0);
    if (this.blockIndent !== undefined || this.proved !== undefined) this.levels = [];
    this.endDocument();
  }

  private withoutMargin(raw: string): string {
    if (this.margin === undefined) {
      const [text, indent] = [raw.trim(), raw.search(/[^ ]/)];
      if (text.startsWith('TAP version')) this.margin = indent;
      else if (PLAN.test(text) || POINT.test(text) || text.startsWith('# Subtest'))
        this.margin = indent < STEP ? indent : 0;
    }
    if (!this.margin) return raw;
    // psql ends each line of a value but the last with a plus.
    const whole = this.margin === 1 && raw.endsWith('+') ? raw.slice(0, -1) : raw;
    return whole.slice(Math.min(this.margin, Math.max(0, whole.search(/[^ ]/))));
  }

  /** Whether the line belongs to a diagnostic block. */
  private readBlock(raw: string, text: string, indent: number): boolean {
    const { blockIndent, isInQuotes } = this;
    if (blockIndent === undefined || (indent < blockIndent && !isInQuotes)) return false;
    if (text === '...' && indent === blockIndent) {
      [this.blockIndent, this.isInQuotes] = [undefined, false];
      return true;
    }
    // Vitest does not indent the further lines of a text.
    if (isInQuotes && (indent < blockIndent || !text)) this.keep('block', `${this.point?.block.pop()}\\n${raw}`);
    else this.keep('block', raw);
    this.isInQuotes = (isInQuotes || /^\w+: "/.test(text)) && (!closesQuote(text) || /^\w+: "$/.test(text));
    return true;
  }

  private settleBrace(next: string, nextIndent: number): void {
    if (!this.braced) return;
    const { point, indent } = this.braced;
    this.braced = undefined;
    const isInner = nextIndent > indent && (POINT.test(next) || PLAN.test(next) || /^(#|TAP version)/.test(next));
    if (isInner || (next === '}' && nextIndent === indent)) {
      point[3] = point[3]?.slice(0, -1) ?? '';
      this.buffered.set(indent, point);
      this.announce(indent, before(point[3], TIME));
    } else this.readPoint(point, indent);
  }

  /** Whether the line is one of `prove`'s own. */
  private readProve(text: string): boolean {
    const [top] = this.levels;
    const hasBegun = top?.planned !== undefined || Boolean(top?.points);
    const file = this.isFromProve || !hasBegun ? provedFile(text) : undefined;
    const result = this.proved === undefined ? undefined : provesResult(text);
    if (file === undefined && result === undefined)
      return this.proved !== undefined && top?.planned === top?.points && isProvesOk(text);
    if (file !== undefined && hasBegun) this.endDocument();
    this.flush();
    if (result === 'FAIL' && !this.sawFailure)
      this.sink.problem(aborted('`prove` ends with "Result: FAIL", which none of its tests shows.'));
    [this.proved, this.isFromProve] = [file, true];
    return true;
  }

  private endDocument(): void {
    this.flush();
    const [top, inner] = this.levels;
    this.levels = [{ indent: 0, hasFailure: false, points: 0 }];
    this.sink.duration(this.statedMs ?? 0);
    if (!this.sawFailure) this.footer.check(this.sink);
    [this.statedMs, this.footer] = [undefined, new Footer()];
    if (this.hasBailedOut) return;
    if (top?.planned === undefined || inner?.points) throw new BrokenReport(`${CUT_SHORT}, or has no plan`);
    if (isShort(top)) throw new BrokenReport(`plans ${top.planned} tests, but has ${top.points}`);
    if (top.drift) throw new BrokenReport('repeats the number of one test, and lacks another');
  }

  private keep(kind: 'block' | 'comments', text: string): void {
    const lines = this.point?.[kind];
    if (lines && lines.length < MOST_DIAGNOSTIC_LINES) lines.push(text.slice(0, LONGEST_DIAGNOSTIC_LINE));
  }

  private levelAt(indent: number): Level {
    const known = this.levels.find((level) => level.indent === indent);
    if (known) return known;
    const level = { indent, hasFailure: false, points: 0 };
    this.levels = [...this.levels, level].sort((a, b) => a.indent - b.indent);
    checkNesting(this.levels.length);
    return level;
  }

  private announce(indent: number, name: string): void {
    this.flush();
    this.levelAt(indent).subtest = name;
  }

  private readComment(text: string, indent: number): void {
    const time = indent === 0 ? /^# (?:time=|duration_ms )([\d.]+)/.exec(text)?.[1] : undefined;
    if (indent === 0) this.footer.read(text.slice(2));
    if (text.startsWith('# Subtest: ')) this.announce(indent, text.slice('# Subtest: '.length));
    else if (time) this.statedMs = parseDecimal(time);
    else this.keep('comments', text.replace(/^#\s?/, ''));
  }

  private readPoint([, not, number, rest = '']: RegExpExecArray, indent: number): void {
    this.flush();
    this.buffered.delete(indent);
    const level = this.levelAt(indent);
    const inner = this.levels.find((other) => other.indent > indent && other.points > 0);
    this.levels = this.levels.filter((other) => other.indent <= indent);
    const directive = not ? EXCUSE : SKIP;
    const title = before(rest, directive, TIME).replace(/\\([#\\])/g, '$1');
    const status = directive.test(rest) ? 'skipped' : not ? 'failed' : 'passed';
    this.sawFailure ||= status === 'failed';
    level.points += 1;
    level.drift = (level.drift ?? 0) + Number(number ?? level.points) - level.points;
    level.hasFailure ||= status === 'failed' || Boolean(inner?.hasFailure);
    level.subtest = undefined;
    const groups = this.levels.flatMap(({ subtest }) => subtest ?? []);
    const titles = [...groups, title || `test ${number ?? level.points}`];
    this.point = { titles, status, indent, inner, block: [], comments: [] };
  }

  private flush(): void {
    if (!this.point) return;
    const { titles, status, inner, block, comments } = this.point;
    this.point = undefined;
    const error = status === 'failed' ? tapError(block, comments) : undefined;
    if (!inner) this.sink.test({ titles, status, durationMs: tapDuration(block), file: this.proved, error });
    else if (!inner.hasFailure && error) this.sink.problem(groupFailure(titles.at(-1), error));
    else if (!inner.hasFailure && isShort(inner))
      this.sink.problem(aborted(`${titles.at(-1)}: it plans ${inner.planned} tests, but has ${inner.points}`));
  }
}

export const tap: LineFormat = {
  name: 'TAP',
  signature: /^(TAP version \d+| ?1\.\.\d+[ \t]*(#.*)?$|[ \t]*(not )?ok \d+( |$))/m,
  reader: ({ results }) => new TapReader(results),
};
