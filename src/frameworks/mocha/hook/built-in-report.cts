import { existsSync } from 'node:fs';
import { withoutOptions } from '../../hooks/arguments.cjs';
import { EventStream } from '../../hooks/events.cjs';
import { restartWith } from '../../hooks/programs.cjs';
import { outputPath } from '../../hooks/settings.cjs';

/** Starts Mocha again without `plugin`. It takes one reporter, so its JSON report displaces the project's. */
export function restartForBuiltInReport(plugin: string): never {
  const [events, report] = [new EventStream('mocha'), outputPath('.json')];
  events.builtInReport(report);
  process.on('exit', () => existsSync(report) && events.end());
  const given = process.argv.slice(2).filter((word, at, all) => word !== plugin && all[at + 1] !== plugin);
  const words = withoutOptions(given, '--reporter', '-R', '--reporter-option', '--reporter-options', '-O');
  return restartWith([...words, '--forbid-only', '--reporter=json', `--reporter-option=output=${report}`]);
}
