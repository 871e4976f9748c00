import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { hasFlag, setArguments, withoutOptions, withoutSwitches } from '../shared/arguments.cjs';
import { detach } from '../shared/environment.cjs';
import { announce } from '../shared/events.cjs';
import { findInProject } from '../shared/packages.cjs';
import { settings } from '../shared/settings.cjs';
import { chosenFiles } from '../shared/shard.cjs';
import { attachToKarma } from './karma.cjs';

/** Angular starts Vitest through its API, so the reporter goes in through Angular's own flag. */
function reporterFlags(words: readonly string[], workspace: string): string[] {
  // The flag displaces the configured reporters.
  const configured = /"reporters"\s*:\s*\[([^[\]]*)\]/.exec(workspace)?.[1]?.match(/[^\s",]+/g) ?? ['default'];
  const reporters = [
    ...(hasFlag(words, '--reporters') ? [] : configured),
    path.join(__dirname, '../vitest/reporter.cjs'),
  ];
  process.env.TEST_RUNNER_VITEST_WRAPPER = 'angular';
  return reporters.map((reporter) => `--reporters=${reporter}`);
}

function coverageFlags(words: readonly string[], flag: string, tools: readonly [string, ...string[]]): string[] {
  if (settings.coverage !== 'on' || hasFlag(words, flag)) return [];
  if (tools.some((tool) => findInProject(`${tool}/package.json`))) return [flag];
  announce({ event: 'coverage-tool-missing', tool: tools[0] });
  return [];
}

export function attach(): void {
  const [subcommand, ...given] = process.argv.slice(2);
  if (!['test', 't'].includes(subcommand ?? '') || hasFlag(given, '--help')) return;
  detach();
  let words = ['test', ...withoutSwitches([...given, ...settings.args], '--watch', '--no-watch'), '--watch=false'];
  const workspace = existsSync('angular.json') ? readFileSync('angular.json', 'utf8') : '';
  const hasNewBuilder = workspace.includes(':unit-test"');
  if (/"runner"\s*:\s*"karma"|:karma"/.test(workspace)) {
    attachToKarma();
    // Karma runs one bundle, so files are chosen as that is built.
    const files = chosenFiles((name) => /\.spec\.ts$/.test(name)).map(
      (file) => `--include=${path.relative('.', file).replaceAll('\\', '/')}`,
    );
    if (files.length > 0) words = [...withoutOptions(words, '--include'), ...files];
    words.push(...coverageFlags(words, hasNewBuilder ? '--coverage' : '--code-coverage', ['karma-coverage']));
  } else if (hasNewBuilder) {
    words.push(
      ...reporterFlags(words, workspace),
      ...coverageFlags(words, '--coverage', ['@vitest/coverage-v8', '@vitest/coverage-istanbul']),
    );
  }
  setArguments(words);
}
