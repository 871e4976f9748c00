import type { ResultSink } from '../model/reported-test.js';
import type { Fields } from '../support/values.js';
import type { CoverageDraft } from './coverage/draft.js';

export interface Sinks {
  results: ResultSink;
  coverage: CoverageDraft;
  cancelled?: AbortSignal;
}

export type Holds = 'results' | 'coverage';

export type Attributes = Readonly<Record<string, string | undefined>>;

export interface XmlReader {
  /** Returning true asks for the element's text, which `close` then gets. Other text is never held in memory. */
  open(name: string, attributes: Attributes): unknown;
  close?(name: string, text: string): void;
  comment?(text: string): void;
  end?(): void;
}

export interface XmlFormat {
  name: string;
  hasRoot(name: string, attributes: Attributes): boolean;
  reader(sinks: Sinks): XmlReader;
}

export interface JsonReader {
  /**
   * Offered each object as soon as it is whole, with the keys that lead to it (`*` for a place in an array).
   * Returning true takes it: it is dropped from the document, and the document is of this format.
   */
  take(path: readonly string[], value: Fields): boolean;
  /** Gets the document without what was taken. */
  end?(rest: Fields): void;
}

export interface JsonFormat {
  name: string;
  /** Knows a document of this format that has nothing to take. */
  isEmptyDocument?(document: Fields): boolean;
  reader(sinks: Sinks): JsonReader;
}

export interface LineReader {
  line(text: string): void;
  /** `unterminated` is the last line, if no line end follows it. It has been through `line` too. */
  end(unterminated: string | undefined): void;
}

export interface LineFormat {
  name: string;
  /** Matches a line that only this format has. Lines before it may be a banner. */
  signature: RegExp;
  reader(sinks: Sinks): LineReader | Promise<LineReader>;
}

/** Takes a file's text in chunks. */
export interface Syntax {
  write(chunk: string): void;
  /** The name of the first known format in the text. Throws `BrokenReport` unless it was whole. */
  end(): string | undefined;
}
