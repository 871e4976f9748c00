import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { hasFlag, setArguments, withoutSwitches } from '../shared/arguments.cjs';
import { detach } from '../shared/environment.cjs';
import { settings } from '../shared/settings.cjs';

/** Angular starts Vitest through its API, so the reporter goes in through Angular's own flag. Karma has no hook. */
export function attach(): void {
  const [subcommand, ...given] = process.argv.slice(2);
  if (!['test', 't'].includes(subcommand ?? '') || hasFlag(given, '--help')) return;
  detach();
  const words = ['test', ...withoutSwitches([...given, ...settings.args], '--watch', '--no-watch'), '--watch=false'];
  const workspace = existsSync('angular.json') ? readFileSync('angular.json', 'utf8') : '';
  if (workspace.includes(':unit-test"') && !/"runner"\s*:\s*"karma"|:karma"/.test(workspace)) {
    // The flag displaces the configured reporters.
    const configured = /"reporters"\s*:\s*\[([^[\]]*)\]/.exec(workspace)?.[1]?.match(/[^\s",]+/g) ?? ['default'];
    const reporters = [
      ...(hasFlag(words, '--reporters') ? [] : configured),
      path.join(__dirname, '../vitest/reporter.cjs'),
    ];
    words.push(...reporters.map((reporter) => `--reporters=${reporter}`));
    process.env.TEST_RUNNER_VITEST_WRAPPER = 'angular';
  }
  setArguments(words);
}
