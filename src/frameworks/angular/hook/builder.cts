import path from 'node:path';
import { detach } from '../../hooks/environment.cjs';
import { announce } from '../../hooks/events.cjs';
import { isInside } from '../../hooks/selection.cjs';
import { settings } from '../../hooks/settings.cjs';
import { chosenFiles } from '../../hooks/shard.cjs';
import { findInProject } from '../../javascript/hook/packages.cjs';
import { attachToKarma } from './karma.cjs';

/** Options of Angular's builders, by the names of their flags. */
export interface Additions {
  reporters?: string[];
  include?: string[];
  coverage?: true;
  'code-coverage'?: true;
}

function coverage(flag: 'coverage' | 'code-coverage', tools: readonly [string, ...string[]]): Additions {
  if (settings.coverage !== 'on') return {};
  if (tools.some((tool) => findInProject(`${tool}/package.json`))) return { [flag]: true };
  announce({ event: 'coverage-tool-missing', tool: tools[0] });
  return {};
}

/**
 * Attaches to the builder that `config` names, and gives the options that it has to get. `given` are the reporters on
 * its command line, `root` is the workspace's, and `folder` holds the project.
 */
export function attachToBuilder(
  config: string,
  given: readonly string[],
  root = process.cwd(),
  folder = root,
): Additions {
  detach();
  const hasNewBuilder = config.includes(':unit-test"');
  if (/"runner"\s*:\s*"karma"|:karma"/.test(config)) {
    attachToKarma();
    // Karma runs one bundle, so files are chosen as that is built.
    const files = chosenFiles((name) => /\.spec\.ts$/.test(name)).filter((file) => isInside(folder, file));
    return {
      ...(files.length > 0 && { include: files.map((file) => path.relative(root, file).replaceAll('\\', '/')) }),
      ...coverage(hasNewBuilder ? 'coverage' : 'code-coverage', ['karma-coverage']),
    };
  }
  if (!hasNewBuilder) return {};
  // Angular starts Vitest through its API, so the reporter goes in through an option, which displaces the configured ones.
  const configured = /"reporters"\s*:\s*\[([^[\]]*)\]/.exec(config)?.[1]?.match(/[^\s",]+/g) ?? ['default'];
  process.env.TEST_RUNNER_VITEST_WRAPPER = 'angular';
  return {
    reporters: [...(given.length > 0 ? given : configured), path.join(__dirname, '../../vitest/hook/reporter.cjs')],
    ...coverage('coverage', ['@vitest/coverage-v8', '@vitest/coverage-istanbul']),
  };
}
