import { fileURLToPath } from 'node:url';
import type { Plugin, ViteUserConfig } from 'vitest/config';

const REPORTER = fileURLToPath(new URL('../../vitest/hook/reporter.cjs', import.meta.url));

const plugin: Plugin = {
  name: 'test-runner',
  config(config) {
    config.test = { ...config.test, reporters: [config.test?.reporters ?? 'default', REPORTER].flat() };
  },
};

export async function startVitest(mode: string, filters: string[], options: object, overrides: ViteUserConfig = {}) {
  const vitest = await import(new URL(import.meta.url).searchParams.get('vitest') ?? '');
  return vitest.startVitest(mode, filters, options, { ...overrides, plugins: [...(overrides.plugins ?? []), plugin] });
}
