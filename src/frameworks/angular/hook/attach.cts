import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { flagValues, hasFlag, setArguments, withoutOptions, withoutSwitches } from '../../hooks/arguments.cjs';
import { chosenFiles, isInside } from '../../hooks/selection.cjs';
import { detach, settings } from '../../hooks/settings.cjs';
import { coverageTools } from '../../javascript/hook/packages.cjs';
import { attachToKarma } from './karma.cjs';

const coverage = (flag: string, ...tools: [string, ...string[]]) =>
  settings.coverage === 'on' && coverageTools(...tools).length > 0 && { [flag]: true };

/**
 * Attaches to the builder that `config` names, and gives the options that it has to get, by the names of their flags.
 * `given` are the reporters on its command line, `root` is the workspace's, and `folder` holds the project.
 */
export function attachToBuilder(config: string, given: readonly string[], root = process.cwd(), folder = root) {
  detach();
  const hasNewBuilder = config.includes(':unit-test"');
  if (/"runner"\s*:\s*"karma"|:karma"/.test(config)) {
    attachToKarma();
    // Karma runs one bundle, so files are chosen as that is built.
    const files = chosenFiles(/\.spec\.ts$/).filter((file) => isInside(folder, file));
    return {
      ...(files.length > 0 && { include: files.map((file) => path.relative(root, file).replaceAll('\\', '/')) }),
      ...coverage(hasNewBuilder ? 'coverage' : 'code-coverage', 'karma-coverage'),
    };
  }
  if (!hasNewBuilder) return {};
  // Angular starts Vitest through its API, so the reporter goes in through an option, which displaces the configured ones.
  const configured = /"reporters"\s*:\s*\[([^[\]]*)\]/.exec(config)?.[1]?.match(/[^\s",]+/g) ?? ['default'];
  process.env.TEST_RUNNER_VITEST_WRAPPER = 'angular';
  return {
    reporters: [...(given.length > 0 ? given : configured), path.join(__dirname, '../../vitest/hook/reporter.cjs')],
    ...coverage('coverage', '@vitest/coverage-v8', '@vitest/coverage-istanbul'),
  };
}

export function attach(): void {
  const [subcommand, ...given] = process.argv.slice(2);
  if (!['test', 't'].includes(subcommand ?? '') || hasFlag(given, '--help')) return;
  let words = withoutSwitches([...given, ...settings.args], '--watch', '--no-watch');
  const config = existsSync('angular.json') ? readFileSync('angular.json', 'utf8') : '';
  for (const [name, value] of Object.entries(attachToBuilder(config, flagValues(words, '--reporters')))) {
    const flag = `--${name}`;
    if (Array.isArray(value)) words = [...withoutOptions(words, flag), ...value.map((each) => `${flag}=${each}`)];
    else if (!hasFlag(words, flag)) words.push(flag);
  }
  setArguments(['test', ...words, '--watch=false']);
}
