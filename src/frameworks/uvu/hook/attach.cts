import path from 'node:path';
import { flagValues, hasFlag, splitOperands } from '../../hooks/arguments.cjs';
import { splitStack } from '../../hooks/errors.cjs';
import type { EventStream } from '../../hooks/events.cjs';
import { escapeRegExp } from '../../hooks/selection.cjs';
import { prepareCommand } from '../../javascript/hook/recorder.cjs';
import { placed } from '../../javascript/hook/source.cjs';
import { begin } from './queue.cjs';

/** The file that the program has begun to load last. Its queue has the name, from the folder that it was given. */
function lastFile(): string | undefined {
  const words = process.argv.slice(2);
  const [name] = (globalThis as { UVU_QUEUE?: unknown[][] }).UVU_QUEUE?.at(-1) ?? [];
  const [[folder = '.']] = splitOperands(words, /^(-[bc]|--(no-)?(bail|color))$/);
  return typeof name === 'string' ? path.resolve(...flagValues(words, '--cwd', '-C'), folder, name) : undefined;
}

/** The program catches the error of a file that does not load, and only prints it. */
function hearLoadError(entry: string, events: EventStream): void {
  const { error } = console;
  console.error = (...args) => {
    const isFromProgram = new Error().stack?.split('\n')[2]?.includes(entry);
    if (isFromProgram) {
      const [file, thrown] = [lastFile(), splitStack(String(args[0]))];
      if (events.hasResults) events.error('unhandled', thrown);
      else if (file) events.error('load', placed(thrown, file), file);
    }
    error.apply(console, args);
  };
}

/** The program is a runner even if it finds no file, which uvu takes for a pass. */
export function attach(entry: string): void {
  if (hasFlag(process.argv, '-v') || !prepareCommand([])) return;
  const top = escapeRegExp(process.cwd().replaceAll('\\', '/'));
  const patterns = flagValues(process.argv, '--ignore', '-i').map((own) => `^${top}/.*(?:${own.replace(/^\^/, '')})`);
  const events = begin()?.events;
  if (events) hearLoadError(entry, events);
  events?.write({ event: 'excludes', setting: "uvu's `--ignore`", patterns });
}
