import { setTimeout as sleep } from 'node:timers/promises';
import { environmentHolds, livingProcesses } from './process-table.cjs';

/** Several runners still write their report on SIGINT. A cancelled job leaves 7.5 s for all of this and the summary. */
const STEPS: [NodeJS.Signals, number][] = [
  ['SIGINT', 2000],
  ['SIGTERM', 1000],
  ['SIGKILL', 1000],
];
const POLL_MS = 25;

function signalGroup(group: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-group, signal);
  } catch {
    return false;
  }
}

/** Adds the groups that descendants have started to `groups`, and gives those that still have a living member. */
function livingGroups(groups: Set<number>, marker: string | undefined): number[] {
  const table = livingProcesses();
  if (table.length === 0) return [...groups].filter((group) => signalGroup(group, 0));
  const ownGroup = table.find(({ pid }) => pid === process.pid)?.group;
  const members = table.filter(({ pid, group }) => groups.has(group) || (marker && environmentHolds(pid, marker)));
  for (const member of members) {
    if (member.group !== ownGroup) groups.add(member.group);
    members.push(...table.filter((other) => other.parent === member.pid && !members.includes(other)));
  }
  return [...groups].filter((group) => table.some((other) => other.group === group));
}

/**
 * Ends the process group that `root` leads and every descendant. With a `marker`, it also ends daemons, which
 * have left both the group and the tree but still carry the suite's environment.
 */
export async function endPosixTree(root: number, marker?: string): Promise<void> {
  if (!marker && !signalGroup(root, 0)) return;
  const groups = new Set([root]);
  for (const [signal, graceMs] of STEPS) {
    for (const group of livingGroups(groups, marker)) signalGroup(group, signal);
    const deadline = Date.now() + graceMs;
    while (Date.now() < deadline) {
      if (livingGroups(groups, marker).length === 0) return;
      await sleep(POLL_MS);
    }
  }
}
