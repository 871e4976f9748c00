import { flagValues, hasFlag } from '../../hooks/arguments.cjs';
import { splitStack } from '../../hooks/errors.cjs';
import type { EventStream } from '../../hooks/events.cjs';
import { escapeRegExp } from '../../hooks/selection.cjs';
import { prepareCommand } from '../../javascript/hook/recorder.cjs';
import { begin } from './queue.cjs';

/** The program catches the error of a file that does not load, and only prints it. */
function hearLoadError(entry: string, events: EventStream): void {
  const { error } = console;
  console.error = (...args) => {
    const isFromProgram = new Error().stack?.split('\n')[2]?.includes(entry);
    if (isFromProgram) events.error(events.hasResults ? 'unhandled' : 'load', splitStack(String(args[0])));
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
