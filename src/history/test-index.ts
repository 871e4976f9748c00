import type { TestEntry } from '../model/job.js';

export const ABSENT = ' ';
export const LETTERS = { passed: 'p', failed: 'f', skipped: 's', flaky: 'k' };

const keyOf = ({ suite, file, name, variant }: TestEntry): string => `${suite}\t${file}\t${name}\t${variant}`;

export const partsOf = (key: string): string[] => key.split('\t');

/** Finds each test of a run in a history's list. Tests that cannot be told apart take its namesakes in turn. */
export class TestIndex {
  /** The list that was given, until it has to grow. */
  tests: string[];
  private readonly taken: boolean[];
  private places?: Map<string, number>;
  private readonly namesakes = new Map<string, number>();
  private next = 0;

  constructor(private readonly given: string[]) {
    this.tests = given;
    this.taken = given.map(() => false);
  }

  /** Its place in the list, at the end of which a new test is put. */
  claim(test: TestEntry): number {
    const key = keyOf(test);
    // Tests mostly come in the order of the last run, and then need no index.
    let place = this.tests[this.next] === key ? this.next : this.placeOf(key);
    if (this.taken[place]) {
      const count = (this.namesakes.get(key) ?? 1) + 1;
      this.namesakes.set(key, count);
      place = this.placeOf(`${key}\t${count}`);
    }
    this.taken[place] = true;
    this.next = place + 1;
    return place;
  }

  isTaken(place: number): boolean {
    return this.taken[place] ?? false;
  }

  private placeOf(key: string): number {
    this.places ??= new Map(this.tests.map((each, place) => [each, place]));
    const known = this.places.get(key);
    if (known !== undefined) return known;
    this.places.set(key, this.tests.length);
    if (this.tests === this.given) this.tests = [...this.given];
    return this.tests.push(key) - 1;
  }
}
