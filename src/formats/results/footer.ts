import type { ResultSink } from '../../model/reported-test.js';
import { aborted } from './run-errors.js';

/** The counts that Node, tape and their like put in comments at the end. They may tell of a failure that no record shows. */
export class Footer {
  private hasBegun = false;
  private trouble?: string;

  /** A test may print anything as a comment, so only counts that follow `pass` are taken. */
  read(comment: string): void {
    const [, word, count] = /^([a-z]{4,9}) +(\d+)$/.exec(comment) ?? [];
    if (this.hasBegun && (word === 'fail' || word === 'cancelled') && Number(count) > 0) this.trouble ??= comment;
    this.hasBegun = word === 'pass' || (this.hasBegun && word !== undefined);
  }

  /** For a report in which no record has failed. */
  check(sink: ResultSink): void {
    if (this.trouble) sink.problem(aborted(`The report ends with "${this.trouble}", which none of its tests shows.`));
  }
}
