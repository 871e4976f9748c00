import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';

export interface ProcessInfo {
  pid: number;
  parent: number;
  group: number;
}

function readOrEmpty(file: string): string {
  try {
    return readFileSync(file, 'latin1');
  } catch {
    return '';
  }
}

/** One line a process: id, state, parent, group. */
function rows(): string[] {
  if (!existsSync('/proc/self/stat')) {
    return spawnSync('ps', ['-A', '-o', 'pid=,stat=,ppid=,pgid='], { encoding: 'utf8' }).stdout?.split('\n') ?? [];
  }
  const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  return pids.map((pid) => readOrEmpty(`/proc/${pid}/stat`).replace(/\(.*\)/s, ''));
}

/** The processes that are running, without zombies. Empty where the system will not tell. */
export function livingProcesses(): ProcessInfo[] {
  return rows().flatMap((row) => {
    const [pid, state, parent, group] = row.trim().split(/\s+/);
    if (!group || /^[ZX]/.test(state ?? '')) return [];
    return { pid: Number(pid), parent: Number(parent), group: Number(group) };
  });
}

/** Only Linux shows another process's environment. */
export const environmentHolds = (pid: number, text: string): boolean =>
  readOrEmpty(`/proc/${pid}/environ`).includes(Buffer.from(text).toString('latin1'));
