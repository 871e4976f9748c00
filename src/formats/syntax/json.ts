import { JSONParser, type ParsedElementInfo } from '@streamparser/json';
import { clip, detached, firstLine, messageOf } from '../../support/text.js';
import { type Fields, isFields } from '../../support/values.js';
import type { JsonFormat, JsonReader, Sinks, Syntax } from '../format.js';
import { BrokenReport, CUT_SHORT, checkNesting, checkValueLength } from '../limits.js';

/** No format has its records further down. */
const DEEPEST_RECORD = 3;
const KEPT_TEXT = 1 << 16;

/** Drops the rest of a string that the parser is inside of, which it would otherwise gather whole. */
class StringShortener {
  private isDropping = false;
  private isEscaped = false;

  pass(piece: string): string {
    // Dropping may begin only where no escape is open.
    const start = this.isDropping ? 0 : (/^[^"]*?[^\\"]{6}/.exec(piece)?.[0].length ?? -1);
    if (start < 0) return piece;
    this.isDropping = true;
    for (let at = start; at < piece.length; at++) {
      if (piece[at] === '"' && !this.isEscaped) return piece.slice(0, start) + piece.slice(at);
      this.isEscaped = !this.isEscaped && piece[at] === '\\';
    }
    return piece.slice(0, start);
  }
}

/** One document being read. Until a format takes something from it, all formats are asked. */
interface Document {
  readers: Map<JsonFormat, JsonReader>;
  claimedBy?: JsonFormat;
  /** The lists of which something has been taken, and those of which something has been left. */
  lists: Record<'taken' | 'left', Set<string>>;
  /** It has shown more than an opening bracket, so it is JSON and not a line of a log. */
  isUnderWay: boolean;
}

/** Streams JSON, so that only one record is in memory at a time. Text before, between and after documents is passed over. */
export class JsonSyntax implements Syntax {
  private found?: string;
  private parser?: JSONParser = this.newParser();
  private document?: Document;
  private depth = 0;
  private documents = 0;
  private atLineStart = true;
  private lengthSinceToken = 0;
  private longString?: StringShortener;

  constructor(
    private readonly formats: readonly JsonFormat[],
    private readonly sinks: Sinks,
  ) {}

  write(chunk: string): void {
    // After text that is not JSON, reading starts again at a line that opens an object, or a list of them.
    for (const piece of /\n[{[]/.test(chunk) ? chunk.split(/(?<=\n)(?=[{[])/) : [chunk]) {
      if (this.atLineStart && /^(\{|\[\s*(\{|$))/.test(piece)) this.parser ??= this.newParser();
      if (piece) this.atLineStart = piece.endsWith('\n');
      this.feed(piece);
    }
  }

  end(): string | undefined {
    if (this.document) throw new BrokenReport(CUT_SHORT);
    if (this.documents === 0) throw new BrokenReport('is not valid JSON');
    return this.found;
  }

  private feed(whole: string): void {
    if (!this.parser) return;
    const piece = this.longString ? this.longString.pass(whole) : whole;
    const before = this.lengthSinceToken;
    this.lengthSinceToken += piece.length;
    checkValueLength(this.lengthSinceToken);
    try {
      this.parser.write(piece);
      // Only a string goes on for so long with no token, and with more than spaces and digits.
      const isInString = this.lengthSinceToken > Math.max(before, 8 * KEPT_TEXT) && /[^\s\d]/.test(piece.slice(-64));
      if (isInString) this.longString ??= new StringShortener();
    } catch (cause) {
      if (cause instanceof BrokenReport) throw cause;
      if (this.document?.isUnderWay)
        throw new BrokenReport(`is not valid JSON (${firstLine(messageOf(cause)).slice(0, 100)})`);
      this.parser = this.document = undefined;
      this.depth = 0;
    }
  }

  private newParser(): JSONParser {
    const parser = new JSONParser({ separator: '', stringBufferSize: KEPT_TEXT });
    parser.onToken = ({ value, token }) => this.onToken(token <= 3 ? value : undefined);
    parser.onValue = (element) => this.onValue(element);
    return parser;
  }

  private onToken(bracket: unknown): void {
    this.lengthSinceToken = 0;
    this.longString = undefined;
    if (this.document) this.document.isUnderWay = true;
    if (bracket === '}' || bracket === ']') this.depth -= 1;
    if (bracket !== '{' && bracket !== '[') return;
    checkNesting(++this.depth);
    this.document ??= {
      readers: new Map(this.formats.map((format) => [format, format.reader(this.sinks)])),
      lists: { taken: new Set(), left: new Set() },
      isUnderWay: false,
    };
  }

  private onValue({ value, key, parent, stack }: ParsedElementInfo): void {
    if (stack.length === 0) {
      if (this.document) this.finish(this.document, isFields(value) ? value : {});
    } else if (typeof value === 'string' && value.length > KEPT_TEXT) {
      const short = detached(clip(value, KEPT_TEXT));
      Reflect.set(parent ?? {}, Array.isArray(parent) ? parent.length - 1 : (key ?? ''), short);
    } else if (stack.length <= DEEPEST_RECORD && isFields(value) && this.document) {
      const keys = [...stack.slice(1).map((level) => level.key), key];
      const path = keys.map((step) => (typeof step === 'string' ? step : '*'));
      const isTaken = this.offer(this.document, path, value);
      if (Array.isArray(parent)) this.document.lists[isTaken ? 'taken' : 'left'].add(path.join('.'));
      if (!isTaken) return;
      if (Array.isArray(parent)) parent.pop();
      else Reflect.deleteProperty(parent ?? {}, key ?? '');
    }
  }

  private offer(document: Document, path: readonly string[], value: Fields): boolean {
    for (const [format, reader] of document.readers) {
      if ((document.claimedBy ?? format) !== format || !reader.take(path, value)) continue;
      document.claimedBy = format;
      return true;
    }
    return false;
  }

  private finish({ claimedBy, readers, lists }: Document, rest: Fields): void {
    const damaged = [...lists.taken].find((list) => lists.left.has(list));
    if (damaged) throw new BrokenReport(`has a record in "${damaged.slice(0, -2)}" that lacks its name or its result`);
    const format = claimedBy ?? this.formats.find((candidate) => candidate.isEmptyDocument?.(rest));
    this.document = undefined;
    this.documents += 1;
    this.found ??= format?.name;
    if (format) readers.get(format)?.end?.(rest);
  }
}
