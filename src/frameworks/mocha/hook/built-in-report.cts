import { existsSync } from 'node:fs';
import { withoutOptions } from '../../hooks/arguments.cjs';
import { EventStream } from '../../hooks/events.cjs';
import { restartWith } from '../../hooks/programs.cjs';
import { outputPath } from '../../hooks/settings.cjs';

/** Starts Mocha again with our plugin turned off. It takes one reporter, so its JSON report displaces the project's. */
export function restartForBuiltInReport(): never {
  const [events, report] = [new EventStream('mocha'), outputPath('.json')];
  events.builtInReport(report);
  process.on('exit', () => existsSync(report) && events.end());
  delete process.env.TEST_RUNNER_MOCHA;
  const words = withoutOptions(
    process.argv.slice(2),
    '--reporter',
    '-R',
    '--reporter-option',
    '--reporter-options',
    '-O',
  );
  return restartWith([...words, '--forbid-only', '--reporter=json', `--reporter-option=output=${report}`]);
}
