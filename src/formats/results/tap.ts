import type { ResultSink, TestStatus } from '../../model/reported-test.js';
import type { LineFormat, LineReader } from '../format.js';
import { BrokenReport, CUT_SHORT, checkNesting } from '../limits.js';
import { parseDecimal } from './fields.js';
import { aborted, groupFailure } from './run-errors.js';
import { tapDuration, tapError } from './tap-diagnostics.js';

const POINT = /^(not )?ok(?=\s|$)\s*(\d+\b)?\s*(?:- )?(.*)$/;
const MOST_DIAGNOSTIC_LINES = 500;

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

class TapReader implements LineReader {
  private levels: Level[] = [{ indent: 0, hasFailure: false, points: 0 }];
  private point?: Point;
  /** Where the `---` of an open diagnostic block stands. */
  private blockIndent?: number;
  /** A buffered subtest's point comes before its own points, and a `}` after them. */
  private readonly buffered = new Map<number, RegExpExecArray>();
  private hasBailedOut = false;
  private statedMs?: number;

  constructor(private readonly sink: ResultSink) {}

  line(raw: string): void {
    const text = raw.trim();
    const indent = text ? raw.search(/\S/) : (this.blockIndent ?? 0);
    if (this.blockIndent !== undefined && indent >= this.blockIndent) {
      if (text === '...' && indent === this.blockIndent) this.blockIndent = undefined;
      else this.keep('block', raw);
      return;
    }
    this.blockIndent = text === '---' && this.point && indent > this.point.indent ? indent : undefined;
    const point = POINT.exec(text);
    const closed = text === '}' ? this.buffered.get(indent) : undefined;
    // Node announces every test by name, so there a brace is part of the name.
    if (point && text.endsWith(' {') && this.levelAt(indent).subtest !== point[3]) {
      this.buffered.set(indent, point);
      this.announce(indent, (point[3] ?? '').replace(/\s*(# time=\S+)?\s*\{$/, ''));
    } else if (point ?? closed) this.readPoint((point ?? closed) as RegExpExecArray, indent);
    else if (text.startsWith('#')) this.readComment(text, indent);
    else if (/^1\.\.\d+\s*(#|$)/.test(text)) this.levelAt(indent).planned = Number.parseInt(text.slice(3), 10);
    else if (/^Bail out!/i.test(text)) {
      this.hasBailedOut = true;
      this.sink.problem(aborted(text));
    } else if (indent === 0 && /^TAP version/.test(text) && this.levels[0]?.points) this.endDocument();
    // Mocha explains a failure in plain indented lines.
    else if (this.point && indent > this.point.indent && text !== '---') this.keep('comments', raw.slice(2));
  }

  end(): void {
    if (this.blockIndent !== undefined) this.levels = [];
    this.endDocument();
  }

  private endDocument(): void {
    this.flush();
    const [top, inner] = this.levels;
    this.levels = [{ indent: 0, hasFailure: false, points: 0 }];
    this.sink.duration(this.statedMs ?? 0);
    this.statedMs = undefined;
    if (this.hasBailedOut) return;
    if (top?.planned === undefined || inner?.points) throw new BrokenReport(`${CUT_SHORT}, or has no plan`);
    if (isShort(top)) throw new BrokenReport(`plans ${top.planned} tests, but has ${top.points}`);
    if (top.drift) throw new BrokenReport('repeats the number of one test, and lacks another');
  }

  private keep(kind: 'block' | 'comments', text: string): void {
    const lines = this.point?.[kind];
    if (lines && lines.length < MOST_DIAGNOSTIC_LINES) lines.push(text.slice(0, 2000));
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
    const directive = rest.search(/(?<=^|\s)#\s*(skip|todo|time=)/i);
    const written = directive < 0 ? rest : rest.slice(0, directive);
    const title = written.replace(/\\([#\\])| \{$/g, '$1').trim();
    const status = /(?<=^|\s)#\s*(skip|todo)/i.test(rest) ? 'skipped' : not ? 'failed' : 'passed';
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
    if (!inner) this.sink.test({ titles, status, durationMs: tapDuration(block), error });
    else if (!inner.hasFailure && error) this.sink.problem(groupFailure(titles.at(-1), error));
    else if (!inner.hasFailure && isShort(inner))
      this.sink.problem(aborted(`${titles.at(-1)}: it plans ${inner.planned} tests, but has ${inner.points}`));
  }
}

export const tap: LineFormat = {
  name: 'TAP',
  signature: /^(TAP version \d+|1\.\.\d+[ \t]*(#.*)?$|[ \t]*(not )?ok \d+( |$))/m,
  reader: ({ results }) => new TapReader(results),
};
