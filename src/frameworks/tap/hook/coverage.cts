import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { Checks } from '../../hooks/checks.cjs';
import { announce } from '../../hooks/events.cjs';
import { isPartial, settings } from '../../hooks/settings.cjs';
import { handOverMinimum } from '../../hooks/shard.cjs';

// From version 18, tap measures coverage unless told not to, and fails if that is not complete.

interface Configuration {
  /** The first versions have only `globCwd`. */
  projectRoot?: string;
  globCwd?: string;
  values: Record<string, unknown>;
}

function writeReport(program: string, { globCwd = '.', projectRoot = globCwd }: Configuration): void {
  if (!existsSync(path.join(projectRoot, '.tap/coverage'))) return;
  const [report, began] = [path.join(projectRoot, '.tap/report/coverage-final.json'), Date.now()];
  spawnSync(process.execPath, [program, 'report', 'json'], { stdio: 'ignore' });
  if ((statSync(report, { throwIfNoEntry: false })?.mtimeMs ?? 0) >= began)
    announce({ event: 'report', holds: 'coverage', path: report });
}

export async function watchCoverage(program: string): Promise<void> {
  try {
    const manifest = createRequire(program).resolve('@tapjs/run/package.json');
    const { config }: { config: Configuration } = await import(
      pathToFileURL(path.join(manifest, '../dist/esm/main-config.js')).href
    );
    const { values } = config;
    if (settings.coverage !== 'off') process.on('exit', () => writeReport(program, config));
    if (!isPartial) return;
    if (!values['allow-incomplete-coverage'] && !values['disable-coverage'])
      handOverMinimum((metric) => values[metric] ?? 100);
    Object.assign(values, { 'allow-incomplete-coverage': true, 'allow-empty-coverage': true });
  } catch {
    new Checks('tap').missing('`main-config.js`', 'extra');
  }
}
