import { type ChildProcess, type SpawnOptions, type SpawnSyncOptions, spawn, spawnSync } from 'node:child_process';
import { constants } from 'node:os';
import type { Readable } from 'node:stream';
import { library } from './libraries.cjs';

/** On Windows, Node by itself finds only an .exe, and many runners are batch files. */
function callOf<Options extends SpawnOptions>(name: string, args: readonly string[], options: Options) {
  if (process.platform !== 'win32') return [name, args, options] as const;
  const { findOnPath, startOf } = library('programs');
  const start = startOf(findOnPath(name, options.env) ?? name, args, process.env);
  return [start.program, start.args, { ...options, windowsVerbatimArguments: start.isVerbatim }] as const;
}

export const startProgram = (program: string, args: readonly string[], options: SpawnOptions): ChildProcess =>
  spawn(...callOf(program, args, options));

/** The same, for a program whose standard output is read. */
export function startPiped(program: string, args: readonly string[], errors: 'pipe' | 'inherit') {
  const child = startProgram(program, args, { stdio: ['inherit', 'pipe', errors] });
  return child as ChildProcess & { stdout: Readable };
}

function exitCodeOf(code: number | null, signal: NodeJS.Signals | null): number {
  return code ?? (signal ? 128 + constants.signals[signal] : 127);
}

/** Resolves with the exit code of a runner that has been started. */
export function exitOf(runner: ChildProcess): Promise<number> {
  // The whole group gets a SIGINT, and the runner may have a report to write before we go.
  process.on('SIGINT', () => {});
  runner.on('error', (error) => console.error(`${runner.spawnfile}: ${error.message}`));
  return new Promise((resolve) => runner.on('close', (code, signal) => resolve(exitCodeOf(code, signal))));
}

/** Runs a program in place of this process. */
export function becomeProgram(program: string, args: readonly string[]): never {
  process.on('SIGINT', () => {});
  const { status, signal, error } = spawnSync(...callOf(program, args, { stdio: 'inherit' }));
  if (error) console.error(`${program}: ${error.message}`);
  process.exit(exitCodeOf(status, signal));
}

/** Starts this process's script again, for a runner that has read its arguments already. */
export const restartWith = (words: readonly string[]): never =>
  becomeProgram(process.execPath, [...process.execArgv, process.argv[1] ?? '', ...words]);

/** The standard output of a quick query, or undefined if it fails. */
export function ask(program: string, args: readonly string[], options: SpawnSyncOptions = {}): string | undefined {
  const { status, stdout } = spawnSync(...callOf(program, args, { ...options, maxBuffer: 1 << 28 }));
  return status === 0 ? String(stdout ?? '') : undefined;
}

/** Ends a runner, and this process with it. Elsewhere than on Windows, the supervisor ends what the runner started. */
export function abandon(runner: Pick<ChildProcess, 'pid'>): never {
  if (process.platform === 'win32') spawnSync('taskkill', ['/PID', String(runner.pid), '/T', '/F']);
  else if (runner.pid !== undefined && runner.pid !== process.pid) process.kill(runner.pid, 'SIGKILL');
  process.exit(1);
}
