import { LONGEST_NAME, TITLE_SEPARATOR } from '../../model/reported-test.js';
import { clip } from '../../support/text.js';
import { pack, unpack } from './packing.js';

const BLOCK = 2048;
// Names are plain text, which has no control characters.
const SEPARATOR = '\0';
/** Ends a start that this name shares with those after it, up to the next such mark. */
const END_OF_START = '\x01';

/** The names of a history's tests, in packed blocks. Only one block is open at a time. */
export class Names {
  private readonly full: string[];
  /** The names after the full blocks, once one has been added. */
  private rest?: string[];
  private start = '';
  private opened?: { block: number; names: string[] };

  constructor(
    private readonly given: readonly string[] = [],
    private readonly count = 0,
  ) {
    this.full = Array.from({ length: Math.floor(count / BLOCK) }, (_, block) => given[block] ?? '');
  }

  /** Of one of the names that were given. */
  at(place: number): string {
    const block = Math.floor(place / BLOCK);
    if (this.opened?.block !== block) this.opened = { block, names: namesIn(this.given[block]) };
    return this.opened.names[place % BLOCK] ?? '(name lost)';
  }

  add(given: string): void {
    this.rest ??= Array.from({ length: this.count % BLOCK }, (_, place) => this.at(this.full.length * BLOCK + place));
    const name = clip(given, LONGEST_NAME);
    const start = name.slice(0, name.lastIndexOf(TITLE_SEPARATOR) + 1);
    const end = name.slice(start.length);
    this.rest.push(start === this.start ? end : start + END_OF_START + end);
    this.start = start;
    if (this.rest.length < BLOCK) return;
    this.full.push(pack(this.rest.join(SEPARATOR)));
    this.rest.length = 0;
    this.start = '';
  }

  blocks(): readonly string[] {
    if (!this.rest) return this.given;
    return this.rest.length > 0 ? [...this.full, pack(this.rest.join(SEPARATOR))] : this.full;
  }
}

function namesIn(block = ''): string[] {
  let start = '';
  const whole = (stored: string): string => {
    const at = stored.indexOf(END_OF_START);
    if (at >= 0) start = stored.slice(0, at);
    return start + stored.slice(at + 1);
  };
  try {
    return unpack(block).split(SEPARATOR).map(whole);
  } catch {
    return [];
  }
}
