import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { entriesIn } from '../../support/files.js';

// Has Python load a copy of the checkout, whatever is installed. `hook/test_runner_base.py` does the work.

const siteOf = (installation: string): string => path.join(installation, 'frameworks', 'python', 'hook', 'base_site');

export const variablesForCopy = (
  original: string,
  copy: string,
  installation: string,
  env: NodeJS.ProcessEnv,
): NodeJS.ProcessEnv => ({
  TEST_RUNNER_ORIGINAL: original,
  TEST_RUNNER_COPY: copy,
  PYTHONPATH: [siteOf(installation), env.PYTHONPATH].filter(Boolean).join(path.delimiter),
  // Python knows a changed file by its size and its second.
  PYTHONDONTWRITEBYTECODE: '1',
  UV_NO_SYNC: '1',
});

/** For the copy's own environment, which a script may start with a PYTHONPATH of its own. */
export function addToEnvironment(folder: string, installation: string): void {
  const places = ['Lib', ...entriesIn(path.join(folder, 'lib')).map(({ name }) => `lib/${name}`)];
  for (const packages of places.map((place) => path.join(folder, place, 'site-packages')).filter(existsSync))
    writeFileSync(
      path.join(packages, 'test-runner.pth'),
      `import sys; sys.path.insert(0, ${JSON.stringify(siteOf(installation))})\n`,
    );
}

export const wasRedirected = (copy: string): boolean => existsSync(path.join(copy, '.git', 'python-redirected'));
