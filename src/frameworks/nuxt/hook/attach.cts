import Module from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { hasFlag, setArguments, withoutSwitches } from '../../hooks/arguments.cjs';
import { detach, settings } from '../../hooks/settings.cjs';

/** `nuxt test` starts Vitest through its API and passes on no flag, so its import of that API is led through us. */
export function attach(): void {
  const words = process.argv.slice(2);
  if (words[0] !== 'test' || hasFlag(words, '--help', '-h')) return;
  detach();
  process.env.TEST_RUNNER_VITEST_WRAPPER = 'nuxt';
  Module.register(pathToFileURL(path.join(__dirname, 'resolve.mjs')));
  setArguments(withoutSwitches([...words, ...settings.args], '--watch'));
}
