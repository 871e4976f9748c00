import { clip } from '../support/text.js';
import { pack, unpack } from './packing.js';

const BLOCK = 2048;
const LONGEST = 1000;
/** Names are plain text, which has no control characters. */
const SEPARATOR = '\0';

/** The names of a history's tests, in packed blocks. A block is opened only to name a removed test or to add one. */
export class Names {
  private readonly full: string[];
  /** The names after the full blocks, once one has been added. */
  private rest?: string[];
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

  add(name: string): void {
    this.rest ??= Array.from({ length: this.count % BLOCK }, (_, place) => this.at(this.full.length * BLOCK + place));
    if (this.rest.push(clip(name, LONGEST)) < BLOCK) return;
    this.full.push(pack(this.rest.join(SEPARATOR)));
    this.rest = [];
  }

  blocks(): readonly string[] {
    if (!this.rest) return this.given;
    return this.rest.length > 0 ? [...this.full, pack(this.rest.join(SEPARATOR))] : this.full;
  }
}

function namesIn(block = ''): string[] {
  try {
    return unpack(block).split(SEPARATOR);
  } catch {
    return [];
  }
}
