// Stands between @actions/exec and a suite. exec() cannot end a process tree, leaves standard input open and waits for
// whoever holds its pipes; here the suite gets a process group and pipes of its own, and nothing outlives it.

import { type ChildProcess, spawn } from 'node:child_process';
import { existsSync, openSync, readdirSync, readFileSync, statSync, writeFile, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Assignment, Ending } from '../../model/execution.js';
import { endPosixTree } from './posix-tree.cjs';
import { relayLines } from './relay.cjs';
import { endWindowsTree } from './windows-tree.cjs';

const ON_WINDOWS = process.platform === 'win32';
const WATCH_MS = 100;
const ASSIGNMENT_POLL_MS = 2;
/** How long a pipe may stay open once the tree is gone, not counting the time that our reader holds us up. */
const PIPE_WAIT_MS = 1000;

let lastOutputAt = Date.now();

const changedAt = (file: string): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Resolves with the first reason for the suite to be over. */
function firstEnding(
  child: ChildProcess,
  { totalMs, idleMs, eventsDirectory, cancelFile }: Assignment,
): Promise<Ending> {
  return new Promise((resolve) => {
    const cancel = (): void => resolve({ kind: 'cancelled' });
    child.on('error', (cause) => resolve({ kind: 'not-started', cause: cause.message }));
    child.on('exit', (code, signal) =>
      resolve(code === null ? { kind: 'signalled', signal: String(signal) } : { kind: 'exited', code }),
    );
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, cancel);
    // Either pipe closes only if the process that started us has died.
    process.stdin.on('end', cancel).on('error', cancel).resume();
    process.stdout.on('error', cancel);
    setTimeout(() => resolve({ kind: 'timeout', limitMs: totalMs, idle: false }), totalMs);
    setInterval(() => {
      if (existsSync(cancelFile)) cancel();
      if (process.stdout.writableNeedDrain) lastOutputAt = Date.now();
      if (!idleMs || Date.now() - lastOutputAt < idleMs) return;
      for (const name of readdirSync(eventsDirectory))
        lastOutputAt = Math.max(lastOutputAt, changedAt(path.join(eventsDirectory, name)));
      if (Date.now() - lastOutputAt >= idleMs) resolve({ kind: 'timeout', limitMs: idleMs, idle: true });
    }, WATCH_MS);
  });
}

async function endTree({ pid }: ChildProcess, ending: Ending, marker: string): Promise<void> {
  if (pid === undefined) return;
  const endedByItself = ending.kind === 'exited' || ending.kind === 'signalled';
  // After a normal end a daemon, such as a build server, is meant to stay.
  if (!ON_WINDOWS) await endPosixTree(pid, endedByItself ? undefined : marker);
  else if (!endedByItself) endWindowsTree(pid);
}

async function waitForPipes(): Promise<void> {
  for (let waitedMs = 0; waitedMs < PIPE_WAIT_MS; waitedMs += process.stdout.writableNeedDrain ? 0 : WATCH_MS)
    await sleep(WATCH_MS);
}

async function supervise(assignment: Assignment): Promise<void> {
  const { program, args, cwd, env, inputFile } = assignment;
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: [inputFile ? openSync(inputFile, 'r') : 'ignore', 'pipe', 'pipe'],
    detached: !ON_WINDOWS,
    windowsVerbatimArguments: assignment.isVerbatim,
    windowsHide: true,
  });
  writeFile(assignment.pidFile, String(child.pid), () => {});
  const closed = new Promise((resolve) => child.on('close', resolve));
  const noteOutput = (): void => {
    lastOutputAt = Date.now();
  };
  const flushes = [child.stdout, child.stderr].flatMap((source) => (source ? relayLines(source, noteOutput) : []));
  const ending = await firstEnding(child, assignment);
  await endTree(child, ending, assignment.marker);
  await Promise.race([closed, waitForPipes()]);
  for (const flush of flushes) flush();
  try {
    writeFileSync(assignment.endingFile, JSON.stringify(ending));
  } finally {
    process.stdout.write('', () => process.exit(0));
  }
}

/** We may have been started before the suite is known. If there turns out to be none, the file's folder is taken away. */
function awaitAssignment(file: string): void {
  if (process.stdin.resume().readableEnded || !existsSync(path.dirname(file))) process.exit(0);
  else if (existsSync(file)) void supervise(JSON.parse(readFileSync(file, 'utf8')));
  else setTimeout(awaitAssignment, ASSIGNMENT_POLL_MS, file);
}

awaitAssignment(process.argv[2] ?? '');
