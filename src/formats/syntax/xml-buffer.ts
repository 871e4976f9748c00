import { checkValueLength } from '../limits.js';

/** Of one element's text or one attribute. Both ends are kept: a message leads, and a Python traceback ends. */
export const KEPT_TEXT = 1 << 17;

export function shorten(text: string): string {
  if (text.length <= 2 * KEPT_TEXT) return text;
  const head = text.slice(0, KEPT_TEXT / 2);
  // Half an entity would be taken for an unknown one.
  const entity = head.indexOf('&', head.length - '&quot'.length);
  return `${entity < 0 ? head : head.slice(0, entity)}\n…\n${text.slice(-KEPT_TEXT / 2)}`;
}

/** How much of `text` can be cut off without cutting a tag, a comment or a CDATA section in two. */
function wholeLength(text: string): number {
  let whole = 0;
  // Most text has no `!`, and that is found out faster.
  for (let start = text.includes('!') ? text.indexOf('<!') : -1; start >= 0; start = text.indexOf('<!', whole)) {
    const ending = text.startsWith('<![CDATA[', start) ? ']]>' : text.startsWith('<!--', start) ? '-->' : '>';
    const end = text.indexOf(ending, start);
    if (end < 0) return start;
    whole = end + ending.length;
  }
  const tag = text.lastIndexOf('<');
  if (tag < whole) return whole;
  if (text.length - tag <= KEPT_TEXT) return tag;
  // Long text can be shortened only once its tag is out of the way. A `>` between quotes does not end the tag.
  const end = text.indexOf('>', tag) + 1;
  return end > 0 && text.slice(tag, end).split('"').length % 2 === 1 ? end : tag;
}

/**
 * Holds back the end of a chunk until it is whole, and shortens it if it is long. saxen would hold it too, but in full,
 * and would read it again with every chunk. It also ends a tag at a `>` in an attribute that the chunk has cut.
 */
export class XmlBuffer {
  /** What has not been handed over, and during `onPiece` the piece before it. */
  text = '';
  private isInLongTag = false;

  constructor(private readonly onPiece: (piece: string) => void) {}

  write(chunk: string): void {
    this.text += chunk;
    checkValueLength(this.text.length);
    if (this.isInLongTag && !chunk.includes('<')) return;
    const length = wholeLength(this.text);
    this.onPiece(this.text.slice(0, length));
    const rest = this.text.slice(length);
    this.isInLongTag = rest.length > KEPT_TEXT && rest[0] === '<' && rest[1] !== '!';
    this.text = this.isInLongTag ? rest : shorten(rest);
  }
}
