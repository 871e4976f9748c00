import { flagValues } from '../../hooks/arguments.cjs';
import { prepareCommand } from '../../javascript/hook/recorder.cjs';
import { begin } from './results.cjs';

/** The program is a runner even if it finds no file, which tape takes for a pass. */
export function attach(): void {
  if (!prepareCommand([])) return;
  const top = process.cwd().replaceAll('\\', '/');
  const ignored = flagValues(process.argv, '--ignore-pattern').flatMap((lines) => lines.split('\n'));
  const globs = ignored.map((glob) => `${top}/**/${glob.replace(/^\.?\/|\/$/g, '')}`);
  begin()?.events.write({ event: 'excludes', setting: "tape's `--ignore-pattern`", globs });
}
