import { spawnSync } from 'node:child_process';
import path from 'node:path';

/** Windows has neither groups nor a gentle signal, and finds a tree only while its root lives. */
export function endWindowsTree(root: number): void {
  const taskkill = path.win32.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
  spawnSync(taskkill, ['/PID', String(root), '/T', '/F'], { stdio: 'ignore', windowsHide: true });
}
