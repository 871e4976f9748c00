import type { TestEntry } from '../model/job.js';
import { idOf } from './test-id.js';

/** With those that only earlier runs had. */
export const MOST_LISTED = 400_000;

/**
 * Finds each test of a run in a history's list. Tests that cannot be told apart take its namesakes in turn.
 * Its arrays have their full size at once, since memory that is never touched costs nothing.
 */
export class TestIndex {
  private size: number;
  private readonly listed = new Float64Array(MOST_LISTED);
  /** How many tests have had each id. */
  private readonly claims = new Uint32Array(MOST_LISTED);
  /** A hash table of places, each plus one. A `Map` would allocate for every id. */
  private slots = new Int32Array();
  private last?: TestEntry;
  private lastPlace = -1;

  constructor(given: Float64Array) {
    this.listed.set(given);
    this.size = given.length;
  }

  /** Those that were given, and then those of new tests. */
  ids(): Float64Array {
    return this.listed.subarray(0, this.size);
  }

  /** Its place in the list, at the end of which a new test is put. `MOST_LISTED` if there is no room. */
  claim(test: TestEntry): number {
    // Both the comparer and the recorder ask.
    if (test === this.last) return this.lastPlace;
    const first = this.placeOf(idOf(test));
    const earlier = this.claims[first] ?? 0;
    const place = earlier > 0 ? this.placeOf(idOf(test, earlier)) : first;
    this.claims[place] = 1;
    this.claims[first] = earlier + 1;
    this.last = test;
    this.lastPlace = place;
    return place;
  }

  /** The place of the first of its namesakes. Only for a test that has been claimed. */
  firstOf(test: TestEntry): number {
    return this.find(idOf(test));
  }

  /** How many tests of this run are like the one at the `first` place. */
  countAt(first: number): number {
    return this.claims[first] ?? 0;
  }

  /** The places of all listed tests that are like this one. */
  *namesakesOf(test: TestEntry): Generator<number> {
    for (let turn = 0, place = this.firstOf(test); place >= 0; place = this.find(idOf(test, ++turn))) yield place;
  }

  isTaken(place: number): boolean {
    return Boolean(this.claims[place]);
  }

  private placeOf(id: number): number {
    // Tests mostly come in the order of the last run.
    if (this.lastPlace + 1 < this.size && this.listed[this.lastPlace + 1] === id) return this.lastPlace + 1;
    if (this.slots.length <= this.size * 2) this.grow();
    const slot = this.slotOf(id);
    if (!this.slots[slot] && this.size < MOST_LISTED) {
      this.listed[this.size] = id;
      this.slots[slot] = ++this.size;
    }
    return (this.slots[slot] || MOST_LISTED + 1) - 1;
  }

  /** -1 if it is not listed. */
  private find(id: number): number {
    if (this.slots.length === 0) this.grow();
    return (this.slots[this.slotOf(id)] ?? 0) - 1;
  }

  private grow(): void {
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(this.size * 2 + 2 ** 16)));
    for (let place = 0; place < this.size; place++) this.slots[this.slotOf(this.listed[place] ?? 0)] = place + 1;
  }

  /** The slot that holds this id, or the free one that would. */
  private slotOf(id: number): number {
    const mask = this.slots.length - 1;
    let slot = id & mask;
    while (this.slots[slot] && this.listed[(this.slots[slot] ?? 0) - 1] !== id) slot = (slot + 1) & mask;
    return slot;
  }
}
