import type { StartedTest } from '../../../model/hook-protocol.js';
import type { EventStream } from '../../hooks/events.cjs';
import { abandon } from '../../hooks/programs.cjs';
import { settings } from '../../hooks/settings.cjs';
import { TimeLimit } from '../../hooks/time-limit.cjs';
import { LIMITS_EACH_TEST } from './version.cjs';

interface Entry {
  test: StartedTest;
  isFile: boolean;
  parent?: string;
  openChildren: number;
}

/**
 * Tracks files, groups and tests from their start to their end. Only the innermost is marked as running, so that a
 * timeout names the test that hung, or else the group whose hook did, or else the file that would not exit.
 */
export class Running {
  private readonly entries = new Map<string, Entry>();
  private readonly timeLimit: TimeLimit;

  constructor(private readonly events: EventStream) {
    this.timeLimit = new TimeLimit(LIMITS_EACH_TEST ? undefined : settings.testTimeoutMs, events, () =>
      abandon(process),
    );
  }

  open(id: string, test: StartedTest, parent: string | undefined, isFile: boolean): void {
    if (this.entries.has(id)) return;
    const outer = this.entries.get(parent ?? '');
    if (parent && outer && outer.openChildren++ === 0) this.unmark(parent);
    const entry = { test, isFile, parent: outer && parent, openChildren: 0 };
    this.entries.set(id, entry);
    this.mark(id, entry);
  }

  close(id: string): void {
    const entry = this.entries.get(id);
    if (!entry) return;
    this.entries.delete(id);
    this.unmark(id);
    const outer = this.entries.get(entry.parent ?? '');
    if (entry.parent && outer && --outer.openChildren === 0) this.mark(entry.parent, outer);
  }

  private mark(id: string, { test, isFile }: Entry): void {
    this.events.start(id, test);
    if (!isFile) this.timeLimit.watch(id, test);
  }

  private unmark(id: string): void {
    this.events.finish(id);
    this.timeLimit.release(id);
  }
}
