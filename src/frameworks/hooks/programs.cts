import { type ChildProcess, type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { constants } from 'node:os';

export function exitCodeOf(code: number | null, signal: NodeJS.Signals | null): number {
  return code ?? (signal ? 128 + constants.signals[signal] : 127);
}

/** Runs a program in place of this process. */
export function becomeProgram(program: string, args: readonly string[]): never {
  // The whole group gets a SIGINT, and the program may have a report to write before we go.
  process.on('SIGINT', () => {});
  const { status, signal, error } = spawnSync(program, args, { stdio: 'inherit' });
  if (error) console.error(`${program}: ${error.message}`);
  process.exit(exitCodeOf(status, signal));
}

/** The standard output of a quick query, or undefined if it fails. */
export function ask(program: string, args: readonly string[], options: SpawnSyncOptions = {}): string | undefined {
  const { status, stdout } = spawnSync(program, args, { ...options, encoding: 'utf8', maxBuffer: 1 << 28 });
  return status === 0 ? stdout : undefined;
}

/** Ends a runner, and this process with it. Elsewhere than on Windows, the supervisor ends what the runner started. */
export function abandon(runner: Pick<ChildProcess, 'pid'>): never {
  if (process.platform === 'win32') spawnSync('taskkill', ['/PID', String(runner.pid), '/T', '/F']);
  else if (runner.pid !== undefined && runner.pid !== process.pid) process.kill(runner.pid, 'SIGKILL');
  process.exit(1);
}
